//! An isotropic rule, compiled into a decision diagram over the nine cells of a neighbourhood.

use fearless_simd::{Simd, prelude::*};

use super::gates::select;
use super::{Circuit, Square, Summary, Vector};
use crate::life::Rule;

/// The values of two earlier gates: the one to take where the cell is dead, and where it is alive.
type Gate = [usize; 2];

/// For each cell of the neighbourhood in the order of evaluation, the gates that test it.
type Layers = Vec<(usize, Vec<Gate>)>;

/// Values 0 and 1 are the constants; each gate makes the next.
const CONSTANTS: usize = 2;

pub(in crate::engine) struct Diagram {
    layers: Layers,
    output: usize,
    values: Vec<Square>,
}

impl Diagram {
    pub(super) fn new(rule: &Rule) -> Self {
        // The size depends much on the order of the cells, so swap pairs for as long as that helps.
        let mut order = [4, 0, 1, 2, 5, 8, 7, 6, 3];
        let mut best = Self::in_order(rule, order);
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for (a, b) in (0..9).flat_map(|a| (0..a).map(move |b| (a, b))) {
                order.swap(a, b);
                let candidate = Self::in_order(rule, order);
                if candidate.gates() < best.gates() {
                    (best, improved) = (candidate, true);
                } else {
                    order.swap(a, b);
                }
            }
        }
        best.values = vec![Square::EMPTY; CONSTANTS + best.gates()];
        best.values[1] = Square([[u64::MAX; 8]; 8]);
        best
    }

    /// Halves the truth table once for each cell, sharing the gates that are alike.
    fn in_order(rule: &Rule, order: [usize; 9]) -> Self {
        let neighbourhood = |index: usize| (0..9).fold(0, |around, bit| around | (index >> bit & 1) << order[bit]);
        let mut table: Vec<usize> = (0..512).map(|index| usize::from(rule.next(neighbourhood(index)))).collect();
        let (mut layers, mut made) = (Layers::new(), CONSTANTS);
        for cell in order {
            let mut gates: Vec<Gate> = Vec::new();
            let mut value_of = |gate: &Gate| match gates.iter().position(|known| known == gate) {
                _ if gate[0] == gate[1] => gate[0],
                Some(index) => made + index,
                None => {
                    gates.push(*gate);
                    made + gates.len() - 1
                }
            };
            table = table.as_chunks().0.iter().map(&mut value_of).collect();
            made += gates.len();
            layers.push((cell, gates));
        }
        Self { layers, output: table[0], values: Vec::new() }
    }

    pub(super) fn gates(&self) -> usize {
        self.layers.iter().map(|(_, gates)| gates.len()).sum()
    }
}

impl Circuit for Diagram {
    #[inline(always)]
    fn summarise<S: Simd>(_: S, left: Vector<S>, centre: Vector<S>, right: Vector<S>) -> Summary<S> {
        [left, centre, right]
    }

    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, rows: &[Summary<S>; 10]) -> [Vector<S>; 8] {
        let mut planes = [Vector::splat(simd, 0); 8];
        let mut made = CONSTANTS;
        for (cell, gates) in &self.layers {
            for (k, plane) in planes.iter_mut().enumerate() {
                *plane = rows[k + cell / 3][cell % 3];
            }
            for &[if_dead, if_alive] in gates {
                let (earlier, later) = self.values.split_at_mut(made);
                let (if_dead, if_alive, out) = (&earlier[if_dead], &earlier[if_alive], &mut later[0]);
                for (k, &plane) in planes.iter().enumerate() {
                    select(simd, plane, if_alive.load(simd, k), if_dead.load(simd, k)).store_array(&mut out.0[k]);
                }
                made += 1;
            }
        }
        for (k, plane) in planes.iter_mut().enumerate() {
            *plane = self.values[self.output].load(simd, k);
        }
        planes
    }
}
