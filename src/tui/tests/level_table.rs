//! The table of levels.

use super::*;

const STUCK: &str = "#####\n#$ .#\n# @ #\n#####";
const TWISTED: &str = "######\n#    #\n# #@ #\n# $* #\n# .* #\n#    #\n######";
const CORRIDOR: &str = "######\n#@$ .#\n######";
const ROOM: &str = "#######\n#     #\n#.@$  #\n#     #\n#######";

fn pack(home: &Home) -> PathBuf {
    let levels = [("Twisted", TWISTED), ("Stuck", STUCK), ("Room", ROOM), ("Corridor", CORRIDOR)];
    let levels = levels.map(|(title, board)| format!("{board}\nTitle: {title}\n"));
    home.write("pack.sok", levels.join("\n"))
}

impl Player {
    /// Does all the slow work that the screen asks for.
    pub(super) fn think_it_out(&mut self) -> &mut Self {
        while self.driver.app.task().is_some() {
            self.think();
        }
        self
    }

    /// Which of the `titles` are in the table, from the top.
    fn listed<const N: usize>(&self, titles: [&'static str; N]) -> Vec<&'static str> {
        let screen = self.screen();
        let rows = screen.lines().skip(3).take_while(|row| !row.contains('├'));
        rows.filter_map(|row| titles.into_iter().find(|title| row.contains(title))).collect()
    }

    fn order(&self) -> Vec<&'static str> {
        self.listed(["Twisted", "Stuck", "Room", "Corridor"])
    }
}

#[test]
fn it_has_the_facts_of_each_level_and_how_far_the_player_is() {
    let home = Home::new();
    home.sokoban(pack(&home), 4).lurd("RR");
    home.sokoban(pack(&home), 1).lurd("u");
    let mut player = home.sokoban(pack(&home), 3);
    player.lurd("RurrdLLL");
    player.keys("⇥").sees("# Title Size Boxes Difficulty Best Par").sees("Twisted 6x7 3 ...");
    insta::assert_snapshot!(player.screen());
    player.think_it_out().sees("▸ 1 Twisted").sees("Stuck 5x4 1 unsolvable");
    player.sees("✓ 3 Room 7x5 1 easy").sees("★ 4 Corridor 6x3 1 easy");
    player.resize(130, 30).sees("4 2 solved").sees("2 2 at par").sees("started").sees("new");
}

#[test]
fn the_easiest_unsolved_level_is_two_keys_away_and_then_the_next() {
    let home = Home::new();
    home.sokoban(pack(&home), 3).lurd("urrdLL");
    let mut player = home.sokoban(pack(&home), 1);
    player.keys("⇥g").sees("unsolved only").sees("Rating the levels: 3 to go").think_it_out();
    assert_eq!(player.misses("to go").order(), ["Corridor", "Twisted", "Stuck"]);
    player.keys("⏎").lurd("RR").keys("⇥");
    assert_eq!(player.order(), ["Twisted", "Stuck"]);
    assert_eq!(player.keys("g").order(), ["Twisted", "Stuck", "Room", "Corridor"]);
    assert_eq!(player.keys("⏎").level().index, 0);
}

#[test]
fn ratings_are_worked_out_once() {
    let home = Home::new();
    home.sokoban(pack(&home), 1).keys("⇥").think_it_out();
    let mut player = home.sokoban(pack(&home), 1);
    assert_eq!(player.keys("⇥").sees("unsolvable").misses("...").driver.app.task(), None);
}

#[test]
fn it_sorts_either_way_and_filters() {
    let home = Home::new();
    let mut player = home.sokoban(pack(&home), 4);
    player.lurd("RR").keys("p").lurd("u").keys("⇥oo").sees("▴Size");
    assert_eq!(player.order(), ["Corridor", "Stuck", "Room", "Twisted"]);
    assert_eq!(player.keys("-").sees("▾Size").order(), ["Twisted", "Room", "Stuck", "Corridor"]);
    assert_eq!(player.keys("f").order(), ["Twisted", "Room", "Stuck"]);
    assert_eq!(player.keys("f").sees("started only").order(), ["Room"]);
    assert_eq!(player.keys("f").sees("not at par").order(), ["Corridor"]);
    // A number finds its level whatever the filter.
    assert_eq!(player.keys("2⏎").level().index, 1);
}

#[test]
fn chapters_have_headings_and_can_be_skipped() {
    let mut player = Home::new().sokoban("campaign", 1);
    player.keys("⇥").sees("First shift 0/20");
    assert_eq!(player.keys("→→↓←←").sees("-> 21").keys("↑⏎").level().index, 19);

    let home = Home::new();
    let text = format!("{CORRIDOR}\nTitle: Alone\n\n{ROOM}\nChapter: Indoors\n\n{TWISTED}\n");
    let mut player = home.sokoban(home.write("noted.sok", text), 1);
    assert_eq!(player.keys("⇥").listed(["Alone", "Indoors  0/2"]), ["Alone", "Indoors  0/2"]);
    assert_eq!(player.keys("→⏎").level().index, 1);
}

#[test]
fn notes_show_in_brief_and_in_full() {
    let home = Home::new();
    let lines = Vec::from_iter((1..=40).map(|number| format!("Remark number {number}.")));
    let text = format!(
        "Collection: Sheds\nMade in winter.\n\n; 1\n{ROOM}\nAuthor: Ada\n{}\n",
        lines.join("\n")
    );
    let mut player = home.sokoban(home.write("a.sok", text), 1);
    player.keys("⇥").sees("by Ada").sees("Remark number 1.").misses("number 2.");
    player.keys("i").sees("number 2.").misses("winter").keys("nnn").sees("Sheds").sees("winter");
    Home::new().level(ROOM).keys("⇥i").sees("Neither this level");
}

#[test]
fn only_the_levels_in_sight_are_rated() {
    let home = Home::new();
    let corridor =
        |pushes: usize| format!("{0}\n#@${1}.#\n{0}\n", "#".repeat(pushes + 5), " ".repeat(pushes));
    let path = home.write("long.xsb", Vec::from_iter((0..200).map(corridor)).join("\n"));
    home.sokoban(path, 1).keys("⇥").think_it_out().misses("...");
    assert!((15..60).contains(&home.read("sokoban/ratings.jsonl").lines().count()));
}
