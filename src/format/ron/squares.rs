//! The compact form: one table of distinct squares for the whole file, so that keyframes share what they have in common.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Deserializer, Serialize};

use super::syntax::{charge, for_each};
use crate::format::FormatError;
use crate::life::limits::{MAX_LEAVES, MAX_NODES};
use crate::life::pattern::{LEAF_LEVEL, MAX_LEVEL, Rows, Tree};
use crate::life::{Pattern, TooLarge};
use crate::task::Progress;

/// A level and four quarters. They number from 1 in `leaves` if the level is 6, and else in `nodes`; 0 is empty.
type NodeFile = (u32, u32, u32, u32, u32);

/// Room for the largest pattern and as much again, within what a reader will take.
const MOST_LEAVES: usize = 2 * MAX_LEAVES;
const MOST_NODES: usize = MAX_NODES + MAX_NODES / 4;

#[derive(Default, Serialize)]
#[serde(rename = "Squares")]
pub(super) struct SquaresFile {
    leaves: Vec<String>,
    nodes: Vec<NodeFile>,
}

pub(super) struct SquaresOut<'a> {
    file: SquaresFile,
    by_pointer: HashMap<usize, u32>,
    leaves: HashMap<Rows, u32>,
    nodes: HashMap<NodeFile, u32>,
    progress: &'a Progress,
    expected: usize,
}

impl<'a> SquaresOut<'a> {
    pub(super) fn new(progress: &'a Progress) -> Self {
        Self {
            file: SquaresFile::default(),
            by_pointer: HashMap::default(),
            leaves: HashMap::default(),
            nodes: HashMap::default(),
            progress,
            expected: 0,
        }
    }

    /// Gives the number of the root. The pattern must live until `finish`, since its pointers are remembered.
    pub(super) fn add(&mut self, pattern: &Pattern) -> Result<u32, FormatError> {
        let before = (self.file.leaves.len(), self.file.nodes.len());
        self.expected += pattern.weight() / Tree::LEAF_BYTES;
        let root = self.number(pattern.root().0, pattern.root().1)?;
        if self.file.leaves.len() - before.0 > MAX_LEAVES || self.file.nodes.len() - before.1 > MAX_NODES {
            return Err(TooLarge::Pattern.into());
        }
        Ok(root)
    }

    fn number(&mut self, tree: &Tree, level: u32) -> Result<u32, FormatError> {
        if let Some(&number) = self.by_pointer.get(&tree.id()).or(tree.is_empty().then_some(&0)) {
            return Ok(number);
        }
        FormatError::poll(self.progress, self.by_pointer.len(), self.expected)?;
        if self.file.leaves.len() == MOST_LEAVES || self.file.nodes.len() == MOST_NODES {
            return Err(TooLarge::Pattern.into());
        }
        let number = if let Some(rows) = tree.rows() {
            *self.leaves.entry(*rows).or_insert_with(|| append(&mut self.file.leaves, encode(rows)))
        } else {
            let mut quarter = |index: usize| self.number(&tree.children()[index], level - 1);
            let node = (level, quarter(0)?, quarter(1)?, quarter(2)?, quarter(3)?);
            *self.nodes.entry(node).or_insert_with(|| append(&mut self.file.nodes, node))
        };
        self.by_pointer.insert(tree.id(), number);
        Ok(number)
    }

    pub(super) fn finish(self) -> Option<SquaresFile> {
        (!self.file.nodes.is_empty()).then_some(self.file)
    }
}

fn append<T>(list: &mut Vec<T>, item: T) -> u32 {
    list.push(item);
    u32::try_from(list.len()).unwrap_or(u32::MAX)
}

/// A word that says which rows have live cells, and then those rows; all little-endian.
fn encode(rows: &Rows) -> String {
    let occupied = rows.iter().rev().fold(0u32, |bits, &row| bits << 1 | u32::from(row != 0));
    let words = std::iter::once(occupied).chain(rows.iter().copied().filter(|&row| row != 0));
    BASE64.encode(words.flat_map(u32::to_le_bytes).collect::<Vec<u8>>())
}

fn decode(text: &str) -> Option<Rows> {
    let bytes = BASE64.decode(text).ok()?;
    let (words, []) = bytes.as_chunks() else { return None };
    let mut words = words.iter().copied().map(u32::from_le_bytes);
    let (occupied, mut rows) = (words.next()?, [0; 32]);
    for (_, row) in rows.iter_mut().enumerate().filter(|(y, _)| occupied >> y & 1 == 1) {
        *row = words.next()?;
    }
    words.next().is_none().then_some(rows)
}

