//! From bytes to clean text: gzip, encodings and line ends are dealt with here, once, before any format's reader.

use std::borrow::Cow;
use std::io::Read as _;

use super::FormatError;
use crate::life::limits::MAX_FILE_BYTES;
use crate::life::{Design, TooLarge};
use crate::task::Progress;

pub(crate) fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// The text, with `\n` for every line end. A clean file is not copied.
pub(crate) fn decode<'a>(mut bytes: Cow<'a, [u8]>, progress: &Progress) -> Result<Cow<'a, str>, FormatError> {
    // A browser now and then compresses a `.gz` once more.
    for _ in 0..2 {
        if is_gzip(&bytes) {
            bytes = Cow::Owned(inflate(&bytes, progress)?);
        }
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TooLarge::File.into());
    }
    if let Some(kind) = binary_kind(&bytes) {
        return Err(FormatError::new(kind));
    }
    if let Some(text) = from_utf16(&bytes)? {
        bytes = Cow::Owned(text.into_bytes());
    }
    if memchr::memchr(0, &bytes).is_some() {
        return Err(FormatError::new("this is a binary file, not a pattern"));
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.to_mut().drain(..3);
    }
    // Ctrl+Z ends a file from DOS.
    if bytes.ends_with(&[0x1a]) {
        bytes.to_mut().pop();
    }
    if memchr::memchr(b'\r', &bytes).is_some() {
        unify_line_ends(bytes.to_mut());
    }
    let latin1 = |bytes: &[u8]| {
        Cow::Owned(bytes.iter().map(|&byte| if byte == 0xa0 { ' ' } else { char::from(byte) }).collect())
    };
    let text = match bytes {
        Cow::Borrowed(bytes) => str::from_utf8(bytes).map_or_else(|_| latin1(bytes), Cow::Borrowed),
        Cow::Owned(bytes) => String::from_utf8(bytes).map_or_else(|error| latin1(error.as_bytes()), Cow::Owned),
    };
    let has_no_break_space = memchr::memmem::find(text.as_bytes(), "\u{a0}".as_bytes()).is_some();
    Ok(if has_no_break_space { Cow::Owned(text.replace('\u{a0}', " ")) } else { text })
}

/// `start` may be cut short anywhere.
pub(crate) fn inflates_past_the_limit(start: &[u8]) -> bool {
    let mut inflated = flate2::bufread::MultiGzDecoder::new(start).take(MAX_FILE_BYTES as u64 + 1);
    let _ = std::io::copy(&mut inflated, &mut std::io::sink());
    inflated.limit() == 0
}

fn inflate(compressed: &[u8], progress: &Progress) -> Result<Vec<u8>, FormatError> {
    let mut decoder = flate2::bufread::MultiGzDecoder::new(compressed);
    let (mut inflated, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        FormatError::poll(progress, compressed.len() - decoder.get_ref().len(), compressed.len())?;
        match decoder.read(&mut chunk) {
            Ok(0) => return Ok(inflated),
            Ok(count) if inflated.len() + count > MAX_FILE_BYTES => return Err(TooLarge::File.into()),
            Ok(count) => inflated.extend_from_slice(&chunk[..count]),
            Err(error) => {
                return Err(FormatError::new(format!(
                    "the gzip data is damaged or cut short ({error}); fetch the file again"
                )));
            }
        }
    }
}

fn binary_kind(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 1..=7, ..] => Some("this is a zip archive; unpack it and open a pattern from inside"),
        [0x89, b'P', b'N', b'G', ..] | [b'G', b'I', b'F', b'8', ..] | [0xff, 0xd8, 0xff, ..] => {
            Some("this is a picture, not a pattern file")
        }
        _ => None,
    }
}

/// `None` if it is not UTF-16. Without a byte-order mark, two ASCII characters at the start give it away.
fn from_utf16(bytes: &[u8]) -> Result<Option<String>, FormatError> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return Ok(None),
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect() {
        Ok(text) if odd_byte.is_empty() => Ok(Some(text)),
        _ => Err(FormatError::new("the UTF-16 text is damaged or cut short")),
    }
}

fn unify_line_ends(bytes: &mut Vec<u8>) {
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let keep = !(after_return && *byte == b'\n');
        after_return = *byte == b'\r';
        *byte = if after_return { b'\n' } else { *byte };
        keep
    });
}

/// Calls `read` with each line, reports progress, and puts the line's number on an error.
pub(super) fn for_each_line(
    text: &str,
    progress: &Progress,
    mut read: impl FnMut(&str) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    let mut done = 0;
    for (line, number) in text.split('\n').zip(1..) {
        FormatError::poll(progress, done, text.len())?;
        read(line).map_err(|error| error.on_line(number))?;
        done += line.len() + 1;
    }
    Ok(())
}

/// What follows `prefix`, in either case.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// Exactly two whole numbers.
pub(super) fn pair<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Option<(i128, i128)> {
    // Saturating, so that an absurd number is refused as too large rather than as no number.
    let mut next = || match numbers.next()?.trim().parse::<i128>() {
        Ok(number) => Some(number.clamp(-1 << 100, 1 << 100)),
        Err(error) => matches!(error.kind(), std::num::IntErrorKind::PosOverflow | std::num::IntErrorKind::NegOverflow)
            .then_some(1 << 100),
    };
    let pair = (next()?, next()?);
    numbers.next().is_none().then_some(pair)
}

pub(super) fn generation(text: &str) -> Result<u64, FormatError> {
    match text.trim().replace(',', "").parse::<u64>() {
        Ok(generation) => Ok(generation),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Err(TooLarge::Generation.into()),
        Err(_) => Err(FormatError::new("the generation must be a whole number, 0 or more")),
    }
}

/// Files away a comment's text. `Name:` and `Author:` fill those fields, as plaintext files have it.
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

/// Files away what follows a `#`: `N` is the name, `O` the author, and the rest is description.
pub(super) fn note_hash_line(design: &mut Design, line: &str) {
    let (tag, rest) = line.split_at_checked(1).unwrap_or(("", line));
    match tag {
        "N" if design.name.is_empty() => rest.trim().clone_into(&mut design.name),
        "O" if design.author.is_empty() => rest.trim().clone_into(&mut design.author),
        "N" | "O" | "C" | "c" | "D" => note_description(design, rest),
        _ => note_description(design, line),
    }
}
