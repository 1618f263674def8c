//! Proves that a pattern has settled: it is made of parts that each repeat, and that will never meet.

use super::clusters::{Cluster, Course, Sorter, gather};
use super::probe::{Cycle, Probe};
use crate::engine::RunError;
use crate::library::facts::gcd;
use crate::life::{Grid, Pattern};

/// Everything that travels at one velocity.
pub(super) struct Fleet {
    pub(super) cycle: Cycle,
    pub(super) phases: Vec<Pattern>,
}

impl Fleet {
    fn confirm(probe: &mut Probe<'_>, pattern: &Pattern, longest: u64) -> Result<Option<Self>, RunError> {
        let Some(cycle) = probe.cycle(pattern, longest)? else { return Ok(None) };
        Ok(Some(Self { cycle, phases: probe.phases(pattern, cycle.period)? }))
    }

    /// The room that it takes: piece by piece if it stays put, since ships may fly between the pieces.
    fn courses(&self) -> Result<Vec<Course>, RunError> {
        if self.cycle.moves() {
            return Ok(vec![Course::through(self.phases.iter().filter_map(Pattern::bounds), self.cycle.velocity())]);
        }
        let envelope = self.phases.iter().try_fold(Pattern::default(), |all, phase| all.union(phase))?;
        Ok(gather(&envelope, 1).iter().map(|cells| Course::of_cells(cells, [0.0; 2])).collect())
    }

    fn pattern_at(&self, probe: &Probe<'_>, time: i64) -> Result<Pattern, RunError> {
        let (periods, phase) = self.at(time);
        probe.carried(phase, self.cycle, periods)
    }

    /// How many whole periods `time` is from when the phases were taken, and the phase that is left.
    fn at(&self, time: i64) -> (i64, &Pattern) {
        let period = self.cycle.period.cast_signed();
        (time.div_euclid(period), &self.phases[usize::try_from(time.rem_euclid(period)).unwrap_or(0)])
    }
}

/// The final state of a pattern, seen at one generation.
pub(super) struct Ending {
    pub(super) fleets: Vec<Fleet>,
}

impl Ending {
    /// `longest` bounds the period of what stays behind.
    pub(super) fn find(
        probe: &mut Probe<'_>,
        sorter: &mut Sorter,
        pattern: &Pattern,
        longest: u64,
    ) -> Result<Option<Self>, RunError> {
        if probe.rule.grid() != Grid::Infinite {
            return Ok(Fleet::confirm(probe, pattern, longest)?.map(|whole| Self { fleets: vec![whole] }));
        }
        let mut tried = None;
        // Some spaceships have gaps in them.
        for reach in [2, 5] {
            let clusters = sorter.clusters(probe, pattern, reach)?;
            let escapes =
                |ship: &&Cluster| ship.is_ship() && clusters.iter().all(|other| !ship.course.may_meet(&other.course));
            let ships: Vec<&Cluster> = clusters.iter().filter(escapes).collect();
            let count: usize = ships.iter().map(|ship| ship.cells.len()).sum();
            if tried.replace(count) != Some(count)
                && let Some(ending) = Self::with_ships(probe, pattern, &ships, longest)?
            {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }

    fn with_ships(
        probe: &mut Probe<'_>,
        pattern: &Pattern,
        ships: &[&Cluster],
        longest: u64,
    ) -> Result<Option<Self>, RunError> {
        let pattern_of =
            |ships: &[&Cluster]| Pattern::from_cells(ships.iter().flat_map(|ship| ship.cells.iter().copied()));
        let rest = pattern.difference(&pattern_of(ships)?)?;
        let mut fleets = Vec::new();
        if !rest.is_empty() {
            let Some(fleet) = Fleet::confirm(probe, &rest, longest)? else { return Ok(None) };
            // A ship that seemed to fly beside the rest is a part of it.
            if fleet.cycle.moves()
                && ships.iter().any(|ship| ship.cycle.map(Cycle::velocity) == Some(fleet.cycle.velocity()))
                || !ships.is_empty()
                    && fleet.courses()?.iter().any(|course| ships.iter().any(|ship| ship.course.may_meet(course)))
            {
                return Ok(Fleet::confirm(probe, pattern, longest)?.map(|whole| Self { fleets: vec![whole] }));
            }
            fleets.push(fleet);
        }
        let mut left = ships.to_vec();
        while let Some(velocity) = left.first().map(|ship| ship.cycle.map(Cycle::velocity)) {
            let alike: Vec<&Cluster> =
                left.extract_if(.., |ship| ship.cycle.map(Cycle::velocity) == velocity).collect();
            let period = alike
                .iter()
                .filter_map(|ship| ship.cycle)
                .fold(1, |period, cycle| period / gcd(period, cycle.period) * cycle.period);
            let Some(fleet) = Fleet::confirm(probe, &pattern_of(&alike)?, period)?
                .filter(|fleet| Some(fleet.cycle.velocity()) == velocity)
            else {
                return Ok(None);
            };
            fleets.push(fleet);
        }
        Ok(Some(Self { fleets }))
    }

    /// The population that the final cycle would have had, `time` generations from when it was seen.
    fn population_at(&self, time: i64) -> u128 {
        self.fleets.iter().map(|fleet| fleet.at(time).1.population()).sum()
    }

    fn pattern_at(&self, probe: &Probe<'_>, time: i64) -> Result<Pattern, RunError> {
        self.fleets.iter().try_fold(Pattern::default(), |all, fleet| Ok(all.union(&fleet.pattern_at(probe, time)?)?))
    }

    /// The same fleets, with their phases taken from `time` on.
    pub(super) fn seen_from(&self, probe: &Probe<'_>, time: i64) -> Result<Vec<Fleet>, RunError> {
        let moved = |fleet: &Fleet| {
            let phases = (time..)
                .take(fleet.phases.len())
                .map(|time| fleet.pattern_at(probe, time))
                .collect::<Result<_, _>>()?;
            Ok(Fleet { cycle: fleet.cycle, phases })
        };
        self.fleets.iter().map(moved).collect()
    }

    /// The first generation of the final cycle, and its cells. `populations` run from `start` to when the ending was seen.
    pub(super) fn beginning(
        &self,
        probe: &mut Probe<'_>,
        start: &Pattern,
        populations: &[u128],
    ) -> Result<(u64, Pattern), RunError> {
        let seen = populations.len() as u64 - 1;
        let time = |generation: u64| generation.cast_signed() - seen.cast_signed();
        let counts_alike =
            populations.iter().rev().zip(0..).take_while(|&(&count, back)| count == self.population_at(-back)).count();
        // The count can settle long before the cells do, as when a glider is on its way to turn a beehive round.
        let (mut low, mut high) = (seen + 1 - counts_alike as u64, seen);
        let mut at_low = probe.after(start, low)?;
        while at_low != self.pattern_at(probe, time(low))? && low < high {
            let middle = low + (high - low).div_ceil(2).min(high - low - 1).max(1);
            let at_middle = probe.after(&at_low, middle - low)?;
            if middle > low + 1 && at_middle == self.pattern_at(probe, time(middle))? {
                high = middle;
            } else {
                (low, at_low) = (middle, at_middle);
            }
        }
        Ok((low, at_low))
    }
}
