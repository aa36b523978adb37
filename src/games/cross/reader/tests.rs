use super::*;
use crate::output::Locale;

/// Each entry as `word=clue`, and the warnings.
fn read(text: &str) -> (Vec<String>, Vec<String>) {
    let mut notes = Notes::default();
    let list = read_clues(&Document::new("t", text), &mut notes).unwrap();
    (
        list.lines().map(|(word, clue)| format!("{word}={}", tidy(clue))).collect(),
        notes.warnings(Locale::default()),
    )
}

#[test]
fn every_form_keeps_the_text_of_the_clue() {
    for text in [
        "cat|\"Puss\", a pet\ndog|Barks\n",
        "Palabra | Definición\ncat | \"Puss\", a pet\ndog | Barks|\n",
        "word,clue\ncat,\"\"\"Puss\"\", a pet\"\ndog,Barks\n",
        "cat,\"Puss\", a pet\ndog,Barks,,\n",
        "1;cat;\"\"\"Puss\"\", a pet\"\n2;dog;Barks\n",
        "1;cat;\"Puss\", a pet\n2;dog;Barks\n",
        "1. cat|\"Puss\", a pet\n2. dog|Barks\n",
        "| Word | Clue |\n|---|---|\n| cat | \"Puss\", a pet |\n| dog | Barks |\n",
        "no;clue;answer\n1;\"\"\"Puss\"\", a pet\";cat\n2;Barks;dog\n",
        "\tcat\t\"Puss\", a pet\n\tdog\tBarks\n",
        "cat - \"Puss\", a pet\ndog – Barks\n",
        "1) cat: \"Puss\", a pet\n2) dog: Barks\n",
        "- **cat** = \"Puss\", a pet\n- **dog** = Barks\n",
        "1 cat \"Puss\", a pet\n2 dog Barks\n",
        "cat    \"Puss\", a pet\ndog    Barks\n",
        "English;Deutsch\ncat (n.);\"Puss\", a pet\ndog, hound;Barks\n",
        "cat|\"Puss\", a pet;;\ndog|Barks;;\n",
        r#"[{"id": 1, "clue": "\"Puss\", a pet", "answer": "cat"}, {"id": 2, "clue": "Barks", "answer": "dog"}]"#,
    ] {
        assert_eq!(
            read(text),
            (vec!["cat=\"Puss\", a pet".into(), "dog=Barks".into()], Vec::new()),
            "{text}"
        );
    }
}

#[test]
fn the_clue_is_the_first_column_that_says_something_new() {
    for text in [
        "cat|c-at|a pet\ndog|d-og|barks\nhen|h-en|lays\n",
        "cat\tnoun\t/kæt/\ta pet\ndog\tnoun\t/dɒɡ/\tbarks\nhen\tnoun\t/hɛn/\tlays\n",
        "pets,cat,My cat is old,a pet\npets,dog,The dog runs,barks\npets,hen,A hen sits,lays\n",
        "1|cat|cats, f.|a pet\n2|dog|dogs, m.|barks\n3|hen|hens, f.|lays\n",
        "a|0|cat|a pet\nd|2|dog|barks\na|4|hen|lays\n",
        "gender,English word,example,translation\nf,cat,It sleeps,a pet\nm,dog,It runs,barks\nf,hen,It sits,lays\n",
    ] {
        assert_eq!(read(text).0, ["cat=a pet", "dog=barks", "hen=lays"], "{text}");
    }
    assert_eq!(read("cat|a pet | purrs\ndog|a pet | barks\n").0[0], "cat=a pet | purrs");
}

#[test]
fn a_skipped_line_is_named() {
    let (lines, warnings) = read(&format!("cat|a | b\ndog\n{}|long\nc++|language\n", "a".repeat(31)));
    assert_eq!(lines, ["cat=a | b"]);
    assert_eq!(warnings.iter().map(|warning| &warning[..4]).collect::<Vec<_>>(), ["t:2:", "t:3:", "t:4:"]);
}

#[test]
fn headings_between_the_entries_are_no_entries() {
    for text in [
        "Lesson 1: Pets\ncat: a pet\nUnit IV: The farm\nhen: lays eggs\n",
        "# Pets - easy\ncat - a pet\n\nThe farm\nhen - lays eggs\n",
        "Our pets\ncat a pet\nLesson 2\nhen lays eggs\n",
    ] {
        let (lines, warnings) = read(text);
        assert_eq!((lines, warnings.len()), (vec!["cat=a pet".into(), "hen=lays eggs".into()], 2), "{text}");
    }
    assert_eq!(read("Unit 7|A band\nApollo 11|A flight\n").0, ["Unit 7=A band", "Apollo 11=A flight"]);
}

#[test]
fn a_half_known_header_is_no_answer_and_a_clue_is_never_cut() {
    let (lines, warnings) = read("Concepto;Definición\nsol;\"Sun\" or \"Sol\"\n");
    assert!(lines == ["sol=\"Sun\" or \"Sol\""] && warnings[0].ends_with("looks like a header"));
    let cut = Document::new("t", "word,clue,level\nsun,Big, round,1\n");
    assert!(read_clues(&cut, &mut Notes::default()).is_err());
    assert_eq!(read("Deutsch;German\nEnglisch;English\n").0.len(), 2);
}

#[test]
fn clues_that_come_first_are_recognised_or_warned_of() {
    let entry = |text| read(text).0.remove(0);
    assert_eq!(
        entry("What purrs, mostly?,cat\nWhat barks?,dog\nWhat lays eggs?,hen\n"),
        "cat=What purrs, mostly?"
    );
    assert_eq!(entry("It purrs|CAT\nIt barks|DOG\n"), "CAT=It purrs");
    assert_eq!(entry("New York City|Big, busy and loud\n"), "New York City=Big, busy and loud");
    assert_eq!(entry("clue|word\nPurrs|cat\n"), "cat=Purrs");
    assert_eq!(entry("question,answer\ncat,a small pet that purrs\n"), "cat=a small pet that purrs");
    assert!(read("It purrs|cat\nIt barks|dog\n").1[0].contains("word=2"));
    assert_eq!(
        read("die Katze;cat\nder Hund;dog\n"),
        (vec!["die Katze=cat".into(), "der Hund=dog".into()], Vec::new())
    );
}

#[test]
fn only_the_words_decide_whether_a_list_is_turkish() {
    let answers =
        |text| read_clues(&Document::new("t", text), &mut Notes::default()).unwrap().answers().join(" ");
    assert_eq!(answers("kedi|cat\nırmak|river\n"), "KEDİ IRMAK");
    assert_eq!(answers("river|ırmak\nfish|balık\n"), "RIVER FISH");
}
