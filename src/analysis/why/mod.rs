//! Why a cell lives, dies or changes. Everything here is derived from the rule in force, and holds on every grid.

mod card;
#[cfg(any(test, feature = "gui"))]
mod explanation;
mod neighbours;
mod sentence;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use card::Card;
#[cfg(feature = "gui")]
pub(crate) use explanation::{Stress, explanation};
pub(crate) use neighbours::neighbours;
#[cfg(feature = "gui")]
pub(crate) use neighbours::{neighbours_in, outline};
pub(crate) use verdict::{Fate, Verdict};
