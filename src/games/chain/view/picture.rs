//! The picture of a word chain: each word in its speaker's colour, linked to the next by their shared letter.

use super::title;
use crate::games::chain::play::{Play, Side};
use crate::games::chain::teams::Teams;
use crate::games::{Figure, Medium, State};
use crate::output::drawing::{Drawing, Font, Group, Ink, Path, Pen, Point};
use crate::output::{Locale, Message, msg};

/// The colours of the teams. Further teams use them again. Teams are often called Red, Blue or Green, so none of
/// these is among them.
const TEAM_INKS: [Ink; 4] = [
    Ink::themed(0x8240c9, 0xc39bf5),
    Ink::themed(0x0a7d8a, 0x53cfdd),
    Ink::themed(0x8f5f0a, 0xdfb468),
    Ink::themed(0xbf2a75, 0xf78fc2),
];

const WORD: Font = Font::bold(22.0);
const SPEAKER: Font = Font::regular(13.0);
const MAX_WORD_WIDTH: f64 = 280.0;
const WORD_HEIGHT: f64 = 44.0;
/// The middle of a word, from the top of its row. The speaker's name is above the word.
const MIDDLE: f64 = 40.0;
const ROW_HEIGHT: f64 = 72.0;
const LINK_RADIUS: f64 = 17.0;
/// How far a link covers each of the two words.
const LINK_OVERLAP: f64 = 9.0;

pub fn draw(play: &Play, medium: Medium, locale: Locale) -> Figure {
    const FIRST_WORDS: usize = 3;
    let (count, last_words) = (play.chain.len(), if medium.is_panel() { 14 } else { 26 });
    // A short chain gets shorter rows, so that it is shown larger.
    let width = medium.drawing_size().0 * if 2 * count <= last_words { 0.72 } else { 1.0 };
    let left_out = FIRST_WORDS..count.saturating_sub(last_words);
    let word = |index: usize| {
        let (speaker, ink) = speaker(play, index, locale);
        let word = word_shape(&play.chain[index].form.spelling, &speaker, ink, Group::Plain);
        (word, Some(play.list.rules().capital(&play.chain[index].letter).to_string()))
    };
    let mut words: Vec<(Drawing, Option<String>)> = if left_out.len() > 1 {
        let gap = locale.plain(&msg!("chain-words-left-out", count = left_out.len()));
        let gap = (word_shape(&gap, "", Ink::QUIET, Group::Plain), word(left_out.end - 1).1);
        (0..left_out.start).map(word).chain([gap]).chain((left_out.end..count).map(word)).collect()
    } else {
        (0..count).map(word).collect()
    };
    if play.state() == State::Playing {
        let (speaker, ink) = speaker(play, count, locale);
        let say = Group::Button { name: locale.plain(&msg!("picture-chain-next")), command: "say ".into() };
        words.push((word_shape("?", &speaker, ink, say), None));
    }

    let (mut drawing, mut links, mut corner) = (Drawing::default(), Drawing::default(), Point::default());
    let mut link_before: Option<String> = None;
    for (word, link) in words {
        // A row ends with a link, and the next row starts with the same one.
        if corner.x > 0.0 && corner.x + word.width + 2.0 * LINK_RADIUS > width {
            corner = Point::new(0.0, corner.y + ROW_HEIGHT);
            link_before.iter().for_each(|letter| add_link(&mut links, letter, &mut corner));
        }
        let after = corner.moved(word.width - LINK_OVERLAP, 0.0);
        drawing.place(word, std::mem::replace(&mut corner, after));
        link.iter().for_each(|letter| add_link(&mut links, letter, &mut corner));
        link_before = link;
    }
    drawing.place(links, Point::default());
    Figure::new(drawing, caption(play))
}

fn caption(play: &Play) -> Message {
    let length = msg!("picture-chain-length", count = play.chain.len());
    let scores = play.teams().map(|teams| {
        let scores =
            teams.all().iter().map(|team| Message::verbatim(format_args!("{} {}", team.name, team.score)));
        msg!("chain-scores", scores = Message::Joined(scores.collect(), ", "))
    });
    Message::Joined([title(&play.list), length].into_iter().chain(scores).collect(), " · ")
}

