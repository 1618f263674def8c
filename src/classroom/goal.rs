//! What a pupil may be asked to build. It is checked by simulation, so that any right answer passes.

use serde::{Deserialize, Serialize};

use super::lesson::Destiny;
use crate::analysis::{Budget, Identity, Kind, identify_within};
use crate::life::{Pattern, Rule};
use crate::task::Progress;
use crate::words::{counted, grouped};

/// This is the file's schema too. Where `cells` is given, the start must have just that many.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Goal {
    StillLife {
        cells: u64,
    },
    Oscillator {
        period: u64,
    },
    Moves,
    /// Not settled, dead or repeating by generation `at`.
    Unsettled {
        cells: u64,
        at: u64,
    },
    Vanishes {
        cells: u64,
    },
}

impl Goal {
    pub(super) fn describe(self) -> String {
        match self {
            Self::StillLife { cells } => format!("a still life of {}", counted(cells, "cell")),
            Self::Oscillator { period } => format!("an oscillator of period {period}"),
            Self::Moves => "something that moves".to_owned(),
            Self::Unsettled { cells, at } => {
                format!("a pattern of {} that has not settled by generation {}", counted(cells, "cell"), grouped(at))
            }
            Self::Vanishes { cells } => format!("a pattern of {} that vanishes", counted(cells, "cell")),
        }
    }

    /// What `pattern` does, in a sentence: `Ok` if that meets the goal.
    pub(super) fn judge(self, pattern: &Pattern, rule: Rule, progress: &Progress) -> Result<String, String> {
        if pattern.is_empty() {
            return Err("The grid is empty. Draw some cells first.".to_owned());
        }
        if let Self::StillLife { cells } | Self::Unsettled { cells, .. } | Self::Vanishes { cells } = self
            && pattern.population() != u128::from(cells)
        {
            return Err(format!("Yours has {}, and it needs exactly {cells}.", counted(pattern.population(), "cell")));
        }
        let identity = identify_within(pattern, rule, Budget::QUICK, progress);
        let is_met = match self {
            Self::StillLife { .. } => identity.kind == Kind::StillLife,
            Self::Oscillator { period } => identity.kind == Kind::Oscillator && identity.period == Some(period),
            Self::Moves => {
                matches!(identity.kind, Kind::Spaceship | Kind::Puffer | Kind::Gun)
                    || identity.census.iter().any(|row| row.is_spaceship())
            }
            Self::Unsettled { at, .. } => match identity.kind {
                Kind::Dies | Kind::Settles => identity.lifespan > Some(at),
                Kind::Unknown => identity.examined > at,
                kind => matches!(kind, Kind::Gun | Kind::Puffer),
            },
            Self::Vanishes { .. } => identity.kind == Kind::Dies,
        };
        let sentence = format!("Yours {}.", behaviour(&identity));
        match identity.name {
            Some(name) if is_met => Ok(format!("{sentence} It has a name: {name}.")),
            _ if is_met => Ok(sentence),
            _ => Err(sentence),
        }
    }
}

/// The end of a sentence that begins "It".
pub(super) fn behaviour(identity: &Identity) -> String {
    let (period, lifespan) =
        (counted(identity.period.unwrap_or(1), "generation"), grouped(identity.lifespan.unwrap_or(0)));
    match (identity.kind, Destiny::of(identity)) {
        (Kind::StillLife, _) => "never changes".to_owned(),
        (Kind::Oscillator, _) => format!("comes back in the same place every {period}"),
        (Kind::Spaceship, _) => format!("comes back in a new place every {period}"),
        (Kind::Dies, _) => format!("vanishes at generation {lifespan}"),
        (Kind::Gun | Kind::Puffer, _) => "grows for ever".to_owned(),
        (_, Some(Destiny::ComesToRest)) => format!("changes at first, and comes to rest at generation {lifespan}"),
        (_, Some(Destiny::Repeats)) => {
            format!("changes until generation {lifespan}, and only then repeats every {period}")
        }
        (Kind::Settles, _) => format!("settles at generation {lifespan}, with something flying away"),
        _ => format!("is still changing at generation {}", grouped(identity.examined)),
    }
}
