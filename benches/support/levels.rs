//! Level files of any size.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Files are streamed, because a child's peak memory starts from its parent's.
pub fn create(path: &Path, pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    pieces.into_iter().try_for_each(|piece| file.write_all(piece.as_ref()))?;
    file.flush()
}

/// A room of 10×10 with four boxes, different for each `number`.
pub fn room(number: usize) -> String {
    let mut cells = [b' '; 64];
    let mut state = number as u64;
    for &symbol in b"@$$$$....######" {
        loop {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let at = (state >> 58) as usize;
            // Inner walls keep to odd squares of odd rows, where they cut nothing off.
            if cells[at] == b' ' && (symbol != b'#' || at % 2 == 1 && at / 8 % 2 == 1) {
                cells[at] = symbol;
                break;
            }
        }
    }
    let rows = cells.chunks(8).map(|row| format!("#{}#\n", String::from_utf8_lossy(row)));
    format!("; {number}\n##########\n{}##########\n\n", rows.collect::<String>())
}
