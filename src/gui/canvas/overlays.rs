//! What floats over the grid: the toolbars, the sentence of Why?, hints, progress and messages.

use egui::text::LayoutJob;
use egui::{Align2, Area, Color32, FontId, Frame, Id, Label, Margin, Order, Rect, Stroke, TextFormat, Ui};

use super::Canvas;
use super::marks::{MARKS_ZOOM, explained_cell};
use crate::analysis::why::{Fate, Stress, Verdict};
use crate::classroom::{self, Course};
use crate::editor::Tool;
use crate::gui::look::{Icon, Push, body_size, bold, colours, enlarge, progress_bar};
use crate::gui::panels::IdentityCard;
use crate::gui::request::{ClassRequest, Request};
use crate::gui::screen::Screen;
use crate::playground::Action;
use crate::words::{brief, counted};

impl Canvas {
    pub(super) fn show_overlays(
        &mut self,
        ui: &Ui,
        screen: &Screen<'_>,
        identity: &IdentityCard,
        activity: Option<(String, f32)>,
    ) {
        let (room, scale) = (self.rect.shrink(12.0), if screen.is_on_stage() { self.type_scale } else { 1.0 });
        let mut below = room;
        if !screen.is_on_stage() {
            let is_narrow = room.width() < 484.0;
            float(ui, "tools", Align2::LEFT_TOP, room, true, |ui| tools(ui, screen, is_narrow));
            float(ui, "view", Align2::RIGHT_TOP, room, true, |ui| view_controls(ui, screen, is_narrow));
            below.min.y += 48.0;
        }
        if screen.bench.why.is_on {
            float(ui, "sentence", Align2::LEFT_TOP, below, false, |ui| {
                enlarge(ui, scale * 1.1);
                sentence(ui, screen);
            });
        }
        float(ui, "hints", Align2::LEFT_BOTTOM, room, screen.bench.ghost().is_none(), |ui| {
            enlarge(ui, scale.min(1.3));
            self.messages.show(ui);
            if let Some((title, fraction)) = activity {
                row(ui, |ui| {
                    ui.label(format!("{title}…"));
                    progress_bar(ui, fraction, 110.0);
                    screen.offer(
                        ui,
                        Push::new("Cancel").chip(),
                        "Stop this job  (Esc, unless it writes a file)",
                        || Request::Stop,
                    );
                });
            }
            self.hints(ui, screen, identity);
        });
    }

    fn hints(&self, ui: &mut Ui, screen: &Screen<'_>, identity: &IdentityCard) {
        let bench = screen.bench;
        if let Some(ghost) = bench.ghost() {
            if let Some(outcome) = self.preview.identity() {
                let (weak, ink) = (colours(ui).weak, colours(ui).bad);
                speak(ui, &[("Outcome: ", weak, false), (&outcome.headline(), ink, true)]);
            }
            match bench.is_in_gesture() {
                true => hint(ui, "Moving the selection", "let go to put it down · Esc cancel"),
                false => hint(
                    ui,
                    &format!("Placing {}", ghost.name),
                    "click to place · < > turn · X Y flip · P phase · Esc cancel",
                ),
            }
        } else if let Some(area) = bench.playground.scene().selected_area() {
            let cells = counted(identity.selected_population(screen), "cell");
            let size = format!("{} × {} · {cells}", brief(area.width()), brief(area.height()));
            hint(ui, &size, "drag to move · < > turn · X Y flip · Del clear");
        } else if screen.class.is_some_and(|class| class.underlay().is_some()) {
            hint(ui, "Grey is alive now", "paint what is alive next, grey or not");
        } else if bench.tool == Tool::Label {
            hint(ui, "Labels", "click a cell to pin a text, or a label to change it");
        } else if !screen.is_on_stage() {
            if screen.settings.offer_first_lesson {
                offer_lesson(ui, screen);
            }
            if self.shows_first_hint {
                hint(ui, "Press Space to play", "click to draw · wheel to zoom · right-drag to pan");
            }
        }
    }
}

fn float(ui: &Ui, name: &str, corner: Align2, room: Rect, takes_clicks: bool, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique(name)).order(Order::Middle).interactable(takes_clicks).fade_in(false);
    let place = corner.pos_in_rect(&room);
    let shown = area.pivot(corner).fixed_pos(place).constrain(false).show(ui.ctx(), |ui| {
        ui.set_max_width(room.width().clamp(80.0, 900.0));
        contents(ui);
    });
    // An area is placed by its last size, so one that has grown would jump for a frame.
    if corner.pos_in_rect(&shown.response.rect).distance(place) > 2.0 {
        ui.request_discard("an overlay changed its size");
    }
}

