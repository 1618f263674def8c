//! Lesson files. The types here are the schema, apart from the types that run: a released version must open for ever.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::lesson::{Choice, Destiny, Lesson, Step, Task};
use crate::analysis::{Budget, identify_within};
use crate::format::ron::cells::{CellsIn, CellsOut};
use crate::format::ron::syntax::{self, List, RuleText, Version, is_default};
use crate::format::{FormatError, text};
use crate::life::{Pattern, Point, Rect, Soup};
use crate::task::Progress;
use crate::words::quoted;

static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// A grid on which cells are counted or painted one by one, and any grid of a lesson.
pub(super) const LARGEST_EXERCISE: u64 = 40;
const LARGEST_START: u64 = 512;
const MOST_STEPS: usize = 200;

/// In the order of their files' names. A test sees to it that none is left out as unreadable.
pub(crate) fn built_in() -> &'static [Arc<Lesson>] {
    static ALL: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
        let mut files: Vec<_> = LESSONS.files().collect();
        files.sort_by_key(|file| file.path());
        files.iter().filter_map(|file| read(file.contents(), &Progress::new()).ok().map(Arc::new)).collect()
    });
    &ALL
}

pub(crate) fn read(bytes: &[u8], progress: &Progress) -> Result<Lesson, FormatError> {
    let file: LessonFile<CheckedStep> = syntax::parse::<_, 1>(&text::decode(bytes.into(), progress)?, progress)?;
    if !(1..=MOST_STEPS).contains(&file.steps.0.len()) {
        return Err(FormatError::new(format!("a lesson has from 1 to {MOST_STEPS} steps")));
    }
    Ok(Lesson {
        title: file.title,
        summary: file.summary,
        steps: file.steps.0.into_iter().map(|step| step.0).collect(),
    })
}

pub(super) fn write(lesson: &Lesson) -> Result<String, FormatError> {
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

/// A step is checked while the file is parsed, so that a fault gets that step's line.
#[derive(Deserialize)]
#[serde(try_from = "StepFile<CellsIn>")]
struct CheckedStep(Step);

impl TryFrom<StepFile<CellsIn>> for CheckedStep {
    type Error = String;

    fn try_from(file: StepFile<CellsIn>) -> Result<Self, String> {
        let title = quoted(&file.title);
        file.into_step().map(Self).map_err(|fault| format!("in the step {title}: {fault}"))
    }
}

fn pattern_of(cells: CellsIn) -> Result<Pattern, String> {
    cells.into_plain_pattern().map_err(|error| error.to_string())
}

impl StepFile<CellsIn> {
    fn into_step(self) -> Result<Step, String> {
        let (rule, progress) = (self.rule.0, &Progress::new());
        let pattern = match (self.cells, self.pattern, self.soup) {
            (None, None, None) => Pattern::default(),
            (Some(cells), None, None) => pattern_of(cells)?,
            (None, Some(name), None) => (crate::library::find(&name).map(|entry| entry.design.pattern.clone()))
                .ok_or_else(|| format!("the library has no pattern called {}", quoted(&name)))?,
            (None, None, Some(SoupFile { width, height, density, seed })) => {
                let sides = 1..=LARGEST_START;
                if !(sides.contains(&width.into()) && sides.contains(&height.into()) && (0.0..=1.0).contains(&density))
                {
                    return Err(format!("a soup's sides are from 1 to {LARGEST_START}, and its density from 0 to 1"));
                }
                let soup = Soup::new(Rect::centred(width.into(), height.into())).density(density).seed(seed);
                soup.pattern().map_err(|error| error.to_string())?
            }
            _ => return Err("give only one of cells, pattern and soup".to_owned()),
        };
        let task = match self.task {
            None => Task::Explore,
            Some(TaskFile::Run { to }) => Task::Run(to),
            Some(TaskFile::Count { at }) => Task::Count(at.into()),
            Some(TaskFile::Fate { at }) => Task::Fate(at.into()),
            Some(TaskFile::Predict) => Task::Predict,
            Some(TaskFile::Classify) => Task::Classify(
                Destiny::of(&identify_within(&pattern, rule, Budget::QUICK, progress)).ok_or(NO_ONE_DESTINY)?,
            ),
            Some(TaskFile::Choose(choices)) => {
                Task::Choose(choices.0.into_iter().map(ChoiceFile::into_choice).collect())
            }
            Some(TaskFile::Build { goal, solution }) => Task::Build { goal, solution: pattern_of(solution)? },
        };
        let Self { title, text, hint, afterwards, why, follow, speed, .. } = self;
        let step = Step { title, text, rule, pattern, task, hint, afterwards, shows_why: why, follows: follow, speed };
        check(&step, progress).map(|()| step)
    }
}

pub(super) const NO_ONE_DESTINY: &str = "this pattern has no single ending to ask for: it is empty, mixed or unknown";

/// What the types alone do not rule out, so that no pupil meets a question without an answer.
pub(super) fn check(step: &Step, progress: &Progress) -> Result<(), String> {
    let room = step.rule.grid().room();
    let is_inside = |cell: Point| room.contains(cell);
    if !step.pattern.fits(room) || !step.task.cell().is_none_or(is_inside) {
        return Err(format!("a cell lies outside the {}", step.rule.grid().describe()));
    }
    let largest = if step.task.is_secret() { LARGEST_EXERCISE } else { LARGEST_START };
    if step.area().width().max(step.area().height()) > largest {
        return Err(format!("too large: with its margin, this kind of step may be at most {largest} cells a side"));
    }
    match &step.task {
        _ if !step.speed.is_none_or(|speed| speed > 0.0) => Err("speed must be a number above 0".to_owned()),
        Task::Choose(choices) if !(2..=9).contains(&choices.len()) || !choices.iter().any(|choice| choice.is_right) => {
            Err("Choose needs from 2 to 9 answers, and at least one that is Right".to_owned())
        }
        Task::Build { solution, .. } if !solution.fits(room) => Err("the solution lies outside the grid".to_owned()),
        Task::Build { goal, solution } => (goal.judge(solution, step.rule, progress).map(drop))
            .map_err(|reply| format!("the solution is not {}; a pupil would be told: {reply}", goal.describe())),
        _ => Ok(()),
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
