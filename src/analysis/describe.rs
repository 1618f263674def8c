//! An identity in words.

use super::identity::{Emission, Growth, GrowthOrder, Identity, Kind};
use crate::library::facts::speed;
use crate::words::{counted, grouped, listed};

impl Kind {
    /// As `identify --json` prints it.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::StillLife => "still-life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Gun => "gun",
            Self::Puffer => "puffer",
            Self::Dies => "dies",
            Self::Settles => "settles",
            Self::Unknown => "unknown",
        }
    }
}

impl GrowthOrder {
    /// As `identify --json` prints it.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Quadratic => "quadratic",
        }
    }
}

impl Growth {
    /// Such as "Grows linearly, period 1344".
    fn headline(self) -> String {
        let verb = if self.is_estimate { "Seems to grow" } else { "Grows" };
        let period = self.period.map(|period| format!(", period {period}")).unwrap_or_default();
        match self.order {
            GrowthOrder::Linear => format!("{verb} linearly{period}"),
            GrowthOrder::Quadratic => format!("{verb} quadratically"),
        }
    }

    /// What the headline leaves out, for a pattern that is neither one gun nor one puffer.
    fn details(self, examined: u64) -> String {
        let generations = counted(examined, "generation");
        if self.is_estimate {
            format!("This is an estimate from its population in the first {generations}.")
        } else {
            format!("This was checked for {generations}. No single gun or puffer was found to account for it.")
        }
    }
}

impl Identity {
    fn objects(&self) -> usize {
        self.census.iter().map(|row| row.places.len()).sum()
    }

    /// Whether the census says more than the headline: not when the pattern is its own one object.
    pub(crate) fn has_census_to_show(&self) -> bool {
        self.lifespan.is_some() || self.objects() > 1
    }

    /// One short line, such as "Oscillator, period 30".
    pub(crate) fn headline(&self) -> String {
        let (period, lifespan) = (self.period.unwrap_or(1), grouped(self.lifespan.unwrap_or(0)));
        match self.kind {
            Kind::Empty => "Nothing lives".to_owned(),
            Kind::StillLife => "Still life".to_owned(),
            Kind::Oscillator => format!("Oscillator, period {period}"),
            Kind::Spaceship => format!("Spaceship, {}", speed(self.shift.unwrap_or_default(), period)),
            Kind::Gun => format!("Gun, period {period}"),
            Kind::Puffer => format!("{}, period {period}", if self.leaves_debris { "Puffer" } else { "Rake" }),
            Kind::Dies => format!("Vanishes at generation {lifespan}"),
            Kind::Settles if self.lifespan == Some(0) => "Objects that never meet".to_owned(),
            Kind::Settles if period > 2 => format!("Settles at generation {lifespan}, period {period}"),
            Kind::Settles => format!("Settles at generation {lifespan}"),
            Kind::Unknown if let Some(growth) = self.growth => growth.headline(),
            Kind::Unknown if self.is_too_large => "Too large to tell".to_owned(),
            Kind::Unknown if self.examined == 0 => "Not identified".to_owned(),
            Kind::Unknown => format!("Unknown after {}", counted(self.examined, "generation")),
        }
    }

    /// What the headline leaves out, in sentences. It may be empty.
    pub(crate) fn details(&self) -> String {
        let (period, shift) = (self.period.unwrap_or(1), self.shift.unwrap_or_default());
        let cells = match self.populations {
            Some((least, most)) if least != most => format!("{} to {}", grouped(least), counted(most, "cell")),
            populations => counted(populations.map_or(0, |(least, _)| least), "cell"),
        };
        let emitted = |Emission { label, shift, count }: &Emission| {
            format!("{} {}", counted(*count as u64, &label.to_lowercase()), direction(*shift))
        };
        let emits = listed(&self.emits.iter().map(emitted).collect::<Vec<_>>(), "and");
        match self.kind {
            Kind::StillLife => format!("{cells} that never change."),
            Kind::Oscillator => {
                format!("{cells}. Heat {:.1}: that many cells change in a generation.", self.heat.unwrap_or(0.0))
            }
            Kind::Spaceship => format!("Flies {}, with period {period} and {cells}.", direction(shift)),
            Kind::Gun => format!("Sends {emits} in each period."),
            Kind::Puffer if self.emits.is_empty() => {
                format!("Flies {} at {} and leaves a trail.", direction(shift), speed(shift, period))
            }
            Kind::Puffer => {
                let trail = if self.leaves_debris { " leaves a trail," } else { "" };
                let flight = format!("Flies {} at {}", direction(shift), speed(shift, period));
                format!("{flight},{trail} and sends {emits} in each period.")
            }
            Kind::Settles => {
                let objects = self.objects();
                let objects =
                    if objects == 0 { String::new() } else { format!(" in {}", counted(objects as u64, "object")) };
                format!("Ends as {}{objects}.", counted(self.final_population.unwrap_or(0), "cell"))
            }
            Kind::Unknown if let Some(growth) = self.growth => growth.details(self.examined),
            Kind::Unknown if self.examined > 0 => "It had not been proved to settle or repeat by then.".to_owned(),
            Kind::Empty | Kind::Dies | Kind::Unknown => String::new(),
        }
    }
}

#[cfg(feature = "gui")]
impl super::identity::CensusRow {
    /// Its name, or else what its apgcode says of it.
    pub(crate) fn title(&self) -> String {
        let prefix = self.apgcode.split('_').next().unwrap_or_default();
        match (self.name, prefix.split_at_checked(2)) {
            (Some(name), _) => name.to_owned(),
            (_, Some(("xs", cells))) => format!("Still life of {cells} cells"),
            (_, Some(("xp", period))) => format!("Oscillator, period {period}"),
            (_, Some(("xq", period))) => format!("Spaceship, period {period}"),
            _ => format!("Object of {}", counted(self.pattern.population(), "cell")),
        }
    }
}

fn direction((dx, dy): (i64, i64)) -> &'static str {
    match (dx.signum(), dy.signum()) {
        (0, -1) => "north",
        (1, -1) => "north-east",
        (1, 0) => "east",
        (1, 1) => "south-east",
        (0, 1) => "south",
        (-1, 1) => "south-west",
        (-1, 0) => "west",
        _ => "north-west",
    }
}