/// The name and the colour of whoever says the word at `index`. It may be the word that is due now.
fn speaker(play: &Play, index: usize, locale: Locale) -> (String, Ink) {
    let team = |teams: &Teams| {
        let to_play = || teams.all().iter().position(|team| team.name == teams.to_play().name);
        let team = play.chain.get(index).map_or_else(to_play, |said| said.team)?;
        Some((teams.all().get(team)?.name.clone(), TEAM_INKS[team % TEAM_INKS.len()]))
    };
    match play.solo().map(|solo| solo.speaker(index)) {
        Some(Side::Player) => (locale.plain(&msg!("picture-chain-you")), Ink::FIRST),
        Some(Side::Bot) => (locale.plain(&msg!("picture-chain-bot")), Ink::SECOND),
        None => play.teams().and_then(team).unwrap_or((String::new(), Ink::QUIET)),
    }
}

fn word_shape(word: &str, speaker: &str, ink: Ink, group: Group) -> Drawing {
    let text_width = WORD.width(word).max(SPEAKER.width(speaker)).clamp(WORD_HEIGHT, MAX_WORD_WIDTH) + 1.0;
    let mut shape = Drawing::new(text_width + 4.0 * LINK_OVERLAP, ROW_HEIGHT);
    let centre = Point::new(shape.width / 2.0, MIDDLE);
    shape.write_centred(
        speaker,
        SPEAKER.with_ink(ink),
        centre.moved(0.0, -WORD_HEIGHT / 2.0 - 9.0),
        text_width,
    );
    shape.group(group, |shape| {
        let outline =
            Path::rounded(Point::new(0.0, MIDDLE - WORD_HEIGHT / 2.0), shape.width, WORD_HEIGHT, 14.0);
        shape.fill_and_stroke(outline, ink.tint(), Pen::new(ink, 2.0));
        shape.write_centred(word, WORD.with_ink(ink), centre, text_width);
    });
    shape
}

/// Draws a link at `corner`, and moves `corner` to where the next word starts.
fn add_link(links: &mut Drawing, letter: &str, corner: &mut Point) {
    let centre = corner.moved(LINK_RADIUS, MIDDLE);
    links.fill_and_stroke(Path::circle(centre, LINK_RADIUS), Ink::HIGHLIGHT, Pen::new(Ink::PAPER, 2.5));
    links.write_centred(letter, Font::bold(19.0).with_ink(Ink::BLACK), centre, 1.7 * LINK_RADIUS);
    links.width = links.width.max(centre.x + LINK_RADIUS);
    corner.x += 2.0 * LINK_RADIUS - LINK_OVERLAP;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chain::bot::Bot;
    use crate::games::chain::list::WordList;
    use crate::games::chain::play::{Players, Solo};
    use crate::games::own_bot::AnyBot;

    fn after(list: &str, count: usize) -> Drawing {
        let mut play = Play::new(
            WordList::of(list),
            Players::Solo(Solo::new(AnyBot::BuiltIn(Bot::First), Side::Player)),
        );
        list.split(", ").take(count).for_each(|word| play.append(play.judge(word).unwrap()));
        draw(&play, Medium::DEFAULT_PANEL, Locale::default()).drawing
    }

    #[test]
    fn each_word_has_its_speaker_and_its_link_and_no_unused_word_is_shown() {
        let drawing = after("cat, tiger, rat", 2);
        assert_eq!(drawing.texts(), ["You", "cat", "Bot", "tiger", "You", "?", "T", "R"]);
        assert_eq!(drawing.commands(), ["say "]);
    }

    #[test]
    fn the_middle_of_a_long_chain_is_left_out() {
        let words: Vec<String> = (1..=40).map(|length| format!("a{}a", "b".repeat(length))).collect();
        let drawing = after(&words.join(", "), 40);
        assert!(
            drawing.texts().contains(&"… 23 more …")
                && drawing.width <= Medium::DEFAULT_PANEL.drawing_size().0
        );
    }
}
