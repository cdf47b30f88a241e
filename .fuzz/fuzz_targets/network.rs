//! Any bytes give a 2048 network or an error, even under a true length and checksum.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tuibox_2048::{Effort, Engine, Game, Network, Setup};

const PAGES: usize = 1 << 16;

fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    check(&sealed(bytes));
    if let [spare_bits, page @ ..] = bytes {
        let bits = (8 * page.len()).saturating_sub(usize::from(spare_bits % 8));
        check(&sealed(&[&page_lengths(bits), page, &[0; 8]].concat()));
    }
});

fn check(file: &[u8]) {
    let Ok(network) = Network::read(file) else { return };
    let mut game = Game::new(Setup::new("fuzz"));
    assert_eq!(Engine::new().with_network(network).play(&mut game, Effort::Depth(2), 5), 5);
}

fn sealed(body: &[u8]) -> Vec<u8> {
    let numbers = [1, body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes);
    [b"tuibox 2048 net\n", numbers.as_flattened(), body].concat()
}

/// The start of a body whose first page has `bits` and whose other pages are empty. No fuzzer
/// would hit on these 65,536 Exp-Golomb codes of order 8.
fn page_lengths(bits: usize) -> Vec<u8> {
    let width = (bits + 256).ilog2() as usize;
    let (zeros, low_bits) = (width - 8, bits + 256 - (1 << width));
    let first = zeros + 1 + width;
    let mut bytes = vec![0; (first + 9 * (PAGES - 1)).div_ceil(8)];
    bytes[..8].copy_from_slice(&((low_bits as u64 * 2 + 1) << zeros).to_le_bytes());
    for bit in (first..).step_by(9).take(PAGES - 1) {
        bytes[bit / 8] |= 1 << (bit % 8);
    }
    bytes
}
