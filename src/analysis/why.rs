//! Why a cell lives or dies. Everything here is derived from the rule in force, and holds on a torus and in a box.

use crate::language::tr;
use crate::life::rule::{CENTRE, neighbour_count};
use crate::life::{Pattern, Point, Rect, Rule};
use crate::words::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fate {
    Born,
    Survives,
    Dies,
    StaysDead,
}

/// A cell, and what the rule makes of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) cell: Point,
    pub(crate) neighbours: u32,
    pub(crate) fate: Fate,
}

/// How a part of a sentence is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stress {
    Plain,
    Count,
    Fate(Fate),
}

impl Verdict {
    pub(crate) fn of(pattern: &Pattern, rule: &Rule, cell: Point) -> Self {
        let is_alive = |bit: usize| {
            rule.grid()
                .locate(Point::new(cell.x + [-1, 0, 1][bit % 3], cell.y + [-1, 0, 1][bit / 3]))
                .is_some_and(|cell| pattern.is_alive(cell))
        };
        let around = (0..9).filter(|&bit| is_alive(bit)).fold(0, |around, bit| around | 1 << bit);
        let fate = match (around & CENTRE != 0, rule.next(around)) {
            (false, true) => Fate::Born,
            (true, true) => Fate::Survives,
            (true, false) => Fate::Dies,
            (false, false) => Fate::StaysDead,
        };
        Self { cell, neighbours: neighbour_count(around), fate }
    }

    /// The verdicts on the cells in `area` that are alive or have a live neighbour.
    pub(crate) fn all_in(pattern: &Pattern, rule: &Rule, area: Rect) -> Vec<Self> {
        let grid = rule.grid();
        // On a torus, a cell at one edge is a neighbour of cells at the other.
        let (width, height) = grid.size().map_or((0, 0), |(width, height)| (i128::from(width), i128::from(height)));
        let mut images: Vec<Rect> =
            (0..9).map(|image| area.grown(1).offset((image % 3 - 1) * width, (image / 3 - 1) * height)).collect();
        images.dedup();
        let mut cells: Vec<Point> = (images.into_iter().flat_map(|image| pattern.cells_in(image)))
            .flat_map(|cell| neighbours(cell, rule).into_iter().chain([cell]))
            .filter(|&cell| area.contains(cell))
            .collect();
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells.dedup();
        cells.into_iter().map(|cell| Self::of(pattern, rule, cell)).collect()
    }

    pub(crate) fn is_alive(self) -> bool {
        matches!(self.fate, Fate::Survives | Fate::Dies)
    }

    pub(crate) fn is_alive_next(self) -> bool {
        matches!(self.fate, Fate::Survives | Fate::Born)
    }

    /// One sentence, in parts.
    pub(crate) fn sentence(self, rule: &Rule) -> Vec<(String, Stress)> {
        let card = Card::of(self, rule);
        let only_birth_count =
            rule.counts().map(|(birth, _)| birth).filter(|birth| birth.count_ones() == 1).map(u16::trailing_zeros);
        let amount = match (self.neighbours, card) {
            (0, _) => tr!("why-no").to_owned(),
            (count, Some(Card::Underpopulation)) => tr!("why-only", number = count),
            (count, _) if self.fate == Fate::Born && only_birth_count.is_some() => tr!("why-exactly", number = count),
            (count, _) => count.to_string(),
        };
        let aside = match (card, only_birth_count) {
            _ if rule.counts().is_none() && (1..8).contains(&self.neighbours) => {
                tr!("why-in-this-arrangement").to_owned()
            }
            (Some(Card::Underpopulation), _) => tr!("why-too-few").to_owned(),
            (Some(Card::Overpopulation), _) => tr!("why-too-many").to_owned(),
            (None, Some(needed)) => tr!("why-not", needed),
            _ => String::new(),
        };
        let count: u32 = self.neighbours;
        let text: String = match self.fate {
            Fate::Born => tr!("why-sentence-born", count, amount, aside),
            Fate::Survives => tr!("why-sentence-survives", count, amount, aside),
            Fate::Dies => tr!("why-sentence-dies", count, amount, aside),
            Fate::StaysDead => tr!("why-sentence-stays-dead", count, amount, aside),
        };
        // The message has the count and then the fate between asterisks.
        let stresses = [Stress::Plain, Stress::Count, Stress::Plain, Stress::Fate(self.fate), Stress::Plain];
        text.splitn(stresses.len(), '*').map(str::to_owned).zip(stresses).collect()
    }

    pub(crate) fn plain_sentence(self, rule: &Rule) -> String {
        self.sentence(rule).into_iter().map(|(text, _)| text).collect()
    }
}

