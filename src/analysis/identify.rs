//! Runs a pattern until it can be shown to repeat, settle, die or grow steadily, or until the budget ends.
//!
//! Populations only suggest when to look. Every answer is then confirmed on the cells.

use super::census;
use super::clusters::Sorter;
use super::ending::{Ending, Fleet};
use super::growth::Growth;
use super::names;
use super::probe::{Cycle, Probe};
use crate::engine::RunError;
use crate::life::{Grid, Pattern, Rect, Rule};
use crate::task::Progress;

/// What a pattern does in the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Nothing lives.
    Empty,
    /// It never changes.
    StillLife,
    /// It comes back, in the same place.
    Oscillator,
    /// It comes back, in another place.
    Spaceship,
    /// It stays put and sends out spaceships for ever.
    Gun,
    /// It travels and leaves things behind for ever.
    Puffer,
    /// Every cell dies.
    Dies,
    /// It ends as things that repeat, some of which may fly away.
    Settles,
    /// Nothing could be proved within the budget.
    #[default]
    Unknown,
}

/// What was found out about a pattern. A field that does not apply is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Identity {
    /// What it does.
    pub kind: Kind,
    /// Its name in the library.
    pub name: Option<&'static str>,
    /// The period; of a pattern that settles, the period of what stays behind.
    pub period: Option<u64>,
    /// How far a spaceship or puffer moves in one period, across and down.
    pub shift: Option<(i64, i64)>,
    /// The first generation of the final cycle.
    pub lifespan: Option<u64>,
    /// The population at that generation.
    pub final_population: Option<u128>,
    /// The canonical code of a still life, oscillator or spaceship.
    pub apgcode: Option<String>,
    /// The objects that it ends as, the commonest first.
    pub census: Vec<CensusRow>,
    /// The least and greatest population of an oscillator or spaceship.
    pub(crate) populations: Option<(u128, u128)>,
    /// How many of an oscillator's cells change in a generation, on average.
    pub(crate) heat: Option<f64>,
    /// What a gun or rake sends out in each period: a name or code, its move, and how many.
    pub(crate) emits: Vec<(String, (i64, i64), usize)>,
    /// The generations looked at.
    pub(crate) examined: u64,
    /// The cells at the lifespan, or else at a generation that shows where things are heading.
    pub(crate) outcome: Pattern,
}

/// One kind of object in a census.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CensusRow {
    /// Its name in the library.
    pub name: Option<&'static str>,
    /// Its canonical code; `ov_s` and its population, if it has none.
    pub apgcode: String,
    /// One of them.
    pub pattern: Pattern,
    /// Where each of them is in the first generation of the final cycle.
    pub places: Vec<Rect>,
}

impl CensusRow {
    pub(crate) fn is_spaceship(&self) -> bool {
        self.apgcode.starts_with("xq")
    }

    pub(crate) fn label(&self) -> &str {
        self.name.unwrap_or(&self.apgcode)
    }
}

/// How hard to look. It counts work and not time, so that the answer is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Budget {
    generations: u64,
    /// The sum of the populations of the generations run.
    cell_generations: u128,
    /// A pattern of more cells is not taken apart.
    population: u128,
}

impl Budget {
    pub(crate) const GLANCE: Self = Self { generations: 1500, cell_generations: 1_500_000, population: 5000 };
    pub(crate) const QUICK: Self = Self { generations: 10_000, cell_generations: 10_000_000, population: 20_000 };
    pub(crate) const THOROUGH: Self =
        Self { generations: 200_000, cell_generations: 1_500_000_000, population: 500_000 };
}

/// The generation shown as the outcome of a pattern that has no last state.
const EARLY_OUTCOME: u64 = 120;

