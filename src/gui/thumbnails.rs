//! Small pictures of patterns. Files are read only when their row is in view, and one pattern at a time animates.

use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2};
use foldhash::HashMap;

use super::look::{colours, rgb};
use crate::analysis::film::Film;
use crate::library::shelves::LARGEST_INDEXED;
use crate::library::{self, Source};
use crate::life::{self, Design, Pattern};
use crate::picture::raster::{Window, raster};
use crate::storage::files;
use crate::task::{Job, Progress, Waker};

/// Texels a side, at most. A cell is at most `LARGEST_CELL` points.
const SIDE: usize = 40;
const LARGEST_CELL: f32 = 7.0;
const MOST_KEPT: usize = 1500;
const MOST_ANIMATED: u128 = 5000;

/// White, with the density as its opacity, so that one picture serves both themes.
fn picture(pattern: &Pattern, area: life::Rect) -> ColorImage {
    let window = Window::fitting(area, SIDE);
    let shades = std::array::from_fn(|density| match density {
        0 => Color32::TRANSPARENT,
        _ => Color32::WHITE.gamma_multiply(0.5 + 0.5 * (density as f32 / 255.0).sqrt()),
    });
    ColorImage::new([window.width, window.height], raster(pattern, window, &shades))
}

fn still(pattern: &Pattern) -> ColorImage {
    picture(pattern, pattern.bounds().unwrap_or(life::Rect::centred(1, 1)))
}

fn upload(ctx: &Context, image: ColorImage) -> TextureHandle {
    ctx.load_texture("thumbnail", image, TextureOptions::NEAREST)
}

pub(super) fn texture_of(ctx: &Context, pattern: &Pattern) -> TextureHandle {
    upload(ctx, still(pattern))
}

/// Paints a tile with the picture in its middle, each texel a whole number of points if there is room.
pub(super) fn paint(ui: &Ui, tile: Rect, texture: Option<&TextureHandle>) {
    let (painter, palette) = (ui.painter(), colours(ui).grid);
    painter.rect_filled(tile, 6.0, rgb(palette.background));
    let Some(texture) = texture else { return };
    let fitting = (tile.width() - 6.0) / texture.resolution_vec2().max_elem();
    let cell = if fitting < 1.0 { fitting } else { fitting.floor().min(LARGEST_CELL) };
    let size = texture.resolution_vec2() * cell;
    let rect = Rect::from_min_size((tile.center() - size / 2.0).round(), size);
    painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), rgb(palette.cell));
    if cell >= 4.0 {
        let [columns, rows] = texture.resolution();
        let gaps = (1..columns).map(|x| Rect::from_min_size(rect.min + vec2(x as f32 * cell, 0.0), vec2(1.0, size.y)));
        let gaps = gaps
            .chain((1..rows).map(|y| Rect::from_min_size(rect.min + vec2(0.0, y as f32 * cell), vec2(size.x, 1.0))));
        painter.extend(gaps.map(|gap| egui::Shape::rect_filled(gap, 0.0, rgb(palette.background))));
    }
}

fn design_of(source: &Source, progress: &Progress) -> Option<Design> {
    match source {
        Source::BuiltIn(index) => library::built_in().get(*index).map(|entry| entry.design.clone()),
        Source::File(path) if path.metadata().ok()?.len() > LARGEST_INDEXED => None,
        Source::File(path) => files::open(path, progress).ok().map(|loaded| loaded.design),
    }
}

/// A spaceship is followed, so that it flies on the spot.
#[expect(clippy::cast_possible_truncation, reason = "the camera moves at most a cell in a frame")]
fn film_of(source: &Source, progress: &Progress) -> Option<Vec<ColorImage>> {
    let design = design_of(source, progress).filter(|design| design.pattern.population() <= MOST_ANIMATED)?;
    let Film { frames, area, velocity } = Film::plan(&design.pattern, design.rule, None, None, progress).ok()?;
    let area = if design.rule.grid().area().is_some() { area } else { area.grown(-2) };
    let frame = |(time, pattern): (u32, &Pattern)| {
        let [dx, dy] = velocity.map(|cells| (cells * f64::from(time)).round() as i128);
        picture(pattern, area.offset(dx, dy))
    };
    (frames.len() > 1).then(|| (0..).zip(&frames).map(frame).collect())
}

