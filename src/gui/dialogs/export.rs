//! Pictures, animations, other formats and the population series.

use std::path::PathBuf;

use egui::{Checkbox, ColorImage, Ui};

use super::{Dialog, PathDialog, accept, button};
use crate::analysis::film::{Film, MOST_FRAMES, whole_area};
use crate::format::Format;
use crate::gui::errand::Errand;
use crate::gui::look::{choice_row, problem, rgb, section, text_field, weak};
use crate::gui::request::Request;
use crate::gui::screen::Screen;
use crate::life::{Design, Rect};
use crate::picture::Palette;
use crate::picture::export::{Frame, Style};
use crate::playground::Notice;
use crate::storage::files;
use crate::words::{counted, grouped, parse_count};

#[derive(Clone, Copy, PartialEq)]
enum Product {
    Picture,
    Animation,
    Pattern,
    Populations,
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Pattern,
    Selection,
    View,
}

pub(crate) struct Export {
    /// As it was when the dialog opened, however far it runs meanwhile.
    design: Design,
    selection: Option<(Rect, Design)>,
    /// What a picture of the whole pattern shows. Finding it walks the tree, so that is done once.
    whole: Rect,
    view: Rect,
    palette: Palette,
    product: Product,
    scope: Scope,
    cell: String,
    frames: String,
    has_grid_lines: bool,
    format: Format,
    is_compressed: bool,
}

/// A number from 1 to `most`, or nothing to leave it to Glidery.
fn optional(text: &str, what: &str, most: u32) -> Result<Option<u32>, String> {
    let number = parse_count(text).ok().and_then(|number| u32::try_from(number).ok());
    match number.filter(|number| (1..=most).contains(number)) {
        None if !text.trim().is_empty() => Err(format!("{what} must be from 1 to {}, or left empty", grouped(most))),
        number => Ok(number),
    }
}

impl Export {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let (scene, design) = (screen.playground().scene(), screen.bench.design());
        let part = || Design { name: design.name.clone(), ..Design::new(scene.subject(), scene.now.rule) };
        let selection = scene.selection.as_ref().map(|selection| (selection.area, part()));
        Self {
            scope: if selection.is_some() { Scope::Selection } else { Scope::Pattern },
            whole: whole_area(&design.pattern, design.rule),
            design,
            selection,
            view: screen.bench.camera.visible(),
            palette: Palette::of(screen.settings.dark_theme),
            product: Product::Picture,
            cell: String::new(),
            frames: String::new(),
            has_grid_lines: screen.settings.grid_lines,
            format: Format::Rle,
            is_compressed: false,
        }
    }

    /// What is exported, and the area that a picture of it must show, if that is fixed.
    fn subject(&self) -> (&Design, Option<Rect>) {
        match (self.scope, &self.selection) {
            (Scope::Selection, Some((area, part))) => (part, Some(*area)),
            (Scope::View, _) => (&self.design, Some(self.view)),
            _ => (&self.design, None),
        }
    }

    fn style(&self) -> Result<Style, String> {
        let cell = optional(&self.cell, "Pixels a cell", 256)?;
        Ok(Style { palette: self.palette, cell, has_grid_lines: self.has_grid_lines })
    }

    fn frame(&self) -> Result<Frame, String> {
        Frame::new(self.subject().1.unwrap_or(self.whole), self.style()?).map_err(|error| error.to_string())
    }

    fn frame_count(&self) -> Result<Option<u64>, String> {
        Ok(optional(&self.frames, "Frames", u32::try_from(MOST_FRAMES).unwrap_or(u32::MAX))?.map(u64::from))
    }

    /// What will come of it, or why nothing can.
    fn forecast(&self) -> Result<String, String> {
        Ok(match self.product {
            Product::Picture => {
                self.frame().map(|frame| format!("{} × {} pixels.", frame.size()[0], frame.size()[1]))?
            }
            Product::Animation => {
                self.frame().and(self.frame_count())?;
                "An oscillator or gun loops on its period, and a spaceship is followed.".to_owned()
            }
            Product::Pattern => {
                format!("{}, for other Life programs.", counted(self.subject().0.pattern.population(), "cell"))
            }
            Product::Populations => "A CSV file with the population of each generation that was visited.".to_owned(),
        })
    }

    fn picture_options(&mut self, ui: &mut Ui) {
        ui.columns_const(|[left, right]| {
            section(left, "Pixels a cell", "");
            text_field(left, "Pixels a cell", &mut self.cell, "Automatic");
            if self.product == Product::Animation {
                section(right, "Frames", "");
                text_field(right, "Frames", &mut self.frames, "Automatic");
            }
        });
        ui.add(Checkbox::new(&mut self.has_grid_lines, "Grid lines"));
    }

    fn choose_a_file(&self, screen: &Screen<'_>) -> Result<PathDialog, String> {
        let (design, area) = self.subject();
        let (design, name) = (design.clone(), &screen.title);
        let to_text = |error: &dyn std::error::Error| error.to_string();
        Ok(match self.product {
            Product::Picture => {
                let frame = self.frame()?;
                PathDialog::save("Export a picture", name, "png", move |path| {
                    Errand::write(path, move |_| frame.png(&design.pattern).map_err(|error| to_text(&error))).into()
                })
            }
            Product::Animation => {
                let (style, count) = (self.style()?, self.frame_count()?);
                PathDialog::save("Export an animation", name, "gif", move |path| {
                    Request::Run(Errand::write(path, move |progress| {
                        let film = Film::plan(&design.pattern, design.rule, count, area, progress)
                            .map_err(|error| to_text(&error))?;
                        let gif = Frame::new(film.area, style)
                            .and_then(|frame| frame.gif(&film.frames, film.velocity, progress));
                        gif.map_err(|error| to_text(&error))
                    }))
                })
            }
            Product::Pattern => {
                let (format, ending) = (self.format, if self.is_compressed { ".gz" } else { "" });
                let extension = format!("{}{ending}", format.extension());
                PathDialog::save("Export a pattern file", name, &extension, move |path| {
                    write_pattern(path, design, format)
                })
            }
            Product::Populations => {
                let csv = screen.playground().populations_as_csv();
                PathDialog::save("Export the populations", name, "csv", |path| {
                    Errand::write(path, |_| Ok(csv.into_bytes())).into()
                })
            }
        })
    }
}

