//! A kill in the middle of saving. Whatever was answered or drawn before it must be there after
//! it, with at most the one action that was under way.

use std::fs::File;
use std::time::{Duration, Instant, SystemTime};

use fastrand::Rng;
use tuibox_2048::{Setup, Size};

use super::*;

/// Calls `attempt`, with a number that rises, until it has killed often enough. It returns whether
/// the process still ran.
fn keep_killing(home: &TempDir, mut attempt: impl FnMut(usize, &mut Rng) -> bool) {
    let (mut random, wanted) = (stress::random(), stress::sized(4, 40));
    let kills = (0..50 * wanted).filter(|&round| attempt(round, &mut random)).take(wanted).count();
    assert_eq!((kills, count_files(home, ".damaged")), (wanted, 0));
    println!("{kills} kills, {} of them while a file was replaced", count_files(home, ".tmp"));
}

/// Sleeping would not wake precisely enough to land inside a write.
fn linger(random: &mut Rng) {
    let longest = 1 << random.u32(6..13);
    let end = Instant::now() + Duration::from_micros(random.u64(..longest));
    while Instant::now() < end {
        std::thread::yield_now();
    }
}

/// Kills a game that has `keys` waiting, a line each. Returns how many of them it answered.
fn kill_during(mut session: Session, keys: &[char], random: &mut Rng) -> usize {
    session.answer();
    session.send(&keys.iter().map(|key| format!("{key}\n")).collect::<String>());
    let heard = (0..random.usize(..50)).map(|_| session.answer()).count();
    linger(random);
    let remains = session.kill();
    assert_eq!((remains.was_killed, remains.complaints.as_str()), (true, ""));
    heard + remains.answers.len()
}

fn random_keys(choice: &str, random: &mut Rng) -> Vec<char> {
    (0..2000).map(|_| random.choice(choice.as_bytes()).copied().unwrap().into()).collect()
}

#[test]
fn sokoban_moves() {
    use tuibox_sokoban::Direction::{Down, Left, Right, Up};
    let home = home();
    fs::write(home.path().join("room.xsb"), ROOM).unwrap();
    ask(&home, "sokoban room.xsb");
    let mut game = tuibox_sokoban::Game::new(ROOM.parse().unwrap());
    keep_killing(&home, |_, random| {
        let keys = random_keys("wasd", random);
        let answered = kill_during(Session::start(&home, "sokoban"), &keys, random);
        let stored = ask(&home, "sokoban").remove(0);
        let mut steps = keys.iter().map(|&key| [Up, Left, Down, Right]["wasd".find(key).unwrap()]);
        steps.by_ref().take(answered).for_each(|direction| _ = game.step(direction));
        if number(&stored, "moves") != game.move_count() {
            game.step(steps.next().unwrap());
        }
        assert_eq!(number(&stored, "moves"), game.move_count());
        assert_eq!(stored["rows"], Value::from(game.level().draw(game.position()).rows()));
        true
    });
}

#[test]
fn sokoban_solutions() {
    let home = home();
    write_pack(&home, "steps.sok", 0..stress::sized(200, 2000));
    ask(&home, "sokoban import steps.sok");
    let mut solved = 0;
    keep_killing(&home, |round, random| {
        let mut session = Session::start(&home, &format!("sokoban steps --level {}", round + 1));
        session.answer();
        session.send("d");
        linger(random);
        let remains = session.kill();
        let before = std::mem::replace(&mut solved, library(&home)["steps"].1);
        assert!((before + remains.answers.len()..=before + 1).contains(&solved));
        remains.was_killed
    });
}

