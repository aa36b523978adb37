//! What a release promises: what a seed gives, that its saves open, and its Rust items.

use std::fs;

use ludoteca::{Ludoteca, Options};
use serde_json::Value;

use crate::common::{Folder, Player, files_in, project, quoted};

/// Objects may gain fields, and nothing else may change.
fn keeps(promised: &Value, found: &Value) -> bool {
    match (promised, found) {
        (Value::Object(promised), _) => promised.iter().all(|(field, value)| {
            field == "warnings" || found.get(field).is_some_and(|found| keeps(value, found))
        }),
        (Value::Array(promised), Value::Array(found)) => {
            promised.len() == found.len() && promised.iter().zip(found).all(|(one, other)| keeps(one, other))
        }
        _ => promised == found,
    }
}

/// Each script has beside it the JSON that it printed when it was released.
fn check_transcripts(folder: &str) {
    let scripts = files_in(&project(folder), "ludo");
    assert!(!scripts.is_empty());
    for script in scripts {
        let replies = Player::new(0).0.run(&format!("run {}", quoted(&script))).unwrap();
        let promised = fs::read_to_string(script.with_extension("jsonl")).unwrap();
        assert_eq!(replies.len(), promised.lines().count(), "{}", script.display());
        for (reply, promised) in replies.iter().zip(promised.lines()) {
            let [found, wanted] = [&reply.json(), promised].map(|json| serde_json::from_str(json).unwrap());
            assert!(keeps(&wanted, &found), "{}\npromised {wanted}\n   found {found}", script.display());
        }
    }
}

#[test]
fn a_seed_gives_what_it_always_gave() {
    check_transcripts("tests/seeds");
}

#[test]
fn every_released_save_format_opens_and_goes_on_as_it_did() {
    check_transcripts("tests/saves");
}

#[test]
fn the_options_of_the_rust_api_work_as_the_flags_do() {
    let options = Options::default().seed(7).original_wording();
    let replies = Ludoteca::new(options).run("room new").unwrap();
    assert_eq!(
        replies[0].text(),
        Folder::new().run(&["--seed", "7", "--lang", "original", "room", "new"]).out
    );

    let folder = Folder::new();
    folder.write("marks.ludo", "test hop missing.py\n");
    let is_refused = |options| {
        let result = Ludoteca::new(options).run(&format!("run {}", folder.word("marks.ludo")));
        result.is_err_and(|error| error.to_string().contains("--allow-run"))
    };
    assert_eq!([Options::default(), Options::default().allow_run()].map(is_refused), [true, false]);
}
