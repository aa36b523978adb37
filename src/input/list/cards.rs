//! Flash cards that are not written one to a line.

use super::CellWriter;
use crate::input::document::SourceFormat;
use crate::input::{ColumnRole, Document, Separator, mostly, nearly_all};

pub fn to_cells(document: &Document) -> Option<Document> {
    let lines: Vec<(usize, &str)> = document.lines().take(100).collect();
    let mut cells = CellWriter::default();
    if let [(line, text)] = lines[..] {
        let separator = separator_within_cards(text)?;
        for card in text.split(';') {
            let (front, back) = separator.split_once(card).unwrap_or((card, ""));
            cells.add(line, [front, back]);
        }
    } else if has_labelled_sides(&lines) {
        let mut sides =
            document.lines().map(|(line, text)| (line, text.split_once(':').map_or(text, |(_, side)| side)));
        while let Some((line, front)) = sides.next() {
            cells.add(line, [front, sides.next().map_or("", |(_, back)| back)]);
        }
    } else if has_two_lines_a_card(&lines) {
        let mut lines = document.lines().peekable();
        while let Some((line, front)) = lines.next() {
            let back = lines.next_if(|(next, _)| *next <= line + 2).map_or("", |(_, back)| back);
            cells.add(line, [front.trim_end().trim_end_matches(':'), back]);
        }
    } else {
        return None;
    }
    Some(cells.finish(document, SourceFormat::Cards))
}

/// Quizlet can write all cards on one line, with semicolons between them: `cat,Katze;dog,Hund`.
fn separator_within_cards(line: &str) -> Option<Separator<'static>> {
    let cards: Vec<&str> = line.split(';').filter(|card| !card.trim().is_empty()).take(100).collect();
    let candidates = [Separator::Tab, Separator::Dash, Separator::Equals, Separator::Colon, Separator::Comma];
    let splits = |separator: &Separator| nearly_all(&cards, |card| separator.split_once(card).is_some());
    candidates.into_iter().find(splits).filter(|_| cards.len() > 2)
}

/// Whether the lines start in turn with the labels of the two sides, such as `Q:` and `A:`.
fn has_labelled_sides(lines: &[(usize, &str)]) -> bool {
    let is_side = |label: &str| {
        label.chars().count() == 1
            || matches!(
                ColumnRole::of(label),
                Some(ColumnRole::Word | ColumnRole::Clue | ColumnRole::Language)
            )
    };
    let labels: Option<Vec<&str>> =
        lines.iter().map(|(_, text)| Some(text.split_once(':')?.0.trim())).collect();
    labels.is_some_and(|labels| match labels[..] {
        [front, back, _, _, ..] => {
            front != back
                && is_side(front)
                && is_side(back)
                && labels.chunks(2).all(|card| card == [front, back])
        }
        _ => false,
    })
}

/// Whether short and long lines take turns, or the lines stand in pairs with empty lines between.
fn has_two_lines_a_card(lines: &[(usize, &str)]) -> bool {
    let (cards, _) = lines.as_chunks::<2>();
    let words = |text: &str| text.split_whitespace().count();
    let is_term = |text: &str| {
        words(text) <= 3 && !text.trim().contains(['|', '\t', ';', ',', '=']) && !text.contains(": ")
    };
    let has_term = |side: usize| {
        nearly_all(cards, |card| is_term(card[side].1) && Separator::Dash.split_once(card[side].1).is_none())
    };
    let is_longer = |side: usize| {
        nearly_all(cards, |card| words(card[side].1) > words(card[1 - side].1))
            && mostly(cards, |card| words(card[side].1) > 2 && words(card[1 - side].1) == 1)
    };
    let are_set_apart = cards.iter().all(|[front, back]| back.0 == front.0 + 1)
        && cards.array_windows().all(|[[_, back], [front, _]]| front.0 > back.0 + 1);
    cards.len() > 2 && ((has_term(0) && (is_longer(1) || are_set_apart)) || (has_term(1) && is_longer(0)))
}

#[cfg(test)]
mod tests {
    use super::super::converted;

    #[test]
    fn cards_may_share_a_line_or_take_two() {
        assert_eq!(converted("cat,a pet, small;dog,Hund;hen,Huhn"), "cat|a pet, small\ndog|Hund\nhen|Huhn\n");
        assert_eq!(converted("a\nx y z\nb\nx y z\nc\nx y z\n"), "a|x y z\n\nb|x y z\n\nc|x y z\n");
        assert_eq!(converted("a\nx\n\nb\ny\n\nc\nz\n"), "a|x\n\n\nb|y\n\n\nc|z\n");
        assert_eq!(converted("Q: a?\nA: x\nQ: b?\nA: y\n"), "a?|x\n\nb?|y\n");
        for unchanged in ["a\nb\nc\nd\ne\nf\n", "cat;a pet, small; it purrs"] {
            assert_eq!(converted(unchanged), unchanged);
        }
    }
}
