//! Which engine runs next. It is pure arithmetic on the work that the engines count, so a run is repeatable.
//!
//! The engines take turns that double in length. After each, the one that was last seen cheaper goes on, and the other
//! gets a short trial now and then. The trials are lopsided because the stakes are: choosing HashLife wrongly costs a
//! factor of two or three, and choosing tiles wrongly can cost a factor of millions.

/// No turn is shorter than this, in the engines' rough nanoseconds.
const SHORTEST_TURN: u64 = 300_000;

/// Moving a pattern from one engine to the other and back, for each of its leaves.
const CONVERSION_COST: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    HashLife,
    Tiles,
}

#[derive(Clone, Copy, Default)]
struct Record {
    spent: u64,
    /// The work for one generation, when last seen.
    rate: Option<f64>,
}

#[derive(Default)]
pub(super) struct Chooser {
    hashlife: Record,
    tiles: Record,
    turn_left: u64,
    /// HashLife's rate is still falling fast as its steps grow, so it is too early to judge.
    is_warming_up: bool,
}

impl Chooser {
    pub(super) fn new() -> Self {
        Self { turn_left: SHORTEST_TURN, ..Self::default() }
    }

    pub(super) fn record(&mut self, kind: Kind, generations: u64, work: u64) {
        let record = if kind == Kind::HashLife { &mut self.hashlife } else { &mut self.tiles };
        let rate = work as f64 / generations as f64;
        self.is_warming_up = kind == Kind::HashLife && record.rate.is_none_or(|before| rate < 0.7 * before);
        *record = Record { spent: record.spent.saturating_add(work), rate: Some(rate) };
        self.turn_left = self.turn_left.saturating_sub(work);
    }

    pub(super) fn is_turn_over(&self) -> bool {
        self.turn_left == 0 && !self.is_warming_up
    }

    /// Starts the next turn. The pattern has `leaves` leaves, and is expected to run for `horizon` more generations.
    /// `tile_cost` is the work for one generation of one tile.
    pub(super) fn next_turn(&mut self, current: Kind, leaves: u64, horizon: u64, tile_cost: u64) -> Kind {
        let spent = self.hashlife.spent.saturating_add(self.tiles.spent);
        let conversion = leaves.saturating_mul(CONVERSION_COST);
        let (next, turn) = match current {
            Kind::Tiles => match self.trial_for_hashlife(horizon, conversion, leaves.saturating_mul(16 * tile_cost)) {
                Some(turn) => (Kind::HashLife, turn),
                None => (Kind::Tiles, spent / 2),
            },
            Kind::HashLife => {
                // If tiles have not been seen lately, guess that half of them would sleep.
                let guess = leaves as f64 / 5.0 * tile_cost as f64;
                let is_fresh = self.tiles.spent > self.hashlife.spent / 2;
                let tile_rate = self.tiles.rate.filter(|_| is_fresh).unwrap_or(guess);
                let saving = (self.hashlife.rate.unwrap_or(0.0) - tile_rate) * horizon as f64;
                match saving > conversion as f64 && (is_fresh || conversion < spent / 10) {
                    true if is_fresh => (Kind::Tiles, spent / 2),
                    true => (Kind::Tiles, spent / 32),
                    false => (Kind::HashLife, spent / 2),
                }
            }
        };
        if next == Kind::HashLife && current == Kind::Tiles {
            self.hashlife.rate = None;
        }
        self.turn_left = turn.max(SHORTEST_TURN);
        next
    }

    /// How long a turn HashLife gets after one of tiles, if any. Its first step will cost about `first_step`.
    fn trial_for_hashlife(&self, horizon: u64, conversion: u64, first_step: u64) -> Option<u64> {
        let tile_rate = self.tiles.rate.unwrap_or(0.0);
        let ahead = tile_rate * horizon as f64;
        if ahead < 4.0 * conversion as f64 {
            return None;
        }
        if self.hashlife.rate.is_some_and(|rate| rate < tile_rate) {
            return Some(self.hashlife.spent);
        }
        // A twentieth of the time, or up to a half while far more lies ahead than behind.
        let behind = self.tiles.spent as f64;
        let allowance = (behind / 20.0).max(behind.min(ahead / 64.0)) - self.hashlife.spent as f64;
        #[expect(clippy::cast_possible_truncation, reason = "a float cast saturates")]
        (allowance > conversion.saturating_add(first_step) as f64).then_some((allowance / 4.0) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The share of the generations that HashLife runs, when each engine has a fixed rate.
    fn hashlife_share(first: Kind, hashlife_rate: u64, tile_rate: u64) -> f64 {
        let (mut chooser, mut kind, mut by_hashlife) = (Chooser::new(), first, 0);
        for left in (0..10_000).rev() {
            chooser.record(kind, 16, 16 * if kind == Kind::HashLife { hashlife_rate } else { tile_rate });
            by_hashlife += u32::from(kind == Kind::HashLife);
            if chooser.is_turn_over() {
                kind = chooser.next_turn(kind, 4000, 16 * left, 40);
            }
        }
        f64::from(by_hashlife) / 10_000.0
    }

    #[test]
    fn the_cheaper_engine_does_nearly_all_the_work_whichever_starts() {
        for first in [Kind::HashLife, Kind::Tiles] {
            assert!(hashlife_share(first, 120_000, 40_000) < 0.05);
            assert!(hashlife_share(first, 4_000, 40_000) > 0.95);
        }
    }
}
