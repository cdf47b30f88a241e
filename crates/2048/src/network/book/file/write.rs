//! Writing the book's file.

use std::collections::BTreeMap;

use super::{
    BySum, COUNT_ORDER, ROW_ORDER, SIGNATURE, STEPS, SUMS, by_sum, gap_order, halves, sum_of,
};
use crate::bitboard::Bitboard;
use crate::bits::{BitWriter, best_order};
use crate::network::file::seal;

/// A file of these boards, each as the late network sees it, and their risks.
pub fn write(risks: &[(Bitboard, f32)]) -> Vec<u8> {
    let mut layers: BTreeMap<u32, BTreeMap<[u32; 2], f32>> = BTreeMap::new();
    for &(board, risk) in risks {
        layers.entry(board.tile_sum()).or_default().insert(halves(board), risk);
    }
    let [tops, bottoms] = [0, 1].map(|half| in_order(risks.iter().map(|it| halves(it.0)[half])));
    let rows = in_order(bottoms.iter().copied().flat_map(rows_of));
    let (last_rows, bottoms) = (by_sum(&rows), by_sum(&bottoms));

    let (mut index, mut boards) = (BitWriter::default(), BitWriter::default());
    write_places(&mut index, rows.iter().map(|&row| row as usize), 1 << 16);
    index.write(tops.len() as u32, COUNT_ORDER);
    tops.iter().copied().flat_map(rows_of).for_each(|row| index.write(row, ROW_ORDER));
    write_places(&mut index, bottoms.keys().map(|&sum| sum as usize), SUMS);
    for halves in bottoms.values() {
        write_pairs(&mut index, halves.iter().copied().map(rows_of), &rows, &last_rows);
    }
    write_places(&mut index, layers.keys().map(|&sum| sum as usize), SUMS);
    for layer in layers.values() {
        let start = boards.position();
        write_pairs(&mut boards, layer.keys().copied(), &tops, &bottoms);
        write_risks(&mut boards, layer.values().copied());
        index.write((boards.position() - start) as u32, ROW_ORDER);
    }
    // The padding lets the reader always take a whole word.
    seal(SIGNATURE, &[index.finish(), boards.finish(), vec![0; 8]].concat())
}

fn rows_of(half: u32) -> [u32; 2] {
    [half >> 16, half & 0xffff]
}

fn in_order(parts: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut parts = Vec::from_iter(parts);
    parts.sort_unstable();
    parts.dedup();
    parts
}

fn write_places(bits: &mut BitWriter, places: impl ExactSizeIterator<Item = usize>, all: usize) {
    let (order, mut next) = (gap_order(places.len(), all), 0);
    bits.write(places.len() as u32 - 1, COUNT_ORDER);
    for place in places {
        bits.write((place - next) as u32, order);
        next = place + 1;
    }
}

fn write_pairs(
    bits: &mut BitWriter,
    pairs: impl Iterator<Item = [u32; 2]>,
    firsts: &[u32],
    seconds: &BySum,
) {
    let place = |parts: &[u32], part| parts.partition_point(|&other| other < part);
    let pairs = Vec::from_iter(pairs);
    let groups = Vec::from_iter(pairs.chunk_by(|a, b| a[0] == b[0]));
    write_places(bits, groups.iter().map(|group| place(firsts, group[0][0])), firsts.len());
    for group in groups {
        let seconds = &seconds[&sum_of(group[0][1])];
        write_places(bits, group.iter().map(|pair| place(seconds, pair[1])), seconds.len());
    }
}

/// Each as its change from the one before, with the sign in the lowest bit.
fn write_risks(bits: &mut BitWriter, risks: impl Iterator<Item = f32>) {
    let mut last = 0;
    let changes = Vec::from_iter(risks.map(|risk| {
        let steps = (risk.sqrt() * STEPS).round() as i32;
        let change = steps - std::mem::replace(&mut last, steps);
        (change << 1 ^ change >> 31) as u32
    }));
    let order = best_order(&changes);
    bits.write(order, COUNT_ORDER);
    changes.into_iter().for_each(|change| bits.write(change, order));
}

#[cfg(test)]
mod tests {
    use super::super::Contents;
    use super::*;
    use crate::network::file::read_body;

    fn sample(random: &mut fastrand::Rng) -> (BTreeMap<u64, f32>, Vec<u8>) {
        let board = |_| (random.u64(..) & 0x1133_3337_7000_7000 | 0x00ab_09bb, random.f32());
        let risks = BTreeMap::from_iter((0..2000).map(board));
        let file = write(&Vec::from_iter(risks.iter().map(|(&it, &risk)| (Bitboard(it), risk))));
        (risks, read_body(&file[..], SIGNATURE).unwrap())
    }

    #[test]
    fn the_file_has_its_boards_and_no_others() {
        let (risks, body) = sample(&mut fastrand::Rng::with_seed(1));
        let contents = Contents::checked(body.into()).unwrap();
        for (&board, risk) in &risks {
            assert!((contents.risk(Bitboard(board)).unwrap() - risk).abs() <= 1.0 / STEPS);
            // The same tiles, with the last two rows swapped.
            let other =
                board as u32 as u64 | u64::from(((board >> 32) as u32).rotate_left(16)) << 32;
            assert_eq!(contents.risk(Bitboard(other)).is_some(), risks.contains_key(&other));
        }
    }

    #[test]
    fn a_body_that_makes_no_sense_is_refused_or_gives_chances() {
        let random = &mut fastrand::Rng::with_seed(2);
        let (risks, body) = sample(random);
        for length in [0, 8, body.len() / 2, body.len() - 9] {
            assert!(Contents::checked(body[..length].to_vec().into()).is_err());
        }
        for _ in 0..100 {
            let mut body = body.clone();
            let place = random.usize(..body.len());
            body[place] = random.u8(..);
            let contents = Contents::lazy(body.into());
            let mut found = risks.keys().filter_map(|&board| contents.risk(Bitboard(board)));
            assert!(found.all(|risk| (0.0..=1.0).contains(&risk)));
        }
    }
}
