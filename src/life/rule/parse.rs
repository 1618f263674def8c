//! Reads a rule in any of its spellings, and names the families that Glidery does not run.

use std::str::FromStr;

use super::{CENTRE, Grid, Rule, hensel, names, neighbour_count};
use crate::language::tr;
use crate::life::TooLarge;
use crate::words::quoted;

fn unknown_name() -> &'static str {
    tr!("parse-rule-table-or-unknown")
}

/// Why a text is no rule that Glidery runs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RuleError {
    message: String,
}

impl RuleError {
    pub(super) fn unsupported(family: &str) -> Self {
        Self { message: tr!("parse-it-is-which-glidery", family) }
    }

    fn malformed(fault: impl Into<String>) -> Self {
        Self { message: fault.into() }
    }
}

impl From<TooLarge> for RuleError {
    fn from(limit: TooLarge) -> Self {
        Self::malformed(limit.to_string())
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let compact: String = text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect();
        // One name has a colon in it.
        let (transitions, grid) = match compact.split_once(':') {
            Some((rule, grid)) if names::rule_named(&compact).is_none() || grid.is_empty() => (rule, Some(grid)),
            _ => (&*compact, None),
        };
        parse_transitions(transitions)
            .and_then(|rule| rule.on(grid.map_or(Ok(Grid::Infinite), parse_grid)?))
            .map_err(|fault| RuleError::malformed(tr!("parse-cannot-use-rule", text = quoted(text.trim()), fault)))
    }
}

/// Notation comes before names, since without their punctuation `2/2k` and the name `22k` are alike.
fn parse_transitions(text: &str) -> Result<Rule, RuleError> {
    if text.is_empty() {
        return Err(RuleError::malformed(tr!("parse-it-is-empty-life")));
    }
    parse_notation(text).or_else(|fault| match names::rule_named(text) {
        Some(notation) => parse_notation(&notation.to_ascii_lowercase()),
        None if other_family(&text.replace('_', "/")) == Some(unknown_name()) => match names::nearest(text) {
            Some(name) => Err(RuleError::malformed(tr!("parse-did-you-mean", fault, name))),
            None => Err(fault),
        },
        None => Err(fault),
    })
}

fn parse_notation(text: &str) -> Result<Rule, RuleError> {
    let text = text.replace('_', "/");
    // Two states make a Generations rule a plain one.
    let text = text.strip_suffix("/2").filter(|rest| rest.contains('/')).unwrap_or(&text);
    if let Some(family) = other_family(text) {
        return Err(RuleError::unsupported(family));
    }
    let (birth, survival) = split_halves(text)?;
    let (birth, survival) = (parse_half(birth)?, parse_half(survival)?);
    if birth[0] {
        return Err(RuleError::unsupported(tr!("parse-b0-rule-where-empty")));
    }
    Ok(Rule::from_fn(|around| if around & CENTRE == 0 { birth[around] } else { survival[around & !CENTRE] }))
}

fn other_family(text: &str) -> Option<&'static str> {
    let number_after =
        |prefix: char| text.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_notation = |text: &str| {
        text.chars().all(|c| "bs/-0123456789aceijknqrtwyz".contains(c))
            && (text.contains('/')
                || text.trim_start_matches(['b', 's']).chars().next().is_none_or(|c| c.is_ascii_digit()))
    };
    if text.starts_with("map") && text.len() > 8 {
        Some(tr!("parse-map-rule-not-isotropic"))
    } else if text.contains(',') && (number_after('r') || text.starts_with(|c: char| c.is_ascii_digit())) {
        Some(tr!("parse-larger-than-life-rule"))
    } else if number_after('w') && text[1..].bytes().all(|c| c.is_ascii_digit()) {
        Some(tr!("parse-one-dimensional-rule"))
    } else if text.matches('/').count() > 1 || number_after('g') {
        Some(tr!("parse-generations-rule-with-more"))
    } else if text.strip_suffix('h').is_some_and(|rest| is_notation(&rest.replace(['o', 'm', 'p'], ""))) {
        Some(tr!("parse-hexagonal-rule"))
    } else if text.strip_suffix('v').is_some_and(is_notation) {
        Some(tr!("parse-rule-on-four-von"))
    } else if text.ends_with("investigator") {
        Some(tr!("parse-investigator-rule-whose-extra"))
    } else if is_notation(text) || text.contains('/') && (number_after('b') || number_after('s')) {
        None
    } else {
        Some(unknown_name())
    }
}