/// Finds out what `pattern` is. It takes from milliseconds to some seconds, and says [`Kind::Unknown`] rather than guess.
///
/// ```
/// use glidery::{Kind, Pattern, Rule};
///
/// let glider = Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])?;
/// let identity = glidery::identify(&glider, Rule::LIFE);
/// assert_eq!((identity.kind, identity.name, identity.shift), (Kind::Spaceship, Some("Glider"), Some((1, 1))));
/// # Ok::<(), glidery::TooLarge>(())
/// ```
pub fn identify(pattern: &Pattern, rule: Rule) -> Identity {
    identify_within(pattern, rule, Budget::THOROUGH, &Progress::new())
}

pub(crate) fn identify_within(pattern: &Pattern, rule: Rule, budget: Budget, progress: &Progress) -> Identity {
    let Some(bounds) = pattern.bounds() else { return Identity { kind: Kind::Empty, ..Identity::default() } };
    let mut identity = Identity::default();
    if pattern.population() > budget.population || bounds.width().max(bounds.height()) > 1 << 40 {
        return identity;
    }
    let centre = if rule.grid() == Grid::Infinite { bounds.centre() } else { (0, 0).into() };
    let (dx, dy) = (i128::from(centre.x), i128::from(centre.y));
    let outcome = pattern
        .shifted(-dx, -dy)
        .map_err(RunError::from)
        .and_then(|start| examine(&start, rule, budget, progress, &mut identity));
    if outcome.is_err() {
        identity = Identity { examined: identity.examined, ..Identity::default() };
    }
    identity.name = identity.name.or_else(|| names::of_start(pattern, rule));
    identity.outcome = identity.outcome.shifted(dx, dy).unwrap_or_default();
    identity.census = identity.census.into_iter().map(|row| row.moved(dx, dy)).collect();
    identity
}

fn examine(
    start: &Pattern,
    rule: Rule,
    budget: Budget,
    progress: &Progress,
    identity: &mut Identity,
) -> Result<(), RunError> {
    let (mut run, mut probe, mut sorter) =
        (Probe::new(rule, progress)?, Probe::new(rule, progress)?, Sorter::default());
    run.load(start)?;
    let mut populations = vec![start.population()];
    let (mut spent, mut next_look) = (0, 12);
    for generation in 1..=budget.generations {
        let population = run.advance(1)?;
        populations.push(population);
        (identity.examined, spent) = (generation, spent + population);
        let by_cells =
            u64::try_from(spent * u128::from(budget.generations) / budget.cell_generations).unwrap_or(u64::MAX);
        progress.report(generation.max(by_cells), budget.generations);
        if population == 0 {
            *identity = Identity {
                kind: Kind::Dies,
                lifespan: Some(generation),
                final_population: Some(0),
                examined: generation,
                ..Identity::default()
            };
            return Ok(());
        }
        if generation == EARLY_OUTCOME {
            identity.outcome = run.pattern()?;
        }
        if population > budget.population {
            break;
        }
        let is_last = generation == budget.generations || spent > budget.cell_generations;
        if generation == next_look || is_last {
            next_look += next_look / 4;
            match rhythm(&populations) {
                Some((_, 0)) => {
                    if let Some(ending) = Ending::find(&mut probe, &mut sorter, &run.pattern()?, generation / 2)? {
                        return describe_ending(&mut probe, start, &ending, &populations, identity);
                    }
                }
                Some((rhythm, 1..)) if rule.grid() == Grid::Infinite => {
                    if let Some(growth) = Growth::find(&mut probe, &mut sorter, &run.pattern()?, rhythm, generation)? {
                        return describe_growth(&mut probe, start, &growth, identity);
                    }
                }
                _ => {}
            }
        }
        if is_last {
            break;
        }
    }
    Ok(())
}

