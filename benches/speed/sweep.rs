//! Glidery beside Golly under random rules, so that no kind of rule is slow unnoticed.

use anyhow::{Context as _, Result};
use glidery::{Rect, Rule, Simulation, Soup};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use crate::median;
use crate::program::{Pairs, soup, summary};

const SEED: u64 = 1970;
const RULES_OF_EACH_KIND: usize = 5;
const GENERATIONS: u64 = 1024;
const PAIRS: usize = 3;

/// Hensel's letters for each number of neighbours.
const LETTERS: [&str; 9] = ["", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz", "cekainyqjr", "cekain", "ce", ""];

/// What a soup does under a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Dying,
    Stable,
    Explosive,
}

pub(crate) fn sweep() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut ratios = Vec::new();
    println!("| Rule | Soups are | Glidery | Golly | Times faster |\n|---|---|--:|--:|--:|");
    for is_isotropic in [false, true] {
        for fate in [Fate::Dying, Fate::Stable, Fate::Explosive] {
            for _ in 0..RULES_OF_EACH_KIND {
                let rule = rule_with_fate(&mut random, is_isotropic, fate)?;
                let pairs =
                    beside_the_better_algorithm(&soup(folder.path(), &format!("1024x1024 --rule {rule}"))?, fate)
                        .with_context(|| rule.to_string())?;
                let ratio = pairs.times_faster();
                println!("| {rule} | {fate:?} | {} | {} | {ratio:.1} |", summary(&pairs.ours), summary(&pairs.theirs));
                ratios.push(ratio);
            }
        }
    }
    let worst = ratios.iter().copied().fold(f64::NAN, f64::min);
    println!("\nThe worst is {worst:.1}, and the median {:.1}.", median(ratios));
    Ok(())
}

fn beside_the_better_algorithm(pattern: &std::path::Path, fate: Fate) -> Result<Pairs> {
    let quick = Pairs::measure(PAIRS, pattern, GENERATIONS, GENERATIONS, "QuickLife")?;
    // HashLife takes minutes over a soup that never settles.
    if fate == Fate::Explosive {
        return Ok(quick);
    }
    let hashed = Pairs::measure(PAIRS, pattern, GENERATIONS, GENERATIONS, "HashLife")?;
    Ok(if hashed.times_faster() < quick.times_faster() { hashed } else { quick })
}

fn rule_with_fate(random: &mut Xoshiro256PlusPlus, is_isotropic: bool, fate: Fate) -> Result<Rule> {
    loop {
        let birth = random_counts(random, 1, is_isotropic);
        let survival = random_counts(random, 0, is_isotropic);
        let rule: Rule = format!("B{birth}/S{survival}").parse()?;
        let has_letters = rule.to_string().contains(|c: char| c.is_ascii_lowercase());
        if has_letters == is_isotropic && fate_of(rule)? == Some(fate) {
            return Ok(rule);
        }
    }
}

/// Half of a rule string, with counts from `least` up.
fn random_counts(random: &mut Xoshiro256PlusPlus, least: usize, is_isotropic: bool) -> String {
    // `rand` promises only the raw stream, and the rules must stay the same.
    let mut one_in = |chances: u64| random.next_u64().is_multiple_of(chances);
    let mut text = String::new();
    for (count, letters) in LETTERS.iter().enumerate().skip(least) {
        if one_in(3) {
            text += &count.to_string();
            if is_isotropic {
                text.extend(letters.chars().filter(|_| one_in(2)));
            }
        }
    }
    text
}

/// `None` for a rule whose small soup neither dies, nor settles, nor spreads, or is done so soon that a run of it would
/// only measure loading.
fn fate_of(rule: Rule) -> Result<Option<Fate>> {
    const SIDE: u32 = 96;
    let area = u128::from(SIDE * SIDE);
    let mut simulation = Simulation::new(&Soup::new(Rect::centred(SIDE, SIDE)).density(0.5).pattern()?, rule)?;
    simulation.advance(24)?;
    if new_cells(&mut simulation, 12)? < area / 100 {
        return Ok(None);
    }
    for _ in 0..8 {
        simulation.advance(50)?;
        if simulation.population() > 2 * area {
            return Ok(Some(Fate::Explosive));
        }
    }
    // The periods of nearly all small oscillators divide this.
    let has_settled = new_cells(&mut simulation, 120)? < area / 50;
    let fate = if simulation.population() < area / 100 { Fate::Dying } else { Fate::Stable };
    Ok(has_settled.then_some(fate))
}

/// Advances by `generations`, and counts the live cells that were dead before.
fn new_cells(simulation: &mut Simulation, generations: u64) -> Result<u128> {
    let earlier = simulation.pattern()?;
    simulation.advance(generations)?;
    Ok(simulation.pattern()?.cells().filter(|&cell| !earlier.is_alive(cell)).count() as u128)
}
