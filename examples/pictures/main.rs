//! Plays both games in the real program, and saves its screens as the READMEs' pictures:
//! `cargo build && cargo run --example pictures`.

#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(unix)]
mod scenes;
#[cfg(unix)]
mod svg;

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    for language in [scenes::ENGLISH, scenes::CHINESE] {
        for (game, screen) in [("sokoban", language.sokoban()?), ("2048", language.twenty48()?)] {
            let path = folder.join(format!("{game}-{}.svg", language.code));
            std::fs::write(&path, svg::draw(&screen))?;
            println!("{}", path.display());
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The pictures are taken in a Unix pseudo-terminal.");
}
