//! Colours, type, icons and the few widgets that every panel is made of. Sizes are in egui's points.

mod icons;
mod push;
mod theme;
mod widgets;

pub(super) use icons::Icon;
pub(super) use push::Push;
pub(super) use theme::{Colours, body_size, bold, colours, enlarge, install, raise_contrast, rgb};
pub(super) use widgets::{
    caption, card, choice_row, field, heading, notes_field, paragraph, problem, progress_bar, section, share, slider,
    text_field, truncated, weak,
};