/// The eight neighbours, wrapped on a torus. At the wall of a box there are fewer.
pub(crate) fn neighbours(cell: Point, rule: &Rule) -> Vec<Point> {
    (0..9)
        .filter(|&bit| bit != 4)
        .filter_map(|bit| rule.grid().locate(Point::new(cell.x + bit % 3 - 1, cell.y + bit / 3 - 1)))
        .collect()
}

/// Rectangles that hold just `cell` and its neighbours. On a torus there may be several.
#[cfg(any(test, feature = "gui"))]
pub(crate) fn outline(cell: Point, rule: &Rule) -> Vec<Rect> {
    let mut pieces: Vec<Rect> = Vec::new();
    for member in neighbours(cell, rule).into_iter().chain([cell]) {
        let square = Rect::spanning(member, member);
        match pieces.iter_mut().find(|piece| piece.grown(1).contains(member)) {
            Some(piece) => *piece = piece.union(square),
            None => pieces.push(square),
        }
    }
    pieces
}

/// One of the parts of a rule, as a class learns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Card {
    Underpopulation,
    Survival,
    Overpopulation,
    Reproduction,
    Born,
    Survives,
    Dies,
}

/// The least and most neighbours that a cell survives with, if it dies of both fewer and more, and of nothing between.
fn comfort(rule: &Rule) -> Option<(u32, u32)> {
    let (_, survival) = rule.counts().filter(|&(birth, survival)| birth != 0 && survival != 0)?;
    let (least, most) = (survival.trailing_zeros(), survival.ilog2());
    (least > 0 && most < 8 && survival.count_ones() == most - least + 1).then_some((least, most))
}