/// The birth half and the survival half, without their letters.
fn split_halves(text: &str) -> Result<(&str, &str), RuleError> {
    let second_letter = text.char_indices().skip(1).find(|&(_, c)| c == 'b' || c == 's');
    let (first, second) = match (text.split_once('/'), second_letter) {
        (Some(halves), _) => halves,
        (None, Some((at, _))) => text.split_at(at),
        (None, None) if text.starts_with(['b', 's']) => (text, ""),
        (None, None) => return Err(RuleError::malformed(tr!("parse-write-births-and-survivals"))),
    };
    // With no letters at all, survival comes first.
    let (birth, survival) =
        if first.starts_with('b') || second.starts_with('s') { (first, second) } else { (second, first) };
    Ok((birth.strip_prefix('b').unwrap_or(birth), survival.strip_prefix('s').unwrap_or(survival)))
}

/// Which arrangements of neighbours a list such as `2-a34q` picks.
fn parse_half(mut text: &str) -> Result<[bool; 512], RuleError> {
    let mut picked = [false; 512];
    while let Some(first) = text.chars().next() {
        let count = match first.to_digit(10) {
            Some(9) => return Err(RuleError::malformed(tr!("parse-cell-has-only-8"))),
            Some(count) => count,
            None => return Err(RuleError::malformed(tr!("parse-is-out-of-place", first = format!("{first:?}")))),
        };
        let rest = &text[1..];
        let (letters, next) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        let (negated, letters) = letters.strip_prefix('-').map_or((false, letters), |letters| (true, letters));
        if let Some(stray) = letters.chars().find(|&c| hensel::arrangements(count).all(|(letter, _)| letter != c)) {
            return Err(RuleError::malformed(tr!(
                "parse-names-no-arrangement-of",
                stray = format!("{stray:?}"),
                number = count
            )));
        }
        if negated && letters.is_empty() {
            return Err(RuleError::malformed(tr!("parse-letters-must-follow", number = count)));
        }
        for around in (0..512).filter(|&around| neighbour_count(around) == count) {
            picked[around] |=
                letters.is_empty() || hensel::letter(around).is_some_and(|letter| letters.contains(letter)) != negated;
        }
        text = next;
    }
    Ok(picked)
}

fn parse_grid(text: &str) -> Result<Grid, RuleError> {
    let malformed = || RuleError::malformed(tr!("parse-write-grid-like-t80"));
    let (kind, size) = text.split_at_checked(1).ok_or_else(malformed)?;
    match kind {
        "k" => return Err(RuleError::unsupported(tr!("parse-on-klein-bottle"))),
        "c" => return Err(RuleError::unsupported(tr!("parse-on-cross-surface"))),
        "s" => return Err(RuleError::unsupported(tr!("parse-on-sphere"))),
        "t" if size.contains(['+', '-']) => return Err(RuleError::unsupported(tr!("parse-on-shifted-torus"))),
        "t" | "p" => {}
        _ => return Err(malformed()),
    }
    let side = |text: &str| match text.parse::<u32>() {
        _ if text.is_empty() || !text.bytes().all(|c| c.is_ascii_digit()) => Err(malformed()),
        side => side.map_err(|_| TooLarge::Grid.into()),
    };
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    Ok(match (side(width)?, side(height)?) {
        (0, 0) => Grid::Infinite,
        (width, height) if kind == "t" => Grid::Torus { width, height },
        (width, height) => Grid::Box { width, height },
    })
}
