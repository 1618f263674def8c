//! Decodes run-length data, as RLE and MCell files hold it.

use super::FormatError;
use super::states::States;
use crate::life::limits::{EDGE, coordinate};
use crate::life::pattern::Builder;
use crate::life::{Pattern, TooLarge};
use crate::task::Progress;

pub(super) struct Decoded {
    pub(super) pattern: Pattern,
    /// The byte after the `!`, if there was one.
    pub(super) end: Option<usize>,
    /// The longest row, and the number of rows begun.
    pub(super) size: (i128, i128),
}

/// Decodes `text` from byte `start`, with the first cell at `corner`. `comment` gets the lines that start with `#`.
pub(super) fn decode(
    text: &str,
    start: usize,
    corner: (i128, i128),
    states: States,
    progress: &Progress,
    mut comment: impl FnMut(&str) -> Result<(), FormatError>,
) -> Result<Decoded, FormatError> {
    let mut decoder =
        Decoder { builder: Builder::default(), left: corner.0, x: corner.0, y: corner.1, width: 0, states };
    let (mut at, mut end) = (start, None);
    while at < text.len() && end.is_none() {
        FormatError::poll(progress, at, text.len())?;
        at += decoder.short_runs(&text.as_bytes()[at..text.len().min(at + (1 << 20))])?;
        let rest = &text[at..];
        let taken = match rest.bytes().next() {
            None => Ok(0),
            Some(b'!') if states != States::Coloured => {
                end = Some(at + 1);
                Ok(1)
            }
            Some(b'#') => {
                let line = rest.split('\n').next().unwrap_or(rest);
                comment(&line[1..]).map(|()| line.len())
            }
            Some(byte) if byte.is_ascii_whitespace() => Ok(1),
            Some(_) => decoder.any_run(rest),
        };
        at += taken.map_err(|error| error.at_byte(text, at))?;
    }
    let size = (decoder.width.max(decoder.x - decoder.left), decoder.y - corner.1 + 1);
    Ok(Decoded { pattern: decoder.builder.finish()?, end, size })
}

struct Decoder {
    builder: Builder,
    left: i128,
    x: i128,
    y: i128,
    width: i128,
    states: States,
}

/// What a byte does in [`Decoder::short_runs`], as masks, so that the loop has no branch that depends on the data.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Effect {
    /// All ones for a cell: the count before it becomes a length.
    advances: u8,
    /// All ones for a live cell.
    fills: u8,
    /// The count for the next byte.
    count: u8,
    /// Bit 0 for a digit and bit 1 for a line end, neither of which may follow a digit here; bit 2 for any other.
    class: u8,
}

const EFFECTS: [Effect; 256] = {
    let mut effects = [Effect { advances: 0, fills: 0, count: 1, class: 4 }; 256];
    let mut digit = 1;
    while digit <= 9 {
        effects[(b'0' + digit) as usize] = Effect { advances: 0, fills: 0, count: digit, class: 1 };
        digit += 1;
    }
    effects[b'b' as usize] = Effect { advances: 15, fills: 0, count: 1, class: 0 };
    effects[b'o' as usize] = Effect { advances: 15, fills: 15, count: 1, class: 0 };
    effects[b'\n' as usize].class = 2;
    effects
};

impl Decoder {
    /// The fast path, for what a soup is made of: `b` and `o` with counts of one digit. It gives the bytes taken.
    #[expect(clippy::cast_possible_truncation, reason = "the low half of the bits is the finished word")]
    fn short_runs(&mut self, bytes: &[u8]) -> Result<usize, TooLarge> {
        let (Ok(x), Ok(y)) = (coordinate(self.x), coordinate(self.y)) else { return Ok(0) };
        if self.states == States::Coloured {
            return Ok(0);
        }
        let (mut column, mut filled, mut bits) = (x >> 5, (x & 31) as u8, 0u64);
        let (mut count, mut forbidden, mut taken) = (1, 4, bytes.len());
        for (at, &byte) in bytes.iter().enumerate() {
            let effect = EFFECTS[usize::from(byte)];
            if effect.class & forbidden != 0 {
                taken = at;
                break;
            }
            bits |= ((1 << (count & effect.fills)) - 1) << filled;
            filled += count & effect.advances;
            (count, forbidden) = (effect.count, 4 + 3 * (effect.class & 1));
            if filled >= 32 {
                self.builder.add_word(column, y, bits as u32)?;
                (column, filled, bits) = (column + 1, filled - 32, bits >> 32);
            }
        }
        self.builder.add_word(column, y, bits as u32)?;
        self.x = i128::from(column) * 32 + i128::from(filled);
        // A digit that has not met its cell is left for the slow path.
        Ok(taken - usize::from(forbidden == 7))
    }

    /// Reads one `[count]tag`, and gives the bytes taken.
    fn any_run(&mut self, text: &str) -> Result<usize, FormatError> {
        let (count, mut at) = read_count(text)?;
        let tag = text[at..]
            .chars()
            .next()
            .ok_or_else(|| FormatError::new("the data ends after a count; the file is cut short"))?;
        at += tag.len_utf8();
        let first_prefix = if self.states == States::Coloured { 'a' } else { 'p' };
        let prefix = u32::from(tag).checked_sub(first_prefix.into()).filter(|&index| index < 10);
        let capital = |c: char| ('A'..='X').contains(&c).then(|| u32::from(c) - u32::from('A') + 1);
        let state = match (tag, prefix.zip(text[at..].chars().next().and_then(capital))) {
            (_, Some((prefix, state))) => {
                at += 1;
                24 * (prefix + 1) + state
            }
            ('$', _) => {
                self.width = self.width.max(self.x - self.left);
                (self.x, self.y) = (self.left, self.y + i128::from(count));
                return Ok(at);
            }
            ('b' | '.', _) => 0,
            ('o' | 'x' | 'y' | 'z', _) => 1,
            ('!', _) if at > 1 => return Err(FormatError::new("a count must be followed by cells or by $")),
            _ => capital(tag).ok_or_else(|| FormatError::new(format!("{tag:?} has no meaning in run-length data")))?,
        };
        if self.states.is_alive(state)? {
            self.builder.add_run(self.x, self.y, count)?;
        }
        self.x += i128::from(count);
        Ok(at)
    }
}

/// The count at the start of `text`, which a line break may split or follow, and the bytes that it takes.
fn read_count(text: &str) -> Result<(u64, usize), FormatError> {
    let (mut count, mut at) = (None, 0);
    while let Some(digit) = text[at..].chars().next().and_then(|c| c.to_digit(10)) {
        let longer = count.unwrap_or(0u64).checked_mul(10).and_then(|count| count.checked_add(digit.into()));
        count = Some(longer.filter(|&count| count <= 2 * EDGE.unsigned_abs()).ok_or(TooLarge::Coordinate)?);
        at += 1;
        let blanks = &text[at..text.len() - text[at..].trim_ascii_start().len()];
        if !blanks.is_empty() && !blanks.contains('\n') {
            return Err(FormatError::new("a count must be followed directly by its cells, not by a space"));
        }
        at += blanks.len();
    }
    if count == Some(0) { Err(FormatError::new("a count cannot be 0")) } else { Ok((count.unwrap_or(1), at)) }
}
