//! Macrocell: Golly's quadtree, a node to a line. It is read and written without being expanded.
//!
//! Golly's y runs upwards inside, so the top-left cell of the root's south-east quarter is (0, 1), not (0, 0).

use foldhash::HashMap;

use super::comments::note_hash_line;
use super::error::FormatError;
use super::lines::{after, for_each_line, generation};
use super::loaded::Loaded;
use super::numbering::{Numbering, Square};
use super::output::Output;
use super::states::States;
use crate::language::tr;
use crate::life::limits::{MAX_LEAVES, MAX_NODES};
use crate::life::pattern::{Builder, LEAF_LEVEL, NodeInterner, Rows, Tree};
use crate::life::{Design, Pattern, Point, TooLarge};
use crate::task::Progress;

/// A leaf of ours takes up to 21 lines.
const MOST_LINES: usize = 21 * MAX_LEAVES + MAX_NODES;
/// A root may be padded far past its cells, but not past what `i128` can place.
const HIGHEST_LEVEL: u8 = 120;

enum Piece {
    /// Up to 8x8 cells, a byte to a row.
    Small(u64),
    /// 16x16 cells, as four lines' numbers.
    Quarters([u32; 4]),
    Tree(Tree),
}

#[derive(Default)]
struct Reader {
    loaded: Loaded,
    states: States,
    interner: NodeInterner,
    /// By line number, less one.
    pieces: Vec<Piece>,
    levels: Vec<u8>,
    is_used: Vec<bool>,
    has_timeline: bool,
}

pub(super) async fn read(text: &str, progress: &Progress) -> Result<Loaded, FormatError> {
    let mut reader = Reader::default();
    for_each_line(text, progress, |line| reader.read_line(line.trim())).await?;
    reader.finish(progress).await
}

impl Reader {
    fn read_line(&mut self, line: &str) -> Result<(), FormatError> {
        if line.is_empty() || self.pieces.is_empty() && after(line, "[M2]").is_some() {
            return Ok(());
        }
        if let Some(comment) = line.strip_prefix('#') {
            match comment.split_once(' ').unwrap_or((comment, "")) {
                ("R", rule) => self.states = States::read_rule(rule, &mut self.loaded)?,
                ("G", text) => self.loaded.design.generation = generation(text)?,
                ("FRAMES" | "FRAME", _) => self.has_timeline = true,
                _ => note_hash_line(&mut self.loaded.design, comment),
            }
            return Ok(());
        }
        if self.pieces.len() == MOST_LINES {
            return Err(TooLarge::Pattern.into());
        }
        let (level, piece) =
            if line.starts_with(['.', '*', '$']) { (3, read_leaf(line)?) } else { self.read_node(line)? };
        self.pieces.push(piece);
        self.levels.push(level);
        self.is_used.push(false);
        Ok(())
    }

    fn read_node(&mut self, line: &str) -> Result<(u8, Piece), FormatError> {
        let mut numbers = line.split_ascii_whitespace().map(|number| number.parse::<u32>().ok());
        let [Some(Some(level @ 1..)), Some(Some(nw)), Some(Some(ne)), Some(Some(sw)), Some(Some(se)), None] =
            std::array::from_fn(|_| numbers.next())
        else {
            return Err(FormatError::new(tr!("macrocell-node-is-five-whole")));
        };
        let level = u8::try_from(level).ok().filter(|&level| level <= HIGHEST_LEVEL).ok_or(TooLarge::Coordinate)?;
        let quarters = [nw, ne, sw, se];
        for number in quarters.into_iter().filter(|&number| number != 0 && level > 1) {
            match self.levels.get(number as usize - 1) {
                None => return Err(FormatError::new(tr!("macrocell-node-is-used-before", number))),
                Some(&found) if found != level - 1 => {
                    return Err(FormatError::new(tr!("macrocell-node-is-of-level", number, found, level = level - 1)));
                }
                Some(_) => self.is_used[number as usize - 1] = true,
            }
        }
        let piece = match u32::from(level) {
            1..=3 => {
                let mut bits = 0;
                for (quarter, number) in (0..).zip(quarters) {
                    let part = match self.piece(number) {
                        _ if level == 1 => u64::from(self.states.is_alive(number)?),
                        Some(Piece::Small(part)) => *part,
                        _ => 0,
                    };
                    bits |= part << ((quarter % 2 + quarter / 2 * 8) << (level - 1));
                }
                Piece::Small(bits)
            }
            4 => Piece::Quarters(quarters),
            LEAF_LEVEL => {
                let mut rows = [0; 32];
                self.paint_quarters(&mut rows, quarters, (0, 0), 16);
                Piece::Tree(self.interner.leaf(rows)?)
            }
            _ => {
                let children = quarters.map(|number| {
                    if let Some(Piece::Tree(tree)) = self.piece(number) { tree.clone() } else { Tree::Empty }
                });
                Piece::Tree(self.interner.branch(children)?)
            }
        };
        Ok((level, piece))
    }

    fn piece(&self, number: u32) -> Option<&Piece> {
        self.pieces.get((number as usize).checked_sub(1)?)
    }

    fn paint_quarters(&self, rows: &mut Rows, quarters: [u32; 4], (x, y): (usize, usize), half: usize) {
        for (quarter, number) in quarters.into_iter().enumerate() {
            self.paint(rows, self.piece(number), (x + quarter % 2 * half, y + quarter / 2 * half));
        }
    }

