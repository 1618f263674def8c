//! The tile engine: 64x64 squares stepped one generation at a time. It runs bounded grids, and wins on dense chaos.
//!
//! Each tile has two buffers, for even and odd generations. If nothing that a tile can see differs from two
//! generations ago, its next state is already in the other buffer, so still lifes and blinkers cost nothing.

mod awake;
mod compute;
mod layout;

use foldhash::HashMap;

use super::RunError;
use super::kernel::{Kernel, Square, with_circuit};
use super::slab::Slab;
use crate::life::pattern::{LEAF_LEVEL, NodeInterner, Tree};
use crate::life::{Grid, Pattern, Rect, TooLarge};
use crate::task::Progress;
use awake::Awake;
use compute::{ALL, Disturbed, Pass, Scratch};
use layout::{Layout, Place, SELF};

const TILE_LEVEL: u32 = LEAF_LEVEL + 1;

/// Rough nanoseconds for a tile's generation, beside the kernel's.
pub(super) const TILE_COST: u64 = 22;

/// A tile's record, its entry in the map of places with that map's slack and growth, and its place in the lists.
const BOOKKEEPING_BYTES: usize = size_of::<Tile>() + 96;

/// How many tiles are computed between two looks at whether the run is cancelled.
const BATCH: usize = 4096;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// In reading order, with its own index in the middle; 0 where there is none. All 0 while the tile is free.
    neighbours: [u32; 9],
    /// The neighbours that are 0 but could exist.
    missing: Disturbed,
    is_ragged: bool,
    place: Place,
}

pub(super) struct Tiles {
    layout: Layout,
    /// Tile 0 is empty for ever, and stands for every tile that does not exist.
    tiles: Vec<Tile>,
    now: Slab<Square>,
    other: Slab<Square>,
    by_place: HashMap<Place, u32>,
    free: Vec<u32>,
    awake: Awake,
    /// The tiles of the generation in flight, and how many of them are done.
    list: Vec<u32>,
    done: usize,
    spreading: Vec<(u32, Disturbed)>,
    scratch: Scratch,
    /// In the first generation the other buffer holds no real past, so no tile may fall asleep on it.
    is_first_generation: bool,
    computed_since_sweep: usize,
    pub(super) memory: usize,
}

impl Tiles {
    pub(super) fn import(pattern: &Pattern, grid: Grid, memory: usize, progress: &Progress) -> Result<Self, RunError> {
        let layout = Layout::new(grid);
        if !Self::might_fit(pattern, memory) {
            return Err(RunError::Memory { bytes: memory });
        }
        let shifted = pattern.translated(layout.shift().0, layout.shift().1)?.with_root_above(TILE_LEVEL);
        let mut engine = Self {
            layout,
            tiles: vec![Tile::default()],
            now: Slab::zeroed(1)?,
            other: Slab::zeroed(1)?,
            by_place: HashMap::default(),
            free: Vec::new(),
            awake: Awake::default(),
            list: Vec::new(),
            done: 0,
            spreading: Vec::new(),
            scratch: Scratch::default(),
            is_first_generation: true,
            computed_since_sweep: 0,
            memory,
        };
        engine.awake.make_room(1);
        engine.make_room(shifted.squares_in(Rect::UNIVERSE, TILE_LEVEL).count() + 1, progress)?;
        for (corner, tree) in shifted.squares_in(Rect::UNIVERSE, TILE_LEVEL) {
            RunError::check(progress)?;
            let index = engine.create((corner.x >> TILE_LEVEL, corner.y >> TILE_LEVEL), progress)?;
            let square = square_of(tree);
            let columns = square.0.as_flattened().iter().fold(0, |columns, row| columns | row);
            let disturbed = compute::disturbed_by(square.row(0), columns, square.row(63));
            engine.spreading.push((index, if engine.tiles[index as usize].is_ragged { ALL } else { disturbed }));
            engine.now[index as usize] = square;
            engine.awake.wake(index);
        }
        Ok(engine)
    }

    /// False if even tiles of four leaves each would not fit.
    pub(super) fn might_fit(pattern: &Pattern, memory: usize) -> bool {
        pattern.root().0.leaves() / 4 <= (memory / (2 * size_of::<Square>() + BOOKKEEPING_BYTES)) as u64
    }

    pub(super) fn export(&self, progress: &Progress) -> Result<Pattern, RunError> {
        let mut interner = NodeInterner::default();
        let mut squares = Vec::new();
        for (tile, square) in self.tiles.iter().zip(&*self.now).filter(|(_, square)| **square != Square::EMPTY) {
            RunError::check(progress)?;
            #[expect(clippy::cast_possible_truncation, reason = "a leaf takes half of each row")]
            let tree = interner.branch_with(|interner, quarter| {
                interner.leaf(std::array::from_fn(|y| (square.row(quarter / 2 * 32 + y) >> (quarter % 2 * 32)) as u32))
            })?;
            squares.push((tile.place, tree));
        }
        let (dx, dy) = self.layout.shift();
        Ok(crate::task::block_on(Pattern::from_squares(interner, squares, TILE_LEVEL, progress))?
            .translated(-dx, -dy)?)
    }

    pub(super) fn population(&self, kernel: &Kernel) -> u128 {
        fearless_simd::dispatch!(kernel.level, simd => compute::population(simd, &self.now[..self.tiles.len()])).into()
    }

