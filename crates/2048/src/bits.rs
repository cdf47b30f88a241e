//! Exp-Golomb codes in a stream of bits, lowest bit first.

/// The length of `number`'s code of this `order`.
fn code_length(number: u32, order: u32) -> u32 {
    2 * ((number >> order) + 1).ilog2() + 1 + order
}

/// The order that makes the codes of `numbers` shortest.
pub(crate) fn best_order(numbers: &[u32]) -> u32 {
    let length = |&order: &u32| numbers.iter().map(|&n| code_length(n, order)).sum::<u32>();
    let typical = (numbers.iter().sum::<u32>() / numbers.len() as u32 + 1).ilog2();
    (typical.saturating_sub(3)..=typical).min_by_key(length).unwrap_or(0)
}

#[derive(Default)]
pub(crate) struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    /// Writes `number`, which is below 2^20.
    pub fn write(&mut self, number: u32, order: u32) {
        let shifted = u64::from(number) + (1 << order);
        let width = shifted.ilog2();
        let zeros = width - order;
        self.pending |= ((shifted - (1 << width)) << 1 | 1) << zeros << self.pending_bits;
        self.pending_bits += zeros + 1 + width;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    pub fn position(&self) -> usize {
        8 * self.bytes.len() + self.pending_bits as usize
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend((self.pending_bits > 0).then_some(self.pending as u8));
        self.bytes
    }
}

/// It needs eight bytes of padding after the last code.
pub(crate) struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// Returns `None` past the end, or on a code that no writer makes.
    pub fn read(&mut self, order: u32) -> Option<u32> {
        let (number, length) = decode(self.word()?, order)?;
        self.position += length as usize;
        Some(number)
    }

    /// Two codes of at most 57 bits together, faster than one by one.
    #[inline(always)]
    pub fn read_pair(&mut self, first_order: u32, second_order: u32) -> Option<(u32, u32)> {
        let word = self.word()?;
        let (first, first_length) = decode(word, first_order)?;
        let (second, second_length) = decode(word >> first_length, second_order)?;
        self.position += (first_length + second_length) as usize;
        Some((first, second))
    }

    #[inline(always)]
    fn word(&self) -> Option<u64> {
        let word = u64::from_le_bytes(*self.bytes.get(self.position / 8..)?.first_chunk()?);
        Some(word >> (self.position % 8))
    }
}

/// The number at the low end of `word`, and the length of its code.
#[inline(always)]
fn decode(word: u64, order: u32) -> Option<(u32, u32)> {
    let zeros = word.trailing_zeros();
    let width = zeros + order;
    if width > 20 {
        return None;
    }
    let low_bits = (word >> (zeros + 1)) as u32 & ((1 << width) - 1);
    Some((low_bits + (1 << width) - (1 << order), zeros + 1 + width))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_comes_back_in_the_length_promised() {
        for order in [0, 1, 7, 15] {
            let numbers = (0..70_000).chain([(1 << 20) - 1]);
            let mut writer = BitWriter::default();
            numbers.clone().for_each(|number| writer.write(number, order));
            let bytes = [writer.finish(), vec![0; 8]].concat();
            let mut reader = BitReader::new(&bytes, 0);
            for number in numbers {
                let start = reader.position;
                assert_eq!(reader.read(order), Some(number));
                assert_eq!(reader.position - start, code_length(number, order) as usize);
            }
            assert_eq!(reader.read(order), None);
        }
    }
}
