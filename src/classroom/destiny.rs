//! What becomes of a pattern in the end, in a pupil's words.

use crate::analysis::{Budget, Identity, Kind, identify_async};
use crate::engine::RunError;
use crate::life::{Pattern, Rule};
use crate::task::Progress;
use crate::words::{counted, grouped};

/// Lessons look no harder than this, so that a pupil never waits for a mark.
pub(super) async fn identify(pattern: &Pattern, rule: Rule, progress: &Progress) -> Result<Identity, RunError> {
    identify_async(pattern, rule, Budget::QUICK, progress).await
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destiny {
    NeverChanges,
    ComesToRest,
    Repeats,
    FliesAway,
    Vanishes,
    Grows,
}

impl Destiny {
    pub(super) const ALL: [Self; 6] =
        [Self::NeverChanges, Self::ComesToRest, Self::Repeats, Self::FliesAway, Self::Vanishes, Self::Grows];

    /// `None` if it is unknown, or if more than one answer could be defended.
    pub(super) fn of(identity: &Identity) -> Option<Self> {
        let ships = identity.census.iter().filter(|row| row.is_spaceship()).count();
        match identity.kind {
            Kind::StillLife => Some(Self::NeverChanges),
            Kind::Oscillator => Some(Self::Repeats),
            Kind::Spaceship => Some(Self::FliesAway),
            Kind::Dies => Some(Self::Vanishes),
            Kind::Gun | Kind::Puffer => Some(Self::Grows),
            Kind::Settles if ships > 0 => (ships == identity.census.len()).then_some(Self::FliesAway),
            Kind::Settles if identity.period.unwrap_or(1) == 1 => Some(Self::ComesToRest),
            Kind::Settles => Some(Self::Repeats),
            Kind::Unknown => identity.grows_for_ever().then_some(Self::Grows),
            Kind::Empty => None,
        }
    }

    pub(super) fn text(self) -> &'static str {
        match self {
            Self::NeverChanges => "Never changes",
            Self::ComesToRest => "Comes to rest",
            Self::Repeats => "Keeps repeating",
            Self::FliesAway => "Flies away",
            Self::Vanishes => "Vanishes",
            Self::Grows => "Grows for ever",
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
        (_, Some(Destiny::Grows)) => "grows for ever".to_owned(),
        (_, Some(Destiny::ComesToRest)) => format!("changes at first, and comes to rest at generation {lifespan}"),
        (_, Some(Destiny::Repeats)) => {
            format!("changes until generation {lifespan}, and only then repeats every {period}")
        }
        (Kind::Settles, _) => format!("settles at generation {lifespan}, with something flying away"),
        _ => format!("is still changing at generation {}", grouped(identity.examined)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::block_on;

    #[test]
    fn puffers_that_fly_apart_grow_for_ever() {
        let design = &crate::library::find("One-row infinite growth").unwrap().design;
        let identity = block_on(identify(&design.pattern, design.rule, &Progress::new())).unwrap();
        assert_eq!((identity.kind, Destiny::of(&identity)), (Kind::Unknown, Some(Destiny::Grows)));
        assert_eq!(behaviour(&identity), "grows for ever");
    }
}