    /// Advances by one generation, and says how many tiles it computed. If none, the pattern repeats every two.
    /// After an error the pattern is as it was, and the call can be repeated.
    pub(super) fn step(&mut self, kernel: &mut Kernel, progress: &Progress) -> Result<usize, RunError> {
        if self.done == self.list.len() {
            self.wake_new_neighbours(progress)?;
            if self.computed_since_sweep > 64 * self.tiles.len() {
                self.free_empty_tiles();
            }
            self.awake.drain_into(&mut self.list);
            self.done = 0;
        }
        while self.done < self.list.len() {
            RunError::check(progress)?;
            let batch = &self.list[self.done..self.list.len().min(self.done + BATCH)];
            let (tiles, awake, spreading) = (&*self.tiles, &mut self.awake, &mut self.spreading);
            let mut pass = Pass {
                layout: self.layout,
                tiles,
                now: &self.now,
                next: &mut self.other,
                awake,
                spreading,
                scratch: &mut self.scratch,
            };
            with_circuit!(kernel, simd, circuit => pass.run(simd, circuit, batch));
            self.done += batch.len();
        }
        if std::mem::take(&mut self.is_first_generation) {
            self.list.iter().for_each(|&tile| self.awake.wake(tile));
        }
        std::mem::swap(&mut self.now, &mut self.other);
        self.computed_since_sweep += self.list.len();
        Ok(self.list.len())
    }

    fn wake_new_neighbours(&mut self, progress: &Progress) -> Result<(), RunError> {
        while let Some(&(index, disturbed)) = self.spreading.last() {
            RunError::check(progress)?;
            for direction in (0..9).filter(|direction| disturbed >> direction & 1 == 1) {
                let tile = &self.tiles[index as usize];
                let neighbour = match (tile.neighbours[direction], self.layout.neighbour(tile.place, direction)) {
                    (0, Some(place)) => self.create(place, progress)?,
                    (neighbour, _) => neighbour,
                };
                self.awake.wake(neighbour);
            }
            self.spreading.pop();
        }
        Ok(())
    }

    fn create(&mut self, place: Place, progress: &Progress) -> Result<u32, RunError> {
        if !Layout::is_in_universe(place) {
            return Err(TooLarge::Coordinate.into());
        }
        if self.free.is_empty() {
            self.make_room(self.tiles.len() + 1, progress)?;
        }
        let index = match self.free.pop() {
            Some(index) => index,
            None => {
                self.tiles.push(Tile::default());
                u32::try_from(self.tiles.len() - 1).map_err(|_| TooLarge::Pattern)?
            }
        };
        self.by_place.insert(place, index);
        let mut tile = Tile { place, is_ragged: self.layout.ragged(place).is_some(), ..Tile::default() };
        for direction in 0..9 {
            let Some(beside) = self.layout.neighbour(place, direction) else { continue };
            if let Some(&neighbour) = self.by_place.get(&beside) {
                tile.neighbours[direction] = neighbour;
                self.tiles[neighbour as usize].neighbours[8 - direction] = index;
                self.tiles[neighbour as usize].missing &= !(1 << (8 - direction));
            } else {
                tile.missing |= 1 << direction;
            }
        }
        self.tiles[index as usize] = tile;
        Ok(index)
    }

    pub(super) fn count(&self) -> usize {
        self.by_place.len()
    }

    fn bytes_for(capacity: usize) -> usize {
        2 * Slab::<Square>::bytes_for(capacity) + capacity * BOOKKEEPING_BYTES
    }

    fn make_room(&mut self, needed: usize, progress: &Progress) -> Result<(), RunError> {
        if needed <= self.now.len().min(self.other.len()) {
            return Ok(());
        }
        // While a buffer is being copied there are two of it.
        let used = self.tiles.len();
        let while_copying = Self::bytes_for(used) + Slab::<Square>::bytes_for(used);
        let wishes = [2 * needed, needed + needed / 2, needed + needed / 8, needed + needed / 32];
        let capacity =
            (wishes.into_iter().find(|&capacity| Self::bytes_for(capacity).max(while_copying) <= self.memory))
                .ok_or(RunError::Memory { bytes: self.memory })?;
        self.awake.make_room(capacity);
        self.tiles.reserve_exact(capacity - used);
        self.now = self.now.resized(capacity, used, progress)?;
        self.other = self.other.resized(capacity, used, progress)?;
        Ok(())
    }

    /// Without this, each escaping glider would leave a trail of tiles behind it.
    fn free_empty_tiles(&mut self) {
        self.computed_since_sweep = 0;
        let (now, other) = (&*self.now, &*self.other);
        for at in 1..self.tiles.len() {
            let Tile { neighbours, place, .. } = self.tiles[at];
            let index = neighbours[SELF];
            if index == 0 || self.awake.contains(index) || now[at] != Square::EMPTY || other[at] != Square::EMPTY {
                continue;
            }
            for (direction, &neighbour) in neighbours.iter().enumerate().filter(|&(_, &neighbour)| neighbour != 0) {
                self.tiles[neighbour as usize].neighbours[8 - direction] = 0;
                self.tiles[neighbour as usize].missing |= 1 << (8 - direction);
            }
            self.by_place.remove(&place);
            self.free.push(index);
        }
    }
}

fn square_of(tree: &Tree) -> Square {
    let leaves = tree.children().each_ref().map(Tree::rows_or_dead);
    let mut square = Square::EMPTY;
    for y in 0..64 {
        let (west, east) = (leaves[y / 32 * 2], leaves[y / 32 * 2 + 1]);
        square.set_row(y, u64::from(west[y % 32]) | u64::from(east[y % 32]) << 32);
    }
    square
}
