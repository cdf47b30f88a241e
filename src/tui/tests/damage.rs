//! Every file of the sample home, cut short and garbled, under the real app.

use std::fs;

use fastrand::Rng;

use super::*;

/// Shows and uses all that the file `name` feeds, and returns every notice.
fn tour(home: &Home, name: &str) -> String {
    let walk = |mut player: Player, steps: &[&str]| {
        steps.iter().for_each(|keys| drop(player.keys(keys).screen()));
        player.driver.close()
    };
    let notices = match name.split('/').next() {
        Some("sokoban") => [
            walk(home.resume_sokoban(), &["", "uy‹reverse›", " ", "‹F7›↓", "⇥", "⇥", "⏎"]),
            walk(home.sokoban("tutorial", 2), &["  ", "v→", "⎋‹optimize›⏎", "⎋⎋‹F4›"]),
            walk(home.menu(), &["«new levels»", "↓⏎", "⎋⎋«editor»", "⏎"]),
        ]
        .concat(),
        Some("2048") => {
            let open_each = "⏎⎋↓".repeat(4);
            walk(home.twenty48(GameOptions::default()), &["y←", "⇥", "↓↓↓↓⏎", "↓", "↑", &open_each])
        }
        _ => walk(home.menu(), &[""]),
    };
    notices.join("\n")
}

/// The files that tuibox reads back, with what they hold.
fn samples() -> Vec<(String, Vec<u8>)> {
    let home = Home::sample();
    let names = home.files().into_iter().filter(|name| name != "lock" && !name.ends_with(".txt"));
    names.map(|name| (name.clone(), fs::read(home.path(&name)).unwrap())).collect()
}

/// Plays in a home where `name` holds `bytes`, and checks what is promised of any damage. Returns
/// the home, and whether the file was set aside.
fn survive(name: &str, bytes: &[u8]) -> (Home, bool) {
    // Shown only if the test fails.
    println!("{name}: {:?}", bytes.escape_ascii().to_string());
    let home = Home::sample();
    home.write(name, bytes);
    let notices = tour(&home, name);
    let copy = format!("{name}.damaged-1");
    let copies: Vec<_> = home.files().into_iter().filter(|it| it.contains(".damaged")).collect();
    let is_set_aside = notices.contains("was damaged");
    assert_eq!(copies, Vec::from_iter(is_set_aside.then(|| copy.clone())), "{notices}");
    if is_set_aside {
        assert_eq!(fs::read(home.path(&copy)).unwrap(), bytes);
        assert!(!tour(&home, name).contains("was damaged"));
    } else if notices.contains("newer tuibox") || name.ends_with(".toml") || name.ends_with(".sok")
    {
        assert_eq!(fs::read(home.path(name)).unwrap(), bytes);
    }
    assert!(!notices.contains("Cannot save") || notices.contains("newer tuibox"), "{notices}");
    (home, is_set_aside)
}

fn games_in_history(home: &Home) -> usize {
    tuibox_play::twenty48::history::results(&home.twenty48(GameOptions::default()).model().twenty48)
        .len()
}

#[test]
fn a_file_cut_anywhere_costs_only_what_was_cut() {
    let mut random = stress::random();
    for (name, whole) in samples() {
        let header = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
        let some = vec![0, random.usize(..whole.len()), whole.len() - 1];
        for length in stress::sized(some, (0..whole.len()).collect()) {
            let (home, is_set_aside) = survive(&name, &whole[..length]);
            let is_torn = match name.rsplit('.').next().unwrap() {
                // People edit these, so any text may be meant.
                "toml" | "sok" => false,
                "jsonl" => length < header || !whole[length - 1..=length].contains(&b'\n'),
                _ => length < header,
            };
            assert_eq!(is_set_aside, is_torn);
            if name.ends_with("results.jsonl") {
                assert_eq!(games_in_history(&home), 4);
            } else if name.ends_with("solutions.jsonl") {
                let stored = home.read(&name);
                let cut = str::from_utf8(&whole[..length]).unwrap();
                assert!(cut.lines().all(|line| !line.ends_with('}') || stored.contains(line)));
            }
        }
    }
}

/// Changes bytes as a bad disk or a careless editor would, or a number to an extreme one.
fn garble(bytes: &mut Vec<u8>, random: &mut Rng) {
    const NUMBERS: [&str; 8] =
        ["0", "1", "9", "-1", "101", "4294967296", "18446744073709551615", "1e99"];
    const WORDS: [&str; 8] = ["\n", "\r\n", "\"", "null", "\\u001b", "../", "箱", "-!+*?LURD"];
    if bytes.is_empty() {
        return;
    }
    let start = random.usize(..bytes.len());
    let span = start..bytes.len().min(start + random.usize(1..20));
    match random.u8(..8) {
        0 => bytes[start] ^= 1 << random.u8(..8),
        1 => bytes[start] = bytes[random.usize(..bytes.len())],
        2 => bytes[span].fill(0),
        3 => drop(bytes.drain(span)),
        4 => drop(bytes.splice(start..start, bytes[span].to_vec())),
        5 => drop(bytes.splice(start..start, random.choice(WORDS).unwrap().bytes())),
        _ => {
            let is_number =
                |&at: &usize| bytes[at].is_ascii_digit() && b":[, ".contains(&bytes[at - 1]);
            if let Some(first) = (start.max(1)..bytes.len()).find(is_number) {
                let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                bytes.splice(first..first + digits, random.choice(NUMBERS).unwrap().bytes());
            }
        }
    }
}

#[test]
fn a_garbled_file_is_survived_and_never_lost() {
    let mut random = stress::random();
    for (name, whole) in samples() {
        for _ in 0..stress::sized(3, 500) {
            let mut bytes = whole.clone();
            (0..random.u8(1..4)).for_each(|_| garble(&mut bytes, &mut random));
            survive(&name, &bytes);
        }
    }
}

#[test]
fn a_record_outlives_the_loss_of_the_header_above_it() {
    let (name, home) = ("sokoban/solutions.jsonl", Home::sample());
    let whole = home.read(name);
    home.write(name, whole.split_once('\n').unwrap().1);
    home.resume_sokoban().sees("was damaged");
    assert_eq!(home.read(name), whole);
}

#[test]
fn the_damaged_game_of_a_variant_is_not_set_aside() {
    let name = "sokoban/games/65a878de18e6f5e5.game";
    let garbled = Home::sample().read(name).replacen("@", "null@", 1);
    let (home, is_set_aside) = survive(name, garbled.as_bytes());
    assert!(!is_set_aside && home.read(name).starts_with(&garbled));
}