#[derive(Default, Deserialize)]
#[serde(rename = "Squares", deny_unknown_fields)]
pub(super) struct SquaresIn {
    #[serde(deserialize_with = "read_leaves")]
    leaves: Vec<Tree>,
    #[serde(deserialize_with = "read_nodes")]
    nodes: Vec<NodeFile>,
}

fn read_leaves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tree>, D::Error> {
    let mut leaves = Vec::new();
    for_each(deserializer, |text: String| {
        let rows = decode(&text).ok_or_else(|| FormatError::new(format!("leaf {} is damaged", leaves.len() + 1)))?;
        leaves.push(Tree::leaf(rows));
        if leaves.len() > MOST_LEAVES { Err(TooLarge::Pattern.into()) } else { Ok(charge(Tree::LEAF_BYTES)?) }
    })?;
    Ok(leaves)
}

fn read_nodes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<NodeFile>, D::Error> {
    let mut nodes = Vec::new();
    for_each(deserializer, |node: NodeFile| {
        nodes.push(node);
        if nodes.len() > MOST_NODES { Err(TooLarge::Pattern.into()) } else { Ok(charge(Tree::BRANCH_BYTES)?) }
    })?;
    Ok(nodes)
}

impl SquaresIn {
    pub(super) fn into_trees(self, progress: &Progress) -> Result<Trees, FormatError> {
        let mut nodes: Vec<(u32, Tree)> = Vec::with_capacity(self.nodes.len());
        for &(level, nw, ne, sw, se) in &self.nodes {
            FormatError::poll(progress, nodes.len(), self.nodes.len())?;
            let damaged = || {
                FormatError::new(format!(
                    "node {} in squares is damaged: its level or a quarter is wrong",
                    nodes.len() + 1
                ))
            };
            let quarter = |number: u32| match (number as usize).checked_sub(1) {
                _ if !(LEAF_LEVEL + 1..=MAX_LEVEL).contains(&level) => Err(damaged()),
                None => Ok(Tree::Empty),
                Some(index) if level == LEAF_LEVEL + 1 => self.leaves.get(index).cloned().ok_or_else(damaged),
                Some(index) => nodes
                    .get(index)
                    .filter(|(below, _)| below + 1 == level)
                    .map(|(_, tree)| tree.clone())
                    .ok_or_else(damaged),
            };
            let tree = Tree::branch([quarter(nw)?, quarter(ne)?, quarter(sw)?, quarter(se)?]);
            nodes.push((level, tree));
        }
        Ok(Trees { leaves: self.leaves.len(), nodes })
    }
}

/// A file's table of squares, read.
#[derive(Default)]
pub(super) struct Trees {
    leaves: usize,
    nodes: Vec<(u32, Tree)>,
}

impl Trees {
    pub(super) fn pattern(&self, root: u32) -> Result<Pattern, FormatError> {
        let (level, tree) = ((root as usize).checked_sub(1).and_then(|index| self.nodes.get(index)))
            .ok_or_else(|| FormatError::new(format!("there is no node {root} in squares")))?;
        if self.leaves > MAX_LEAVES || self.nodes.len() > MAX_NODES {
            let (mut leaves, mut nodes) = (HashSet::default(), HashSet::default());
            collect_distinct(tree, &mut leaves, &mut nodes);
            // Each such walk counts against the file's limit, or thousands of keyframes could make it take hours.
            charge(leaves.len() + nodes.len())?;
            if leaves.len() > MAX_LEAVES || nodes.len() > MAX_NODES {
                return Err(TooLarge::Pattern.into());
            }
        }
        let weight = usize::try_from(tree.leaves()).unwrap_or(usize::MAX).min(self.leaves)
            * (Tree::LEAF_BYTES + Tree::BRANCH_BYTES / 3);
        Ok(Pattern::from_root(tree.clone(), *level, weight)?)
    }
}

fn collect_distinct(tree: &Tree, leaves: &mut HashSet<usize>, nodes: &mut HashSet<usize>) {
    if tree.rows().is_some() {
        leaves.insert(tree.id());
    } else if !tree.is_empty() && nodes.insert(tree.id()) {
        tree.children().iter().for_each(|child| collect_distinct(child, leaves, nodes));
    }
}
