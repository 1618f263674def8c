//! An isotropic rule, compiled into a decision diagram over the nine cells of a neighbourhood.

use fearless_simd::{Simd, prelude::*};

use super::gates::select;
use super::{Circuit, Square, Summary, Vector};
use crate::life::Rule;

/// The earlier values to take for each state of two cells. Testing two at once halves the stores, which are the cost.
type Gate = [usize; 4];

/// For each pair of cells in the order of evaluation, the gates that test it.
type Layers = Vec<([usize; 2], Vec<Gate>)>;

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

    /// Quarters the truth table once for each pair of cells, sharing the gates that are alike.
    fn in_order(rule: &Rule, order: [usize; 9]) -> Self {
        let neighbourhood = |index: usize| (0..9).fold(0, |around, bit| around | (index >> bit & 1) << order[bit]);
        // The ninth cell is paired with itself, so the table has a tenth bit that changes nothing.
        let mut table: Vec<usize> = (0..1024).map(|index| usize::from(rule.next(neighbourhood(index)))).collect();
        let (mut layers, mut made) = (Layers::new(), CONSTANTS);
        for cells in order.chunks(2) {
            let mut gates: Vec<Gate> = Vec::new();
            let mut value_of = |gate: &Gate| match gates.iter().position(|known| known == gate) {
                _ if *gate == [gate[0]; 4] => gate[0],
                Some(index) => made + index,
                None => {
                    gates.push(*gate);
                    made + gates.len() - 1
                }
            };
            table = table.as_chunks().0.iter().map(&mut value_of).collect();
            made += gates.len();
            layers.push(([cells[0], cells[cells.len() - 1]], gates));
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
        let (mut planes, mut second_planes) = ([Vector::splat(simd, 0); 8], [Vector::splat(simd, 0); 8]);
        let mut made = CONSTANTS;
        for ([first, second], gates) in &self.layers {
            for k in 0..8 {
                (planes[k], second_planes[k]) = (rows[k + first / 3][first % 3], rows[k + second / 3][second % 3]);
            }
            for &[a, b, c, d] in gates {
                let (earlier, later) = self.values.split_at_mut(made);
                let (a, b, c, d, out) = (&earlier[a], &earlier[b], &earlier[c], &earlier[d], &mut later[0]);
                for k in 0..8 {
                    let if_dead = select(simd, planes[k], b.load(simd, k), a.load(simd, k));
                    let if_alive = select(simd, planes[k], d.load(simd, k), c.load(simd, k));
                    select(simd, second_planes[k], if_alive, if_dead).store_array(&mut out.0[k]);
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
