//! The packed network file.
//!
//! After the header (signature, version, and the length and CRC-32 of the rest) come Exp-Golomb
//! codes: the length in bits of every page of weights, then the pages. A page that has non-zero
//! weights gives its precision and the orders of its codes, then for each such weight the gap
//! before it and its value.

use std::borrow::Cow;
use std::io::{self, Read};

use super::table::MAX_WEIGHT;
use super::tuples::WEIGHTS;
use crate::bits::{BitReader, BitWriter, best_order};

const SIGNATURE: &[u8; 16] = b"tuibox 2048 net\n";
const VERSION: u32 = 1;
pub(super) const HEADER: usize = 28;
const LENGTH_ORDER: u32 = 8;

/// The weights that share a precision and code orders, and are unpacked together.
pub(super) const PAGE: usize = 1 << 10;
pub(super) const PAGES: usize = WEIGHTS / PAGE;

/// Why a network or a training checkpoint cannot be loaded.
///
/// ```
/// use tuibox_2048::{Network, NetworkError};
///
/// let result = Network::read(&b"not a network"[..]);
/// assert!(matches!(result, Err(NetworkError::Foreign)));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// It does not begin as this kind of file does.
    #[error("this is another kind of file")]
    Foreign,
    /// It was written by a later release.
    #[error("the file has format version {version}, which needs a newer tuibox")]
    Version {
        /// The file's version.
        version: u32,
    },
    /// It ends too soon.
    #[error("the file is cut short")]
    Truncated,
    /// Its contents do not match its checksum, or make no sense.
    #[error("the file is damaged")]
    Damaged,
    /// The system refused the memory for the weights.
    #[error("there is not enough memory for the weights")]
    Memory,
    /// Reading failed.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for NetworkError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::Truncated } else { Self::Io(error) }
    }
}

/// Checks the start that networks and checkpoints share.
pub(super) fn read_signature(
    input: &mut impl Read,
    signature: &[u8; 16],
    known_version: u32,
) -> Result<(), NetworkError> {
    let mut start = Vec::new();
    input.by_ref().take(signature.len() as u64).read_to_end(&mut start)?;
    if start.is_empty() || !signature.starts_with(&start) {
        return Err(NetworkError::Foreign);
    }
    match u32::from_le_bytes(read_array(input)?) {
        version if version == known_version => Ok(()),
        version => Err(NetworkError::Version { version }),
    }
}

pub(super) fn read_array<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file, given every page in order.
#[derive(Default)]
pub(super) struct Encoder {
    lengths: BitWriter,
    pages: BitWriter,
}

impl Encoder {
    /// Each weight is its place in the page and its value, which is to be shifted left by `shift`.
    pub fn page(&mut self, weights: &[(u16, i16)], shift: u32) {
        let start = self.pages.position();
        if !weights.is_empty() {
            let mut next = 0;
            let gap = |&(place, _): &(u16, i16)| {
                u32::from(place - std::mem::replace(&mut next, place + 1))
            };
            let gaps: Vec<u32> = weights.iter().map(gap).collect();
            let values: Vec<u32> = weights.iter().map(|&(_, value)| fold_sign(value)).collect();
            let (gap_order, value_order) = (best_order(&gaps), best_order(&values));
            for number in [shift, gap_order, value_order] {
                self.pages.write(number, 1);
            }
            for (gap, value) in gaps.into_iter().zip(values) {
                self.pages.write(gap, gap_order);
                self.pages.write(value, value_order);
            }
        }
        self.lengths.write((self.pages.position() - start) as u32, LENGTH_ORDER);
    }

    pub fn finish(self) -> Vec<u8> {
        // The padding lets the reader always take a whole word.
        seal(SIGNATURE, &[self.lengths.finish(), self.pages.finish(), vec![0; 8]].concat())
    }
}

pub(super) fn seal(signature: &[u8; 16], body: &[u8]) -> Vec<u8> {
    let mut file = signature.to_vec();
    for number in [VERSION, body.len() as u32, crc32fast::hash(body)] {
        file.extend(number.to_le_bytes());
    }
    file.extend(body);
    file
}

/// 1, -1, 2, -2 and so on become 0, 1, 2, 3. Zero is never stored.
fn fold_sign(value: i16) -> u32 {
    (u32::from(value.unsigned_abs()) - 1) << 1 | u32::from(value < 0)
}

#[inline(always)]
fn unfold_sign(number: u32) -> i32 {
    let sign = -((number & 1) as i32);
    (((number >> 1) as i32 + 1) ^ sign) - sign
}

/// Reads a file's header: the length and checksum of what follows.
fn read_header(input: &mut impl Read, signature: &[u8; 16]) -> Result<(usize, u32), NetworkError> {
    read_signature(input, signature, VERSION)?;
    let length = u32::from_le_bytes(read_array(input)?);
    Ok((length as usize, u32::from_le_bytes(read_array(input)?)))
}

