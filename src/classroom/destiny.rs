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
    SplitsUp,
}

impl Destiny {
    /// Hand-ins give an answer by its place here, so new ones go at the end.
    pub(super) const ALL: [Self; 7] = [
        Self::NeverChanges,
        Self::ComesToRest,
        Self::Repeats,
        Self::FliesAway,
        Self::Vanishes,
        Self::Grows,
        Self::SplitsUp,
    ];

    /// `None` if it is unknown.
    pub(super) fn of(identity: &Identity) -> Option<Self> {
        let ships = identity.census.iter().filter(|row| row.is_spaceship()).count();
        match identity.kind {
            Kind::StillLife => Some(Self::NeverChanges),
            Kind::Oscillator => Some(Self::Repeats),
            Kind::Spaceship => Some(Self::FliesAway),
            Kind::Dies => Some(Self::Vanishes),
            Kind::Gun | Kind::Puffer => Some(Self::Grows),
            Kind::Settles if ships > 0 && ships == identity.census.len() => Some(Self::FliesAway),
            Kind::Settles if ships > 0 => Some(Self::SplitsUp),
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
            Self::SplitsUp => "Part stays, part flies",
        }
    }
}

/// A sentence that says what it does.
pub(super) fn behaviour(identity: &Identity) -> String {
    let period: String = counted(identity.period.unwrap_or(1), "generation");
    let lifespan: String = grouped(identity.lifespan.unwrap_or(0));
    match (identity.kind, Destiny::of(identity)) {
        (Kind::StillLife, _) => "It never changes.".to_owned(),
        (Kind::Oscillator, _) => format!("It comes back in the same place after {period}."),
        (Kind::Spaceship, _) => format!("It comes back in a new place after {period}."),
        (Kind::Dies, _) => format!("It vanishes at generation {lifespan}."),
        (Kind::Gun, _) => "It stays where it is, and shoots out spaceships for ever.".to_owned(),
        (Kind::Puffer, _) => "It travels, and grows for ever.".to_owned(),
        (_, Some(Destiny::Grows)) => "It grows for ever.".to_owned(),
        (_, Some(Destiny::ComesToRest)) => format!("It changes at first, and comes to rest at generation {lifespan}."),
        (_, Some(Destiny::Repeats)) => {
            format!("It changes until generation {lifespan}, and only then repeats after {period}.")
        }
        (Kind::Settles, _) => format!("It settles at generation {lifespan}, with something flying away."),
        _ => format!("It is still changing at generation {number}.", number = grouped(identity.examined)),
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
