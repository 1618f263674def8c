//! What floats over the foot of the grid: progress, and what can be done next. A finger gets buttons in place of keys.

use egui::{Margin, Ui};

use super::overlays::{pill, text_pill, toolbar};
use crate::analysis::Preview;
use crate::classroom::editor::Layer;
use crate::classroom::{self, Course};
use crate::editor::{Stamp, Tool};
use crate::gui::legend;
use crate::gui::look::{Button, Diagram, Icon, colours, paragraph, progress_bar, rgb};
use crate::gui::request::Request;
use crate::gui::screen::Screen;
use crate::language::tr;
use crate::library;
use crate::life::Rect;
use crate::playground::action::{EditAction, WindowAction};
use crate::playground::{Activity, IdentifyError};
use crate::words::brief;
use crate::workspace::{ClassCommand, Command};

pub(super) fn progress(ui: &mut Ui, screen: &Screen<'_>, activity: &Activity) {
    row(ui, |ui| {
        ui.label(format!("{}…", activity.title));
        progress_bar(ui, activity.fraction, if screen.arrangement.is_compact { 50.0 } else { 110.0 });
        let tooltip = tr!("hints-stop-this-job-esc");
        screen.offer(ui, Button::new(tr!("cancel")).chip(), tooltip, || Command::StopActivity);
    });
}

pub(super) fn show(
    ui: &mut Ui,
    screen: &Screen<'_>,
    preview: Option<Result<&Preview, IdentifyError>>,
    readout: Option<&str>,
    selected_population: u128,
    shows_first_hint: bool,
) {
    let (bench, is_touch) = (screen.bench, screen.arrangement.is_touch);
    offer_alternatives(ui, screen);
    if let Some(preview) = preview {
        let sentence = preview.map_or_else(|error| tr!("hints-no-preview", error), Preview::sentence);
        let (lead, outcome) = sentence.split_at(sentence.find(": ").map_or(0, |colon| colon + 2));
        text_pill(ui, &[(lead, colours(ui).weak, false), (outcome, colours(ui).bad, true)]);
    }
    if let Some(readout) = readout {
        text_pill(ui, &[(readout, colours(ui).text, false)]);
    }
    if let Some(ghost) = bench.ghost() {
        placing(ui, screen, ghost);
    } else if let Some(area) = bench.playground.scene().selected_area() {
        let size = format!(
            "{} × {} · {}",
            brief(area.width()),
            brief(area.height()),
            tr!("count-cells", count = selected_population)
        );
        hint(ui, &size, if is_touch { tr!("hints-drag-to-move") } else { tr!("hints-drag-to-move-turn") });
        if is_touch {
            reshaping_buttons(ui, screen, |ui| {
                screen.button(ui, EditAction::ClearInside, Button::new(tr!("hints-clear")))
            });
        }
    } else if screen.editor.is_some_and(|editor| editor.is_picking_cell()) {
        hint(ui, tr!("hints-choose-cell"), tr!("hints-it-gets-question-mark"));
    } else if bench.cursor.is_some() && screen.class.is_none() {
        hint(ui, tr!("hints-draw-with-keys"), tr!("hints-arrows-move-enter-switches"));
    } else if let Some(editor) = screen.editor.filter(|_| bench.tool != Tool::Label) {
        match editor.layer() {
            Layer::Start => hint(ui, tr!("hints-start"), tr!("hints-pupils-are-given-these")),
            Layer::Solution => hint(ui, tr!("hints-solution"), tr!("hints-draw-one-right-answer")),
        }
    } else if bench.tool == Tool::Label {
        let advice = if is_touch { tr!("hints-tap-cell-to-pin") } else { tr!("hints-click-cell-to-pin") };
        hint(ui, tr!("hints-labels"), advice);
    } else if !screen.is_on_stage() && !screen.arrangement.is_embedded && screen.arrangement.sheet.is_none() {
        if screen.settings.offer_first_lesson {
            if screen.workspace.shows_the_welcome() {
                explain_the_welcome(ui);
            }
            offer_lesson(ui, screen);
        }
        if shows_first_hint && is_touch {
            hint(ui, tr!("hints-one-finger-draws"), tr!("hints-two-pan-and-zoom"));
        } else if shows_first_hint {
            hint(ui, tr!("hints-press-space-to-play"), tr!("hints-click-to-draw-wheel"));
        }
    }
    // At the workbench the status bar has the legend, but for an answer's.
    let has_status_bar: bool =
        !screen.is_on_stage() && !screen.arrangement.is_compact && !screen.arrangement.is_embedded;
    let entries = legend::entries(ui, screen);
    let has_run: bool = bench.playground.now().generation > 0 && screen.arrangement.sheet.is_none();
    if !entries.is_empty() && (screen.underlay().is_some() || !has_status_bar && has_run) {
        pill(ui).show(ui, |ui| ui.horizontal(|ui| legend::show(ui, &entries)));
    }
}

