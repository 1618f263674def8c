//! Pattern files: bytes in, bytes out. `docs/formats.md` says what is read, written and refused.

pub(crate) mod apgcode;
mod detect;
mod error;
mod life1;
mod macrocell;
mod mcell;
mod output;
mod plaintext;
mod rle;
pub(crate) mod ron;
mod runs;
mod states;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use std::borrow::Cow;
use std::io::Write as _;
use std::path::Path;

pub use error::FormatError;

use crate::life::Design;
use crate::task::Progress;
use detect::Syntax;
use output::Output;

/// A format that Glidery writes. It reads these and several more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Glidery's own, which has room for everything in a [`Design`].
    Ron,
    /// Run-length encoded: the format of wikis and forums.
    Rle,
    /// A picture in `.` and `O`.
    Plaintext,
    /// A list of coordinates.
    Life106,
    /// Golly's quadtree, for huge patterns.
    Macrocell,
}

impl Format {
    pub(crate) const ALL: [Self; 5] = [Self::Ron, Self::Rle, Self::Plaintext, Self::Life106, Self::Macrocell];

    /// The format that a file name's extension stands for, under any `.gz`.
    pub fn from_path(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        match name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?.1 {
            "txt" => Some(Self::Plaintext),
            "life" => Some(Self::Life106),
            extension => Self::ALL.into_iter().find(|format| format.extension() == extension),
        }
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Rle => "rle",
            Self::Plaintext => "cells",
            Self::Life106 => "lif",
            Self::Macrocell => "mc",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ron => "RON",
            Self::Rle => "RLE",
            Self::Plaintext => "Plaintext",
            Self::Life106 => "Life 1.06",
            Self::Macrocell => "Macrocell",
        }
    }
}

/// A design that was read.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Loaded {
    /// What the file held.
    pub design: Design,
    /// What was doubtful or left out, for the user to see.
    pub warnings: Vec<String>,
    /// Whether it was plain RON, which can be saved over without losing anything.
    pub(crate) is_native: bool,
    /// Whether the file named a rule. If not, the design's is Life.
    pub(crate) states_rule: bool,
}

/// A design that was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file.
    pub bytes: Vec<u8>,
    /// What the format had no room for.
    pub warnings: Vec<String>,
}

impl Written {
    /// The same file, compressed.
    pub fn gzipped(self) -> Self {
        self.gzipped_with(&Progress::new()).unwrap_or(self)
    }

    pub(crate) fn gzipped_with(&self, progress: &Progress) -> Result<Self, FormatError> {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        for (chunk, done) in self.bytes.chunks(1 << 16).zip(0..) {
            FormatError::poll(progress, done << 16, self.bytes.len())?;
            encoder.write_all(chunk).map_err(FormatError::new)?;
        }
        Ok(Self { bytes: encoder.finish().map_err(FormatError::new)?, warnings: self.warnings.clone() })
    }
}

/// Reads a pattern file or a paste in any format that Glidery knows, going by its content.
///
/// ```
/// let loaded = glidery::read(b"x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!")?;
/// assert_eq!(loaded.design.pattern.population(), 5);
/// assert!(glidery::read(b"<h1>404 Not Found</h1>").is_err());
/// # Ok::<(), glidery::FormatError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Loaded, FormatError> {
    read_with(Cow::Borrowed(bytes), &Progress::new())
}

/// Owned bytes are freed as soon as they are decoded, which matters at half a gigabyte.
pub(crate) fn read_with(bytes: Cow<'_, [u8]>, progress: &Progress) -> Result<Loaded, FormatError> {
    let is_compressed = text::is_gzip(&bytes);
    let (text, syntax) = detect::detect(text::decode(bytes, progress)?)?;
    let mut loaded = match syntax {
        Syntax::Ron => ron::read(&text, progress),
        Syntax::Rle => rle::read(&text, progress),
        Syntax::Plaintext => plaintext::read(&text, progress),
        Syntax::Life105 => life1::read_blocks(&text, progress),
        Syntax::Life106 => life1::read_points(&text, progress),
        Syntax::Macrocell => macrocell::read(&text, progress),
        Syntax::MCell => mcell::read(&text, progress),
        Syntax::Apgcode => apgcode::read(text.trim()),
    }?;
    loaded.is_native = syntax == Syntax::Ron && !is_compressed;
    let design = &mut loaded.design;
    if syntax != Syntax::Ron {
        design.description = design.description.trim_matches('\n').to_owned();
    }
    let keyframes = design.keyframes.iter().map(|keyframe| (keyframe.rule, &keyframe.pattern));
    for (rule, pattern) in keyframes.chain([(design.rule, &design.pattern)]) {
        if rule.grid().area().is_some_and(|area| !pattern.fits(area)) {
            return Err(FormatError::new(format!(
                "some cells lie outside the {} and would be lost",
                rule.grid().describe()
            )));
        }
    }
    Ok(loaded)
}

/// Writes a design, and says what the format has no room for.
///
/// ```
/// use glidery::{Design, Format, Pattern, Rule};
///
/// let design = Design::new(Pattern::from_cells([(0, 0), (1, 0), (2, 0)])?, Rule::LIFE);
/// let written = glidery::write(&design, Format::Rle)?;
/// assert_eq!(written.bytes, b"x = 3, y = 1, rule = B3/S23\n3o!\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(design: &Design, format: Format) -> Result<Written, FormatError> {
    write_with(design, format, &Progress::new())
}

pub(crate) fn write_with(design: &Design, format: Format, progress: &Progress) -> Result<Written, FormatError> {
    let mut output = Output::new(format, progress);
    match format {
        Format::Ron => ron::write(design, &mut output),
        Format::Rle => rle::write(design, &mut output),
        Format::Plaintext => plaintext::write(design, &mut output),
        Format::Life106 => life1::write_points(design, &mut output),
        Format::Macrocell => macrocell::write(design, &mut output),
    }?;
    output.finish(design)
}
