//! A page to print: one self-contained HTML file in black and white, with the answers on a page of their own.

use std::fmt::Write as _;

use super::course::Course;
use super::destiny::{behaviour, identify};
use super::lesson::{Step, Task};
use crate::analysis::why::Card;
use crate::engine::{EngineSettings, RunError, Simulation};
use crate::life::{Grid, Keyframe, Pattern, Point, Rect, Rule};
use crate::task::Progress;

const PRACTICE_QUESTIONS: usize = 8;
/// The generations that pupils work out from a design.
const GENERATIONS: u64 = 3;
/// Beyond this many cells across, they are too small for a pencil.
const WIDEST: u64 = 48;
/// Beyond this many, a grid is not even worth showing.
const WIDEST_SHOWN: u64 = 100;
/// In millimetres: what fits both A4 and Letter, and a cell that is comfortable to fill in.
const PAGE_WIDTH: f64 = 176.0;
const TALLEST: f64 = 110.0;
const CELL: f64 = 5.5;

const STYLE: &str = include_str!("worksheet.css");

struct PrintedQuestion {
    title: String,
    rule: Rule,
    /// HTML.
    body: String,
    answer: String,
    /// It needs the whole width of the page, and not one column.
    is_wide: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum WorksheetError {
    #[error("this lesson has no step with a question to print")]
    NoQuestions,
    #[error("there are no live cells to ask about")]
    NoCells,
    #[error("too large: a worksheet's grid may be at most {WIDEST} cells a side; use a smaller pattern")]
    TooLarge,
    #[error(transparent)]
    Run(#[from] RunError),
}

pub(crate) async fn of_course(course: &Course, progress: &Progress) -> Result<String, WorksheetError> {
    let steps = (0..course.length().unwrap_or(PRACTICE_QUESTIONS)).filter_map(|index| course.step(index));
    let mut questions = Vec::new();
    for step in steps.filter(|step| step.task.is_exercise()) {
        questions.push(question(&step, progress).await?);
    }
    if questions.is_empty() { Err(WorksheetError::NoQuestions) } else { Ok(page(&course.title(), &questions)) }
}

pub(crate) async fn of_design(name: &str, start: &Keyframe, progress: &Progress) -> Result<String, WorksheetError> {
    let is_small = |area: &Rect| area.width().max(area.height()) <= WIDEST;
    let bounds = start.pattern.bounds().ok_or(WorksheetError::NoCells)?;
    if !is_small(&bounds) {
        return Err(WorksheetError::TooLarge);
    }
    let mut frames = Vec::new();
    for generation in 0..=GENERATIONS {
        frames.push(Simulation::run_async(start, generation, EngineSettings::default(), progress).await?);
    }
    let envelope = frames.iter().filter_map(Pattern::bounds).fold(bounds, Rect::union).grown(1);
    let area = Some(start.rule.grid().area().unwrap_or(envelope)).filter(is_small).ok_or(WorksheetError::TooLarge)?;
    let figures = |shows_all: bool| -> String {
        let blank = &Pattern::default();
        let one = |(generation, frame): (usize, &Pattern)| {
            figure(
                if shows_all || generation == 0 { frame } else { blank },
                area,
                None,
                &format!("Generation {generation}"),
            )
        };
        format!("<div class=\"grids\">{}</div>", frames.iter().enumerate().map(one).collect::<String>())
    };
    let body =
        paragraph("Work out each generation from the one before it, and shade its live cells.") + &figures(false);
    let question = PrintedQuestion {
        title: "What happens next?".to_owned(),
        rule: start.rule,
        body,
        answer: figures(true),
        is_wide: true,
    };
    Ok(page(if name.trim().is_empty() { "The Game of Life" } else { name }, &[question]))
}

async fn question(step: &Step, progress: &Progress) -> Result<PrintedQuestion, RunError> {
    let (area, blank) = (step.area(), &Pattern::default());
    let start = |caption: &str| figure(&step.pattern, area, step.task.cell(), caption);
    let choices = step.choices();
    let (figures, answer) = match &step.task {
        Task::Predict => {
            (start("Now") + &figure(blank, area, None, "Next"), figure(&step.solution(), area, None, "Next"))
        }
        Task::Build { .. } => (
            start("Yours") + &figure(blank, area, None, "Room to try"),
            figure(&step.solution(), area, None, "One of the right answers"),
        ),
        Task::Classify(_) => (
            start("Generation 0")
                + &["1", "2"].map(|next| figure(blank, area, None, &format!("Generation {next}"))).concat(),
            paragraph(&format!("It {}.", behaviour(&identify(&step.pattern, step.rule, progress).await?))),
        ),
        _ => {
            let right = choices.iter().filter(|choice| choice.is_right);
            let said =
                right.map(|choice| format!("<p><b>{}</b><br>{}</p>", escaped(&choice.text), escaped(&choice.reply)));
            (
                if step.pattern.is_empty() && step.task.cell().is_none() { String::new() } else { start("") },
                said.collect(),
            )
        }
    };
    let options = match step.task {
        Task::Count(_) => "<p class=\"line\">Answer:</p>".to_owned(),
        _ if choices.is_empty() => String::new(),
        _ => format!(
            "<ul>{}</ul>",
            choices.iter().map(|choice| format!("<li>{}</li>", escaped(&choice.text))).collect::<String>()
        ),
    };
    let asked = step.task.question().map(|text| format!("<p><b>{}</b></p>", escaped(&text))).unwrap_or_default();
    let body = format!("{}{asked}<div class=\"grids\">{figures}{options}</div>", paragraph(&step.text));
    let is_wide = figures.matches("<svg").count() as f64 * (area.width() as f64 + 1.0) * CELL > PAGE_WIDTH / 2.0;
    Ok(PrintedQuestion { title: step.title.clone(), rule: step.rule, body, answer, is_wide })
}

fn page(title: &str, questions: &[PrintedQuestion]) -> String {
    let (title, main_rule) = (escaped(title), questions[0].rule.unbounded());
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body>\n<header><h1>{title}</h1><p class=\"line\">Name:</p></header>\n\
         <aside><p>A shaded cell is alive. Its neighbours are the eight cells that touch it, at a side or a corner. \
         Count on the old grid only: all cells change together.</p>{}</aside>\n<main>\n",
        rules(&main_rule)
    );
    for (number, PrintedQuestion { title, rule, body, is_wide, .. }) in (1..).zip(questions) {
        let other_rule =
            if rule.unbounded() == main_rule { String::new() } else { format!("<aside>{}</aside>", rules(rule)) };
        let edges = match rule.grid() {
            Grid::Infinite => "",
            Grid::Torus { .. } => "<p><i>This grid is a torus: each edge is joined to the opposite one.</i></p>",
            Grid::Box { .. } => "<p><i>This grid is a box: everything outside it is dead for ever.</i></p>",
        };
        let class = if *is_wide || !other_rule.is_empty() { "wide" } else { "narrow" };
        let title = escaped(title);
        let _ =
            writeln!(html, "<section class=\"{class}\"><h2>{number}. {title}</h2>{other_rule}{edges}{body}</section>");
    }
    let _ = writeln!(html, "</main>\n<div class=\"answers\"><h1>Answers: {title}</h1>");
    for (number, PrintedQuestion { title, answer, .. }) in (1..).zip(questions) {
        let _ = writeln!(html, "<section><h2>{number}. {}</h2>{answer}</section>", escaped(title));
    }
    html + "</div>\n</body>\n</html>\n"
}

fn rules(rule: &Rule) -> String {
    let line = |card: &Card| format!("<div><dt>{}</dt><dd>{}</dd></div>", card.title(), escaped(&card.condition(rule)));
    format!("<dl>{}</dl>", Card::all(rule).iter().map(line).collect::<String>())
}

fn paragraph(text: &str) -> String {
    text.lines().filter(|line| !line.trim().is_empty()).map(|line| format!("<p>{}</p>", escaped(line))).collect()
}

/// SVG, because browsers leave backgrounds off when they print.
fn figure(pattern: &Pattern, area: Rect, asked: Option<Point>, caption: &str) -> String {
    let (width, height, corner) = (area.width(), area.height(), area.top_left());
    if width.max(height) > WIDEST_SHOWN {
        return "<p><i>This grid is too large to print. Look at it on the screen.</i></p>".to_owned();
    }
    let cell = CELL.min(PAGE_WIDTH / width as f64).min(TALLEST / height as f64);
    let mut cells: Vec<(i64, i64)> =
        pattern.cells_in(area).map(|cell| (cell.y - corner.y, cell.x - corner.x)).collect();
    cells.sort_unstable();
    let squares: String = cells.iter().map(|(y, x)| format!("M{x}.1 {y}.1h.8v.8h-.8z")).collect();
    let lines: String = (0..=width)
        .map(|x| format!("M{x} 0v{height}"))
        .chain((0..=height).map(|y| format!("M0 {y}h{width}")))
        .collect();
    let mark = asked.map(|cell| {
        let (x, y, ink) = (cell.x - corner.x, cell.y - corner.y, if pattern.is_alive(cell) { "#fff" } else { "#000" });
        format!("<text x=\"{x}.5\" y=\"{y}.78\" fill=\"{ink}\">?</text>")
    });
    format!(
        "<figure><svg viewBox=\"0 0 {width} {height}\" width=\"{:.1}mm\" height=\"{:.1}mm\">\
         <path class=\"lines\" d=\"{lines}\"/><path d=\"{squares}\"/>{}</svg><figcaption>{caption}</figcaption></figure>",
        cell * width as f64,
        cell * height as f64,
        mark.unwrap_or_default()
    )
}

fn escaped(text: &str) -> String {
    let text = crate::words::one_line(text);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
