//! One web page that needs no other file. It prints as it stands, and its script makes it playable.

use super::clues::{self, Clue};
use super::{Options, Paper, gaps};
use crate::games::cross::puzzle::{Cell, Direction, Puzzle};
use crate::output::markup::escape;

const REVEAL_BUTTONS: &str = r#"<button id="reveal-word">Reveal word</button>
<button id="reveal-all">Reveal all</button>"#;

pub fn render(puzzle: &Puzzle, options: &Options) -> String {
    let title = escape(options.title());
    let only_if = |wanted: bool, html: String| if wanted { html } else { String::new() };
    format!(
        include_str!("page.html"),
        title = title,
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        paper = match options.paper {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
        },
        accents = if options.loose_accents { "loose" } else { "strict" },
        rows = puzzle.height(),
        columns = puzzle.width(),
        squares = squares(puzzle, |_| String::new()),
        clues = clues::DIRECTIONS.map(|direction| clue_list(puzzle, direction)).concat(),
        reveal_buttons = only_if(options.solution, REVEAL_BUTTONS.into()),
        word_bank = only_if(options.word_bank, word_bank(puzzle)),
        key = only_if(options.solution, key(puzzle, &title)),
    )
}

/// The enclosed gaps, and the cells with what `show` makes of their letters.
fn squares(puzzle: &Puzzle, show: fn(char) -> String) -> String {
    let numbers = puzzle.numbers();
    let area = |cell: Cell| format!(r#"style="grid-area:{}/{}""#, cell.row + 1, cell.col + 1);
    let gaps =
        gaps::enclosed(puzzle).into_iter().map(|gap| format!("<div class=\"gap\" {}></div>\n", area(gap)));
    let cells = puzzle.letters().into_iter().map(|(cell, letter)| {
        let number = numbers.get(&cell).map(|number| format!("<small>{number}</small>")).unwrap_or_default();
        let (area, row, col, letter) = (area(cell), cell.row, cell.col, show(letter));
        format!(
            "<div class=\"cell\" {area} data-row=\"{row}\" data-col=\"{col}\">\
             {number}<span>{letter}</span></div>\n"
        )
    });
    gaps.chain(cells).collect()
}

fn clue_list(puzzle: &Puzzle, direction: Direction) -> String {
    let items: String = clues::running(puzzle, direction).iter().map(clue_item).collect();
    if items.is_empty() {
        return items;
    }
    format!("<section>\n<h2>{}</h2>\n<ol>\n{items}</ol>\n</section>\n", clues::heading(direction))
}

/// The page must know the answer to check it. As numbers, it is at least not read at a glance.
fn clue_item(Clue { number, entry }: &Clue) -> String {
    let codes: Vec<String> = entry.answer.chars().map(|letter| u32::from(letter).to_string()).collect();
    let (Cell { row, col }, direction, codes) =
        (entry.start, clues::heading(entry.direction), codes.join(" "));
    let (clue, lengths) = (escape(&entry.clue), entry.enumeration());
    format!(
        r#"<li data-row="{row}" data-col="{col}" data-direction="{direction}" data-codes="{codes}">
<b>{number}</b> <span><bdi>{clue}</bdi>&nbsp;{lengths}</span></li>
"#
    )
}

fn word_bank(puzzle: &Puzzle) -> String {
    let items: String =
        clues::word_bank(puzzle).iter().map(|word| format!("<li>{}</li>\n", escape(word))).collect();
    format!("<section id=\"word-bank\">\n<h2>Word bank</h2>\n<ul>\n{items}</ul>\n</section>")
}

fn key(puzzle: &Puzzle, escaped_title: &str) -> String {
    let squares = squares(puzzle, |letter| escape(&letter.to_string()));
    format!(
        r#"<section id="key">
<h1>{escaped_title}</h1>
<p>Answer key</p>
<div class="grid">
{squares}</div>
</section>"#
    )
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;

    #[test]
    fn clues_and_title_stay_text() {
        let options = Options { title: Some("</title>{clues}".into()), solution: true, ..Options::default() };
        let page = render(&samples::single("CAT", "<script>alert(1)</script>"), &options);
        assert!(page.contains("&lt;script&gt;alert(1)") && page.contains("<h1>&lt;/title&gt;{clues}</h1>"));
        assert_eq!((page.matches("<script").count(), page.matches("</title>").count()), (1, 1));
    }

    #[test]
    fn answers_show_only_where_they_are_asked_for() {
        let page = |solution, word_bank| {
            render(&samples::single("ЖУК", "Beetle"), &Options { solution, word_bank, ..Options::default() })
        };
        assert!(!page(false, false).contains('Ж') && !page(false, true).contains(REVEAL_BUTTONS));
        assert!(page(false, true).contains("<li>ЖУК</li>"));
        assert!(page(true, false).contains("<span>Ж</span>") && page(true, false).contains(REVEAL_BUTTONS));
    }

    #[test]
    fn the_page_fetches_nothing() {
        let page = render(&samples::ring(), &Options::default());
        assert!(["src=", "href=", "url(", "@import"].iter().all(|link| !page.contains(link)));
    }
}
