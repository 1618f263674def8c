//! RLE: comment lines, a header, and run-length data.

use super::comments::{note_description, note_hash_line};
use super::error::FormatError;
use super::lines::{after, generation, pair};
use super::loaded::Loaded;
use super::output::Output;
use super::runs;
use super::states::States;
use crate::life::{Design, Point};
use crate::task::Progress;
use crate::words::quoted;

/// What stands above the data.
#[derive(Default)]
struct Preamble {
    loaded: Loaded,
    states: States,
    /// From `#CXRLE`, which wins over the old `#P` and `#R`.
    position: Option<(i128, i128)>,
    old_position: Option<(i128, i128)>,
    size: Option<(i128, i128)>,
}

pub(super) fn is_rle_header(line: &str) -> bool {
    after(line.trim_start(), "x")
        .and_then(|rest| rest.trim_start().strip_prefix('='))
        .is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-'))
}

pub(super) async fn read(text: &str, progress: &Progress) -> Result<Loaded, FormatError> {
    let (preamble, start) = Preamble::read(text)?;
    let corner = preamble.corner();
    let Preamble { mut loaded, states, size, .. } = preamble;
    let data = runs::decode(text, start, corner, states, progress, |comment| {
        if comment.starts_with("CXRLE") || comment.starts_with("r ") {
            return Err(FormatError::new("a line that sets the position or the rule must stand above the header"));
        }
        note_hash_line(&mut loaded.design, comment);
        Ok(())
    })
    .await?;
    loaded.design.pattern = data.pattern;
    match data.end {
        Some(end) => read_afterword(&text[end..], &mut loaded)?,
        None if size.is_some_and(|size| data.size.0 >= size.0 && data.size.1 >= size.1) => {
            loaded.warnings.push("the data has no closing \"!\", but it fills the stated size".to_owned());
        }
        None => {
            return Err(FormatError::new("the data ends without its closing \"!\"; the file is cut short")
                .at_byte(text, text.trim_end().len()));
        }
    }
    Ok(loaded)
}

impl Preamble {
    /// Also gives the byte at which the data starts.
    fn read(text: &str) -> Result<(Self, usize), FormatError> {
        let has_header = text.lines().any(is_rle_header);
        let (mut preamble, mut start, mut old_rule) = (Self::default(), 0, None);
        for (raw, number) in text.split_inclusive('\n').zip(1..) {
            let line = raw.trim();
            if let Some(comment) = line.strip_prefix('#') {
                let rule = preamble.read_comment(comment).map_err(|error| error.on_line(number))?;
                old_rule = rule.map(|rule| (rule, number)).or(old_rule);
            } else if is_rle_header(line) {
                start += preamble.read_header(raw).map_err(|error| error.on_line(number))?;
                break;
            } else if !has_header && !line.is_empty() {
                break;
            } else if !line.is_empty() {
                note_description(&mut preamble.loaded.design, line);
            }
            start += raw.len();
        }
        if let Some((rule, number)) = old_rule.filter(|_| !preamble.loaded.states_rule) {
            preamble.states = States::read_rule(rule, &mut preamble.loaded).map_err(|error| error.on_line(number))?;
        }
        Ok((preamble, start))
    }

