//! `glidery worksheet`.

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::args::WorksheetArgs;
use super::io;
use crate::classroom::{self, Course, worksheet};
use crate::library::name_key;
use crate::link::{self, Content};
use crate::task::{Progress, block_on};
use crate::words::quoted;

pub(super) fn write(args: &WorksheetArgs) -> Result<()> {
    let progress = &Progress::new();
    let html = match (&args.lesson, &args.pattern) {
        (Some(lesson), _) => block_on(worksheet::of_course(&find_course(lesson)?, progress)),
        (_, Some(pattern)) => {
            let design = io::load(pattern)?;
            block_on(worksheet::of_design(&design.name, &design.current(), progress))
        }
        _ => block_on(worksheet::of_course(&Course::Practice { seed: args.seed.unwrap_or_default() }, progress)),
    };
    io::write_file(&args.output, html?.as_bytes())
}

/// As with patterns, a file comes before a built-in name.
fn find_course(argument: &Path) -> Result<Course> {
    let text = argument.to_string_lossy();
    if argument.is_file() || argument.extension().is_some() || link::fragment_of(&text).is_some() {
        let Content::Course(course) = io::load_content(argument)? else {
            bail!("cannot open {}: it does not begin with `Lesson(`; for a pattern, use --pattern", argument.display());
        };
        return Ok(course);
    }
    built_in_lesson(&text).ok_or_else(|| {
        let numbered = (1u32..).zip(classroom::built_in());
        let known: Vec<String> = numbered.map(|(number, lesson)| format!("{number} {}", lesson.title)).collect();
        anyhow!("there is no lesson called {}; the lessons are: {}", quoted(&text), known.join("; "))
    })
}

/// By its number or its title.
pub(super) fn built_in_lesson(text: &str) -> Option<Course> {
    let is_named = |title: &str| [title, title.trim_start_matches("The ")].map(name_key).contains(&name_key(text));
    let mut numbered = (1u32..).zip(classroom::built_in());
    let (_, lesson) = numbered.find(|(number, lesson)| text == number.to_string() || is_named(&lesson.title))?;
    Some(Course::Lesson(lesson.clone()))
}
