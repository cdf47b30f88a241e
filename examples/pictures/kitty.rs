//! Puts together the pictures that a terminal was sent by kitty's protocol.

use std::collections::BTreeMap;
use std::io::{self, Cursor};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::svg::CELL;

const WINDOW: (usize, usize) = (80 * CELL.0, 24 * CELL.1);

/// The window as a PNG in base64, clear where it has no picture.
pub fn compose(output: &str) -> io::Result<String> {
    // By the picture's number: its row and column, and its data.
    let mut blocks: BTreeMap<&str, ((usize, usize), String)> = BTreeMap::new();
    let (mut cursor, mut id) = ((0, 0), "");
    for sequence in output.split('\x1b') {
        cursor = position(sequence).unwrap_or(cursor);
        let Some((keys, data)) = sequence.strip_prefix("_G").and_then(|rest| rest.split_once(';'))
        else {
            continue;
        };
        id = keys.split(',').find(|key| key.starts_with("i=")).unwrap_or(id);
        if keys.starts_with("a=T") {
            blocks.insert(id, (cursor, String::new()));
        }
        if let Some(block) = blocks.get_mut(id).filter(|_| !keys.contains("a=q")) {
            block.1 += data;
        }
    }
    let mut window = vec![0; 4 * WINDOW.0 * WINDOW.1];
    for ((row, column), data) in blocks.into_values() {
        let mut decoder =
            png::Decoder::new(Cursor::new(STANDARD.decode(data).map_err(io::Error::other)?));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut y = row * CELL.1;
        while let Some(line) = reader.next_row()? {
            window[4 * (y * WINDOW.0 + column * CELL.0)..][..line.data().len()]
                .copy_from_slice(line.data());
            y += 1;
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WINDOW.0 as u32, WINDOW.1 as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&window)?;
    Ok(STANDARD.encode(bytes))
}

/// The row and column, from 0, that a sequence moves the cursor to.
fn position(sequence: &str) -> Option<(usize, usize)> {
    let (row, column) = sequence.strip_prefix('[')?.split_once('H')?.0.split_once(';')?;
    Some((row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1))
}
