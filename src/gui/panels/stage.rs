//! The bar at the foot of a lesson or a presentation.

use egui::{Align, Layout, RichText, Ui};

use super::run::play_icon;
use crate::classroom::Class;
use crate::gui::look::{Icon, Push, body_size, bold, colours};
use crate::gui::request::ClassRequest;
use crate::gui::screen::Screen;
use crate::playground::Action;
use crate::words::brief;

pub(crate) fn show(ui: &mut Ui, screen: &Screen<'_>) {
    let (now, size) = (screen.playground().now(), body_size(ui));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        counter(ui, "Generation", now.generation.into());
        counter(ui, "Population", now.pattern.population());
        screen.push(ui, Action::Rewind, Push::icon(Icon::Start, Action::Rewind.label()));
        screen.push(ui, Action::StepBack, Push::icon(Icon::Back, Action::StepBack.label()));
        let has_beats = screen.bench.why.is_on && screen.bench.why.has_two_beats;
        let step = Push::new(screen.bench.step_label()).width(size * if has_beats { 10.0 } else { 4.6 });
        let suggested = screen.class.map_or(Some(Action::Step), Class::way_to_run);
        screen.push(ui, Action::Step, step.primary(suggested == Some(Action::Step)));
        let label = screen.label(Action::PlayPause);
        let play = Push::new(&label).with_icon(play_icon(screen)).width(size * 5.8);
        screen.push(ui, Action::PlayPause, play.primary(suggested == Some(Action::PlayPause)));
        screen.push(ui, Action::Why, Push::new("Why?"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match screen.class {
            Some(class) => pages(ui, screen, class),
            None => {
                screen.push(ui, Action::Present, Push::new("Leave"));
                screen.push(ui, Action::Fit, Push::new("Fit"));
            }
        });
    });
}

/// It has a fixed width, so that the buttons beside it stay where they are.
fn counter(ui: &mut Ui, name: &str, value: u128) {
    let (size, text) = (body_size(ui), brief(value));
    ui.allocate_ui_with_layout(egui::vec2(size * 5.6, size * 3.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(size * 5.6);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().extra_text_line_spacing) = (0.0, 0.0);
        let title = ui.label(RichText::new(name).small().color(colours(ui).weak));
        let font = bold((size * (9.0 / text.len() as f32).min(1.6)).floor());
        ui.add(egui::Label::new(RichText::new(text).font(font)).extend()).labelled_by(title.id);
    });
}

fn pages(ui: &mut Ui, screen: &Screen<'_>, class: &Class) {
    let index = class.index();
    match class.is_last_step() {
        true => {
            let label = if class.course().following().is_some() { "Next lesson" } else { "Finish" };
            screen.offer(ui, Push::new(label).primary(class.is_over()), "End this lesson  (PageDown)", || {
                ClassRequest::Finish
            });
        }
        false => {
            let next = Push::new("Next").primary(class.is_over()).width(body_size(ui) * 4.6);
            screen.offer(ui, next, "The next step  (PageDown)", || ClassRequest::GoTo(index + 1));
        }
    }
    ui.add_enabled_ui(index > 0, |ui| {
        screen.offer(ui, Push::new("Previous"), "The step before  (PageUp)", || {
            ClassRequest::GoTo(index.saturating_sub(1))
        });
    });
}
