//! Reads 64 bytes at a time for as long as the text repeats itself.
//!
//! Nearly all of a large file is one group over and over: a cell, a cell and a comma, or a short row and
//! its line end. Comparing a block with the symbols met so far, and with a template of the gaps, gives
//! one bit a byte. Whatever breaks the pattern is left to the byte-by-byte code, which alone reports errors.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::canvas::Canvas;
use crate::grid::low_bits;

pub(super) const BLOCK: usize = 64;

/// `width` cells and then the bytes of `gap`, as many times as fit in a block.
struct Pattern {
    width: usize,
    gap: Vec<u8>,
    groups: usize,
    template: [u8; BLOCK],
    /// Which bytes of a block are cells.
    cells: u64,
}

impl Pattern {
    fn new(width: usize, gap: &[u8]) -> Self {
        let period = width + gap.len();
        let (mut template, mut cells) = ([0; BLOCK], 0);
        for (index, byte) in template.iter_mut().enumerate() {
            match (index % period).checked_sub(width) {
                Some(in_gap) => *byte = gap[in_gap],
                None => cells |= 1 << index,
            }
        }
        Self { width, gap: gap.into(), groups: BLOCK / period, template, cells }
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
        let patterns = [Pattern::new(1, b""), Pattern::new(1, b"")];
        Self { level: Level::new(), symbols: [Vec::new(), Vec::new()], patterns }
    }

    #[inline]
    pub fn learn(&mut self, symbol: u8, on: bool) {
        let known = &mut self.symbols[usize::from(on)];
        if !known.contains(&symbol) {
            known.push(symbol);
        }
    }

    /// Pushes the groups of `width` cells and a `gap` that `text` starts with, and counts them.
    pub fn read(&mut self, text: &[u8], width: usize, gap: &[u8], canvas: &mut Canvas) -> usize {
        if text.len() < BLOCK || width + gap.len() > BLOCK {
            return 0;
        }
        let pattern =
            &mut self.patterns[usize::from(gap.last().is_some_and(|&end| super::source::is_line_end(end)))];
        if pattern.width != width || !pattern.gap.iter().eq(gap) {
            *pattern = Pattern::new(width, gap);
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
    let (width, period) = (pattern.width, pattern.width + pattern.gap.len());
    let template = u8x64::from_slice(simd, &pattern.template);
    let span = pattern.groups * period;
    let mut total = 0;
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
            push_groups(canvas, on, matched / period, width, period);
            return total + matched / period;
        }
        push_groups(canvas, on, pattern.groups, width, period);
        total += pattern.groups;
        text = &text[span..];
    }
    total
}

/// Pushes the first `groups` groups of a block, with their gaps squeezed out.
#[inline]
fn push_groups(canvas: &mut Canvas, on: u64, groups: usize, width: usize, period: usize) {
    let cells = match (width, period) {
        (1, 1) => on,
        (1, 2) => even_bits(on),
        _ => (0..groups)
            .fold(0, |cells, group| cells | (on >> (group * period) & low_bits(width)) << (group * width)),
    };
    if groups > 0 {
        canvas.push(cells & low_bits(groups * width), groups * width);
    }
}

/// Bits 0, 2, 4 and so on, moved together.
#[inline]
fn even_bits(mut bits: u64) -> u64 {
    bits &= 0x5555_5555_5555_5555;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) & 0xffff_ffff
}
