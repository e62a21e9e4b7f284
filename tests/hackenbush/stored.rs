//! Pictures and a solver's entries as stored data.

use crate::picture;
use combinatorial_games::hackenbush::{EdgeId, Entry, Picture, Solver};
use combinatorial_games::{Game, Player};

/// Version 1, which every later release must read.
const STORED: &str =
    r#"{"version":1,"edges":[[0,8,"blue"],null,[8,8,"green"]],"names":[[8,"top"]]}"#;

fn original() -> Picture {
    picture("0 top blue; top 7 red; top top green").cut(EdgeId::new(1), Player::Right).unwrap()
}

#[test]
fn a_picture_keeps_its_ids_and_names() {
    assert_eq!(serde_json::to_string(&original()).unwrap(), STORED);
    assert_eq!(serde_json::from_str::<Picture>(STORED).unwrap(), original());
    let bytes = postcard::to_stdvec(&original()).unwrap();
    assert_eq!(postcard::from_bytes::<Picture>(&bytes).unwrap(), original());
    assert!((0..bytes.len()).all(|end| postcard::from_bytes::<Picture>(&bytes[..end]).is_err()));
}

#[test]
fn a_later_version_or_an_unfit_name_is_refused() {
    for (old, new, cause) in [
        (":1,", ":2,", "version 2"),
        ("\"top\"", "\"red\"", "a colour cannot name"),
        ("\"top\"", "\"3\"", "stands for a vertex"),
        ("[8,\"top\"]", "[0,\"top\"]", "the ground"),
        ("[8,\"top\"]", "[8,\"top\"],[9,\"top\"]", "another vertex"),
        ("[8,\"top\"]", "[8,\"top\"],[8,\"tip\"]", "another name"),
    ] {
        let error = serde_json::from_str::<Picture>(&STORED.replace(old, new)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn entries_are_stored_and_damage_is_refused() {
    let solver = Solver::new();
    solver.value(&picture("0 a green; 0 b green; a b blue; a c red; c b green; c c blue")).unwrap();
    let entries: Vec<_> = solver.entries().collect();
    assert!(!entries.is_empty());
    let bytes = postcard::to_stdvec(&entries).unwrap();
    assert_eq!(postcard::from_bytes::<Vec<Entry>>(&bytes).unwrap(), entries);
    let json = serde_json::to_string(&entries).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Entry>>(&json).unwrap(), entries);
    assert!(serde_json::from_str::<Vec<Entry>>(&json.replace("[[0,", "[[4000000000,")).is_err());
}

#[test]
fn an_entry_whose_value_is_of_the_wrong_kind_is_refused() {
    let load = |legs: &str, value: &str| {
        let entry = serde_json::json!({
            "version": 1,
            "edges": [[0, 1, legs], [1, 2, "blue"], [2, 0, legs]],
            "loads": [],
            "relation": "equal",
            "game": value.parse::<Game>().unwrap(),
        });
        serde_json::from_value::<Entry>(entry).is_ok()
    };
    // What stands on green edges is all-small, and what has no green is a number.
    assert_eq!(["^", "1", "1*"].map(|value| load("green", value)), [true, false, false]);
    assert_eq!(["^", "1", "1*"].map(|value| load("red", value)), [false, true, false]);
}
