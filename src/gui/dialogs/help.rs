//! The sheet of keys, and the credits.

use egui::{Align, Layout, RichText, Ui};

use super::Dialog;
use crate::gui::look::{colours, paragraph, section, weak};
use crate::gui::screen::Screen;
use crate::playground::Action::{self, *};
use crate::playground::action::platform_key;

type Group = (&'static str, &'static [Action], &'static [(&'static str, &'static str)]);

/// Each group has its actions, and then what is done with the mouse or is no single action.
const COLUMNS: [&[Group]; 3] = [
    &[
        ("Run", &[PlayPause, Step, StepBack, Rewind, RewindFully, Faster, Slower, GoTo], &[]),
        ("View", &[ZoomIn, ZoomOut, Fit, Follow, Library], &[("Zoom", "Wheel, pinch"), ("Pan", "Right-drag, arrows")]),
    ],
    &[
        ("Tools", &[Draw, Erase, Select, Pan, Label], &[("A straight line", "Shift+drag")]),
        (
            "Stamp and selection",
            &[TurnLeft, TurnRight, FlipX, FlipY, NextPhase, ClearInside, ClearOutside],
            &[("Move", "Arrows"), ("Place", "Click, Enter")],
        ),
    ],
    &[
        (
            "Learn and teach",
            &[Why, Identify, Present, Forward, Backward, Check, Hint],
            &[("Answer", "Digits"), ("Switch a cell", "Arrows, Enter")],
        ),
        ("Design", &[Open, Save, Export, Undo, Redo, Cancel], &[]),
    ],
];

pub(crate) struct Help;

impl Dialog for Help {
    fn title(&self) -> &str {
        "Keys"
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn way_out(&self) -> &str {
        "Close"
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        ui.spacing_mut().item_spacing = egui::vec2(28.0, 3.0);
        ui.spacing_mut().interact_size.y = 18.0;
        ui.columns(COLUMNS.len(), |columns| {
            for (ui, groups) in columns.iter_mut().zip(COLUMNS) {
                ui.spacing_mut().item_spacing.x = 4.0;
                for (title, actions, others) in groups {
                    ui.add_space(6.0);
                    section(ui, title, "");
                    for entry in actions.iter().map(|action| action.entry()) {
                        line(
                            ui,
                            entry.label,
                            &platform_key(
                                &entry.keys[..entry.keys.len().min(if entry.keys[0].len() > 1 { 1 } else { 2 })]
                                    .join("  or  "),
                            ),
                        );
                    }
                    others.iter().for_each(|(what, how)| line(ui, what, how));
                }
            }
        });
    }
}

fn line(ui: &mut Ui, what: &str, how: &str) {
    ui.horizontal(|ui| {
        ui.label(what.trim_end_matches('…'));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(how).color(colours(ui).accent))
        });
    });
}

pub(crate) struct About;

impl Dialog for About {
    fn title(&self) -> &str {
        concat!("Glidery ", env!("CARGO_PKG_VERSION"))
    }

    fn way_out(&self) -> &str {
        "Close"
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        paragraph(ui, "A playground for the Game of Life, which John Conway devised in 1970.");
        weak(
            ui,
            "HashLife is Bill Gosper's algorithm. Each pattern in the library names its discoverer, where that is known.",
        );
        weak(
            ui,
            "Free software, under the MIT licence or the Apache License 2.0. The typeface is Inter, by Rasmus Andersson, under the SIL Open Font License.",
        );
    }
}