impl Card {
    /// The four classic names where they are true of the rule, and else three plain ones.
    pub(crate) fn all(rule: &Rule) -> &'static [Self] {
        match comfort(rule) {
            Some(_) => &[Self::Underpopulation, Self::Survival, Self::Overpopulation, Self::Reproduction],
            None => &[Self::Born, Self::Survives, Self::Dies],
        }
    }

    /// `None` for a cell that stays dead.
    pub(crate) fn of(verdict: Verdict, rule: &Rule) -> Option<Self> {
        Self::all(rule).iter().copied().find(|card| card.test(rule)(verdict))
    }

    /// Tells whether the card applies to a cell. It is made once for many cells, since studying the rule takes a while.
    pub(crate) fn test(self, rule: &Rule) -> impl Fn(Verdict) -> bool + use<> {
        let least = comfort(rule).map_or(0, |(least, _)| least);
        move |verdict| {
            verdict.fate == self.fate()
                && match self {
                    Self::Underpopulation => verdict.neighbours < least,
                    Self::Overpopulation => verdict.neighbours > least,
                    _ => true,
                }
        }
    }

    pub(crate) fn fate(self) -> Fate {
        match self {
            Self::Reproduction | Self::Born => Fate::Born,
            Self::Survival | Self::Survives => Fate::Survives,
            Self::Underpopulation | Self::Overpopulation | Self::Dies => Fate::Dies,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Underpopulation => tr!("why-underpopulation"),
            Self::Survival => tr!("why-survival"),
            Self::Overpopulation => tr!("why-overpopulation"),
            Self::Reproduction => tr!("why-reproduction"),
            Self::Born => tr!("why-born"),
            Self::Survives => tr!("why-survives"),
            Self::Dies => tr!("why-dies"),
        }
    }

    /// Such as "Alive, 2 or 3 neighbours: lives".
    pub(crate) fn condition(self, rule: &Rule) -> String {
        let with = |neighbours: &str| match self.fate() {
            Fate::Born => tr!("why-dead-is-born", neighbours),
            Fate::Survives => tr!("why-alive-lives", neighbours),
            _ => tr!("why-alive-dies", neighbours),
        };
        let Some((birth, survival)) = rule.counts() else {
            let text = rule.unbounded().to_string();
            let (births, survivals) = text.split_once('/').unwrap_or_default();
            return match self.fate() {
                Fate::Born => with(&tr!("why-neighbours-arranged-as", letters = births)),
                Fate::Survives => with(&tr!("why-neighbours-arranged-as", letters = survivals)),
                _ => with(tr!("why-any-other-arrangement")),
            };
        };
        let applies = self.test(rule);
        let picked = match self.fate() {
            Fate::Born => birth,
            Fate::Survives => survival,
            _ => !survival,
        };
        let is_picked = |&neighbours: &u32| {
            picked >> neighbours & 1 == 1 && applies(Verdict { cell: Point::default(), neighbours, fate: self.fate() })
        };
        let counts: Vec<u32> = (0..=8).filter(is_picked).collect();
        let counts = match counts[..] {
            [] => return tr!("why-never-happens-in-this").to_owned(),
            [0, ..] if counts.len() == 9 => tr!("why-any-neighbours").to_owned(),
            [1] => tr!("why-exactly-1-neighbour").to_owned(),
            [only] => tr!("why-exactly-neighbours", only),
            [first, _, .., 8] if first as usize + counts.len() == 9 => tr!("why-or-more", first),
            _ => tr!(
                "why-neighbours",
                numbers = listed(&counts.iter().map(u32::to_string).collect::<Vec<_>>(), tr!("or"))
            ),
        };
        with(&counts)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Simulation;
    use crate::life::naive::{self, picture};
    use crate::life::{Grid, Soup};

    proptest! {
        #![proptest_config(naive::seeded(40))]

        #[test]
        fn marks_and_sentences_agree_with_the_engine(
            rule in naive::rule(), grid in prop_oneof![Just(Grid::Infinite), naive::bounded_grid()], seed: u64,
        ) {
            let rule = rule.on(grid).unwrap();
            let corner = grid.area().unwrap_or(Rect::centred(9, 9)).top_left();
            let area = Rect::spanning(corner, corner.offset(8, 8)).intersection(grid.room()).unwrap();
            let pattern = Soup::new(area).density(0.4).seed(seed).pattern().unwrap();
            let mut simulation = Simulation::new(&pattern, rule).unwrap();
            simulation.advance(1).unwrap();
            let verdicts = Verdict::all_in(&pattern, &rule, grid.room());
            let next = Pattern::from_cells(verdicts.iter().filter(|verdict| verdict.is_alive_next()).map(|verdict| verdict.cell));
            prop_assert_eq!(next.unwrap(), simulation.pattern().unwrap());
            for verdict in verdicts {
                let sentence = verdict.plain_sentence(&rule);
                let count = neighbours(verdict.cell, &rule).iter().filter(|&&cell| pattern.is_alive(cell)).count();
                let said = format!(" {} live neighbour", if count == 0 { "no".to_owned() } else { count.to_string() });
                prop_assert!(sentence.contains(&said), "{}", sentence);
                prop_assert_eq!(sentence.starts_with("This live"), pattern.is_alive(verdict.cell));
                prop_assert_eq!(sentence.ends_with("born.") || sentence.ends_with("survives."), verdict.is_alive_next());
                prop_assert_eq!(Card::of(verdict, &rule).map_or(Fate::StaysDead, Card::fate), verdict.fate);
            }
        }
    }

    #[test]
    fn a_view_of_one_edge_of_a_torus_sees_cells_at_the_other() {
        let rule: Rule = "B3/S23:T80,15".parse().unwrap();
        let blinker = Pattern::from_cells([(39, -1), (39, 0), (39, 1)]).unwrap();
        let verdicts = Verdict::all_in(&blinker, &rule, Rect::spanning(Point::new(-45, -3), Point::new(-30, 3)));
        assert!(verdicts.contains(&Verdict { cell: Point::new(-40, 0), neighbours: 3, fate: Fate::Born }));
    }

    #[test]
    fn an_outline_holds_the_neighbours_and_nothing_else() {
        for grid in ["T1,2", "T3,3", "T4,4", "T5,6", "P4,4"] {
            let rule: Rule = format!("B3/S23:{grid}").parse().unwrap();
            let all = Soup::new(rule.grid().room()).density(1.0).pattern().unwrap();
            for (cell, other) in all.cells().flat_map(|cell| all.cells().map(move |other| (cell, other))) {
                let is_outlined = outline(cell, &rule).iter().any(|piece| piece.contains(other));
                assert_eq!(is_outlined, other == cell || neighbours(cell, &rule).contains(&other), "{grid} {cell:?}");
            }
        }
        assert_eq!(outline(Point::default(), &Rule::LIFE), [Rect::centred(3, 3)]);
    }

    #[test]
    fn cards_are_worded_from_the_rule() {
        let conditions = |rule: &str| {
            let rule = rule.parse().unwrap();
            Card::all(&rule)
                .iter()
                .map(|card| format!("{}. {}", card.title(), card.condition(&rule)))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            conditions("B3/S23"),
            [
                "Underpopulation. Alive, 0 or 1 neighbours: dies",
                "Survival. Alive, 2 or 3 neighbours: lives",
                "Overpopulation. Alive, 4 or more: dies",
                "Reproduction. Dead, exactly 3 neighbours: is born",
            ]
        );
        assert_eq!(
            conditions("B2/S"),
            [
                "Born. Dead, exactly 2 neighbours: is born",
                "Survives. Never happens in this rule",
                "Dies. Alive, any neighbours: dies"
            ]
        );
        assert_eq!(conditions("B36/S125")[2], "Dies. Alive, 0, 3, 4, 6, 7 or 8 neighbours: dies");
        let born = Verdict::of(&picture("OOO"), &Rule::LIFE, Point::new(1, 1));
        assert_eq!(born.plain_sentence(&Rule::LIFE), "This dead cell has exactly 3 live neighbours, so it is born.");
    }
}
