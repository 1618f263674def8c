//! Lesson files. The types here are the schema, apart from the types that run: a released version must open for ever.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::checking::{LARGEST_START, StepFault, check, destiny_of};
use super::goal::Goal;
use super::lesson::{Choice, Lesson, Step, Task};
use crate::format::ron::cells::{CellsIn, CellsOut};
use crate::format::ron::syntax::{self, List, RuleText, Version, is_default};
use crate::format::{FormatError, text};
use crate::life::{Pattern, Rect, Soup};
use crate::task::{Progress, block_on};
use crate::words::quoted;

static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

const MOST_STEPS: usize = 200;

/// In the order of their files' names. A test sees to it that none is left out as unreadable.
pub(crate) fn built_in() -> &'static [Arc<Lesson>] {
    static ALL: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
        let mut files: Vec<_> = LESSONS.files().collect();
        files.sort_by_key(|file| file.path());
        // Their patterns are tiny, so checking them is over too soon to need a job.
        files.iter().filter_map(|file| block_on(read(file.contents(), &Progress::new())).ok().map(Arc::new)).collect()
    });
    &ALL
}

/// Parses the whole file, and then checks each step. A check may simulate, so this is work for a job.
pub(crate) async fn read(bytes: &[u8], progress: &Progress) -> Result<Lesson, FormatError> {
    let text = text::decode_async(bytes.into(), progress).await?;
    let file: LessonFile<StepFile<CellsIn>> = syntax::parse::<_, 1>(&text, progress)?;
    let count = file.steps.0.len();
    if !(1..=MOST_STEPS).contains(&count) {
        return Err(FormatError::new(format!("a lesson has from 1 to {MOST_STEPS} steps")));
    }
    let mut steps = Vec::new();
    for (index, step) in file.steps.0.into_iter().enumerate() {
        progress.report(index as u64, count as u64);
        let title = quoted(&step.title);
        let step = step.into_step(progress).await;
        // A step that was cut short is not at fault.
        progress.yield_after(0).await?;
        steps.push(step.map_err(|fault| placed_at_step(format!("in the step {title}: {fault}"), &text, index))?);
    }
    Ok(Lesson { title: file.title, summary: file.summary, steps })
}

/// An error at the place where a step begins. Serde gives no places, so the file is parsed again for its steps' texts.
fn placed_at_step(message: String, text: &str, index: usize) -> FormatError {
    #[derive(Deserialize)]
    #[serde(rename = "Lesson")]
    struct StepTexts<'a> {
        #[serde(borrow)]
        steps: Vec<&'a ron::value::RawValue>,
    }
    let error = FormatError::new(message);
    match ron::from_str::<StepTexts<'_>>(text).ok().and_then(|texts| texts.steps.get(index).copied()) {
        Some(step) => error.at_byte(text, step.trim().get_ron().as_ptr().addr() - text.as_ptr().addr()),
        None => error,
    }
}

