//! Plans an animation from what the pattern is, so that it loops without a jump.

use super::{Budget, CensusRow, Kind, identify_within};
use crate::engine::{RunError, Simulation};
use crate::life::{Grid, Pattern, Rect, Rule};
use crate::task::Progress;

/// For a pattern that has no period to loop on.
const DEFAULT_FRAMES: u64 = 120;
pub(crate) const MOST_FRAMES: u64 = 2000;
/// Bytes of pattern in all the frames.
const MOST_WEIGHT: usize = 1 << 30;

pub(crate) struct Film {
    pub(crate) frames: Vec<Pattern>,
    /// What the first frame shows.
    pub(crate) area: Rect,
    /// Cells that the camera moves from each frame to the next.
    pub(crate) velocity: [f64; 2],
}

/// What a still picture shows when nobody says: the whole of a bounded grid, or else the cells with a margin.
pub(crate) fn whole_area(pattern: &Pattern, rule: Rule) -> Rect {
    rule.grid().area().unwrap_or_else(|| pattern.bounds().unwrap_or(Rect::centred(8, 8)).grown(2))
}

impl Film {
    /// With a fixed `area`, the camera stands still and the film starts at once.
    pub(crate) fn plan(
        pattern: &Pattern,
        rule: Rule,
        count: Option<u64>,
        area: Option<Rect>,
        progress: &Progress,
    ) -> Result<Self, RunError> {
        let identity = identify_within(pattern, rule, Budget::QUICK, progress);
        let is_free = area.is_none() && rule.grid() == Grid::Infinite;
        let (dx, dy) = identity.shift.unwrap_or_default();
        let period = identity.period.filter(|&period| period <= MOST_FRAMES);
        let mut simulation = Simulation::new(pattern, rule)?;
        let mut area = area.or(rule.grid().area());
        let (natural, velocity) = match (identity.kind, period) {
            (Kind::StillLife | Kind::Oscillator, Some(period)) => (period, [0.0; 2]),
            (Kind::Spaceship, Some(period)) if is_free => (period, [dx, dy].map(|cells| cells as f64 / period as f64)),
            (Kind::Gun, Some(period)) if is_free && count.is_none() => {
                // Once the stream has crossed the edge of the picture, it loops too.
                let shown = whole_area(pattern, rule).grown(8);
                simulation.advance_with(period * (8 * shown.width().max(shown.height())).div_ceil(period), progress)?;
                area = Some(shown);
                (period, [0.0; 2])
            }
            // Such as a gun that fires into an eater: the machine is the point, and not how it starts up.
            (Kind::Settles, Some(period @ 4..))
                if count.is_none() && !identity.census.iter().any(CensusRow::is_spaceship) =>
            {
                simulation.advance_with(identity.lifespan.unwrap_or(0), progress)?;
                (period, [0.0; 2])
            }
            (Kind::Dies | Kind::Settles, _) => {
                (identity.lifespan.map_or(DEFAULT_FRAMES, |lifespan| (lifespan + 10).min(2 * DEFAULT_FRAMES)), [0.0; 2])
            }
            _ => (DEFAULT_FRAMES, [0.0; 2]),
        };
        let (mut frames, mut weight) = (vec![simulation.export(progress)?], 0);
        for _ in 1..count.unwrap_or(natural).min(MOST_FRAMES) {
            simulation.advance_with(1, progress)?;
            frames.push(simulation.export(progress)?);
            weight += frames[frames.len() - 1].weight();
            if weight > MOST_WEIGHT {
                return Err(RunError::Memory { bytes: MOST_WEIGHT });
            }
        }
        let area = area
            .unwrap_or_else(|| envelope(&frames, velocity).map_or(whole_area(pattern, rule), |bounds| bounds.grown(2)));
        Ok(Self { frames, area, velocity })
    }
}

/// Holds every frame, as the moving camera sees it.
#[expect(clippy::cast_possible_truncation, reason = "the camera moves at most a cell in a frame")]
fn envelope(frames: &[Pattern], velocity: [f64; 2]) -> Option<Rect> {
    let seen = |(time, frame): (u32, &Pattern)| {
        let [dx, dy] = velocity.map(|cells| -(cells * f64::from(time)).round() as i128);
        Some(frame.bounds()?.offset(dx, dy))
    };
    (0..).zip(frames).filter_map(seen).reduce(Rect::union)
}
