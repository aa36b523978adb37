//! Marking the transcripts of Room Escape and word chain, from outside.

use crate::common::Folder;

#[test]
fn a_room_transcript_needs_the_original_wording_only_when_strict() {
    let folder = Folder::new();
    folder.write("anna.txt", "Room 1\nG.\n.U\nWhere to? e\n.G\n.U\nWhere to? n\nOuch.\n");
    assert!(folder.run(&["mark", "room", "anna.txt"]).out.contains("1 pass"));
    assert!(folder.run(&["mark", "room", "anna.txt", "strict"]).out.contains("1 fail"));
}

#[test]
fn a_case_gives_word_chain_other_lists() {
    let folder = Folder::new();
    folder.write("anna.txt", "Bot: toad\nYou: dog\nBot: goat\nYou: tiger\nI give up.\n");
    folder.write("case/words.txt", "Animals:\ntoad, dog, goat, tiger, rat\n");
    folder.write("short/words.txt", "toad, dog\n");
    let mark = |case: &[&str]| folder.run(&[&["--json", "mark", "chain", "anna.txt"], case].concat()).out;
    assert!(mark(&[]).contains("no-opening"));
    assert!(mark(&["case=case"]).contains("bot-gives-up"));
    assert!(mark(&["case=short"]).contains("no word list was found"));
}