/// A file, and its picture if it has one.
type Read = (Source, Option<ColorImage>);

struct Animation {
    source: Source,
    job: Job<Option<Vec<ColorImage>>>,
    frames: Vec<TextureHandle>,
    began: f64,
}

pub(super) struct Thumbnails {
    /// `None` for a file that has no picture.
    stills: HashMap<Source, Option<TextureHandle>>,
    wanted: Vec<Source>,
    reading: Option<Job<Vec<Read>>>,
    animation: Option<Animation>,
    waker: Waker,
}

impl Thumbnails {
    pub(super) fn new(waker: &Waker) -> Self {
        Self { stills: HashMap::default(), wanted: Vec::new(), reading: None, animation: None, waker: waker.clone() }
    }

    pub(super) fn forget(&mut self) {
        (self.stills, self.reading, self.animation) = (HashMap::default(), None, None);
    }

    pub(super) fn paint(&mut self, ui: &Ui, tile: Rect, source: &Source, is_animated: bool) {
        if !self.stills.contains_key(source) {
            match source {
                Source::File(_) => self.wanted.push(source.clone()),
                Source::BuiltIn(_) => {
                    let texture =
                        design_of(source, &Progress::new()).map(|design| texture_of(ui.ctx(), &design.pattern));
                    self.stills.insert(source.clone(), texture);
                }
            }
        }
        let frame = if is_animated { self.frame_of(ui, source) } else { None };
        paint(ui, tile, frame.as_ref().or(self.stills.get(source).and_then(Option::as_ref)));
    }

    #[expect(clippy::cast_possible_truncation, reason = "it is a count of frames")]
    fn frame_of(&mut self, ui: &Ui, source: &Source) -> Option<TextureHandle> {
        const FRAMES_A_SECOND: f64 = 8.0;
        let now = ui.input(|input| input.time);
        self.animation.take_if(|animation| animation.source != *source);
        let animation = self.animation.get_or_insert_with(|| {
            let subject = source.clone();
            let job = Job::spawn(&self.waker, move |progress| film_of(&subject, progress));
            Animation { source: source.clone(), job, frames: Vec::new(), began: now }
        });
        if let Some(Ok(Some(images))) = animation.job.poll() {
            (animation.frames, animation.began) =
                (images.into_iter().map(|image| upload(ui.ctx(), image)).collect(), now);
        }
        let index = (((now - animation.began) * FRAMES_A_SECOND) as usize).checked_rem(animation.frames.len())?;
        ui.request_repaint_after_secs(0.06);
        animation.frames.get(index).cloned()
    }

    /// After the rows are painted: takes in what was read, and sends for what they lacked.
    pub(super) fn fetch(&mut self, ctx: &Context) {
        let wanted = std::mem::take(&mut self.wanted);
        match self.reading.as_ref().map(Job::poll) {
            Some(None) => {}
            Some(Some(result)) => {
                if self.stills.len() > MOST_KEPT {
                    self.stills.clear();
                }
                let read = result.unwrap_or_else(|_| wanted.into_iter().map(|source| (source, None)).collect());
                self.stills
                    .extend(read.into_iter().map(|(source, image)| (source, image.map(|image| upload(ctx, image)))));
                self.reading = None;
                ctx.request_repaint();
            }
            None if wanted.is_empty() => {}
            None => {
                self.reading = Some(Job::spawn(&self.waker, move |progress| {
                    let read = |source: Source| {
                        let image = design_of(&source, progress).map(|design| still(&design.pattern));
                        (source, image)
                    };
                    wanted.into_iter().map(read).collect()
                }));
            }
        }
    }
}
