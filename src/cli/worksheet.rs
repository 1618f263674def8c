//! `glidery worksheet`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow};

use super::args::WorksheetArgs;
use super::io;
use crate::classroom::{self, Course, Lesson, worksheet};
use crate::library::name_key;
use crate::storage::files;
use crate::task::Progress;
use crate::words::quoted;

pub(super) fn write(args: &WorksheetArgs) -> Result<()> {
    let progress = &Progress::new();
    let html = match (&args.lesson, &args.pattern) {
        (Some(lesson), _) => worksheet::of_course(&Course::Lesson(find_lesson(lesson)?), progress),
        (_, Some(pattern)) => {
            let design = io::load(pattern)?;
            worksheet::of_design(&design.name, &design.current(), progress)
        }
        _ => worksheet::of_course(&Course::Practice { seed: args.seed.unwrap_or_default() }, progress),
    };
    io::write_file(&args.output, html.map_err(anyhow::Error::msg)?.as_bytes())
}

/// As with patterns, a file comes before a built-in name.
fn find_lesson(argument: &Path) -> Result<Arc<Lesson>> {
    let (text, lessons) = (argument.to_string_lossy(), (1u32..).zip(classroom::built_in()));
    if argument.is_file() || argument.extension().is_some() {
        let read = || -> Result<Lesson> {
            let bytes = files::read_bytes(argument, &Progress::new())?;
            anyhow::ensure!(
                classroom::is_lesson(&bytes),
                "it does not begin with `Lesson(`; for a pattern, use --pattern"
            );
            Ok(classroom::read(&bytes, &Progress::new())?)
        };
        return read().map(Arc::new).with_context(|| format!("cannot open {}", argument.display()));
    }
    let is_named = |title: &str| [title, title.trim_start_matches("The ")].map(name_key).contains(&name_key(&text));
    let found = lessons.clone().find(|(number, lesson)| text == number.to_string() || is_named(&lesson.title));
    found.map(|(_, lesson)| lesson.clone()).ok_or_else(|| {
        let known: Vec<String> = lessons.map(|(number, lesson)| format!("{number} {}", lesson.title)).collect();
        anyhow!("there is no lesson called {}; the lessons are: {}", quoted(&text), known.join("; "))
    })
}
