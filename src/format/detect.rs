//! Tells the formats apart by content, and takes off what a forum or a mail has wrapped round them.

use std::borrow::Cow;

use super::error::FormatError;
use super::lines::{after, pair};
use super::rle::is_rle_header;
use super::ron;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Syntax {
    Ron,
    Rle,
    /// With its variant dblife.
    Plaintext,
    Life105,
    Life106,
    Macrocell,
    MCell,
    Apgcode,
}

/// The text without its wrappers, line numbers unchanged, and its format.
pub(super) fn detect(mut text: Cow<'_, str>) -> Result<(Cow<'_, str>, Syntax), FormatError> {
    // A code block in a quoted mail has two wrappers.
    for _ in 0..4 {
        if let Some(syntax) = by_signature(&text) {
            return Ok((text, syntax));
        }
        match unwrapped(&text) {
            Some(inner) => text = Cow::Owned(inner),
            None => break,
        }
    }
    let syntax = by_shape(&text)?;
    Ok((text, syntax))
}

fn by_signature(text: &str) -> Option<Syntax> {
    let start = text.trim_start();
    let signatures = [
        ("[M2]", Syntax::Macrocell),
        ("#MCell", Syntax::MCell),
        ("#Life 1.05", Syntax::Life105),
        ("#Life 1.06", Syntax::Life106),
    ];
    let signed = signatures.into_iter().find(|(signature, _)| after(start, signature).is_some());
    // A title above an RLE header may start with a bracket, or end with one.
    signed.map(|(_, syntax)| syntax).or_else(|| {
        (ron::struct_name(text).is_some() && !text.lines().take(20).any(is_rle_header)).then_some(Syntax::Ron)
    })
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!'])
}

/// The inside of the first wrapper, unless a pattern comes before it.
fn unwrapped(text: &str) -> Option<String> {
    let mut start = 0;
    for (lines_before, raw) in text.split_inclusive('\n').enumerate() {
        let line = raw.trim();
        let rest = &text[start..];
        start += raw.len();
        if is_rle_header(line) || line.starts_with("#P") {
            return None;
        }
        let inner = if is_comment(line) {
            continue;
        } else if line.starts_with('>') {
            unquoted(rest)
        } else if let Some(inner) = code_block(raw, rest) {
            inner.to_owned()
        } else {
            continue;
        };
        return Some("\n".repeat(lines_before) + &inner);
    }
    None
}

/// The quoted lines that `text` starts with. If they are only a remark, what follows them instead.
fn unquoted(text: &str) -> String {
    let is_quoted = |line: &&str| line.trim_start().starts_with('>');
    let lines = || text.split_inclusive('\n');
    // Blanks after the last mark stay: they may be a picture's indentation, which its reader judges.
    let marks = |line: &str| {
        line[..line.len() - line.trim_start_matches(['>', ' ', '\t']).len()].rfind('>').map_or(0, |last| last + 1)
    };
    let inner: String = lines().take_while(is_quoted).map(|line| &line[marks(line)..]).collect();
    if by_signature(&inner).is_some()
        || by_shape(&inner).is_ok()
        || inner.lines().any(|line| code_block(line, line).is_some())
    {
        return inner;
    }
    lines().take_while(is_quoted).map(|_| "\n").chain(lines().skip_while(is_quoted)).collect()
}

/// The inside of a block that opens on `line`, the first of `rest`.
fn code_block<'a>(line: &str, rest: &'a str) -> Option<&'a str> {
    let up_to = |text: &'a str, ends: &[&str]| {
        &text[..ends.iter().filter_map(|end| text.find(end)).min().unwrap_or(text.len())]
    };
    if let Some(at) = ["[code", "[CODE", "[Code"].iter().find_map(|tag| line.find(tag)) {
        return Some(up_to(rest[at..].split_once(']')?.1, &["[/code]", "[/CODE]", "[/Code]"]));
    }
    let (fence, at) = ["```", "~~~"].into_iter().find_map(|fence| Some((fence, line.find(fence)?)))?;
    let inside = rest[at..].trim_start_matches(['`', '~']);
    let language = inside.split('\n').next().filter(|word| word.trim().chars().all(char::is_alphabetic));
    Some(up_to(&inside[language.map_or(0, str::len)..], &[fence]))
}

fn by_shape(text: &str) -> Result<Syntax, FormatError> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let data = || lines().filter(|line| !is_comment(line));
    let only = |line: &str, allowed: &str| line.chars().all(|c| allowed.contains(c));
    let Some(first) = data().next() else {
        let fault = if lines().next().is_none() { "it is empty" } else { "it holds only comments, and no cells" };
        return Err(FormatError::new(fault));
    };
    let is_apgcode = first.split_once('_').is_some_and(|(prefix, _)| {
        prefix.starts_with(['x', 'y', 'z', 'o']) && only(first, "abcdefghijklmnopqrstuvwxyz0123456789_")
    });

    if data().any(is_rle_header) {
        Ok(Syntax::Rle)
    } else if only(first, ".*Oo")
        && lines().any(|line| line.strip_prefix("#P").and_then(|rest| pair(rest.split_whitespace())).is_some())
    {
        Ok(Syntax::Life105)
    } else if is_apgcode && lines().nth(1).is_none() {
        Ok(Syntax::Apgcode)
    } else if is_headerless_rle(lines().filter(|line| !line.starts_with('#'))) {
        Ok(Syntax::Rle)
    } else if only(first, ".*Oo0123456789") && !only(first, "0123456789") || super::plaintext::is_cursor_line(first) {
        Ok(Syntax::Plaintext)
    } else if after(first, "<!doctype").or(after(first, "<html")).is_some() {
        Err(FormatError::new("this is a web page, not a pattern; the download may have failed"))
    } else if only(first, "bo$0123456789") && first.contains('$') {
        Ok(Syntax::Rle)
    } else {
        Err(FormatError::new(
            "this is not a pattern in a format that Glidery reads (RON, RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell, apgcode)",
        ))
    }
}

/// Nothing but RLE tokens up to a `!`, and at least one.
fn is_headerless_rle<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut tokens = lines.flat_map(str::bytes).peekable();
    tokens.peek() != Some(&b'!')
        && tokens.find(|byte| !b"bo.A$xyz0123456789 \t".contains(byte)) == Some(b'!')
        && tokens.next().is_none()
}
