//! Looks for a period in the populations of a run. It only suggests what to confirm on the cells.

/// How often the changes must have repeated.
const LEAST_REPEATS: usize = 3;

/// The population has lately changed by the same amounts over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PopulationPeriod {
    pub(super) period: u64,
    /// The cells gained in one period.
    pub(super) gain: i128,
}

/// The period of the changes from one generation to the next, if they have repeated for the last eighth of the run.
pub(super) fn population_period(populations: &[u128]) -> Option<PopulationPeriod> {
    let recent = &populations[populations.len() / 2..];
    // The latest change comes first.
    let changes: Vec<i128> =
        recent.windows(2).rev().map(|pair| pair[1].cast_signed() - pair[0].cast_signed()).collect();
    // This is the table of Knuth, Morris and Pratt: `borders[n]` is the length of the longest proper prefix of the
    // first n + 1 changes that is also their suffix. Their period is what is left over.
    let mut borders = vec![0; changes.len()];
    let mut found = None;
    for at in 1..changes.len() {
        let mut border = borders[at - 1];
        while border > 0 && changes[at] != changes[border] {
            border = borders[border - 1];
        }
        borders[at] = border + usize::from(changes[at] == changes[border]);
        let period = at + 1 - borders[at];
        if at + 1 >= LEAST_REPEATS * period && at >= changes.len() / 4 {
            found = Some(period);
        }
    }
    found.map(|period| PopulationPeriod { period: period as u64, gain: changes[..period].iter().sum() })
}
