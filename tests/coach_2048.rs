//! The coach of 2048 on the command line.

#[path = "support/run.rs"]
mod run;

use run::{home, run};

/// The engine would take the 1024 out of its corner here.
const BOARD: &str = "2,0,0,0/2,0,0,2/2,8,0,0/1024,512,256,0";

#[test]
fn the_flag_adds_to_the_engines_json_and_picks_the_coachs_move() {
    let home = home();
    let analyze =
        |flags: &str| run(&home, &format!("2048 analyze {BOARD} --json {flags}"), "").last();
    let (engine, coach) = (analyze(""), analyze("--coach"));
    assert_eq!(Vec::from_iter(engine.as_object().unwrap().keys()), ["best", "options"]);
    assert_eq!((&coach["goal"], &coach["best"]), (&2048.into(), &coach["options"][0]["direction"]));
    assert_ne!(coach["best"], "right");
    assert_eq!(coach["chance"], coach["options"][0]["chance"]);
    for option in coach["options"].as_array().unwrap() {
        let mut own = engine["options"].as_array().unwrap().iter();
        assert!(
            own.any(
                |it| (&it["direction"], &it["value"]) == (&option["direction"], &option["value"])
            )
        );
    }
    let far = analyze("--goal 8192 --lang zh");
    assert!(far["goal"] == 8192 && far["chance"].as_f64() < coach["chance"].as_f64());
    assert!(
        coach["reason"].as_str().unwrap().is_ascii() && !far["reason"].as_str().unwrap().is_ascii()
    );
    assert_eq!(run(&home, &format!("2048 analyze {BOARD} --goal 100"), "").status, 2);
}

#[test]
fn a_review_gives_each_mistake_its_chance_and_its_reason() {
    let home = home();
    run(&home, &format!("2048 --board {BOARD}"), "up");
    let review = run(&home, "2048 review --coach --json", "").last();
    let mistake = &review["mistakes"][0];
    assert_eq!(
        (&mistake["goal"], &mistake["reason_kind"]),
        (&2048.into(), &"leaves_corner".into())
    );
    let [before, after, loss] =
        ["best_chance", "chance", "loss"].map(|it| mistake[it].as_f64().unwrap());
    assert!(after < before && (before - after - loss).abs() < 0.001);
    assert_eq!(review["turning_points"][0]["cause"], "play");
    let text = run(&home, "2048 review", "");
    assert!(text.out.contains("This pulls your 1024 out of its corner.") && text.err.is_empty());
}

#[test]
fn rough_advice_has_no_chance_and_no_accuracy() {
    let home = home();
    run(&home, "2048 --size 5 --seed a", "asdw");
    let review = run(&home, "2048 review --coach --json", "").last();
    assert!(review["accuracy"].is_null() && review["chance"].is_null());
    assert!(run(&home, "2048 review --json", "").last()["accuracy"].is_number());
    assert!(run(&home, "2048 review", "").out.contains("Rough advice"));
}