pub(super) fn pill(ui: &Ui) -> Frame {
    let edge = Stroke::new(1.0, colours(ui).line);
    Frame::new().fill(colours(ui).panel).stroke(edge).corner_radius(9).inner_margin(Margin::symmetric(12, 8))
}

fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    pill(ui).inner_margin(Margin { left: 12, right: 8, top: 2, bottom: 2 }).show(ui, |ui| ui.horizontal(contents));
}

fn toolbar(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.x = 3.0;
    pill(ui).inner_margin(4).show(ui, |ui| ui.horizontal(contents));
}

fn tools(ui: &mut Ui, screen: &Screen<'_>, is_narrow: bool) {
    use Action::*;
    toolbar(ui, |ui| {
        for (action, icon) in [
            (Draw, Icon::Pencil),
            (Erase, Icon::Eraser),
            (Select, Icon::Marquee),
            (Pan, Icon::Arrows),
            (Label, Icon::Text),
        ] {
            screen.push(ui, action, Push::icon(icon, action.label()));
        }
        if !is_narrow {
            ui.add_space(8.0);
            screen.push(ui, Undo, Push::icon(Icon::Undo, Undo.label()));
            screen.push(ui, Redo, Push::icon(Icon::Redo, Redo.label()));
        }
    });
}

fn view_controls(ui: &mut Ui, screen: &Screen<'_>, is_narrow: bool) {
    toolbar(ui, |ui| {
        for action in [Action::Why, Action::Follow, Action::Fit] {
            screen.push(ui, action, Push::new(action.label()));
        }
        if !is_narrow {
            screen.push(ui, Action::ZoomOut, Push::icon(Icon::Minus, Action::ZoomOut.label()));
            screen.push(ui, Action::ZoomIn, Push::icon(Icon::Plus, Action::ZoomIn.label()));
        }
    });
}

/// A text in parts, each with its colour and whether it is bold.
fn speak(ui: &mut Ui, parts: &[(&str, Color32, bool)]) {
    let (mut job, size) = (LayoutJob::default(), body_size(ui));
    for &(text, colour, is_bold) in parts {
        job.append(
            text,
            0.0,
            TextFormat::simple(if is_bold { bold(size) } else { FontId::proportional(size) }, colour),
        );
    }
    pill(ui).show(ui, |ui| ui.add(Label::new(job).wrap()));
}

fn hint(ui: &mut Ui, subject: &str, advice: &str) {
    let colours = colours(ui);
    speak(ui, &[(subject, colours.text, false), (" · ", colours.weak, false), (advice, colours.weak, false)]);
}

fn sentence(ui: &mut Ui, screen: &Screen<'_>) {
    let (colours, now) = (colours(ui), screen.playground().now());
    let Some(cell) = explained_cell(screen).filter(|_| screen.bench.camera.zoom() >= MARKS_ZOOM.into()) else {
        let is_near = screen.bench.camera.zoom() >= MARKS_ZOOM.into();
        let advice = if is_near { "Point at a cell to see why." } else { "Zoom in to see the counts and marks." };
        return speak(ui, &[(advice, colours.weak, false)]);
    };
    let parts = Verdict::of(&now.pattern, &now.rule, cell).sentence(&now.rule);
    let colour = |stress: Stress| match stress {
        Stress::Fate(Fate::Born) => colours.good,
        Stress::Fate(Fate::Dies) => colours.bad,
        _ => colours.text,
    };
    speak(
        ui,
        &parts
            .iter()
            .map(|(text, stress)| (text.as_str(), colour(*stress), *stress != Stress::Plain))
            .collect::<Vec<_>>(),
    );
}

fn offer_lesson(ui: &mut Ui, screen: &Screen<'_>) {
    row(ui, |ui| {
        ui.label("New to Life?");
        let start = ui.add(Push::new("Start lesson one").chip().primary(true));
        // Reading the lessons simulates their answers, which the first frame should not wait for.
        if start.on_hover_text("It takes five minutes, and your design waits").clicked()
            && let Some(first) = classroom::built_in().first()
        {
            screen.ask(ClassRequest::Start(Course::Lesson(first.clone())));
        }
        let decline = || Request::configure(|settings| settings.offer_first_lesson = false);
        screen.offer(ui, Push::icon(Icon::Cross, "No, thanks").chip(), "The lessons stay in the left panel", decline);
    });
}
