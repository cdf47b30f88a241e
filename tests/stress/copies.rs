//! Two processes that write to one home at the same moment.

use super::*;

/// Calls `work` with 0 and with 1, at once.
fn twice<T: Send>(work: impl Fn(usize) -> T + Sync) -> [T; 2] {
    std::thread::scope(|scope| {
        let work = &work;
        [0, 1].map(|copy| scope.spawn(move || work(copy))).map(|thread| thread.join().unwrap())
    })
}

#[test]
fn both_keep_their_packs_and_solutions() {
    let (home, packs) = (home(), stress::sized(10, 200));
    twice(|copy| {
        for pack in 0..packs {
            let first = 3 * (copy * packs + pack);
            write_pack(&home, &format!("{copy}/{pack}/same.sok"), first..first + 3);
        }
    });
    twice(|copy| ask(&home, &format!("sokoban import {copy} --solutions")));
    assert_eq!(Vec::from_iter(library(&home).into_values()), vec![(3, 3); 2 * packs]);
}

#[test]
fn both_keep_their_line_of_one_game_of_2048() {
    for _ in 0..stress::sized(3, 200) {
        let home = home();
        run(&home, "2048 --seed shared", "a\ns\n");
        let mut sessions = [0, 1].map(|_| Session::start(&home, "2048"));
        sessions.iter_mut().for_each(|session| drop(session.answer()));
        for (session, line) in sessions.iter_mut().zip(["d", "wd"]) {
            session.send(line);
        }
        let mut last = sessions.map(|mut session| {
            let answer = score_and_moves(&session.answer());
            assert_eq!(session.kill().complaints, "");
            answer
        });
        last.sort();
        assert_ne!(last[0], last[1]);
        assert_eq!(history(&home), last);
    }
}

#[test]
fn a_game_that_one_copy_loses_is_still_open_in_the_other() {
    let home = home();
    run(&home, "2048 --size 3 --seed shared", "a\ns\n");
    let (mut one, mut other) = (Session::start(&home, "2048"), Session::start(&home, "2048"));
    let _ = (one.answer(), other.answer());
    let going_on = score_and_moves(&one.send("d").answer());
    one.finish();
    let lost = other.send(&"wasd".repeat(100)).answer();
    other.finish();
    assert_eq!(lost["over"], true);
    assert_eq!(history(&home), [going_on, score_and_moves(&lost)]);
}

#[test]
fn in_one_level_the_moves_of_one_are_kept_whole() {
    let (home, lines) = (home(), stress::sized(50, 2000));
    fs::write(home.path().join("room.xsb"), ROOM).unwrap();
    ask(&home, "sokoban room.xsb");
    let mut sessions = [0, 1].map(|_| Session::start(&home, "sokoban"));
    sessions.iter_mut().for_each(|session| drop(session.answer()));
    // A mixture of these walks would hit a wall.
    for (session, walk) in sessions.iter_mut().zip(["w\ns\n", "s\nw\n"]) {
        session.send(&(walk.repeat(lines) + &walk[..1]));
    }
    let sessions = sessions.map(|session| std::sync::Mutex::new(Some(session)));
    let last = twice(|copy| {
        let mut remains = sessions[copy].lock().unwrap().take().unwrap().finish();
        assert_eq!(remains.complaints, "");
        remains.answers.pop().unwrap()
    });
    let resumed = run(&home, "sokoban --json", "");
    assert!(last.contains(&resumed.last()) && resumed.err.is_empty(), "{}", resumed.err);
}