/// If the population's steps have lately repeated three times or more: their period, and the gain in one period.
fn rhythm(populations: &[u128]) -> Option<(u64, i128)> {
    let recent = &populations[populations.len() / 2..];
    let steps: Vec<i128> = recent.windows(2).rev().map(|pair| pair[1].cast_signed() - pair[0].cast_signed()).collect();
    // `borders[n]` is the longest proper prefix of the first n + 1 steps that is also their suffix.
    let mut borders = vec![0; steps.len()];
    let mut found = None;
    for at in 1..steps.len() {
        let mut border = borders[at - 1];
        while border > 0 && steps[at] != steps[border] {
            border = borders[border - 1];
        }
        borders[at] = border + usize::from(steps[at] == steps[border]);
        let period = at + 1 - borders[at];
        if at + 1 >= 3 * period && at >= steps.len() / 4 {
            found = Some(period);
        }
    }
    found.map(|period| (period as u64, steps[..period].iter().sum()))
}

fn describe_ending(
    probe: &mut Probe<'_>,
    start: &Pattern,
    ending: &Ending,
    populations: &[u128],
    identity: &mut Identity,
) -> Result<(), RunError> {
    let (lifespan, outcome) = ending.beginning(probe, start, populations)?;
    let fleets = ending.seen_from(probe, lifespan.cast_signed() - identity.examined.cast_signed())?;
    identity.census = census::take(probe, &fleets)?;
    match &fleets[..] {
        [whole] if lifespan == 0 => describe_cycle(probe, whole, identity)?,
        _ => {
            identity.kind = Kind::Settles;
            identity.period = fleets.iter().find(|fleet| !fleet.cycle.moves()).map(|fleet| fleet.cycle.period);
            (identity.lifespan, identity.final_population) = (Some(lifespan), Some(outcome.population()));
        }
    }
    identity.outcome = outcome;
    Ok(())
}

fn describe_cycle(
    probe: &mut Probe<'_>,
    Fleet { cycle, phases }: &Fleet,
    identity: &mut Identity,
) -> Result<(), RunError> {
    identity.kind = match cycle {
        Cycle { shift: (0, 0), period: 1 } => Kind::StillLife,
        Cycle { shift: (0, 0), .. } => Kind::Oscillator,
        _ => Kind::Spaceship,
    };
    (identity.period, identity.shift) = (Some(cycle.period), cycle.moves().then_some(cycle.shift));
    let populations = || phases.iter().map(Pattern::population);
    identity.populations = populations().min().zip(populations().max());
    if identity.kind == Kind::Oscillator {
        let mut changes = 0;
        for (phase, next) in phases.iter().zip(phases.iter().cycle().skip(1)) {
            changes += phase.difference(next)?.population() + next.difference(phase)?.population();
        }
        identity.heat = Some(changes as f64 / cycle.period as f64);
    }
    // It has a code and a name only if it would do the same on the plane.
    let cells = census::unwrapped(phases[0].cells().collect(), probe.rule.grid());
    let row = census::new_row(&mut Probe::new(probe.rule.unbounded(), probe.progress)?, &cells, cycle.period)?;
    (identity.name, identity.apgcode) = (row.name, row.apgcode.starts_with('x').then_some(row.apgcode));
    Ok(())
}

fn describe_growth(
    probe: &mut Probe<'_>,
    start: &Pattern,
    growth: &Growth,
    identity: &mut Identity,
) -> Result<(), RunError> {
    let cycle = growth.cycle;
    identity.kind = if cycle.moves() { Kind::Puffer } else { Kind::Gun };
    (identity.period, identity.shift) = (Some(cycle.period), cycle.moves().then_some(cycle.shift));
    identity.name = names::of_start(start, probe.rule)
        .map_or_else(|| names::of_engine(probe, start, cycle), |name| Ok(Some(name)))?;
    for (cells, ship, count) in &growth.ships {
        identity.emits.push((census::new_row(probe, cells, ship.period)?.label().to_owned(), ship.shift, *count));
    }
    identity.outcome = probe.after(start, identity.examined.max(EARLY_OUTCOME).next_multiple_of(cycle.period))?;
    Ok(())
}
