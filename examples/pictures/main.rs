//! Plays both games and the classics in the real program, and saves its screens as the
//! pictures of the READMEs and the manual: `cargo build && cargo run --example pictures`.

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
        for (name, picture) in [
            ("sokoban", svg::draw(&language.sokoban(true)?)),
            ("2048", svg::draw(&language.twenty48()?)),
            ("classics", svg::gallery(&language.classics()?)),
        ] {
            let path = folder.join(format!("{name}-{}.svg", language.code));
            std::fs::write(&path, picture)?;
            println!("{}", path.display());
        }
    }
    std::fs::write(folder.join("sokoban-text.svg"), svg::draw(&scenes::ENGLISH.sokoban(false)?))?;
    scenes::draw(&folder.join("shot.png"), &["--light"])?;
    scenes::draw(&folder.join("sokoban.gif"), &["--solution"])
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The pictures are taken in a Unix pseudo-terminal.");
}