#[test]
fn games_of_2048() {
    use tuibox_2048::Direction::{Down, Left, Right, Up};
    let (home, mut earlier) = (home(), Vec::new());
    keep_killing(&home, |round, random| {
        let keys = random_keys("wasdwasdr", random);
        let session = Session::start(&home, &format!("2048 --size 3 --seed {round}"));
        let answered = kill_during(session, &keys, random);
        let setup = Setup::new(round.to_string()).with_size(Size::new(3, 3).unwrap());
        let history_after = |count: usize| {
            let outcome = |keys: &[char]| {
                let mut game = tuibox_2048::Game::new(setup.clone());
                for &key in keys {
                    game.play([Up, Left, Down, Right]["wasd".find(key).unwrap()]);
                }
                (game.score() as usize, game.played().len())
            };
            let games = keys[..count.min(keys.len())].split(|&key| key == 'r').map(outcome);
            let mut games: Vec<_> =
                games.filter(|&(_, moves)| moves > 0).chain(earlier.iter().copied()).collect();
            games.sort();
            games
        };
        let stored = history(&home);
        if stored != history_after(answered + 1) {
            assert_eq!(stored, history_after(answered));
        }
        earlier = stored;
        true
    });
}

#[test]
fn imports() {
    const PACKS: usize = 8;
    const LEVELS: usize = 5;
    let (home, mut reported) = (home(), Vec::new());
    keep_killing(&home, |round, random| {
        for pack in round * PACKS..(round + 1) * PACKS {
            write_pack(&home, &format!("{round}/{pack}.sok"), pack * LEVELS..(pack + 1) * LEVELS);
        }
        let mut session = Session::start(&home, &format!("sokoban import {round} --solutions"));
        reported.extend((0..random.usize(1..=PACKS)).map(|_| session.answer()));
        linger(random);
        let remains = session.kill();
        reported.extend(remains.answers);
        let library = library(&home);
        assert!(library.values().all(|&(levels, _)| levels == LEVELS), "{library:?}");
        for report in &reported {
            assert_eq!(library[report["name"].as_str().unwrap()], (LEVELS, LEVELS));
        }
        remains.was_killed
    });
}

#[cfg(unix)]
#[test]
fn settings() {
    const THEMES: [&str; 5] = ["blocks", "arrows", "diamonds", "letters", "stars"];
    let home = home();
    let folder = home.path().join("home");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("settings.toml"), "# mine\nversion = 1\ntheme = \"blocks\"\n").unwrap();
    let label = |theme: usize| format!("{} >", &THEMES[theme % 5][1..]);
    let mut theme = 0;
    keep_killing(&home, |_, random| {
        let (mut window, process) =
            pty::spawn(pty::command(env!("CARGO_BIN_EXE_tuibox"), &[], &folder));
        window.wait_for("-> Start").send("kkk\r").wait_for("-> Language").send("j");
        for step in 0..random.usize(1..4) {
            if step > 0 {
                theme += 1;
                window.send("l");
            }
            window.wait_for(&label(theme));
        }
        window.send("l");
        linger(random);
        drop(process);
        while window.read() {}
        let was_drawn = window.parser.screen().contents().contains(&label(theme + 1));
        let file = |theme: usize| format!("# mine\nversion = 1\ntheme = {:?}\n", THEMES[theme % 5]);
        let stored = fs::read_to_string(folder.join("settings.toml")).unwrap();
        theme += usize::from(was_drawn || stored != file(theme));
        assert_eq!(stored, file(theme));
        true
    });
}

#[test]
fn what_a_killed_write_left_is_cleared_away_once_it_is_old() {
    let home = home();
    let folder = home.path().join("home/sokoban");
    fs::create_dir_all(&folder).unwrap();
    let files = [(".tuibox-a1b2c3.tmp", 2), (".tuibox-d4e5f6.tmp", 0), (".tuibox-backup", 2)];
    for (name, hours) in files {
        let time = SystemTime::now() - Duration::from_secs(hours * 60 * 60);
        File::create(folder.join(name)).unwrap().set_modified(time).unwrap();
    }
    ask(&home, "sokoban");
    assert_eq!(files.map(|(name, _)| folder.join(name).exists()), [false, true, true]);
}
