//! The whole state of training as a file.
//!
//! After the signature and version come the count of moves, the learning curve and the weights,
//! then a CRC-32 of those three. Weights go 64 at a time: a mask of the ones that training has
//! touched, then each of those with its error record. Numbers are little-endian.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::sync::atomic::Ordering::Relaxed;

use crc32fast::Hasher;

use super::file::{NetworkError, read_array, read_signature};
use super::learner::Learner;
use super::train::Lesson;

const SIGNATURE: &[u8; 16] = b"tuibox 2048 ckp\n";
const VERSION: u32 = 1;

const GROUP: usize = u64::BITS as usize;
const WEIGHT_BYTES: usize = 12;
const BUFFER: usize = 1 << 20;

pub(super) fn write(
    learner: &Learner,
    moves: u64,
    curve: &[Lesson],
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER, output);
    output.write_all(SIGNATURE)?;
    output.write_all(&VERSION.to_le_bytes())?;
    let mut checksum = Hasher::new();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        output.write_all(bytes)
    };
    let points = curve.iter().flat_map(|lesson| [lesson.moves, lesson.games, lesson.points]);
    for number in [moves, curve.len() as u64].into_iter().chain(points) {
        put(&number.to_le_bytes())?;
    }
    let mut touched = Vec::new();
    for (weights, records) in learner.weights.chunks(GROUP).zip(learner.records.chunks(GROUP)) {
        let mut mask = 0_u64;
        touched.clear();
        for (place, (weight, record)) in weights.iter().zip(records).enumerate() {
            let record = record.load(Relaxed);
            if record != 0 {
                mask |= 1 << place;
                touched.extend(weight.load(Relaxed).to_le_bytes());
                touched.extend(record.to_le_bytes());
            }
        }
        put(&mask.to_le_bytes())?;
        put(&touched)?;
    }
    output.write_all(&checksum.finalize().to_le_bytes())?;
    output.flush()
}

pub(super) fn read(input: impl Read) -> Result<(Learner, u64, Vec<Lesson>), NetworkError> {
    let mut input = BufReader::with_capacity(BUFFER, input);
    read_signature(&mut input, SIGNATURE, VERSION)?;
    let mut input = Checked { input, checksum: Hasher::new() };
    let moves = input.number()?;
    let mut curve = Vec::new();
    for _ in 0..input.number()? {
        let (moves, games, points) = (input.number()?, input.number()?, input.number()?);
        curve.push(Lesson { moves, games, points });
    }
    let learner = Learner::new().ok_or(NetworkError::Memory)?;
    let mut buffer = [0; GROUP * WEIGHT_BYTES];
    for (weights, records) in learner.weights.chunks(GROUP).zip(learner.records.chunks(GROUP)) {
        let mut mask = input.number()?;
        let touched = &mut buffer[..mask.count_ones() as usize * WEIGHT_BYTES];
        input.fill(touched)?;
        let mut touched = &touched[..];
        while mask != 0 {
            let place = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            weights[place].store(u32::from_le_bytes(read_array(&mut touched)?), Relaxed);
            records[place].store(u64::from_le_bytes(read_array(&mut touched)?), Relaxed);
        }
    }
    if u32::from_le_bytes(read_array(&mut input.input)?) != input.checksum.finalize() {
        return Err(NetworkError::Damaged);
    }
    Ok((learner, moves, curve))
}

/// Keeps the checksum of what it reads.
struct Checked<R> {
    input: R,
    checksum: Hasher,
}

impl<R: Read> Checked<R> {
    fn fill(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.input.read_exact(bytes)?;
        self.checksum.update(bytes);
        Ok(())
    }

    fn number(&mut self) -> io::Result<u64> {
        let mut bytes = [0; 8];
        self.fill(&mut bytes)?;
        Ok(u64::from_le_bytes(bytes))
    }
}
