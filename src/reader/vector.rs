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
    let mut total = 0;
    if let (1, Some(&off), Some(&on)) =
        (period, off_symbols.first(), on_symbols.first().or(off_symbols.first()))
    {
        total = read_two_symbols(simd, text, [off, on], canvas);
        text = &text[total..];
    }
    let (template, span) = (u8x64::from_slice(simd, &pattern.template), pattern.groups * period);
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

/// Reads `gap` and then `true` or `false`, for as long as the `gap` follows again. Counts the bytes and the cells.
pub(super) fn read_booleans(text: &[u8], gap: &[u8], canvas: &mut Canvas) -> (usize, usize) {
    const LOWER_CASE: u64 = 0x2020_2020_2020_2020;
    let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let load = |at: usize| text.get(at..)?.first_chunk().map(|&bytes| u64::from_le_bytes(bytes));
    let (yes, no, between) = (word(b"true"), word(b"false"), word(gap));
    let (mut bytes, mut total, mut cells) = (0, 0, 0);
    while let Some(letters) = load(bytes + gap.len()).map(|letters| letters | LOWER_CASE) {
        let is_on = letters & low_bits(32) == yes;
        let end = bytes + gap.len() + 5 - usize::from(is_on);
        let is_word = is_on || letters & low_bits(40) == no;
        if !is_word || load(end).is_none_or(|next| next & low_bits(8 * gap.len()) != between) {
            break;
        }
        cells |= u64::from(is_on) << (total % 64);
        (bytes, total) = (end, total + 1);
        if total % 64 == 0 {
            canvas.push(std::mem::take(&mut cells), 64);
        }
    }
    if total % 64 > 0 {
        canvas.push(cells, total % 64);
    }
    (bytes, total)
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
