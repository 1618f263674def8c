//! What the writers share: a buffer that keeps to the limits, comments that stay comments, and the cells in order.

use std::fmt;
use std::io::Write as _;

use super::{Format, FormatError, Written};
use crate::life::limits::{MAX_FILE_BYTES, MAX_LEAVES};
use crate::life::pattern::{LEAF_LEVEL, Rows};
use crate::life::{Design, Pattern, Point, Rect, Rule, TooLarge};
use crate::task::Progress;
use crate::words::{listed, one_line};

/// In characters. Golly reads a longer line in pieces, and would take the later pieces of a comment for cells.
const LONGEST_COMMENT: usize = 2000;
const GOLLY_LONGEST_ROW: u64 = 19_000;

pub(super) struct Output<'a> {
    format: Format,
    bytes: Vec<u8>,
    pub(super) warnings: Vec<String>,
    pub(super) progress: &'a Progress,
}

impl<'a> Output<'a> {
    pub(super) fn new(format: Format, progress: &'a Progress) -> Self {
        Self { format, bytes: Vec::new(), warnings: Vec::new(), progress }
    }

    fn too_large(&self, limit: TooLarge) -> FormatError {
        match self.format {
            Format::Ron | Format::Macrocell => limit.into(),
            _ => FormatError::new(format!("{limit}. Use RON or macrocell, which store what repeats only once")),
        }
    }

    /// Fails if `more` bytes would take the file past its limit.
    pub(super) fn check_room(&self, more: u128) -> Result<(), FormatError> {
        if more > MAX_FILE_BYTES.saturating_sub(self.bytes.len()) as u128 {
            Err(self.too_large(TooLarge::File))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn bytes(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        self.check_room(bytes.len() as u128)?;
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub(super) fn repeat(&mut self, bytes: &[u8], times: u64) -> Result<(), FormatError> {
        self.check_room(bytes.len() as u128 * u128::from(times))?;
        (0..times).for_each(|_| self.bytes.extend_from_slice(bytes));
        Ok(())
    }

    pub(super) fn line(&mut self, text: fmt::Arguments<'_>) -> Result<(), FormatError> {
        writeln!(self.bytes, "{text}").map_err(FormatError::new)?;
        if self.bytes.len() > MAX_FILE_BYTES { Err(self.too_large(TooLarge::File)) } else { Ok(()) }
    }

    /// The name, the author and the description, each line under its prefix.
    pub(super) fn about(&mut self, design: &Design, [name, author, comment]: [&str; 3]) -> Result<(), FormatError> {
        let description = design.description.replace("\r\n", "\n");
        let fields =
            [(name, &*design.name), (author, &*design.author)].into_iter().filter(|(_, text)| !text.trim().is_empty());
        let notes = description.split(['\n', '\r']).filter(|_| !description.is_empty()).map(|line| (comment, line));
        for (mut prefix, text) in fields.chain(notes) {
            let text: Vec<char> = one_line(text).trim_end().chars().collect();
            for piece in text.chunks(LONGEST_COMMENT).chain(text.is_empty().then_some(&[][..])) {
                self.line(format_args!("{}", format!("{prefix}{}", String::from_iter(piece)).trim_end()))?;
                prefix = comment;
            }
        }
        Ok(())
    }

    /// Calls `write` with the first cell and the length of each run of live cells, in reading order.
    pub(super) fn for_each_run(
        &mut self,
        pattern: &Pattern,
        mut write: impl FnMut(&mut Self, Point, u64) -> Result<(), FormatError>,
    ) -> Result<(), FormatError> {
        if pattern.root().0.leaves() > MAX_LEAVES as u64 {
            return Err(self.too_large(TooLarge::Listing));
        }
        let mut leaves: Vec<(Point, &Rows)> = pattern
            .squares_in(Rect::UNIVERSE, LEAF_LEVEL)
            .map(|(corner, leaf)| (corner, leaf.rows_or_dead()))
            .collect();
        leaves.sort_unstable_by_key(|(corner, _)| (corner.y, corner.x));
        let (mut done, mut open) = (0, None::<(Point, u64)>);
        for band in leaves.chunk_by(|a, b| a.0.y == b.0.y) {
            FormatError::poll(self.progress, done, leaves.len())?;
            done += band.len();
            for (row, (corner, rows)) in (0..32u8).flat_map(|row| band.iter().map(move |leaf| (row, leaf))) {
                let mut bits = rows[usize::from(row)];
                while bits != 0 {
                    let skip = bits.trailing_zeros();
                    let length = (bits >> skip).trailing_ones();
                    bits &= u32::MAX.unbounded_shl(skip + length);
                    let start = Point::new(corner.x + i64::from(skip), corner.y + i64::from(row));
                    open = match open {
                        Some((from, so_far)) if from.y == start.y && start.x.abs_diff(from.x) == so_far => {
                            Some((from, so_far + u64::from(length)))
                        }
                        ended => {
                            ended.map_or(Ok(()), |(from, length)| write(self, from, length))?;
                            Some((start, length.into()))
                        }
                    };
                }
            }
        }
        open.map_or(Ok(()), |(from, length)| write(self, from, length))
    }

    pub(super) fn finish(mut self, design: &Design) -> Result<Written, FormatError> {
        let (format, bounds) = (self.format, design.pattern.bounds());
        let is_plaintext = format == Format::Plaintext;
        let lost = [
            (is_plaintext && design.rule != Rule::LIFE, format!("the rule ({})", design.rule)),
            ((is_plaintext || format == Format::Life106) && design.generation != 0, "the generation".to_owned()),
            (
                is_plaintext && bounds.is_some_and(|bounds| bounds.top_left() != Point::default()),
                "the position".to_owned(),
            ),
            (!design.labels.is_empty(), "the labels".to_owned()),
            (!design.keyframes.is_empty(), "the start that it was run from".to_owned()),
        ];
        let lost: Vec<String> =
            lost.into_iter().filter(|(is_lost, _)| *is_lost && format != Format::Ron).map(|(_, what)| what).collect();
        if !lost.is_empty() {
            self.warnings.push(format!(
                "{} has no room for {}; RON keeps everything",
                format.name(),
                listed(&lost, "or")
            ));
        }
        let golly_misreads = match format {
            Format::Rle | Format::Life106 => !design.pattern.fits(Rect::centred(2_000_000_000, 2_000_000_000)),
            _ => is_plaintext && bounds.is_some_and(|bounds| bounds.width() > GOLLY_LONGEST_ROW),
        };
        if golly_misreads {
            self.warnings.push(format!("Golly cannot read {} that reaches this far; give it macrocell", format.name()));
        }
        Ok(Written { bytes: self.bytes, warnings: self.warnings })
    }
}
