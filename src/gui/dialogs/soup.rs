//! The recipe of a random soup.

use egui::Ui;

use super::dialog::{Dialog, Next, accept};
use crate::gui::look::{Button, field, problem, section, slider, text_field, weak};
use crate::gui::screen::Screen;
use crate::life::{Grid, Rect, Soup};
use crate::playground::Edit;
use crate::words::{SizeError, parse_size};

pub(crate) struct SoupDialog {
    grid: Grid,
    size: String,
    percent: u8,
    seed: String,
}

impl SoupDialog {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let grid = screen.playground().now().rule.grid();
        let (width, height) = grid.size().unwrap_or((128, 128));
        Self { grid, size: format!("{width} x {height}"), percent: 25, seed: Soup::fresh_seed().to_string() }
    }

    fn soup(&self) -> Result<Soup, RecipeError> {
        let (width, height) = parse_size(&self.size)?;
        let area = Rect::centred(width, height);
        if !self.grid.room().encloses(area) {
            return Err(RecipeError::OutsideGrid(self.grid));
        }
        if Soup::new(area).is_too_large() {
            return Err(RecipeError::TooLarge);
        }
        let seed = self.seed.trim().parse().map_err(|_| RecipeError::Seed)?;
        Ok(Soup::new(area).density(f64::from(self.percent) / 100.0).seed(seed))
    }
}

#[derive(Debug, thiserror::Error)]
enum RecipeError {
    #[error("for the size, {0}")]
    Size(#[from] SizeError),
    #[error("that does not fit the {}", .0.describe())]
    OutsideGrid(Grid),
    #[error("too large: a soup may cover as much as 32,768 x 32,768 cells")]
    TooLarge,
    #[error("the seed is a whole number, such as 42")]
    Seed,
}

impl Dialog for SoupDialog {
    fn title(&self) -> &str {
        "Random soup"
    }

    fn width(&self) -> f32 {
        360.0
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        section(ui, "Size", "");
        text_field(ui, "Size of the soup", &mut self.size, "128 x 128");
        section(ui, "Density", &format!("{}% alive", self.percent));
        slider(ui, "Density", &mut self.percent, 1..=100);
        section(ui, "Seed", "");
        ui.horizontal(|ui| {
            let size = [ui.available_width() - 96.0, ui.spacing().interact_size.y];
            ui.add_sized(size, field(&mut self.seed, "42")).accessible_name("Seed of the soup");
            if ui.add(Button::new("Another").width(90.0)).on_hover_text("Pick a seed at random").clicked() {
                self.seed = Soup::fresh_seed().to_string();
            }
        });
        match self.soup() {
            Ok(_) => weak(
                ui,
                "The same recipe always gives the same soup. It replaces the cells and labels; Undo brings them back.",
            ),
            Err(cause) => problem(ui, &cause.to_string()),
        };
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        Next::after_asking(screen, accept(ui, "Stir", self.soup().ok()).map(Edit::Soup))
    }
}
