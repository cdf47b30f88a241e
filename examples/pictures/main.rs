//! Plays both games in the real program, and saves its screens as the READMEs' pictures:
//! `cargo build && cargo run --example pictures`.

#[cfg(unix)]
#[path = "../../tests/support/graphics.rs"]
mod graphics;
#[cfg(unix)]
mod kitty;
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
        for (game, screen) in [("sokoban", language.sokoban(true)?), ("2048", language.twenty48()?)]
        {
            let path = folder.join(format!("{game}-{}.svg", language.code));
            std::fs::write(&path, svg::draw(&screen))?;
            println!("{}", path.display());
        }
    }
    std::fs::write(folder.join("sokoban-text.svg"), svg::draw(&scenes::ENGLISH.sokoban(false)?))?;
    scenes::film(&folder.join("sokoban.gif"))
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The pictures are taken in a Unix pseudo-terminal.");
}