fn placing(ui: &mut Ui, screen: &Screen<'_>, ghost: &Stamp) {
    let placing = tr!("hints-placing", name = ghost.name);
    if screen.bench.is_in_gesture() {
        hint(ui, tr!("hints-moving-selection"), tr!("hints-let-go-to-put"));
    } else if screen.arrangement.is_touch {
        hint(ui, &placing, tr!("hints-drag-or-tap-to"));
        reshaping_buttons(ui, screen, |ui| {
            screen.button(ui, EditAction::Confirm, Button::new(tr!("hints-place")).primary(true))
        });
    } else {
        hint(ui, &placing, tr!("hints-click-to-place-turn"));
    }
}

/// What the keys do to a stamp or a selection.
fn reshaping_buttons(ui: &mut Ui, screen: &Screen<'_>, first: impl FnOnce(&mut Ui) -> egui::Response) {
    toolbar(ui, |ui| {
        first(ui);
        screen.icon_button(ui, EditAction::TurnLeft, Icon::TurnLeft);
        screen.icon_button(ui, EditAction::TurnRight, Icon::TurnRight);
        screen.icon_button(ui, EditAction::FlipX, Icon::FlipX);
        screen.icon_button(ui, EditAction::FlipY, Icon::FlipY);
        screen.icon_button(ui, WindowAction::Cancel, Icon::Cross);
    });
    toolbar(ui, |ui| {
        screen.icon_button(ui, EditAction::Left, Icon::Back);
        screen.icon_button(ui, EditAction::Up, Icon::Up);
        screen.icon_button(ui, EditAction::Down, Icon::Down);
        screen.icon_button(ui, EditAction::Right, Icon::Forward);
        ui.add_space(4.0);
        screen.icon_button(ui, EditAction::PreviousPhase, Icon::Minus);
        ui.label(tr!("hints-phase"));
        screen.icon_button(ui, EditAction::NextPhase, Icon::Plus);
    });
}

fn offer_alternatives(ui: &mut Ui, screen: &Screen<'_>) {
    let labels = screen.workspace.alternative_labels();
    if labels.is_empty() {
        return;
    }
    row(ui, |ui| {
        ui.label(tr!("hints-not-as-it-should"));
        for (index, label) in labels.into_iter().enumerate() {
            screen.offer(ui, Button::new(label).chip(), tr!("hints-read-it-other-way"), || {
                Command::UseAlternative(index)
            });
        }
    });
}

fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    pill(ui).inner_margin(Margin { left: 12, right: 8, top: 2, bottom: 2 }).show(ui, |ui| ui.horizontal(contents));
}

fn hint(ui: &mut Ui, subject: &str, advice: &str) {
    let colours = colours(ui);
    text_pill(ui, &[(subject, colours.text, false), (" · ", colours.weak, false), (advice, colours.weak, false)]);
}

/// What a newcomer is looking at.
fn explain_the_welcome(ui: &mut Ui) {
    const WIDTH: f32 = 400.0;
    let Some(glider) = library::find("Glider").map(|entry| &entry.design.pattern) else { return };
    pill(ui).show(ui, |ui| {
        ui.set_max_width(WIDTH.min(ui.available_width()));
        ui.horizontal_top(|ui| {
            let area: Rect = glider.bounds().unwrap_or(Rect::centred(3, 3)).grown(1);
            Diagram::add(ui, tr!("hints-glider"), area, egui::Vec2::INFINITY, 11.0).fill(
                glider,
                rgb(colours(ui).grid.cell),
                0.9,
            );
            ui.add_space(4.0);
            ui.vertical(|ui| paragraph(ui, tr!("hints-each-square-is-cell")));
        });
    });
}

fn offer_lesson(ui: &mut Ui, screen: &Screen<'_>) {
    row(ui, |ui| {
        ui.label(tr!("hints-new-to-life"));
        let start = ui.add(Button::new(tr!("hints-start-lesson-one")).chip().primary(true));
        // Reading the lessons simulates their answers, which the first frame should not wait for.
        if start.on_hover_text(tr!("hints-it-takes-five-minutes")).clicked()
            && let Some(first) = classroom::built_in().first()
        {
            screen.ask(ClassCommand::Start(Course::Lesson(first.clone())));
        }
        let decline = || Request::configure(|settings| settings.offer_first_lesson = false);
        screen.offer(
            ui,
            Button::icon(Icon::Cross, tr!("hints-no-thanks")).chip(),
            tr!("hints-lessons-stay-beside-library"),
            decline,
        );
    });
}
