use super::*;
use crate::games::chain::list::{Source, WordList};
use crate::games::chain::spelling::Endings;
use crate::output::Locale;

/// The words and the warnings.
fn read_with(name: &str, text: &str, options: ReadOptions) -> Result<(Vec<String>, Vec<String>), String> {
    let mut notes = Notes::default();
    let words =
        read_words(&Document::new(name, text), options, &mut notes).map_err(|failure| failure.to_string())?;
    let list = WordList::new(Source::File(name.to_owned()), words, Endings::default(), Vec::new());
    Ok((list.spellings().map(String::from).collect(), notes.warnings(Locale::default())))
}

fn read(text: &str) -> Result<(Vec<String>, Vec<String>), String> {
    read_with("t", text, ReadOptions::default())
}

#[test]
fn every_form_of_a_list_gives_the_same_words() {
    for text in [
        "oslo\nnew york\n",
        "oslo, new york",
        "\"oslo\"\n\"new york\"",
        "1.oslo\n2) new york",
        "a) oslo\nб) new york",
        "['oslo', 'new york']",
        "cities = [\"oslo\", \"new york\"]",
        "cities = [\n    'oslo',\n    'new york',\n]",
        "sep=,\noslo\nnew york",
        "[\"oslo\", \"new york\"]",
        "{\"cities\": [\n\"oslo\",\n\"new york\"\n]}",
        "{\"oslo\": 1, \"new york\": 1}",
        "[{\"word\": \"oslo\", \"land\": \"no\"}, {\"word\": \"new york\", \"land\": \"us\"}]",
        "oslo;;\nnew york;;\n",
        "id;city\n1;oslo\n2;new york\n",
        "1,oslo\n2,new york\n",
        "oslo 700\nnew york 8,000\n",
        "oslo:700\nnew york\u{a0}8\n",
        "oslo 700 noun\nnew york 8 noun\n",
        "oslo、new york",
        "oslo/S\nnew york/GS\n",
        "oslo: 0.5%\nnew york - 2.1e-05\n",
        "   700 oslo\n  8000 new york\n",
        "1 oslo 700\n2 new york 80\n",
        "oslo\t700\nnew york\t8000\n",
        "2\n\tA comment\noslo/1,2,3\nnew york po:noun\n",
    ] {
        assert_eq!(read(text), Ok((vec!["oslo".into(), "new york".into()], Vec::new())), "{text}");
    }
}

#[test]
fn a_number_that_is_part_of_a_name_is_kept() {
    for text in [
        "Apollo 11\nSaturn\nGemini\n",
        "Apollo 13\nApollo 12\nApollo 11\n",
        "Recife/PE\nNatal/RN\n",
        "Apollo 11\nGemini 4\nVostok 1\n",
    ] {
        assert_eq!(read(text).unwrap().0, text.lines().collect::<Vec<_>>());
    }
    assert!(read("Apollo 11\nGemini 4\n").unwrap().1[0].contains("`numbers=drop`"));
    let first = |text, numbers| {
        read_with("t", text, ReadOptions { numbers, ..ReadOptions::default() }).unwrap().0.remove(0)
    };
    assert_eq!(first("Oslo 11\nRome 40\n", Some(Numbers::Drop)), "Oslo");
    assert_eq!(first("route 66\ncatch 22\n", Some(Numbers::Keep)), "route 66");
    assert_eq!(first("Ann 90\nBob 70\nCy 70\nDi 8\nEd 1\n", None), "Ann");
    assert_eq!(first("word count\ncat 1\ndog 2\n", None), "cat");
}

#[test]
fn a_part_of_speech_after_the_word_is_left_out() {
    let text = "9 cat n\n8 run v\n7 dog n\n6 eat v\n5 emu n\n4 owl n\n";
    assert_eq!(read(text).unwrap().0, ["cat", "run", "dog", "eat", "emu", "owl"]);
}

#[test]
fn a_first_row_with_a_count_is_not_skipped_in_silence() {
    assert_eq!(read("name,12\ncat,3\n").unwrap().1, ["t:1: \"name\" is skipped as a header"]);
}

#[test]
fn a_dictionary_without_flags_is_known_by_its_name() {
    let read = read_with("TH.DIC", "3 # words\nword\nkm\\/h\nuva\n", ReadOptions::default());
    assert_eq!(read, Ok((vec!["word".into(), "km/h".into(), "uva".into()], Vec::new())));
}

#[test]
fn merged_spellings_are_named_and_strict_accents_keep_them_apart() {
    let text = "cana\ncaña\nCANA\nice cream\nice-cream\n";
    let (words, warnings) = read(text).unwrap();
    assert_eq!(words, ["cana", "ice cream"]);
    assert!(warnings[0].contains("caña = cana") && warnings[0].contains("`accents=strict`"), "{warnings:?}");
    assert!(warnings[1].contains("ice-cream = ice cream"), "{warnings:?}");
    let strict = read_with("t", text, ReadOptions { accents: Accents::Strict, ..ReadOptions::default() });
    assert_eq!(strict.unwrap().0, ["cana", "caña", "ice cream"]);
}

#[test]
fn skipped_and_suspicious_entries_are_named_with_their_lines() {
    let (words, warnings) = read("Города:\nМоcква\n12\nТверь\n").unwrap();
    assert_eq!(words.len(), 2);
    assert_eq!(warnings[1], "t:2: \"Моcква\" mixes Cyrillic and Latin letters");
    assert_eq!(warnings.len(), 3);
}

#[test]
fn a_possible_title_gets_a_warning_and_an_unseparated_line_an_error() {
    assert!(read("Our pets\n\ncat\ndog\n").unwrap().1[0].ends_with("`column=\"Our pets\"`"));
    assert!(read("cat tiger rabbit eagle emu").unwrap_err().contains("not separated"));
    for text in ["Animals:\ncat, tiger\n", "Animals: cat, tiger"] {
        assert_eq!(read(text).unwrap().0, ["cat", "tiger"]);
    }
}

#[test]
fn two_columns_of_words_need_a_choice() {
    assert!(read("city,country\nOslo,Norway\n").unwrap_err().contains("`column=city` or `column=country`"));
    assert!(read("x,x\nOslo,Norway\n").unwrap_err().contains("`column=x` or `column=2`"));
}
