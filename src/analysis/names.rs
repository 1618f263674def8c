//! Canonical apgcodes, and the library's names for them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::probe::{Cycle, Probe};
use crate::engine::RunError;
use crate::library::facts::Category;
use crate::library::{BuiltIn, built_in};
use crate::life::{Pattern, Point, Rule, Symmetry};
use crate::task::Progress;

/// Larger patterns get no code.
const MOST_CODED_CELLS: u128 = 100_000;
const LONGEST_CODED_SIDE: u64 = 4096;

/// How far a library gun or puffer is run in search of the generation that a pattern equals.
const LATEST_NAMED_GENERATION: u64 = 3000;

/// The shortest code over all phases and orientations, and of those the first in alphabetical order.
pub(super) fn apgcode(phases: &[Pattern], cycle: Cycle) -> Option<String> {
    if phases.iter().map(Pattern::population).sum::<u128>() > MOST_CODED_CELLS {
        return None;
    }
    let body = phases.iter().map(body).collect::<Option<Vec<_>>>()?.into_iter().min_by(shorter)?;
    Some(match cycle.period {
        _ if cycle.moves() => format!("xq{}_{body}", cycle.period),
        1 => format!("xs{}_{body}", phases[0].population()),
        period => format!("xp{period}_{body}"),
    })
}

fn shorter(a: &String, b: &String) -> std::cmp::Ordering {
    (a.len(), a).cmp(&(b.len(), b))
}

/// The canonical spelling of one phase.
fn body(pattern: &Pattern) -> Option<String> {
    let bounds = pattern.bounds().filter(|bounds| bounds.width().max(bounds.height()) <= LONGEST_CODED_SIDE)?;
    if pattern.population() > MOST_CODED_CELLS {
        return None;
    }
    let spelt = |symmetry: Symmetry| {
        let corner = symmetry.apply_to_rect(bounds).top_left();
        spell(pattern.cells().map(|cell| symmetry.apply(cell).offset(-corner.x, -corner.y)))
    };
    Symmetry::ALL.map(spelt).into_iter().min_by(shorter)
}

fn spell(cells: impl Iterator<Item = Point>) -> String {
    let mut columns: BTreeMap<(i64, i64), u32> = BTreeMap::new();
    for cell in cells {
        *columns.entry((cell.y / 5, cell.x)).or_default() |= 1 << (cell.y % 5);
    }
    let digit = |value: i64| u32::try_from(value).ok().and_then(|value| char::from_digit(value, 36));
    let (mut text, mut strip, mut next_x) = (String::new(), 0, 0);
    for ((own_strip, x), column) in columns {
        while strip < own_strip {
            text.push('z');
            (strip, next_x) = (strip + 1, 0);
        }
        while next_x < x {
            let gap = (x - next_x).min(39);
            text.extend(
                match gap {
                    1 => [Some('0'), None],
                    2 => [Some('w'), None],
                    3 => [Some('x'), None],
                    _ => [Some('y'), digit(gap - 4)],
                }
                .into_iter()
                .flatten(),
            );
            next_x += gap;
        }
        text.extend(digit(column.into()));
        next_x += 1;
    }
    text
}

/// A library pattern's apgcode if it repeats, and else the spelling of its start.
fn key_of(entry: &BuiltIn) -> Option<String> {
    let (design, facts) = (&entry.design, &entry.facts);
    if !matches!(facts.category, Category::StillLife | Category::Oscillator | Category::Spaceship) {
        return body(&design.pattern);
    }
    let cycle = Cycle { period: facts.period?, shift: facts.moves.unwrap_or_default() };
    let progress = Progress::new();
    apgcode(&Probe::new(design.rule, &progress).ok()?.phases(&design.pattern, cycle.period).ok()?, cycle)
}

/// A name holds only in its own rule, on whatever grid.
pub(super) fn of_code(code: &str, rule: Rule) -> Option<&'static str> {
    static KEYS: LazyLock<Vec<Option<String>>> = LazyLock::new(|| built_in().iter().map(key_of).collect());
    let is_it = |(entry, key): &(&BuiltIn, &Option<String>)| {
        key.as_deref() == Some(code) && entry.design.rule == rule.unbounded()
    };
    built_in().iter().zip(&*KEYS).find(is_it).map(|(entry, _)| entry.design.name.as_str())
}

/// The name of a pattern that does not repeat, such as Acorn, in any orientation.
pub(super) fn of_start(pattern: &Pattern, rule: Rule) -> Option<&'static str> {
    (pattern.population() < 1000).then(|| of_code(&body(pattern)?, rule)).flatten()
}

/// The library's gun or puffer that becomes `pattern`, with all that it has emitted, in any orientation.
pub(super) fn of_engine(
    probe: &mut Probe<'_>,
    pattern: &Pattern,
    cycle: Cycle,
) -> Result<Option<&'static str>, RunError> {
    let Some(wanted) = body(pattern) else { return Ok(None) };
    let rule = probe.rule;
    let is_alike = |entry: &&BuiltIn| {
        let category = if cycle.moves() { Category::Puffer } else { Category::Gun };
        entry.design.rule == rule && entry.facts.category == category && entry.facts.period == Some(cycle.period)
    };
    for entry in built_in().iter().filter(is_alike) {
        probe.load(&entry.design.pattern)?;
        for _ in 0..LATEST_NAMED_GENERATION {
            if probe.advance(1)? == pattern.population() && body(&probe.pattern()?).as_ref() == Some(&wanted) {
                return Ok(Some(&entry.design.name));
            }
        }
    }
    Ok(None)
}
