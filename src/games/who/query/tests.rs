use super::*;
use crate::games::who::reader::{BuiltIn, table_of};

fn matching(table: &Table, question: &str) -> Vec<String> {
    let query = Query::parse(table, question).unwrap();
    let characters = table.everyone().into_iter().filter(|&character| query.is_true_of(table, character));
    characters.map(|character| table.names[character].clone()).collect()
}

fn understood(table: &Table, question: &str) -> String {
    Query::parse(table, question).unwrap().spell(table)
}

#[test]
fn yes_can_be_written_in_many_ways() {
    for question in
        ["Barba=SI", "barba = sì", "BARBA==True", "Barba", "Barba?", "Barba != NO", "barba=да", "Barba=oui"]
    {
        assert_eq!(
            matching(&BuiltIn::Italian.table(), question),
            ["Bill", "David", "Philip", "Richard"],
            "{question}"
        );
    }
}

#[test]
fn a_value_that_nobody_has_matches_nobody() {
    let table = BuiltIn::Italian.table();
    assert!(matching(&table, "Colore Capelli=Verde").is_empty());
    assert_eq!(matching(&table, "Colore Capelli!=Verde").len(), 24);
}

#[test]
fn a_question_needs_a_known_attribute_and_a_value() {
    let table = BuiltIn::Italian.table();
    assert_eq!(Query::parse(&table, "Brba != SI"), Err(BadQuery::UnknownAttribute("Brba")));
    assert_eq!(Query::parse(&table, "Barba="), Err(BadQuery::NeedsValue(6)));
    assert_eq!(Query::parse(&table, "Sesso"), Err(BadQuery::NeedsValue(0)));
}

#[test]
fn everyday_english_words_are_understood() {
    for (typed, meant) in [
        ("Sex=Female", "Sex=Woman"),
        ("gender != male", "Sex!=Man"),
        ("Hair Color=Blonde", "Hair Colour=Blond"),
        ("Color=ginger", "Hair Colour=Red"),
        ("Hair=Long", "Hair Length=Long"),
        ("Female?", "Sex=Woman"),
        ("blonde hair", "Hair Colour=Blond"),
        ("Mustache", "Moustache=yes"),
    ] {
        assert_eq!(understood(&BuiltIn::English.table(), typed), meant);
    }
}

#[test]
fn a_synonym_is_never_used_where_it_could_be_wrong() {
    let table = table_of(
        "Name;Kind;Hair;Eyes;Size\nAl;Man;blond;brown;M\nBo;Boy;blonde;blue;S\nCy;Woman;brown;blue;S\n",
    );
    assert_eq!(matching(&table, "Hair=blonde"), ["Bo"]);
    assert!(matching(&table, "Kind=Girl").is_empty());
    for question in ["brown", "Male", "=blue"] {
        assert!(Query::parse(&table, question).is_err(), "{question}");
    }
}

#[test]
fn numbers_are_compared_as_numbers() {
    let table = table_of("Name;Age;Hair\nAl;9;red\nBo;30.0;red\nCy;100;grey\nDi;;red\nEd;30;red\n");
    assert_eq!(matching(&table, "Age>20"), ["Bo", "Cy", "Ed"]);
    assert_eq!(matching(&table, "age < 29,5?"), ["Al"]);
    assert_eq!(matching(&table, "Age=30"), ["Bo", "Ed"]);
    assert_eq!(Query::parse(&table, "Hair>2"), Err(BadQuery::NotNumeric(1)));
    assert_eq!(Query::parse(&table, "Age>old"), Err(BadQuery::NotANumber("old")));
    assert_eq!(Query::parse(&table, "Age>=9"), Err(BadQuery::OrEqual));
}

#[test]
fn a_heading_or_value_with_an_operator_is_not_a_comparison() {
    let table = table_of("Name;Age;Size;Size>2\nAl;<18;1;y\nBo;>60;5;n\n");
    assert_eq!([matching(&table, "Age=<18"), matching(&table, "Size>2")], [["Al"], ["Al"]]);
}

#[test]
fn quotes_are_written_only_where_the_plain_form_means_another_question() {
    let table = table_of("Name;a;a=b\nAl;b=p;p\nBo;x;q\n");
    let spelled =
        [(0, 0), (1, 0), (1, 1)].map(|(attribute, value)| table.spell(Question { attribute, value }));
    assert_eq!(spelled, ["a=b=p", "\"a=b\"=\"p\"", "a=b=q"]);
}
