//! What a file's numbered cell states mean under its rule.

use super::error::FormatError;
use super::loaded::Loaded;
use crate::language::tr;
use crate::life::Rule;
use crate::words::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum States {
    #[default]
    Two,
    /// LifeHistory or LifeSuper, with this many states: the odd ones are alive, and the rest is decoration.
    Marked(u32),
    /// MCell's colours: every state but 0 is alive.
    Coloured,
}

impl States {
    /// Sets the design's rule from a file's text for it.
    pub(super) fn read_rule(text: &str, loaded: &mut Loaded) -> Result<Self, FormatError> {
        let (name, grid) = text.split_at(text.find(':').unwrap_or(text.len()));
        let lower = name.trim().to_ascii_lowercase();
        let marked = [("history", 7), ("super", 26)].into_iter().find_map(|(suffix, count)| {
            Some((lower.strip_suffix(suffix).filter(|plain| plain.parse::<Rule>().is_ok())?, count))
        });
        loaded.states_rule = true;
        let Some((plain, count)) = marked else {
            loaded.design.rule = text.parse()?;
            return Ok(Self::Two);
        };
        loaded.design.rule = format!("{plain}{grid}").parse()?;
        loaded.warnings.push(tr!("states-is-read-as-plain", name = quoted(name.trim()), rule = loaded.design.rule));
        Ok(Self::Marked(count))
    }

    pub(super) fn is_alive(self, state: u32) -> Result<bool, FormatError> {
        match self {
            Self::Marked(_) if state == 6 => Err(FormatError::new(tr!("states-state-6-is-wall"))),
            Self::Marked(count) if state < count => Ok(state % 2 == 1),
            Self::Marked(count) => {
                Err(FormatError::new(tr!("states-state-does-not-exist-rule", state, number = count)))
            }
            Self::Two if state > 1 => Err(FormatError::new(tr!("states-state-does-not-exist", state))),
            _ => Ok(state > 0),
        }
    }
}