    fn paint(&self, rows: &mut Rows, piece: Option<&Piece>, (x, y): (usize, usize)) {
        match piece {
            Some(Piece::Small(bits)) => {
                rows[y..].iter_mut().zip(bits.to_le_bytes()).for_each(|(row, byte)| *row |= u32::from(byte) << x)
            }
            Some(Piece::Quarters(quarters)) => self.paint_quarters(rows, *quarters, (x, y), 8),
            Some(Piece::Tree(leaf)) => *rows = *leaf.rows_or_dead(),
            None => {}
        }
    }

    async fn finish(mut self, progress: &Progress) -> Result<Loaded, FormatError> {
        let Some(&level) = self.levels.last() else { return Ok(self.loaded) };
        let unused = self.is_used.iter().position(|used| !used).filter(|&index| index + 1 < self.pieces.len());
        if let Some(index) = unused.filter(|_| !self.has_timeline) {
            return Err(FormatError::new(tr!("macrocell-nothing-refers-to-node", index = index + 1)));
        }
        if self.has_timeline {
            self.loaded.warnings.push(tr!("macrocell-files-timeline-is-left").to_owned());
        }
        self.loaded.design.pattern = match self.pieces.pop() {
            Some(Piece::Tree(root)) if u32::from(level) > LEAF_LEVEL => {
                self.pieces = Vec::new();
                self.interner = NodeInterner::default();
                Pattern::from_shifted_root(&root, level.into(), 0, 1, progress).await?
            }
            small => {
                let mut rows = [0; 32];
                let mut builder = Builder::default();
                let half = 1i64 << (level - 1);
                self.paint(&mut rows, small.as_ref(), (0, 0));
                for (y, row) in (1 - half..).zip(rows) {
                    (0..32)
                        .filter(|x| row >> x & 1 == 1)
                        .try_for_each(|x| builder.add_cell(Point::new(x - half, y)))?;
                }
                builder.finish()?
            }
        };
        Ok(self.loaded)
    }
}

fn read_leaf(line: &str) -> Result<Piece, FormatError> {
    let mut bits = 0;
    let mut x = 0;
    let mut y = 0;
    for c in line.chars() {
        match c {
            '$' => {
                x = 0;
                y += 1;
            }
            '.' | '*' if x < 8 && y < 8 => {
                bits |= u64::from(c == '*') << (8 * y + x);
                x += 1;
            }
            '.' | '*' => return Err(FormatError::new(tr!("macrocell-leaf-node-is-at"))),
            _ => return Err(FormatError::new(tr!("macrocell-has-no-meaning-in", character = format!("{c:?}")))),
        }
    }
    if x == 0 { Ok(Piece::Small(bits)) } else { Err(FormatError::new(tr!("macrocell-leaf-node-must-end"))) }
}

pub(super) async fn write(design: &Design, output: &mut Output<'_>) -> Result<(), FormatError> {
    output.line(format_args!("[M2] (Glidery)\n#R {}", design.rule))?;
    if design.generation != 0 {
        output.line(format_args!("#G {}", design.generation))?;
    }
    output.about(design, ["#N ", "#O ", "#C "])?;
    let shifted = design.pattern.shifted_async(0, -1, output.progress).await?;
    let progress = output.progress;
    let mut writer = Writer { output, lines: 0, small: HashMap::default(), nodes: HashMap::default() };
    let write_square = |square: Square<'_>| match square {
        Square::Leaf(rows) => writer.part_of_leaf(rows, (0, 0), LEAF_LEVEL),
        Square::Branch { level, quarters } => writer.node(level, quarters),
    };
    Numbering::default().add(&shifted, progress, write_square).await.map(drop)
}

/// Each method writes a node unless an equal one is there already, and gives its number.
struct Writer<'a, 'b> {
    output: &'a mut Output<'b>,
    lines: u32,
    small: HashMap<[u8; 8], u32>,
    nodes: HashMap<[u32; 4], u32>,
}

impl Writer<'_, '_> {
    fn part_of_leaf(&mut self, rows: &Rows, (x, y): (usize, usize), level: u32) -> Result<u32, FormatError> {
        if level > 3 {
            let half = 1 << (level - 1);
            let mut quarters = [0; 4];
            for (quarter, number) in quarters.iter_mut().enumerate() {
                *number = self.part_of_leaf(rows, (x + quarter % 2 * half, y + quarter / 2 * half), level - 1)?;
            }
            return self.node(level, quarters);
        }
        let bytes: [u8; 8] = std::array::from_fn(|row| rows[y + row].to_le_bytes()[x / 8]);
        let Some(last_row) = bytes.iter().rposition(|&byte| byte != 0) else { return Ok(0) };
        if let Some(&number) = self.small.get(&bytes) {
            return Ok(number);
        }
        let mut line = Vec::with_capacity(73);
        for byte in &bytes[..=last_row] {
            line.extend(
                (0..8 - byte.leading_zeros()).map(|x| if byte >> x & 1 == 1 { b'*' } else { b'.' }).chain([b'$']),
            );
        }
        line.push(b'\n');
        self.output.bytes(&line)?;
        self.lines += 1;
        self.small.insert(bytes, self.lines);
        Ok(self.lines)
    }

    fn node(&mut self, level: u32, quarters: [u32; 4]) -> Result<u32, FormatError> {
        let [nw, ne, sw, se] = quarters;
        if let Some(&number) = self.nodes.get(&quarters).or((quarters == [0; 4]).then_some(&0)) {
            return Ok(number);
        }
        self.output.line(format_args!("{level} {nw} {ne} {sw} {se}"))?;
        self.lines += 1;
        self.nodes.insert(quarters, self.lines);
        Ok(self.lines)
    }
}
