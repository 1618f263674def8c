//! Where the commands get their patterns, where they put them, and how they show progress.

use std::io::{IsTerminal as _, Write as _};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use crate::format::{self, Format, Loaded, apgcode};
use crate::library::{self, Entry};
use crate::life::Design;
use crate::storage::files::{self, FileError};
use crate::task::Progress;
use crate::words::{listed, one_line, quoted};

/// Wrong usage that the argument parser cannot see. It exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Misuse(pub(super) String);

pub(super) fn warn(text: &str) {
    let _ = writeln!(std::io::stderr(), "glidery: warning: {}", one_line(text));
}

/// Reads a PATTERN argument, and prints its warnings.
pub(super) fn load(argument: &Path) -> Result<Design> {
    let loaded = with_progress("Reading", |progress| resolve(argument, progress))?;
    loaded.warnings.iter().for_each(|warning| warn(warning));
    Ok(loaded.design)
}

/// A file comes before a library name, so that a new built-in pattern cannot change what an old command does.
pub(super) fn resolve(argument: &Path, progress: &Progress) -> Result<Loaded> {
    let text = argument.to_string_lossy();
    if text == "-" {
        let bytes = files::read_stream(std::io::stdin().lock(), 0, progress).context("cannot read standard input")?;
        return format::read_with(bytes.into(), progress).context("cannot read standard input");
    }
    let is_file = argument.exists() && !argument.is_dir();
    match (!is_file && argument.components().count() == 1).then(|| library::find(&text)).flatten() {
        Some(entry) => Ok(Loaded { design: entry.design.clone(), ..Loaded::default() }),
        None if !is_file && apgcode::is_code(&text) => Ok(apgcode::read(&text)?),
        None if !argument.exists() && argument.components().count() == 1 && argument.extension().is_none() => {
            Err(no_such_pattern(&text))
        }
        None => files::open(argument, progress).with_context(|| format!("cannot open {}", argument.display())),
    }
}

fn no_such_pattern(name: &str) -> anyhow::Error {
    let entries = Entry::all_built_in();
    let like: Vec<&str> = library::search(entries.iter(), &name.replace(['-', '_'], " "))
        .iter()
        .take(3)
        .map(|entry| entry.name.as_str())
        .collect();
    let advice = if like.is_empty() {
        "`glidery library` lists the names".to_owned()
    } else {
        format!("did you mean {}?", listed(&like, "or"))
    };
    anyhow!("there is no file or library pattern called {}; {advice}", quoted(name))
}

/// A file, or standard output, and its format. It is made before the work, so that a wrong name fails at once.
pub(super) struct Destination<'a> {
    path: Option<&'a Path>,
    pub(super) format: Format,
}

impl<'a> Destination<'a> {
    pub(super) fn new(path: &'a Path, format: Option<Format>) -> Result<Self> {
        let path = (path != Path::new("-")).then_some(path);
        let format = format.or(path.map_or(Some(Format::Rle), Format::from_path)).ok_or_else(|| {
            Misuse(
                "the file's name does not say its format; end it in .ron, .rle, .cells, .lif, .mc or .csv, or give --format"
                    .to_owned(),
            )
        })?;
        Ok(Self { path, format })
    }

    pub(super) fn is_standard_output(&self) -> bool {
        self.path.is_none()
    }

    pub(super) fn write(&self, design: &Design) -> Result<()> {
        let warnings = match self.path {
            Some(path) => with_progress("Writing", |progress| files::save(path, design, self.format, progress))
                .with_context(|| format!("cannot write {}", path.display()))?,
            None => {
                let written = format::write(design, self.format)?;
                let mut out = std::io::stdout().lock();
                out.write_all(&written.bytes).and_then(|()| out.flush())?;
                written.warnings
            }
        };
        warnings.iter().for_each(|warning| warn(warning));
        Ok(())
    }
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    files::replace(path, bytes).map_err(FileError::from).with_context(|| format!("cannot write {}", path.display()))
}

/// Runs `work`, with a bar on a terminal once it has taken a moment.
pub(super) fn with_progress<T>(label: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::new();
    if !std::io::stderr().is_terminal() {
        return work(progress);
    }
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(move |scope| {
        let _working = working;
        scope.spawn(move || {
            let mut bar = None;
            while finished.recv_timeout(Duration::from_millis(250)) == Err(mpsc::RecvTimeoutError::Timeout) {
                let style = || {
                    ProgressStyle::with_template("{msg} {wide_bar} {percent}%").unwrap_or(ProgressStyle::default_bar())
                };
                let bar = bar.get_or_insert_with(|| ProgressBar::new(1000).with_style(style()).with_message(label));
                #[expect(clippy::cast_possible_truncation, reason = "it is from 0 to 1,000")]
                bar.set_position((progress.fraction() * 1000.0) as u64);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        work(progress)
    })
}

/// JSON on one line. It also escapes the control characters that JSON allows but a terminal would act on.
pub(super) fn json(value: &impl serde::Serialize) -> Result<String> {
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    Ok(serde_json::to_string(value)?.chars().map(escaped).collect())
}
