//! Two-state rules on the eight neighbours, and the grids that they run on.
//!
//! A *neighbourhood* is nine bits in reading order: bit 0 is the north-west neighbour and bit 4 the cell itself.

mod grid;
mod hensel;
mod names;
mod parse;
#[cfg(test)]
mod tests;

use std::fmt;

pub use grid::Grid;
#[cfg(test)]
pub(crate) use hensel::transformed;
pub use parse::RuleError;

use super::TooLarge;
use crate::language::tr;

/// The bit of a neighbourhood that is the cell itself.
pub(crate) const CENTRE: usize = 1 << 4;

/// A Life-like or isotropic rule, with the grid that it runs on. It is made by parsing, and prints in canonical form.
///
/// ```
/// let rule: glidery::Rule = "23/36:t80,15".parse()?;
/// assert_eq!(rule.to_string(), "B36/S23:T80,15");
/// # Ok::<(), glidery::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    /// One bit for each neighbourhood: whether its cell is alive next.
    table: [u64; 8],
    grid: Grid,
}

/// A rule that people know by name.
pub(crate) struct NamedRule {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub(crate) character: fn() -> &'static str,
}

pub(crate) const NAMED_RULES: [NamedRule; 14] = [
    NamedRule { name: "Conway's Life", text: "B3/S23", character: || tr!("rule-classic-balanced-between-dying") },
    NamedRule { name: "HighLife", text: "B36/S23", character: || tr!("rule-like-life-with-small") },
    NamedRule { name: "Day & Night", text: "B3678/S34678", character: || tr!("rule-live-and-dead-cells") },
    NamedRule { name: "Seeds", text: "B2/S", character: || tr!("rule-every-cell-dies-at") },
    NamedRule { name: "Life without Death", text: "B3/S012345678", character: || tr!("rule-cells-are-born-as") },
    NamedRule { name: "Maze", text: "B3/S12345", character: || tr!("rule-grows-corridors") },
    NamedRule { name: "Coral", text: "B3/S45678", character: || tr!("rule-creeps-outwards-in-solid") },
    NamedRule { name: "2x2", text: "B36/S125", character: || tr!("rule-patterns-made-of-2x2") },
    NamedRule { name: "Morley", text: "B368/S245", character: || tr!("rule-settles-quickly-with-many") },
    NamedRule { name: "Diamoeba", text: "B35678/S5678", character: || tr!("rule-dense-soups-form-diamonds") },
    NamedRule { name: "Anneal", text: "B4678/S35678", character: || tr!("rule-half-full-soups-melt") },
    NamedRule { name: "Replicator", text: "B1357/S1357", character: || tr!("rule-every-pattern-becomes-copies") },
    NamedRule { name: "Just Friends", text: "B2-a/S12", character: || tr!("rule-two-neighbours-give-birth") },
    NamedRule { name: "tlife", text: "B3/S2-i34q", character: || tr!("rule-close-to-life-with") },
];

impl Rule {
    /// Conway's Game of Life, B3/S23, on the unbounded plane.
    pub const LIFE: Self = Self::from_counts(1 << 3, 1 << 2 | 1 << 3);

    /// Bit n of `birth` or `survival` says what n live neighbours do. Bit 0 of `birth` must be clear.
    pub(crate) const fn from_counts(birth: u16, survival: u16) -> Self {
        let mut table = [0; 8];
        let mut around = 0;
        while around < 512 {
            let counts = if around & CENTRE == 0 { birth } else { survival };
            table[around / 64] |= (counts as u64 >> neighbour_count(around) & 1) << (around % 64);
            around += 1;
        }
        Self { table, grid: Grid::Infinite }
    }

    pub(crate) fn from_fn(next: impl Fn(usize) -> bool) -> Self {
        let mut table = [0; 8];
        for around in 0..512 {
            table[around / 64] |= u64::from(next(around)) << (around % 64);
        }
        Self { table, grid: Grid::Infinite }
    }

    /// Whether the cell in the middle of the neighbourhood `around` is alive in the next generation.
    pub(crate) fn next(&self, around: usize) -> bool {
        self.table[around / 64] >> (around % 64) & 1 == 1
    }

    /// The birth and survival counts as bit sets, if nothing but the count matters.
    pub(crate) fn counts(&self) -> Option<(u16, u16)> {
        let counts_for = |centre: usize| {
            (0..512)
                .filter(|&around| around & CENTRE == centre && self.next(around))
                .fold(0, |counts, around| counts | 1 << neighbour_count(around))
        };
        let (birth, survival) = (counts_for(0), counts_for(CENTRE));
        (Self::from_counts(birth, survival).table == self.table).then_some((birth, survival))
    }

    /// The grid that it runs on.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The same rule on another grid, whose sides must be from 1 to 1,000,000.
    pub fn on(self, grid: Grid) -> Result<Self, RuleError> {
        match grid.size() {
            Some((0, _) | (_, 0)) => Err(RuleError::unsupported(tr!("rule-grid-with-endless-side"))),
            Some((width, height)) if width.max(height) > super::limits::MAX_GRID_SIDE => Err(TooLarge::Grid.into()),
            _ => Ok(Self { grid, ..self }),
        }
    }

    /// The same rule on the unbounded plane.
    pub(crate) fn unbounded(self) -> Self {
        Self { grid: Grid::Infinite, ..self }
    }

    /// Such as "HighLife (B36/S23)".
    pub(crate) fn describe(&self) -> String {
        self.name().map_or_else(|| self.to_string(), |name| format!("{name} ({self})"))
    }

    /// The name that it is known by, on whatever grid.
    pub(crate) fn name(&self) -> Option<&'static str> {
        let text = self.unbounded().to_string();
        NAMED_RULES.iter().find(|named| named.text == text).map(|named| named.name)
    }
}

pub(crate) const fn neighbour_count(around: usize) -> u32 {
    (around & !CENTRE).count_ones()
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let birth = hensel::spell(|around| self.next(around));
        let survival = hensel::spell(|around| self.next(around | CENTRE));
        write!(f, "B{birth}/S{survival}")?;
        match self.grid {
            Grid::Infinite => Ok(()),
            Grid::Torus { width, height } => write!(f, ":T{width},{height}"),
            Grid::Box { width, height } => write!(f, ":P{width},{height}"),
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
