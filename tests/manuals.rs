//! The manual page and the shell completions, through the real binary.

#[allow(dead_code, reason = "nothing here prints JSON")]
#[path = "support/run.rs"]
mod run;

use run::{home, run};

#[test]
fn the_manual_page_covers_commands_keys_and_surroundings_in_each_language() {
    let page = |lang: &str| run(&home(), &format!("man --lang {lang}"), "").out.replace(r"\:", "");
    let (english, chinese) = (page("en"), page("zh"));
    for page in [&english, &chinese] {
        for part in
            [".TH TUIBOX 1", "tuibox sokoban solve", r"\-\-time\-limit", "bind.undo", "NO_COLOR"]
        {
            assert!(page.contains(part), "{part} is missing:\n{page}");
        }
    }
    assert!(english.is_ascii() && english.contains(".SH \"EXIT STATUS\""));
    assert!(chinese.contains("每关的时限") && !chinese.contains("Possible values"));
    assert!(chinese.lines().filter(|line| line.starts_with(".SH")).all(|line| !line.is_ascii()));
}

#[test]
fn every_shell_gets_the_options_of_inner_commands() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let outcome = run(&home(), &format!("completions {shell}"), "");
        assert!(
            outcome.status == 0 && outcome.out.contains("time-limit"),
            "{shell}: {}",
            outcome.err
        );
    }
    assert!(run(&home(), "completions fish --lang zh", "").out.contains("每关的时限"));
    assert_eq!(run(&home(), "completions tcsh", "").status, 2);
}

/// These are added to the generator's text, which a new version of it may word otherwise.
#[test]
fn zsh_and_fish_offer_a_file_in_place_of_a_sokoban_command() {
    let zsh = run(&home(), "completions zsh", "").out;
    assert!(zsh.contains("\n    _files\n") && zsh.contains("|| line[1]=play"), "{zsh}");
    let fish = run(&home(), "completions fish", "").out;
    assert!(fish.contains("function __fish_tuibox_using_subcommand") && fish.contains("\" -F\n"));
}