fn purpose(format: Format) -> &'static str {
    match format {
        Format::Ron => "Glidery's own, which keeps everything",
        Format::Rle => "For wikis, forums and most programs",
        Format::Plaintext => "A picture in dots and letters",
        Format::Life106 => "A list of coordinates",
        Format::Macrocell => "Golly's format for huge patterns",
        Format::Csv => "A grid of 0 and 1, for spreadsheets and your own programs",
    }
}

fn write_pattern(path: PathBuf, design: Design, format: Format) -> Request {
    Request::Run(Errand::writing(format!("Writing {}", files::short_name(&path)), move |progress| {
        let warnings = files::save(&path, &design, format, progress);
        let warnings = warnings.map_err(|error| format!("Cannot write {}: {error}", path.display()))?;
        let wrote = Notice::news(format!("Wrote {}", path.display()));
        Ok(Request::Say(warnings.iter().map(Notice::problem).chain([wrote]).collect()))
    }))
}

impl Dialog for Export {
    fn title(&self) -> &str {
        "Export"
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        use Product::*;
        ui.set_min_height(250.0);
        let products = [
            (Picture, "Picture", "A PNG"),
            (Animation, "Animation", "A GIF"),
            (Pattern, "Pattern file", "RLE, macrocell and others"),
            (Populations, "Populations", "A CSV table"),
        ];
        choice_row(ui, &mut self.product, &products);
        let mut scopes = vec![(Scope::Pattern, "The pattern", "Every live cell")];
        scopes.extend(self.selection.as_ref().map(|_| (Scope::Selection, "The selection", "Only the selected cells")));
        scopes.extend(matches!(self.product, Picture | Animation).then_some((
            Scope::View,
            "The view",
            "What is on the screen",
        )));
        if !scopes.iter().any(|(scope, ..)| *scope == self.scope) {
            self.scope = Scope::Pattern;
        }
        if self.product != Populations && scopes.len() > 1 {
            section(ui, "Of", "");
            choice_row(ui, &mut self.scope, &scopes);
        }
        match self.product {
            Picture | Animation => self.picture_options(ui),
            Pattern => {
                section(ui, "Format", "");
                choice_row(ui, &mut self.format, &Format::ALL.map(|format| (format, format.name(), purpose(format))));
                ui.add(Checkbox::new(&mut self.is_compressed, "Compress with gzip"));
            }
            Populations => {}
        }
        match self.forecast() {
            Ok(forecast) => weak(ui, &forecast),
            Err(cause) => problem(ui, &cause),
        };
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> bool {
        if accept(ui, "Export", self.forecast().ok()).is_some() {
            screen.ask(self.choose_a_file(screen).map_or_else(|cause| Notice::problem(cause).into(), Request::show));
            return true;
        }
        let frame = self.frame().ok().filter(|_| self.product == Product::Picture);
        let Some(frame) = frame.filter(|_| button(ui, "Copy the picture", false).clicked()) else { return false };
        let pattern = self.subject().0.pattern.clone();
        screen.ask(Errand::new("Drawing", move |_| {
            let colours = frame.colours().map(rgb);
            let pixels = frame.pixels(&pattern, [0.0; 2]).into_iter().map(|index| colours[usize::from(index)]);
            Ok(Request::CopyPicture(ColorImage::new(frame.size(), pixels.collect())))
        }));
        true
    }
}