/// Reads no further than the header of a foreign file, however large that is.
pub(super) fn read_body(
    mut input: impl Read,
    signature: &[u8; 16],
) -> Result<Vec<u8>, NetworkError> {
    let (length, checksum) = read_header(&mut input, signature)?;
    let mut body = Vec::new();
    input.take(length as u64 + 1).read_to_end(&mut body)?;
    if body.len() < length {
        return Err(NetworkError::Truncated);
    }
    if body.len() > length || crc32fast::hash(&body) != checksum {
        return Err(NetworkError::Damaged);
    }
    Ok(body)
}

/// Skips the checksum, so that pages never needed are never fetched from the disk.
pub(super) fn trusted_body(
    mut file: &'static [u8],
    signature: &[u8; 16],
) -> Result<&'static [u8], NetworkError> {
    read_header(&mut file, signature).map(|_| file)
}

/// A file's body, and where its pages are.
pub(super) struct Packed {
    body: Cow<'static, [u8]>,
    /// The bit at which each page starts, and then the one at which the last ends.
    starts: Vec<usize>,
}

impl Packed {
    pub fn read(input: impl Read) -> Result<Self, NetworkError> {
        Self::index(read_body(input, SIGNATURE)?.into())
    }

    pub fn trusted(file: &'static [u8]) -> Result<Self, NetworkError> {
        Self::index(trusted_body(file, SIGNATURE)?.into())
    }

    fn index(body: Cow<'static, [u8]>) -> Result<Self, NetworkError> {
        let mut bits = BitReader::new(&body, 0);
        let (mut starts, mut end) = (Vec::with_capacity(PAGES + 1), 0_usize);
        for _ in 0..PAGES {
            starts.push(end);
            end += bits.read(LENGTH_ORDER).ok_or(NetworkError::Damaged)? as usize;
            if end / 8 > body.len() {
                return Err(NetworkError::Damaged);
            }
        }
        starts.push(end);
        let first = bits.position().next_multiple_of(8);
        starts.iter_mut().for_each(|start| *start += first);
        Ok(Self { body, starts })
    }

    /// Gives `put` the place and value of each non-zero weight. `None` if the page makes no sense.
    pub fn read_page(&self, page: usize, mut put: impl FnMut(usize, i16)) -> Option<()> {
        let (mut bits, end) =
            (BitReader::new(&self.body, self.starts[page]), self.starts[page + 1]);
        if bits.position() == end {
            return Some(());
        }
        let mut small = || bits.read(1).filter(|&number| number < 16);
        let (shift, gap_order, value_order) = (small()?, small()?, small()?);
        let mut place = 0;
        while bits.position() < end {
            let (gap, value) = bits.read_pair(gap_order, value_order)?;
            place += gap as usize;
            if place >= PAGE || value >> 1 >= MAX_WEIGHT as u32 >> shift {
                return None;
            }
            put(place, (unfold_sign(value) << shift) as i16);
            place += 1;
        }
        (bits.position() == end).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const FIRST_PAGE: [(u16, i16); 4] =
        [(0, 1), (1, -1), (700, MAX_WEIGHT as i16), (1023, -MAX_WEIGHT as i16)];

    fn sample() -> Vec<u8> {
        let mut encoder = Encoder::default();
        encoder.page(&FIRST_PAGE, 0);
        (2..PAGES).for_each(|_| encoder.page(&[], 0));
        encoder.page(&[(1023, -3)], 4);
        encoder.finish()
    }

    #[test]
    fn weights_come_back() {
        let (packed, mut weights) = (Packed::read(&sample()[..]).unwrap(), Vec::new());
        for page in 0..PAGES {
            packed
                .read_page(page, |place, value| weights.push((page * PAGE + place, value)))
                .unwrap();
        }
        assert_eq!(weights[..4], FIRST_PAGE.map(|(place, value)| (place.into(), value)));
        assert_eq!(weights[4..], [(WEIGHTS - 1, -48)]);
    }

    #[test]
    fn each_fault_has_its_own_error() {
        let file = sample();
        let error = |bytes: &[u8]| Packed::read(bytes).err().unwrap();
        assert!(matches!(error(b""), NetworkError::Foreign));
        assert!(matches!(error(b"\x89PNG and a good deal more"), NetworkError::Foreign));
        for length in [1, 16, 19, HEADER, file.len() - 1] {
            assert!(matches!(error(&file[..length]), NetworkError::Truncated), "{length}");
        }
        assert!(matches!(error(&[&file[..], b"x"].concat()), NetworkError::Damaged));
        let changed = |place: usize| {
            let mut file = file.clone();
            file[place] ^= 2;
            error(&file)
        };
        assert!(matches!(changed(16), NetworkError::Version { version: 3 }));
        assert!(matches!(changed(HEADER + 9), NetworkError::Damaged));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(200)
        })]

        #[test]
        fn nonsense_under_a_true_checksum_stays_in_bounds(body: Vec<u8>) {
            prop_assert!(matches!(Packed::read(&seal(SIGNATURE, &body)[..]), Err(NetworkError::Damaged)));
            let page = Packed { starts: vec![0, 8 * body.len()], body: body.into() };
            page.read_page(0, |place, value| assert!(place < PAGE && i32::from(value).abs() <= MAX_WEIGHT));
        }
    }
}
