//! The real binary at a large size and at ten times that: its CPU time and peak memory.
//! It reads `/proc`, so it runs on Linux only. Arguments choose among the groups.

#[cfg(target_os = "linux")]
#[path = "../tests/support/pty.rs"]
#[expect(dead_code, reason = "each run here has a patience of its own")]
mod pty;
#[cfg(target_os = "linux")]
#[path = "support/levels.rs"]
mod rooms;
#[cfg(target_os = "linux")]
#[path = "support/running.rs"]
mod running;

fn main() {
    #[cfg(target_os = "linux")]
    linux::compare();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::Write;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use tempfile::TempDir;
    use tuibox_sokoban::{Pack, ReadOptions};
    use wait4::Wait4;

    use super::pty;
    use super::rooms::{create, room};
    use super::running::{BOARD, cpu_time, keys_of_2048, proc_field};

    const TUIBOX: &str = env!("CARGO_BIN_EXE_tuibox");
    const END: &str = "\x1b[F";

    type Group = fn(&mut Trial, usize);

    /// Each with its smaller size.
    const GROUPS: [(&str, Group, usize); 6] = [
        ("sokoban", sokoban_history, 50_000),
        ("2048", history_of_2048, 50_000),
        ("pack", one_pack, 10_000),
        ("packs", many_packs, 10_000),
        ("games", finished_games, 500),
        ("review", long_review, 50_000),
    ];

    pub fn compare() {
        let chosen: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
        for (name, group, size) in GROUPS {
            if !chosen.is_empty() && !chosen.iter().any(|choice| choice == name) {
                continue;
            }
            let [small, large] = [size, 10 * size].map(|size| {
                let mut trial = Trial {
                    home: TempDir::new().unwrap(),
                    costs: Vec::new(),
                    patience: pty::PATIENCE,
                };
                trial.write("settings.toml", "animation = false\n");
                group(&mut trial, size);
                trial.costs
            });
            println!("{name}: {size} and {}", 10 * size);
            for (small, large) in small.iter().zip(large) {
                let growth = large.cpu.div_duration_f64(small.cpu);
                println!(
                    "  {:28} {:>8.1?} {:>8.1?} {growth:>5.1}x {:>4} MB {:>4} MB",
                    small.work, small.cpu, large.cpu, small.megabytes, large.megabytes
                );
            }
        }
    }

    struct Cost {
        work: &'static str,
        cpu: Duration,
        megabytes: u64,
    }

    struct Trial {
        home: TempDir,
        costs: Vec<Cost>,
        patience: Duration,
    }

    impl Trial {
        fn write(&self, name: &str, content: &str) {
            fs::write(self.home.path().join(name), content).unwrap();
        }

        /// Runs a command to its end.
        fn command(&mut self, work: &'static str, arguments: &str, input: &str) {
            self.write("input", input);
            let (mut command, home) = (Command::new(TUIBOX), self.home.path());
            command.args(arguments.split(' ')).current_dir(home).stdout(Stdio::null());
            command.env("TUIBOX_HOME", home).env("TUIBOX_SYSTEM_PACKS", "");
            command.stdin(File::open(home.join("input")).unwrap());
            let usage = command.spawn().unwrap().wait4().unwrap();
            assert!(usage.status.success(), "{arguments}");
            let cpu = usage.rusage.utime + usage.rusage.stime;
            self.costs.push(Cost { work, cpu, megabytes: usage.rusage.maxrss / 1_000_000 });
        }

        /// Runs the full screen. Each step is its name, its keys and the text that ends it.
        fn screen(&mut self, arguments: &[&str], steps: &[(&'static str, &str, &str)]) {
            let mut command = pty::command(TUIBOX, arguments, self.home.path());
            command.env("TUIBOX_SYSTEM_PACKS", "");
            let (mut window, process) = pty::spawn_within(command, self.patience);
            let mut before = Duration::ZERO;
            for &(work, keys, text) in steps {
                window.send(keys).wait_for(text);
                // The kernel adds a thread's time up when it goes to sleep.
                std::thread::sleep(Duration::from_millis(300));
                let megabytes = proc_field(&process, "status", "VmHWM:") * 1024 / 1_000_000;
                let cpu = cpu_time(&process) - before;
                before += cpu;
                self.costs.extend((!work.is_empty()).then_some(Cost { work, cpu, megabytes }));
            }
        }
    }

    fn sokoban_history(trial: &mut Trial, moves: usize) {
        trial.write("level.xsb", "#######\n#@ $ .#\n#######\n");
        trial.command("play, in line mode", "sokoban level.xsb", &"da".repeat(moves / 2));
        let (all, one_more) = (format!("Moves {moves} "), format!("Moves {} ", moves + 1));
        trial.screen(
            &["sokoban"],
            &[
                ("resume", "", &all),
                ("undo all", ",", "Moves 0 "),
                ("redo all", ".", &all),
                ("restart", "r", "Moves 0 "),
                ("undo that", "u", &all),
                ("a step", "d", &one_more),
                ("bookmark", "m", "ookmark 1"),
                ("hint", " ", "can be solved"),
                ("list the solutions", "v", "Enter watch"),
                ("open the viewer", "\r", "Moves 0/"),
                ("seek its end", END, &format!("Moves {}/", moves + 1)),
                ("", "v", "Enter watch"),
                ("", "v", "Tab levels"),
                ("copy the moves", "xjj\r", "clipboard"),
                ("solve", "dd", "Solved"),
            ],
        );
        trial.command("export", "sokoban export level.xsb", "");
    }

    fn play_long_game(trial: &mut Trial, moves: usize) {
        let arguments = format!("2048 --seed bench --board {BOARD}");
        trial.command("play, in line mode", &arguments, &keys_of_2048(moves));
    }

    fn history_of_2048(trial: &mut Trial, moves: usize) {
        play_long_game(trial, moves);
        let (all, one_less) = (format!("Moves {moves}"), format!("Moves {}", moves - 1));
        trial.screen(
            &["2048"],
            &[("resume", "", &all), ("an undo", "u", &one_less), ("a redo", "y", &all)],
        );
        trial.command("export", "2048 export", "");
        trial.command("review at depth 1", "2048 review --depth 1", "");
        trial.command("undo and redo all", "2048", &("u".repeat(moves) + &"y".repeat(moves)));
        trial.screen(&["2048"], &[("resume after that", "", &all)]);
    }

    fn long_review(trial: &mut Trial, moves: usize) {
        play_long_game(trial, moves);
        trial.patience *= 30;
        trial.screen(
            &["2048", "replay"],
            &[
                ("review", "", "Turning points"),
                ("to the end", END, "unfinished"),
                ("a step back", "a", &format!("{moves} of")),
            ],
        );
    }

    /// Marks all rooms as solved but the last.
    fn solve_rooms(trial: &Trial, levels: usize) {
        let mut file = File::create(trial.home.path().join("sokoban/solutions.jsonl")).unwrap();
        writeln!(file, r#"{{"format":"tuibox-sokoban-solutions","version":1}}"#).unwrap();
        for number in 0..levels - 1 {
            let pack = Pack::read(room(number).as_bytes(), &ReadOptions::default()).unwrap();
            let (key, moves) = (pack.entries()[0].level().unwrap().key(), "lurD".repeat(20));
            writeln!(file, r#"{{"level":"{key}","solution":"{moves}"}}"#).unwrap();
        }
    }

    fn one_pack(trial: &mut Trial, levels: usize) {
        create(&trial.home.path().join("rooms.txt"), (0..levels).map(room)).unwrap();
        trial.command("import", "sokoban import rooms.txt", "");
        trial.command("list", "sokoban list", "");
        trial.screen(&["sokoban", "rooms"], &[("open, none solved", "", "? help")]);
        solve_rooms(trial, levels);
        trial.command("list, all but one solved", "sokoban list", "");
        trial.screen(
            &["sokoban", "rooms", "--level", "1"],
            &[
                ("open", "", "? help"),
                ("next unsolved", "g", &format!("{levels}/{levels}")),
                ("picker", "\t", &format!("{} of {levels} solved", levels - 1)),
                ("sort, three keys", "ooo", "▴Boxes"),
                ("search, four keys", "7777", "7777 7776"),
                ("pack browser", "\t", &format!("{}/{levels}", levels - 1)),
            ],
        );
        trial.screen(&["sokoban"], &[("resume", "", "? help"), ("picker at once", "\t", "solved")]);
    }

    /// Ten levels a pack, and every file has the same name.
    fn many_packs(trial: &mut Trial, levels: usize) {
        for pack in 0..levels / 10 {
            let folder = trial.home.path().join(format!("packs/{pack}"));
            fs::create_dir_all(&folder).unwrap();
            create(&folder.join("rooms.txt"), (pack * 10..pack * 10 + 10).map(room)).unwrap();
        }
        trial.command("import", "sokoban import packs", "");
        solve_rooms(trial, levels);
        trial.command("list", "sokoban list", "");
        trial.screen(
            &["sokoban", "rooms"],
            &[
                ("open", "", "? help"),
                ("", "\t", "10 of 10 solved"),
                ("pack browser", "\t", "10/10"),
                ("search, four keys", "/777", "-> rooms-777"),
            ],
        );
        fs::remove_file(trial.home.path().join("sokoban/library.json")).unwrap();
        trial.command("list, with the index lost", "sokoban list", "");
    }

    fn finished_games(trial: &mut Trial, games: usize) {
        let lines = vec!["wasd".repeat(250); games].join("\nr");
        trial.command("play, in line mode", "2048", &lines);
        trial.screen(
            &["2048"],
            &[
                ("start, with the best score", "", "Best"),
                ("", "\t", "daily"),
                ("history", "jjjj\r", &format!("{games} finished")),
                ("to its end", END, "▴"),
            ],
        );
        trial.command("history --json", "2048 history --json", "");
        trial.command("review the last at depth 1", "2048 review --depth 1", "");
        fs::remove_file(trial.home.path().join("2048/results.jsonl")).unwrap();
        trial.screen(&["2048"], &[("start, with the results lost", "", "Best")]);
    }
}
