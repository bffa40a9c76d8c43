//! Reads 64 bytes at a time for as long as the text repeats itself.
//!
//! Nearly all of a large file is one group over and over: a cell, a cell and a comma, or a short row and
//! its line end. Comparing a block with the symbols met so far, and with a template of the gaps, gives
//! one bit a byte. Whatever breaks the pattern is left to the byte-by-byte code, which alone reports errors.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::canvas::Canvas;
use crate::grid::{low_bits, set_bits};

pub(super) const BLOCK: usize = 64;

/// Stands for any cell in a group. It is never part of a gap.
pub(super) const CELL: u8 = 0;

/// A group of cells and gaps, as many times as fit in a block.
struct Pattern {
    group: Vec<u8>,
    cells_in_group: usize,
    template: [u8; BLOCK],
    /// Which bytes of a block are cells.
    cells: u64,
    /// Which cells move down by 1, 2, 4 and so on, for all to end up side by side.
    moves: [u64; 6],
}

impl Pattern {
    fn new(group: &[u8]) -> Self {
        let template: [u8; BLOCK] = std::array::from_fn(|index| group[index % group.len()]);
        let (mut cells, mut moves) = (0, [0; 6]);
        for (rank, index) in (0..BLOCK).filter(|&index| template[index] == CELL).enumerate() {
            cells |= 1 << index;
            for stage in set_bits((index - rank) as u64) {
                moves[stage] |= 1 << (index - (index - rank) % (1 << stage));
            }
        }
        let cells_in_group = (cells & low_bits(group.len())).count_ones() as usize;
        Self { group: group.into(), cells_in_group, template, cells, moves }
    }

    /// Pushes the first `groups` groups of a block, with their gaps squeezed out.
    #[inline]
    fn push(&self, canvas: &mut Canvas, on: u64, groups: usize) {
        let shift =
            |cells: u64, (stage, moves): (usize, u64)| cells & !moves | (cells & moves) >> (1 << stage);
        let count = groups * self.cells_in_group;
        if count > 0 {
            canvas.push(
                self.moves.into_iter().enumerate().fold(on & self.cells, shift) & low_bits(count),
                count,
            );
        }
    }
}

pub(super) struct Runs {
    level: Level,
    /// The off and the on symbols that this file has used: seldom more than one of each.
    symbols: [Vec<u8>; 2],
    /// A file needs one pattern within rows and, if they are short, one across them.
    patterns: [Pattern; 2],
}

impl Runs {
    pub fn new() -> Self {
        let patterns = [Pattern::new(&[CELL]), Pattern::new(&[CELL])];
        Self { level: Level::new(), symbols: [Vec::new(), Vec::new()], patterns }
    }

    #[inline]
    pub fn learn(&mut self, symbol: u8, on: bool) {
        let known = &mut self.symbols[usize::from(on)];
        if !known.contains(&symbol) {
            known.push(symbol);
        }
    }

    /// Pushes the cells of the groups that `text` starts with, and counts the groups. One fits in a block.
    pub fn read(&mut self, text: &[u8], group: &[u8], canvas: &mut Canvas) -> usize {
        if text.len() < BLOCK {
            return 0;
        }
        let pattern = &mut self.patterns[usize::from(group.ends_with(b"\n"))];
        if !pattern.group.iter().eq(group) {
            *pattern = Pattern::new(group);
        }
        dispatch!(self.level, simd => read_groups(simd, text, &self.symbols, pattern, canvas))
    }
}

#[expect(clippy::inline_always, reason = "the code is compiled for each instruction set only when inlined")]
#[inline(always)]
fn read_groups<S: Simd>(
    simd: S,
    mut text: &[u8],
    [off_symbols, on_symbols]: &[Vec<u8>; 2],
    pattern: &Pattern,
    canvas: &mut Canvas,
) -> usize {
    let (period, groups) = (pattern.group.len(), BLOCK / pattern.group.len());
    let mut total = 0;
    if let (1, Some(&off), Some(&on)) =
        (period, off_symbols.first(), on_symbols.first().or(off_symbols.first()))
    {
        total = read_two_symbols(simd, text, [off, on], canvas);
        text = &text[total..];
    }
    let (template, span) = (u8x64::from_slice(simd, &pattern.template), groups * period);
    while let Some(block) = text.first_chunk::<BLOCK>() {
        let block = u8x64::from_slice(simd, block);
        let (mut on, mut off) = (0, 0);
        for &symbol in on_symbols {
            on |= block.simd_eq(u8x64::splat(simd, symbol)).to_bitmask();
        }
        for &symbol in off_symbols {
            off |= block.simd_eq(u8x64::splat(simd, symbol)).to_bitmask();
        }
        let as_expected = (on | off) & pattern.cells | block.simd_eq(template).to_bitmask() & !pattern.cells;
        let matched = as_expected.trailing_ones() as usize;
        if matched < span {
            pattern.push(canvas, on, matched / period);
            return total + matched / period;
        }
        pattern.push(canvas, on, groups);
        total += groups;
        text = &text[span..];
    }
    total
}

/// The commonest case, with nothing to squeeze out: whole blocks of one off and one on symbol.
#[expect(clippy::inline_always, reason = "the code is compiled for each instruction set only when inlined")]
#[inline(always)]
fn read_two_symbols<S: Simd>(simd: S, text: &[u8], [off, on]: [u8; 2], canvas: &mut Canvas) -> usize {
    let (off, on, mut total) = (u8x64::splat(simd, off), u8x64::splat(simd, on), 0);
    for part in text.chunks(32 * BLOCK) {
        let (mut words, mut count) = ([0; 32], 0);
        for (word, block) in words.iter_mut().zip(part.chunks_exact(BLOCK)) {
            let block = u8x64::from_slice(simd, block);
            let is_off = block.simd_eq(off).to_bitmask();
            if is_off | block.simd_eq(on).to_bitmask() != u64::MAX {
                break;
            }
            (*word, count) = (!is_off, count + 1);
        }
        canvas.push_words(&words[..count]);
        total += count * BLOCK;
        if count < words.len() {
            break;
        }
    }
    total
}
