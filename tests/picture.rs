//! `tuibox sokoban picture`

#[allow(dead_code, reason = "pictures have no JSON")]
#[path = "support/run.rs"]
mod run;

use std::fs;
use std::io::Cursor;

use run::{home, run, tuibox};
use tempfile::TempDir;

/// Width, height, and red, green and blue for each pixel.
type Pixels = (usize, usize, Vec<u8>);

fn take(home: &TempDir, arguments: &str, file: &str) -> Vec<u8> {
    assert_eq!(run(home, &format!("sokoban picture {arguments} -o {file}"), "").status, 0);
    fs::read(home.path().join(file)).unwrap()
}

fn read_png(bytes: &[u8]) -> Pixels {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (info.width as usize, info.height as usize, pixels)
}

/// What shows after each frame.
fn read_gif(bytes: &[u8]) -> Vec<Pixels> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let (mut shown, mut frames) = (vec![0; 3 * width * height], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, rgba) in frame.buffer.chunks(4).enumerate().filter(|(_, rgba)| rgba[3] > 0) {
            let place = (top + at / across) * width + left + at % across;
            shown[3 * place..][..3].copy_from_slice(&rgba[..3]);
        }
        frames.push((width, height, shown.clone()));
    }
    frames
}

/// But for what a palette does to edges.
fn are_alike(one: &Pixels, other: &Pixels) -> bool {
    (one.0, one.1) == (other.0, other.1)
        && one.2.iter().zip(&other.2).all(|(a, b)| a.abs_diff(*b) < 60)
}

#[test]
fn a_gif_passes_through_the_pngs_of_its_positions() {
    let (home, level) = (home(), "tutorial --level 3 --square 24");
    let frames = read_gif(&take(&home, &format!("{level} --solution"), "a.GIF"));
    let still = |moves: &str| read_png(&take(&home, &format!("{level} {moves}"), "a.png"));
    let (start, midway, end) = (still("--lang en"), still("--moves RRur"), still("--solution"));
    assert_eq!((start.0, start.1, frames.len()), (7 * 24, 7 * 24, 2 + 6 * 4));
    assert!(
        are_alike(&frames[0], &start)
            && are_alike(&frames[16], &midway)
            && are_alike(&frames[25], &end)
    );
    assert!(!are_alike(&start, &end) && !are_alike(&frames[15], &midway));
    assert_eq!(still("--light").2[..3], [255; 3]);
}

#[test]
fn standard_output_gets_a_gif_of_moves_and_else_a_png() {
    let home = home();
    for (moves, magic) in [("--level=1", &b"\x89PNG"[..]), ("--moves=r", b"GIF89a")] {
        let output = tuibox(&home)
            .args(["sokoban", "picture", "tutorial", moves, "-o", "-"])
            .output()
            .unwrap();
        assert!(output.stdout.starts_with(magic));
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause_and_no_file() {
    let home = home();
    fs::write(home.path().join("a.xsb"), "######\n#@ $.#\n######").unwrap();
    for (arguments, status, cause) in [
        ("-o x.jpg", 2, ".png or .gif"),
        ("--square 600 -o x.png", 2, "4200x2400"),
        ("--square 18446744073709551615 -o x.png", 2, "4096"),
        ("--moves 5001(rl) -o x.gif", 2, "10000 moves, not 10002"),
        ("--moves ru -o x.png", 2, "move 2"),
        ("--solution -o x.gif", 1, "no solution yet"),
    ] {
        let outcome = run(&home, &format!("sokoban picture a.xsb {arguments}"), "");
        assert!(
            outcome.status == status && outcome.err.contains(cause),
            "{arguments}: {}",
            outcome.err
        );
    }
    assert!(["x.jpg", "x.png", "x.gif"].iter().all(|file| !home.path().join(file).exists()));
}
