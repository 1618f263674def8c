//! The rule, the grid, and starting afresh.

use egui::Ui;

use crate::gui::look::{Button, choice_row, field, section, share, weak};
use crate::gui::screen::Screen;
use crate::language::tr;
use crate::life::{Grid, Keyframe};
use crate::playground::BenchCommand;
use crate::playground::Edit;
use crate::playground::action::{EditAction, WindowAction};
use crate::playground::{Action, Notice};
use crate::words::{parse_size, quoted};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Infinite,
    Torus,
    Box,
}

impl Shape {
    fn of(grid: Grid) -> Self {
        match grid {
            Grid::Infinite => Self::Infinite,
            Grid::Torus { .. } => Self::Torus,
            Grid::Box { .. } => Self::Box,
        }
    }

    fn sized(self, (width, height): (u32, u32)) -> Grid {
        match self {
            Self::Infinite => Grid::Infinite,
            Self::Torus => Grid::Torus { width, height },
            Self::Box => Grid::Box { width, height },
        }
    }
}

#[derive(Default)]
pub(super) struct World {
    /// The size, while it is being typed.
    draft: Option<String>,
}

impl World {
    pub(super) fn show(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        let now = screen.playground().now();
        section(ui, tr!("world-world"), "");
        screen.button(
            ui,
            WindowAction::EditRule,
            Button::new(&now.rule.unbounded().describe()).width(ui.available_width()),
        );
        let (mut shape, size) = (Shape::of(now.rule.grid()), now.rule.grid().size());
        let shapes = [
            (Shape::Infinite, tr!("world-infinite"), tr!("world-grid-without-edges")),
            (Shape::Torus, tr!("world-torus"), tr!("world-what-leaves-at-one")),
            (Shape::Box, tr!("world-box"), tr!("world-outside-its-walls-every")),
        ];
        if choice_row(ui, &mut shape, &shapes) {
            change_grid(screen, shape.sized(size.unwrap_or_else(|| first_size(now))));
        }
        if let Some(size) = size {
            ui.horizontal(|ui| self.size_field(ui, screen, shape, size));
        }
        let half = share(ui, 2);
        ui.horizontal(|ui| {
            screen.button(ui, WindowAction::Soup, Button::new(Action::from(WindowAction::Soup).label()).width(half));
            screen.button(ui, EditAction::Clear, Button::new(Action::from(EditAction::Clear).label()).width(half));
        });
    }

    fn size_field(&mut self, ui: &mut Ui, screen: &Screen<'_>, shape: Shape, (width, height): (u32, u32)) {
        let mut text = self.draft.take().unwrap_or_else(|| format!("{width} x {height}"));
        let is_long = text.len() > 13;
        let response = ui.add_sized(
            [share(ui, if is_long { 1 } else { 2 }), ui.spacing().interact_size.y],
            field(&mut text, "80 x 15"),
        );
        let response =
            response.accessible_name(tr!("world-size-of-grid")).on_hover_text(tr!("world-cells-across-and-down"));
        if !is_long {
            weak(ui, if shape == Shape::Torus { tr!("world-edges-are-joined") } else { tr!("world-edges-are-walls") });
        }
        if response.has_focus() {
            self.draft = Some(text);
        } else if response.lost_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            match parse_size(&text) {
                Ok(size) if size == (width, height) => {}
                Ok(size) => change_grid(screen, shape.sized(size)),
                Err(advice) => screen.ask(Notice::problem(tr!("world-is-no-size", text = quoted(&text), advice))),
            }
        }
    }
}

fn change_grid(screen: &Screen<'_>, grid: Grid) {
    match screen.playground().now().rule.on(grid) {
        Ok(rule) => {
            screen.ask(Edit::SetRule(rule));
            grid.area().into_iter().for_each(|area| screen.ask(BenchCommand::Frame(area)));
        }
        Err(error) => screen.ask(Notice::problem(error)),
    }
}

/// A round size that holds the cells where they are, if any grid can.
fn first_size(now: &Keyframe) -> (u32, u32) {
    let corners = now.pattern.bounds().map_or_else(Default::default, |area| [area.top_left(), area.bottom_right()]);
    let side = |ends: [i64; 2], least: u32| {
        let reach = ends[0].unsigned_abs().max(ends[1].unsigned_abs() + 1).min(500_000);
        u32::try_from((2 * reach).next_multiple_of(10)).unwrap_or(least).max(least)
    };
    (side(corners.map(|corner| corner.x), 80), side(corners.map(|corner| corner.y), 60))
}
