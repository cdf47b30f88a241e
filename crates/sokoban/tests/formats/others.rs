//! What BoxMan, JSoko and YASC need of the files that we write.

use tuibox_sokoban::{Format, ReadOptions, Solution};

use crate::{SMALL, read, titles, wins};

#[test]
fn a_title_has_a_line_of_its_own_under_the_board() {
    let pack = read(format!("; Maze: 1\n{SMALL}"));
    assert_eq!(pack.write(Format::Sok).unwrap(), format!("Maze: 1\n\n{SMALL}\nTitle: Maze: 1\n"));
    let xsb = pack.write(Format::Xsb).unwrap();
    assert_eq!(xsb, format!("; Maze: 1\n\n{SMALL}\nTitle: Maze: 1\n"));

    let mut renamed = read(&xsb);
    renamed.entries_mut()[0].set_title("Uno");
    let renamed = renamed.write_over(xsb.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(String::from_utf8(renamed).unwrap(), xsb.replace("Maze: 1", "Uno"));
}

#[test]
fn moves_stand_under_a_line_that_starts_with_solution() {
    let cases = [
        (None, Format::Xsb, "Solution:"),
        (None, Format::Sok, "Solution (1/1)"),
        (Some("Solution 1/1"), Format::Sok, "Solution (1/1)"),
        (Some("Solution/Moves 1/1"), Format::Sok, "Solution (Moves 1/1)"),
        (Some("Solution (fewest moves)"), Format::Xsb, "Solution (fewest moves)"),
        (Some("Ann (id: 7)"), Format::Sok, "Solution (Ann [id  7])"),
    ];
    for (title, format, line) in cases {
        let mut pack = read(SMALL);
        let solution = Solution::parse("R").unwrap().with_title(title.unwrap_or_default());
        pack.entries_mut()[0].add_solution(solution);
        let text = pack.write(format).unwrap();
        assert_eq!(text, format!("{SMALL}\n\n{line}\nR\n"));
        assert_eq!(wins(&read(&text).entries()[0]), ["R"]);
    }
}

#[test]
fn a_new_solution_is_added_without_touching_the_rest() {
    let file = |moves: &str| {
        format!(
            ":: kept\nOne\n\n  {}\n::also\nAuthor:Ann{moves}\n\n\nTwo\n\n{SMALL}\n",
            SMALL.replace('\n', "\n  ")
        )
    };
    let mut pack = read(file(""));
    pack.entries_mut()[0].add_solution(Solution::parse("R").unwrap());
    let revised = pack.write_over(file("").as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(titles(&read(&revised)), ["One", "Two"]);
    assert_eq!(String::from_utf8(revised).unwrap(), file("\n\nSolution (1/1)\nR"));
}
