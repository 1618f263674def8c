//! What a pupil may be asked to build. It is checked by simulation, so that any right answer passes.

use serde::{Deserialize, Serialize};

use super::destiny::{Destiny, behaviour, identify};
use crate::analysis::Kind;
use crate::engine::RunError;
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
    Gun,
    Grows,
    /// In the end one part stays and another flies away.
    SplitsUp,
    /// In the end nothing flies or grows.
    Stops,
    /// It vanishes, however many cells it has.
    DiesOut,
}

/// Whether a pattern meets a goal, and what the pupil is told of it.
pub(super) struct Judgement {
    pub(super) is_met: bool,
    pub(super) reply: String,
}

impl Goal {
    pub(super) fn is_in_version_1(self) -> bool {
        !matches!(self, Self::Gun | Self::Grows | Self::SplitsUp | Self::Stops | Self::DiesOut)
    }

    /// What follows "Build".
    pub(crate) fn describe(self) -> String {
        match self {
            Self::StillLife { cells } => format!("a still life of {cells}", cells = counted(cells, "cell")),
            Self::Oscillator { period } => format!("an oscillator of period {period}"),
            Self::Moves => "something that moves".to_owned(),
            Self::Unsettled { cells, at } => {
                format!(
                    "a pattern of {cells} that has not settled by generation {at}",
                    cells = counted(cells, "cell"),
                    at = grouped(at)
                )
            }
            Self::Vanishes { cells } => format!("a pattern of {cells} that vanishes", cells = counted(cells, "cell")),
            Self::Gun => "a gun that shoots for ever".to_owned(),
            Self::Grows => "a pattern that grows for ever".to_owned(),
            Self::SplitsUp => "a pattern of which one part stays and another flies away".to_owned(),
            Self::Stops => "a pattern from which nothing flies away".to_owned(),
            Self::DiesOut => "a pattern that vanishes".to_owned(),
        }
    }

    pub(super) async fn judge(self, pattern: &Pattern, rule: Rule, progress: &Progress) -> Result<Judgement, RunError> {
        if pattern.is_empty() {
            return Ok(Judgement { is_met: false, reply: "The grid is empty. Draw some cells first.".to_owned() });
        }
        if let Self::StillLife { cells } | Self::Unsettled { cells, .. } | Self::Vanishes { cells } = self
            && pattern.population() != u128::from(cells)
        {
            let reply = format!(
                "Yours has {given}, and it needs exactly {cells}.",
                given = counted(pattern.population(), "cell")
            );
            return Ok(Judgement { is_met: false, reply });
        }
        let identity = identify(pattern, rule, progress).await?;
        let is_met = match self {
            Self::StillLife { .. } => identity.kind == Kind::StillLife,
            Self::Oscillator { period } => identity.kind == Kind::Oscillator && identity.period == Some(period),
            Self::Moves => {
                identity.kind == Kind::Spaceship
                    || identity.grows_for_ever()
                    || identity.census.iter().any(|row| row.is_spaceship())
            }
            Self::Unsettled { at, .. } => match identity.kind {
                Kind::Dies | Kind::Settles => identity.lifespan > Some(at),
                Kind::Unknown => identity.examined > at,
                kind => matches!(kind, Kind::Gun | Kind::Puffer),
            },
            Self::Vanishes { .. } | Self::DiesOut => identity.kind == Kind::Dies,
            Self::Gun => identity.kind == Kind::Gun,
            Self::Grows => Destiny::of(&identity) == Some(Destiny::Grows),
            Self::SplitsUp => Destiny::of(&identity) == Some(Destiny::SplitsUp),
            Self::Stops => matches!(
                Destiny::of(&identity),
                Some(Destiny::NeverChanges | Destiny::ComesToRest | Destiny::Repeats | Destiny::Vanishes)
            ),
        };
        let sentence = behaviour(&identity);
        let reply = match identity.name {
            Some(name) if is_met => format!("{sentence} It has a name: {name}."),
            _ => sentence,
        };
        Ok(Judgement { is_met, reply })
    }
}
