//! Writes that fail, at once or halfway. A limit on the size of files stands in for a full disk,
//! since it needs no privilege and can be lifted while the program runs.

use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

use super::*;

impl Session {
    /// Starts with no room at all.
    fn cramped(home: &TempDir, arguments: &str) -> Self {
        let (program, mut shell) = (tuibox(home), Command::new("/bin/sh"));
        shell.env_clear().env("TUIBOX_HOME", home.path().join("home")).current_dir(home.path());
        shell.args(["-c", r#"ulimit -S -f 0; exec "$0" "$@""#]).arg(program.get_program());
        Self::of(shell, arguments)
    }

    /// Lets files grow to this many bytes, or to any size.
    fn limit(&mut self, bytes: Option<u64>) -> &mut Self {
        let maximum = getrlimit(Resource::Fsize).maximum;
        let limit = Rlimit { current: bytes.or(maximum), maximum };
        prlimit(Some(Pid::from_child(&self.child)), Resource::Fsize, limit).unwrap();
        self
    }

    /// Gives the room back, waits for the next save, and kills.
    fn recover(mut self) -> String {
        self.limit(None).send("").answer();
        self.kill().complaints
    }
}

/// Sizes that cut a write short in a header, in a record and among the moves.
fn limits() -> impl Iterator<Item = u64> {
    (0..500).step_by(stress::sized(71, 1))
}

#[test]
fn games_of_2048_are_all_saved_once_there_is_room() {
    for (limit, recovers) in limits().flat_map(|limit| [(limit, true), (limit, false)]) {
        let home = home();
        let mut session = Session::start(&home, "2048 --size 8 --seed full");
        session.answer();
        session.limit(Some(limit));
        let lines = [1, 2, 3, 100].map(|times| format!("r {}", "wasd".repeat(times)));
        let games = lines.map(|line| score_and_moves(&session.send(&line).answer()));
        let complaints = if recovers { session.recover() } else { session.finish().complaints };
        assert!(complaints.contains("Cannot save: the file would be larger"), "{complaints}");
        // Without room some are lost, but what is stored is sound.
        let stored = history(&home);
        assert!(!recovers || stored == games, "{stored:?} within {limit} bytes");
        assert_eq!(count_files(&home, ".tmp") + count_files(&home, ".damaged"), 0);
    }
}

#[test]
fn a_solution_that_does_not_fit_harms_none_before_it() {
    let home = home();
    write_pack(&home, "first.sok", 0..2);
    ask(&home, "sokoban import first.sok --solutions");
    let solutions = home.path().join("home/sokoban/solutions.jsonl");
    let before = fs::read(&solutions).unwrap();
    let mut session = Session::start(&home, "sokoban tutorial --level 1");
    session.answer();
    let answer = session.limit(Some(before.len() as u64 + 10)).send("ddd").answer();
    assert_eq!(answer["solved"], true);
    assert!(session.finish().complaints.contains("Cannot save"));
    assert_eq!(fs::read(&solutions).unwrap(), before);
    // The level's journal still fitted, so the win is found there.
    ask(&home, "sokoban tutorial --level 1");
    assert_eq!(ask(&home, "sokoban list")[0]["solved"], 1);
}

#[test]
fn an_import_that_does_not_fit_leaves_nothing() {
    let home = home();
    write_pack(&home, "large.sok", 0..20);
    let remains = Session::cramped(&home, "sokoban import large.sok").finish();
    assert!(remains.answers.is_empty() && remains.complaints.contains("Cannot save"));
    assert_eq!((library(&home).len(), count_files(&home, ".tmp")), (0, 0));
}

#[test]
fn a_damaged_journal_is_not_overwritten_for_want_of_room() {
    let home = home();
    run(&home, "sokoban classic --level 2", "d\n");
    let journal = fs::read_dir(home.path().join("home/sokoban/games")).unwrap().next().unwrap();
    let journal = journal.unwrap().path();
    let damaged = [fs::read(&journal).unwrap(), b"\0rrr".to_vec()].concat();
    fs::write(&journal, &damaged).unwrap();
    let mut session = Session::cramped(&home, "sokoban");
    session.answer();
    session.send("a").answer();
    assert!(session.recover().contains("is damaged"));
    assert_eq!(fs::read(journal.with_extension("game.damaged-1")).unwrap(), damaged);
    assert_eq!(ask(&home, "sokoban")[0]["moves"], 2);
}

#[test]
fn solutions_under_a_damaged_header_are_not_dropped_for_want_of_room() {
    let home = home();
    write_pack(&home, "first.sok", 0..3);
    ask(&home, "sokoban import first.sok --solutions");
    let solutions = home.path().join("home/sokoban/solutions.jsonl");
    fs::write(&solutions, &fs::read(&solutions).unwrap()[1..]).unwrap();
    let mut session = Session::cramped(&home, "sokoban tutorial --level 1");
    session.answer();
    assert_eq!(session.limit(None).send("ddd").answer()["solved"], true);
    session.finish();
    assert_eq!((library(&home)["first"], count_files(&home, ".damaged")), ((3, 3), 1));
}
