//! Reads `true,false,true` 64 bytes at a time.
//!
//! The words differ in length, so no template fits. Instead masks say where a word starts, and where each
//! word says that the next one should. The text is good up to the first place where the two disagree.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{canvas::Canvas, vector::BLOCK};
use crate::grid::{low_bits, set_bits};

/// Blocks overlap by more than a word and two gaps. A fixed stride lets the next load start early.
const STRIDE: usize = 48;

/// Pushes each `gap` and word that `text` starts with, if the `gap` follows again. Counts the bytes and the cells.
pub(super) fn read_booleans(text: &[u8], gap: &[u8], canvas: &mut Canvas) -> (usize, usize) {
    dispatch!(Level::new(), simd => read_blocks(simd, text, gap, canvas))
}

#[expect(clippy::inline_always, reason = "the code is compiled for each instruction set only when inlined")]
#[inline(always)]
fn read_blocks<S: Simd>(simd: S, text: &[u8], gap: &[u8], canvas: &mut Canvas) -> (usize, usize) {
    let (mut bytes, mut total, mut expected) = (0, 0, 1u64);
    while let Some(block) = text[bytes..].first_chunk::<BLOCK>() {
        let block = u8x64::from_slice(simd, block);
        let (gaps, lower_case) = (find(simd, block, gap), block | u8x64::splat(simd, 0x20));
        let (on_length, off_length) = (gap.len() + "true".len(), gap.len() + "false".len());
        let on = gaps & find(simd, lower_case, b"true") >> gap.len() & gaps >> on_length;
        let off = gaps & find(simd, lower_case, b"false") >> gap.len() & gaps >> off_length;
        let (on, off) = (on & low_bits(STRIDE), off & low_bits(STRIDE));
        expected |= on << on_length | off << off_length;
        let good = (expected & !(on | off)).trailing_zeros() as usize;
        let starts = (on | off) & expected & low_bits(good);
        let cells =
            set_bits(starts).enumerate().fold(0, |cells, (rank, bit)| cells | (on >> bit & 1) << rank);
        if starts != 0 {
            canvas.push(cells, starts.count_ones() as usize);
        }
        total += starts.count_ones() as usize;
        if good < STRIDE {
            return (bytes + good, total);
        }
        (bytes, expected) = (bytes + STRIDE, 1 << (good - STRIDE));
    }
    (bytes + expected.trailing_zeros() as usize, total)
}

/// Where in the block `word` starts.
#[expect(clippy::inline_always, reason = "the code is compiled for each instruction set only when inlined")]
#[inline(always)]
fn find<S: Simd>(simd: S, block: u8x64<S>, word: &[u8]) -> u64 {
    let mut starts = u64::MAX;
    for (offset, &byte) in word.iter().enumerate() {
        starts &= block.simd_eq(u8x64::splat(simd, byte)).to_bitmask() >> offset;
    }
    starts
}
