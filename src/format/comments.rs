//! Puts a file's comments into the design's name, author and description.

use super::lines::after;
use crate::life::Design;

/// Stores a comment's text. `Name:` and `Author:` fill those fields, as plaintext files have it.
pub(super) fn note_comment(design: &mut Design, comment: &str) {
    for (prefix, field) in [("Name:", &mut design.name), ("Author:", &mut design.author)] {
        if let Some(value) = after(comment.trim_start(), prefix).filter(|_| field.is_empty()) {
            value.trim().clone_into(field);
            return;
        }
    }
    note_description(design, comment);
}

pub(super) fn note_description(design: &mut Design, line: &str) {
    design.description.push_str(line.strip_prefix(' ').unwrap_or(line).trim_end());
    design.description.push('\n');
}

/// Stores what follows a `#`: `N` is the name, `O` the author, and the rest is description.
pub(super) fn note_hash_line(design: &mut Design, line: &str) {
    let (tag, rest) = line.split_at_checked(1).unwrap_or(("", line));
    match tag {
        "N" if design.name.is_empty() => rest.trim().clone_into(&mut design.name),
        "O" if design.author.is_empty() => rest.trim().clone_into(&mut design.author),
        "N" | "O" | "C" | "c" | "D" => note_description(design, rest),
        _ => note_description(design, line),
    }
}