    /// Gives the rule, if the line is an old way of stating one.
    fn read_comment<'a>(&mut self, comment: &'a str) -> Result<Option<&'a str>, FormatError> {
        let (tag, rest) = comment.split_once(char::is_whitespace).unwrap_or((comment, ""));
        match (tag, pair(rest.split_whitespace())) {
            ("CXRLE", _) => {
                for item in rest.replace(" =", "=").replace("= ", "=").replace(", ", ",").split_whitespace() {
                    if let Some(position) = after(item, "Pos=") {
                        let fault = || FormatError::new("write the position like Pos=-3,12");
                        self.position = Some(pair(position.split(',')).ok_or_else(fault)?);
                    } else if let Some(text) = after(item, "Gen=") {
                        self.loaded.design.generation = generation(text)?;
                    }
                }
            }
            ("P" | "R", Some(corner)) => self.old_position = Some(corner),
            ("r" | "R", _) => return Ok(Some(rest)),
            _ => note_hash_line(&mut self.loaded.design, comment),
        }
        Ok(None)
    }

    /// Gives the header's length: a paste that has lost its line ends has the data on the same line.
    fn read_header(&mut self, line: &str) -> Result<usize, FormatError> {
        let length = line.find(['$', '!']).and_then(|data| line[..data].rfind([' ', '\t'])).unwrap_or(line.len());
        let malformed = || {
            FormatError::new(format!("write the header like x = 3, y = 3, rule = B3/S23, not {}", quoted(line.trim())))
        };
        // A rule may hold commas, so a piece without `=` belongs to the value before it.
        let mut fields: Vec<(String, String)> = Vec::new();
        for piece in line[..length].trim().trim_end_matches(',').split(',').take(64) {
            match (piece.split_once('='), fields.last_mut()) {
                (Some((key, value)), _) => fields.push((key.trim().to_ascii_lowercase(), value.to_owned())),
                (None, Some((_, value))) => value.extend([",", piece]),
                (None, None) => return Err(malformed()),
            }
        }
        let field = |wanted: &str| fields.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.as_str());
        self.size = Some(pair([field("x"), field("y")].into_iter().flatten()).ok_or_else(malformed)?);
        match (field("rule"), fields.iter().find(|(key, _)| !["x", "y", "rule"].contains(&key.as_str()))) {
            (Some(rule), _) => self.states = States::read_rule(rule, &mut self.loaded)?,
            // With no rule, an unknown key may well be a misspelt one.
            (None, Some(_)) => return Err(malformed()),
            (None, None) => {}
        }
        Ok(length)
    }

    /// Where the first cell of the data goes.
    fn corner(&self) -> (i128, i128) {
        match (self.position.or(self.old_position), self.loaded.design.rule.grid().area(), self.size) {
            (Some(position), ..) => position,
            (None, None, _) => (0, 0),
            (None, Some(area), Some((width, height)))
                if (1..=area.width().into()).contains(&width) && (1..=area.height().into()).contains(&height) =>
            {
                (-(width / 2), -(height / 2))
            }
            (None, Some(area), _) => (area.top_left().x.into(), area.top_left().y.into()),
        }
    }
}

fn read_afterword(text: &str, loaded: &mut Loaded) -> Result<(), FormatError> {
    for line in text.trim().lines().map(str::trim) {
        if line.starts_with("@RULE") {
            return Err(FormatError::new("the file brings its own rule table, which Glidery does not run"));
        }
        if is_rle_header(line) {
            loaded.warnings.push("there is more than one pattern here, and only the first was read".to_owned());
            break;
        }
        match line.strip_prefix('#') {
            Some(comment) => note_hash_line(&mut loaded.design, comment),
            None => note_description(&mut loaded.design, line),
        }
    }
    Ok(())
}

pub(super) async fn write(design: &Design, output: &mut Output<'_>) -> Result<(), FormatError> {
    let bounds = design.pattern.bounds();
    let corner = bounds.map(|bounds| bounds.top_left()).unwrap_or_default();
    // Golly honours this line only above every other comment. Without it, a bounded grid would centre the cells.
    if (corner.x, corner.y, design.generation) != (0, 0, 0) || design.rule.grid().area().is_some() {
        let generation = if design.generation == 0 { String::new() } else { format!(" Gen={}", design.generation) };
        output.line(format_args!("#CXRLE Pos={},{}{generation}", corner.x, corner.y))?;
    }
    output.about(design, ["#N ", "#O ", "#C "])?;
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    output.line(format_args!("x = {width}, y = {height}, rule = {}", design.rule))?;
    let mut next = corner;
    let mut line = Line::default();
    output
        .for_each_run(&design.pattern, |output, start, length| {
            if start.y != next.y {
                line.push(output, start.y.abs_diff(next.y), b'$')?;
                next = Point::new(corner.x, start.y);
            }
            line.push(output, start.x.abs_diff(next.x), b'b')?;
            next.x = start.x.saturating_add_unsigned(length);
            line.push(output, length, b'o')
        })
        .await?;
    line.push(output, 1, b'!')?;
    output.bytes(b"\n")
}

/// The width at which writers of RLE wrap their data.
const LINE_WIDTH: usize = 70;
/// A line end, the twenty digits of a count, and a tag.
const LONGEST_TOKEN: usize = 22;

/// Wraps the data at [`LINE_WIDTH`], between runs.
#[derive(Default)]
struct Line {
    length: usize,
}

impl Line {
    fn push(&mut self, output: &mut Output<'_>, count: u64, tag: u8) -> Result<(), FormatError> {
        if count == 0 {
            return Ok(());
        }
        // The token is spelt from its end, since that is how the digits come.
        let mut token = [tag; LONGEST_TOKEN];
        let mut start = LONGEST_TOKEN - 1;
        let mut digits = if count > 1 { count } else { 0 };
        while digits > 0 {
            start -= 1;
            token[start] = b'0' + (digits % 10) as u8;
            digits /= 10;
        }
        self.length += token.len() - start;
        if self.length > LINE_WIDTH {
            self.length = token.len() - start;
            start -= 1;
            token[start] = b'\n';
        }
        output.bytes(&token[start..])
    }
}