pub(crate) fn write(lesson: &Lesson) -> Result<String, FormatError> {
    let steps = List(lesson.steps.iter().map(StepFile::of).collect());
    let file = LessonFile { version: Version, title: lesson.title.clone(), summary: lesson.summary.clone(), steps };
    Ok(format!("Lesson{}", syntax::print(&file)?))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Lesson", deny_unknown_fields)]
struct LessonFile<S> {
    #[serde(default)]
    version: Version<1>,
    title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    summary: String,
    steps: List<S>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step", deny_unknown_fields)]
struct StepFile<Cells> {
    title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    rule: RuleText,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    cells: Option<Cells>,
    /// A name in the library.
    #[serde(default, skip_serializing)]
    pattern: Option<String>,
    #[serde(default, skip_serializing)]
    soup: Option<SoupFile>,
    #[serde(default = "Option::default")]
    task: Option<TaskFile<Cells>>,
    #[serde(default, skip_serializing_if = "is_default")]
    hint: String,
    #[serde(default, skip_serializing_if = "is_default")]
    afterwards: String,
    #[serde(default, skip_serializing_if = "is_default")]
    why: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    follow: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    speed: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename = "Soup", deny_unknown_fields)]
struct SoupFile {
    width: u16,
    height: u16,
    density: f64,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Task", deny_unknown_fields)]
enum TaskFile<Cells> {
    Run { to: u64 },
    Count { at: (i64, i64) },
    Fate { at: (i64, i64) },
    Predict,
    Classify,
    Choose(List<ChoiceFile>),
    Build { goal: Goal, solution: Cells },
}

/// The answer, and what is said to whoever chooses it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Choice")]
enum ChoiceFile {
    Right(String, String),
    Wrong(String, String),
}

impl SoupFile {
    fn into_pattern(self) -> Result<Pattern, StepFault> {
        let Self { width, height, density, seed } = self;
        let sides = 1..=LARGEST_START;
        if !(sides.contains(&width.into()) && sides.contains(&height.into()) && (0.0..=1.0).contains(&density)) {
            return Err(StepFault::SoupOutOfRange);
        }
        Ok(Soup::new(Rect::centred(width.into(), height.into())).density(density).seed(seed).pattern()?)
    }
}

impl StepFile<CellsIn> {
    async fn into_step(self, progress: &Progress) -> Result<Step, StepFault> {
        let rule = self.rule.0;
        let pattern = match (self.cells, self.pattern, self.soup) {
            (None, None, None) => Pattern::default(),
            (Some(cells), None, None) => cells.into_plain_pattern(progress).await?,
            (None, Some(name), None) => {
                crate::library::find(&name).ok_or(StepFault::UnknownPattern(name))?.design.pattern.clone()
            }
            (None, None, Some(soup)) => soup.into_pattern()?,
            _ => return Err(StepFault::SeveralStarts),
        };
        let task = match self.task {
            None => Task::Explore,
            Some(TaskFile::Run { to }) => Task::Run(to),
            Some(TaskFile::Count { at }) => Task::Count(at.into()),
            Some(TaskFile::Fate { at }) => Task::Fate(at.into()),
            Some(TaskFile::Predict) => Task::Predict,
            Some(TaskFile::Classify) => Task::Classify(destiny_of(&pattern, rule, progress).await?),
            Some(TaskFile::Choose(choices)) => {
                Task::Choose(choices.0.into_iter().map(ChoiceFile::into_choice).collect())
            }
            Some(TaskFile::Build { goal, solution }) => {
                Task::Build { goal, solution: solution.into_plain_pattern(progress).await? }
            }
        };
        let Self { title, text, hint, afterwards, why, follow, speed, .. } = self;
        let step = Step { title, text, rule, pattern, task, hint, afterwards, shows_why: why, follows: follow, speed };
        check(&step, progress).await?;
        Ok(step)
    }
}

impl ChoiceFile {
    fn into_choice(self) -> Choice {
        let is_right = matches!(self, Self::Right(..));
        let (Self::Right(text, reply) | Self::Wrong(text, reply)) = self;
        Choice { text, is_right, reply }
    }

    fn of(choice: &Choice) -> Self {
        (if choice.is_right { Self::Right } else { Self::Wrong })(choice.text.clone(), choice.reply.clone())
    }
}

impl StepFile<CellsOut> {
    fn of(step: &Step) -> Self {
        let rows = |pattern: &Pattern| CellsOut::rows(pattern, pattern.bounds().unwrap_or(Rect::centred(1, 1)));
        let Step { title, text, rule, pattern, task, hint, afterwards, shows_why, follows, speed } = step.clone();
        let task = match task {
            Task::Explore => None,
            Task::Run(to) => Some(TaskFile::Run { to }),
            Task::Count(at) => Some(TaskFile::Count { at: (at.x, at.y) }),
            Task::Fate(at) => Some(TaskFile::Fate { at: (at.x, at.y) }),
            Task::Predict => Some(TaskFile::Predict),
            Task::Classify(_) => Some(TaskFile::Classify),
            Task::Choose(choices) => Some(TaskFile::Choose(List(choices.iter().map(ChoiceFile::of).collect()))),
            Task::Build { goal, solution } => Some(TaskFile::Build { goal, solution: rows(&solution) }),
        };
        let (rule, cells) = (RuleText(rule), (!pattern.is_empty()).then(|| rows(&pattern)));
        let (why, follow) = (shows_why, follows);
        Self { title, text, rule, cells, pattern: None, soup: None, task, hint, afterwards, why, follow, speed }
    }
}
