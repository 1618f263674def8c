//! Icons, painted from a few strokes on a square of 16 by 16.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Pencil,
    Eraser,
    Marquee,
    Arrows,
    Text,
    Undo,
    Redo,
    Play,
    Pause,
    Start,
    Back,
    Forward,
    Down,
    Minus,
    Plus,
    Cross,
    Tick,
}

type Path = &'static [(f32, f32)];

impl Icon {
    #[rustfmt::skip]
    fn paths(self) -> &'static [Path] {
        match self {
            Self::Pencil => &[&[(2.5, 13.5), (3.3, 10.0), (10.8, 2.5), (13.5, 5.2), (6.0, 12.7), (2.5, 13.5)]],
            Self::Eraser => &[&[(5.5, 13.5), (2.0, 10.0), (9.0, 2.5), (14.0, 7.5), (8.0, 13.5), (5.5, 13.5)], &[(5.2, 6.6), (10.0, 11.4)]],
            Self::Marquee => &[
                &[(2.5, 6.0), (2.5, 2.5), (6.0, 2.5)], &[(10.0, 2.5), (13.5, 2.5), (13.5, 6.0)],
                &[(13.5, 10.0), (13.5, 13.5), (10.0, 13.5)], &[(6.0, 13.5), (2.5, 13.5), (2.5, 10.0)],
            ],
            Self::Arrows => &[
                &[(8.0, 1.5), (8.0, 14.5)], &[(1.5, 8.0), (14.5, 8.0)],
                &[(6.0, 3.5), (8.0, 1.5), (10.0, 3.5)], &[(6.0, 12.5), (8.0, 14.5), (10.0, 12.5)],
                &[(3.5, 6.0), (1.5, 8.0), (3.5, 10.0)], &[(12.5, 6.0), (14.5, 8.0), (12.5, 10.0)],
            ],
            Self::Text => &[&[(3.0, 5.0), (3.0, 3.0), (13.0, 3.0), (13.0, 5.0)], &[(8.0, 3.0), (8.0, 13.5)], &[(6.0, 13.5), (10.0, 13.5)]],
            Self::Undo | Self::Redo => &[
                &[(5.5, 2.5), (2.5, 5.5), (5.5, 8.5)],
                &[(2.5, 5.5), (10.0, 5.5), (12.5, 6.6), (13.6, 9.2), (12.5, 11.9), (10.0, 13.0), (6.0, 13.0)],
            ],
            Self::Play => &[&[(4.0, 2.0), (14.0, 8.0), (4.0, 14.0)]],
            Self::Pause => &[&[(3.5, 2.5), (6.7, 2.5), (6.7, 13.5), (3.5, 13.5)], &[(9.3, 2.5), (12.5, 2.5), (12.5, 13.5), (9.3, 13.5)]],
            Self::Start => &[&[(3.5, 3.0), (3.5, 13.0)], &[(12.5, 3.0), (6.5, 8.0), (12.5, 13.0), (12.5, 3.0)]],
            Self::Back | Self::Forward => &[&[(10.5, 3.0), (5.5, 8.0), (10.5, 13.0)]],
            Self::Down => &[&[(4.0, 6.0), (8.0, 10.0), (12.0, 6.0)]],
            Self::Minus => &[&[(3.5, 8.0), (12.5, 8.0)]],
            Self::Plus => &[&[(3.5, 8.0), (12.5, 8.0)], &[(8.0, 3.5), (8.0, 12.5)]],
            Self::Cross => &[&[(4.0, 4.0), (12.0, 12.0)], &[(12.0, 4.0), (4.0, 12.0)]],
            Self::Tick => &[&[(3.0, 8.5), (6.5, 12.0), (13.0, 4.5)]],
        }
    }

    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let mirror = if matches!(self, Self::Redo | Self::Forward) { -1.0 } else { 1.0 };
        for path in self.paths() {
            let points = path.iter().map(|&(x, y)| centre + vec2((x - 8.0) * mirror, y - 8.0) * size / 16.0).collect();
            painter.add(match self {
                Self::Play | Self::Pause => Shape::convex_polygon(points, colour, Stroke::NONE),
                _ => Shape::line(points, Stroke::new(size / 10.0, colour)),
            });
        }
    }
}
