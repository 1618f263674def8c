//! Glidery's own format. `docs/ron.md` describes it.
//!
//! The types here are the file's schema, apart from the types that run: a released version must open for ever.

pub(crate) mod cells;
mod squares;
pub(crate) mod syntax;

use serde::{Deserialize, Serialize};

use super::detect::ron_struct_name as struct_name;
use super::output::Output;
use super::{FormatError, Loaded, text};
use crate::life::{Design, Keyframe, Label, Point, Rect, TooLarge, View};
use crate::task::Progress;
use cells::{CellsIn, CellsOut};
use squares::{SquaresIn, SquaresOut};
use syntax::{List, RuleText, Version, is_default};

/// Reading turns cells into trees as they stream past and writing does the reverse, so those fields have two types.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Design", deny_unknown_fields)]
struct DesignFile<Cells, Squares> {
    #[serde(default)]
    version: Version<1>,
    #[serde(default, skip_serializing_if = "is_default")]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    author: String,
    #[serde(default, skip_serializing_if = "is_default")]
    description: String,
    #[serde(default, skip_serializing_if = "List::is_empty")]
    tags: List<String>,
    #[serde(default)]
    rule: Option<RuleText>,
    #[serde(default, skip_serializing_if = "is_default")]
    generation: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    view: Option<ViewFile>,
    #[serde(default, skip_serializing_if = "is_default")]
    speed: Option<f64>,
    #[serde(default, skip_serializing_if = "List::is_empty")]
    labels: List<LabelFile>,
    cells: Cells,
    #[serde(default = "List::default", skip_serializing_if = "List::is_empty")]
    keyframes: List<KeyframeFile<Cells>>,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    squares: Option<Squares>,
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(rename = "View", deny_unknown_fields)]
struct ViewFile {
    centre: (i64, i64),
    #[serde(default)]
    fraction: (f64, f64),
    zoom: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Label", deny_unknown_fields)]
struct LabelFile {
    at: (i64, i64),
    text: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Keyframe", deny_unknown_fields)]
struct KeyframeFile<Cells> {
    #[serde(default)]
    generation: u64,
    /// The design's, if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    rule: Option<RuleText>,
    cells: Cells,
}

/// Whether a file calls itself a lesson.
pub(crate) fn is_lesson(bytes: &[u8]) -> bool {
    // No lesson is large, and a large pattern should not be decoded twice.
    let is_small = bytes.len() < 16 << 20 && !text::is_gzip(bytes);
    is_small && text::decode(bytes.into(), &Progress::new()).is_ok_and(|text| struct_name(&text) == Some("Lesson"))
}

pub(super) fn read(text: &str, progress: &Progress) -> Result<Loaded, FormatError> {
    if struct_name(text) == Some("Lesson") {
        return Err(FormatError::new("this is a lesson, not a pattern; open it in the window"));
    }
    let file: DesignFile<CellsIn, SquaresIn> = syntax::parse::<_, 1>(text, progress)?;
    let squares = file.squares.unwrap_or_default().into_trees(progress)?;
    let rule = file.rule.map(|rule| rule.0).unwrap_or_default();
    let mut keyframes = Vec::new();
    for keyframe in file.keyframes.0 {
        keyframes.push(Keyframe::new(
            keyframe.generation,
            keyframe.rule.map_or(rule, |rule| rule.0),
            keyframe.cells.into_pattern(&squares)?,
        ));
    }
    let design = Design {
        name: file.name,
        author: file.author,
        description: file.description,
        tags: file.tags.0,
        rule,
        generation: file.generation,
        pattern: file.cells.into_pattern(&squares)?,
        keyframes,
        labels: file.labels.0.into_iter().map(|label| Label::new(label.at.into(), label.text)).collect(),
        view: file.view.map(|view| View { centre: view.centre.into(), fraction: view.fraction, zoom: view.zoom }),
        speed: file.speed,
    };
    check(&design)?;
    Ok(Loaded { design, states_rule: file.rule.is_some(), ..Loaded::default() })
}

/// What the types alone do not rule out. The writer checks too, so that it never makes a file that cannot be opened.
fn check(design: &Design) -> Result<(), FormatError> {
    let mut places = design.labels.iter().map(|label| label.at).chain(design.view.map(|view| view.centre));
    let is_sound = |view: View| {
        view.zoom.is_finite()
            && view.zoom > 0.0
            && [view.fraction.0, view.fraction.1].iter().all(|part| (0.0..=1.0).contains(part))
    };
    let fault = if !places.all(|place| Rect::UNIVERSE.contains(place)) {
        return Err(TooLarge::Coordinate.into());
    } else if !design.view.is_none_or(is_sound) {
        "in view, zoom must be a number above 0 and each fraction from 0 to 1"
    } else if !design.speed.is_none_or(|speed| speed > 0.0) {
        "speed must be a number above 0"
    } else if !design.keyframes.is_sorted_by(|a, b| a.generation < b.generation) {
        "keyframes must be in rising order of generation"
    } else if design.keyframes.first().is_some_and(|first| first.generation > design.generation) {
        "the first keyframe must not come after the design's generation"
    } else if design.keyframes.len().max(design.labels.len()).max(design.tags.len()) > syntax::LONGEST_LIST {
        syntax::LIST_TOO_LONG
    } else {
        return Ok(());
    };
    Err(FormatError::new(fault))
}

pub(super) fn write(design: &Design, output: &mut Output<'_>) -> Result<(), FormatError> {
    check(design)?;
    // The present must be saved even if its past does not fit beside it.
    let all = design.keyframes.len();
    let mut outcome = write_with_keyframes(design, all, output);
    for (kept, lost) in [(1, "the edits between the start and now"), (0, "the start that it was run from")] {
        if outcome.is_err() && kept < all && !output.progress.is_cancelled() {
            outcome = write_with_keyframes(design, kept, output);
            output.warnings = vec![format!("the file had no room for {lost}")];
        }
    }
    outcome
}

fn write_with_keyframes(design: &Design, count: usize, output: &mut Output<'_>) -> Result<(), FormatError> {
    let mut squares = SquaresOut::new(output.progress);
    let cells = CellsOut::new(&design.pattern, &mut squares)?;
    let mut keyframes = Vec::new();
    for keyframe in &design.keyframes[..count] {
        let rule = (keyframe.rule != design.rule).then_some(RuleText(keyframe.rule));
        keyframes.push(KeyframeFile {
            generation: keyframe.generation,
            rule,
            cells: CellsOut::new(&keyframe.pattern, &mut squares)?,
        });
    }
    let pair = |point: Point| (point.x, point.y);
    let file = DesignFile {
        version: Version,
        name: design.name.clone(),
        author: design.author.clone(),
        description: design.description.clone(),
        tags: List(design.tags.clone()),
        rule: Some(RuleText(design.rule)),
        generation: design.generation,
        view: design.view.map(|view| ViewFile { centre: pair(view.centre), fraction: view.fraction, zoom: view.zoom }),
        speed: design.speed,
        labels: List(
            design.labels.iter().map(|label| LabelFile { at: pair(label.at), text: label.text.clone() }).collect(),
        ),
        cells,
        keyframes: List(keyframes),
        squares: squares.finish(),
    };
    output.bytes(syntax::print(&file)?.as_bytes())
}
