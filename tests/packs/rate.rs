//! `rate`

use serde_json::{Value, json};

use crate::{Desk, corridor};

#[test]
fn every_level_gets_a_line_in_order() {
    let desk = Desk::new();
    let twisted = "######\n#    #\n# #@ #\n# $* #\n# .* #\n#    #\n######\n";
    let others = "#####\n#$@.#\n#####\n\n######\n#@$$.#\n######\n";
    desk.put("a.sok", format!("{}Title: 短\n\n{twisted}\n{others}", corridor(2)));
    let all = desk.run("rate a.sok --json").exits(1);
    assert_eq!(all.each("level"), [1, 2, 3, 4]);
    assert_eq!(all.each("status"), ["rated", "rated", "unsolvable", "invalid"]);
    let (lines, scores) = (all.json(), all.each("score"));
    assert_eq!((&lines[0]["title"], &lines[0]["difficulty"]), (&json!("短"), &json!("easy")));
    assert!(scores[0].as_u64().unwrap() < scores[1].as_u64().unwrap());
    assert_eq!(scores[2..], [Value::Null, Value::Null]);
    assert_eq!(desk.run("rate a.sok --level 2 --json").exits(0).each("score"), scores[1..2]);
    desk.run("rate a.sok --level 1").exits(0).prints("Level 1: 短: easy (");
    desk.run("rate a.sok --level 5").exits(2).says("no level 5");
}
