//! Finding the player's words in a transcript, whatever the program's prompt is.

use std::collections::HashSet;

use super::chain::Chain;
use super::reply::REFUSAL;
use super::slips::ChainSlip;
use super::sources::MAX_PARTS;
use super::vocabulary::Vocabulary;
use super::word::Word;
use crate::games::marking::Fault;
use crate::games::marking::dialogue::phrases::{self, PLAYER_WON, Phrases};
use crate::games::marking::dialogue::{Entry, Line, Turn, pattern};
use crate::input::text::words;
use crate::output::msg;

/// The characters with which a prompt usually ends.
const PROMPT_ENDS: [char; 8] = [':', '>', '?', '!', ')', '»', '→', '—'];

/// Words that show whether a prompt asks for the player's word, or leads up to the bot's word.
const ABOUT_PLAYER: Phrases = Phrases("ваш|тво|вы |ты |введи|назов|игрок|you|enter|player|tua |inserisci");
const ABOUT_BOT: Phrases =
    Phrases("мой |моё |мое |я |бот|компьютер|последн|после |my |i |bot|computer|last|after|mia |ultim");

/// How many lines after the opening are searched for the player's first word.
const LINES_SEARCHED: usize = 100;
/// How many lines before a word, and how many punctuation marks in a prompt, are looked at.
const LOOK_BACK: usize = 8;

/// A line that ends with a word, which the player or the bot may have said.
struct Saying<'a> {
    entry: Entry<'a>,
    /// What is the same for every word on such a line. It is empty if the word stands alone.
    form: String,
    /// The word, if it is in a list.
    listed: Option<&'a Word>,
}

struct Reader<'a> {
    vocabulary: &'a Vocabulary,
    /// The form of the line with the bot's opening.
    bot_form: String,
    /// The form of the lines on which the player types.
    player_form: String,
    /// The pattern of the line before the player's first word, if that is not the bot's word.
    request: Option<String>,
}

/// The transcript without the question "Continue?" and its answers, if the program asks it after
/// every word. The transcript ends where the player says no.
pub fn without_interruptions(vocabulary: &Vocabulary, lines: &[Line]) -> Vec<Line> {
    /// The bot's opening, the player's word, and the bot's answer.
    const WORDS_IN_FIRST_ROUND: usize = 3;
    let is_question = |line: &Line| phrases::asks_to_go_on(line);
    let first_round = &lines[..lines.iter().position(is_question).unwrap_or(0)];
    let said = first_round.iter().filter_map(|line| vocabulary.opening_in(line));
    let said: HashSet<&str> = said.map(|(word, _)| &*word.key).collect();
    if first_round.is_empty() || said.len() > WORDS_IN_FIRST_ROUND {
        return lines.to_vec();
    }
    let (mut kept, mut rest) = (Vec::<Line>::new(), lines.iter().peekable());
    while let Some(line) = rest.next() {
        kept.extend(phrases::without_go_on(line.clone()));
        if is_question(line) {
            let has_result = kept.iter().rev().take(2).any(|line| PLAYER_WON.stated_in(line));
            let says_yes = rest.next_if(|next| phrases::is_yes(&next.text)).is_some()
                || line.text.rsplit([' ', '?', ':', ')', ']']).next().is_some_and(phrases::is_yes);
            if has_result || !says_yes {
                break;
            }
        }
    }
    kept
}

/// If the player says the first word, that word and the lines from the bot's answer on.
pub fn after_player_opening<'a>(
    vocabulary: &'a Vocabulary,
    lines: &'a [Line],
) -> (Option<&'a Word>, &'a [Line]) {
    let mut typed = None;
    for (index, line) in lines.iter().enumerate() {
        let Some((word, _)) = vocabulary.opening_in(line) else { continue };
        let is_request = |prompt: &str| {
            prompt.trim_end().ends_with(PROMPT_ENDS)
                && ABOUT_PLAYER.occur_in(prompt)
                && !ABOUT_BOT.occur_in(prompt)
        };
        if saying(vocabulary, line).is_some_and(|saying| is_request(saying.entry.prompt)) {
            typed = Some(word);
        } else if typed.is_none() {
            break;
        } else if typed != Some(word) {
            return (typed, &lines[index..]);
        }
    }
    (None, lines)
}

/// The first turn, and the turns that start with an input.
pub fn turns(vocabulary: &Vocabulary, lines: &[Line]) -> (Turn, Vec<Turn>) {
    let mut entries = vec![None; lines.len()];
    if let Some(opening) = lines.iter().position(|line| vocabulary.opening_in(line).is_some())
        && let Some(reader) = Reader::learn(vocabulary, &lines[opening..])
    {
        // The index of the player's last word, as long as the bot has not answered it.
        let mut unanswered: Option<(usize, Word)> = None;
        for index in opening + 1..lines.len() {
            let since = unanswered.as_ref().map(|(typed_at, typed)| {
                (&lines[index.saturating_sub(LOOK_BACK).max(typed_at + 1)..index], typed)
            });
            entries[index] = reader.entry(&lines[index], since, lines.get(index + 1));
            let is_other_word =
                |typed: &Word| vocabulary.separate(&lines[index].text).0.iter().any(|word| *word != typed);
            unanswered = match entries[index] {
                Some(entry) => Some((index, Word::new(entry.typed.trim()))),
                None => unanswered.filter(|(_, typed)| !is_other_word(typed)),
            };
        }
    }
    Turn::split(lines, entries)
}

/// Checks the lines after the opening, in a transcript in which no input was found. Without a
/// word of the player's there is nothing to judge, unless the player had none to say.
pub fn check_nothing_was_typed(chain: &Chain, lines: &[Line]) -> Result<(), Fault> {
    let answer = lines.iter().find(|line| REFUSAL.occur_in(&line.text) || PLAYER_WON.stated_in(line));
    match (chain.certain_moves().next(), answer.or(lines.last())) {
        (None, _) if answer.is_none() => Ok(()),
        (_, line) => Err(ChainSlip::NoTypedWords
            .at(line.map_or(1, |line| line.number), msg!("chain-marking-no-typed-words"))),
    }
}

impl<'a> Reader<'a> {
    /// Learns from the player's first word. `lines` starts with the bot's opening.
    fn learn(vocabulary: &'a Vocabulary, lines: &'a [Line]) -> Option<Self> {
        let sayings: Vec<Option<Saying>> =
            lines.iter().take(LINES_SEARCHED).map(|line| saying(vocabulary, line)).collect();
        let (opening, _) = vocabulary.opening_in(&lines[0])?;
        let bot_form =
            sayings[0].as_ref().map_or_else(|| lines[0].text.clone(), |saying| saying.form.clone());
        let is_clearly_typed = |saying: &Saying| {
            let is_repeated =
                || sayings.iter().flatten().filter(|other| other.form == saying.form).count() > 1;
            let looks_typed = saying.form.is_empty() || saying.form.ends_with('>');
            looks_typed || saying.listed.is_some_and(|word| word != opening) || is_repeated()
        };
        let later =
            sayings.iter().enumerate().skip(1).filter_map(|(index, saying)| Some((index, saying.as_ref()?)));
        let mut candidates = later.filter(|(_, saying)| saying.form.is_empty() || saying.form != bot_form);
        let (index, first) =
            candidates.clone().find(|(_, saying)| is_clearly_typed(saying)).or_else(|| candidates.next())?;
        let request = (index > 1).then(|| pattern(&vocabulary.separate(&lines[index - 1].text).1));
        Some(Self { vocabulary, bot_form, player_form: first.form.clone(), request })
    }

    /// What the player typed on this line, if anything. If the bot has not answered the player's
    /// last word yet, `unanswered` holds the lines since then, and that word.
    fn entry(
        &self,
        line: &'a Line,
        unanswered: Option<(&[Line], &Word)>,
        next: Option<&Line>,
    ) -> Option<Entry<'a>> {
        if let Some(entry) = self.after_prompt(line) {
            return (next.is_some() || !entry.typed.is_empty()).then_some(entry);
        }
        let saying = saying(self.vocabulary, line)?;
        let Some((since, typed)) = unanswered else {
            return (saying.form == self.player_form).then_some(saying.entry);
        };
        let says_refusal =
            since.iter().any(|line| REFUSAL.occur_in(&line.text)) || REFUSAL.occur_in(saying.entry.prompt);
        let is_request = |line: &Line| self.request == Some(pattern(&self.vocabulary.separate(&line.text).1));
        let is_typed = if !saying.form.is_empty() {
            // The program may have another prompt for a second try.
            says_refusal && saying.form != self.bot_form && saying.listed.is_some_and(|word| word != typed)
        } else if !self.player_form.is_empty() {
            false
        } else if !self.bot_form.is_empty() {
            !since.is_empty() || saying.listed.is_some()
        } else {
            // Both sides' words stand alone. The bot's word is followed by the request for the next one.
            let is_answer = match self.request {
                Some(_) => next.is_some_and(is_request),
                None => saying.listed.is_some_and(|word| word.may_follow(typed)),
            };
            since.last().is_some_and(|previous| says_refusal || is_request(previous) || !is_answer)
        };
        is_typed.then_some(saying.entry)
    }

    /// Splits a line that starts with the program's prompt. Anything may follow it.
    fn after_prompt(&self, line: &'a Line) -> Option<Entry<'a>> {
        let ends =
            line.text.match_indices(PROMPT_ENDS).map(|(start, end)| line.text.split_at(start + end.len()));
        let mut entries = ends.take(LOOK_BACK).map(|(prompt, typed)| Entry { prompt, typed });
        entries.find(|entry| form(self.vocabulary, entry.prompt) == self.player_form)
    }
}

fn saying<'a>(vocabulary: &'a Vocabulary, line: &'a Line) -> Option<Saying<'a>> {
    let text = line.text.as_str();
    let starts = std::iter::once(0).chain(
        text.match_indices(|character: char| !character.is_alphabetic())
            .map(|(start, end)| start + end.len()),
    );
    let is_listed = |&start: &usize| {
        text[start..].starts_with(char::is_alphabetic) && vocabulary.find(&text[start..]).is_some()
    };
    let listed_start = starts.clone().rev().take(2 * MAX_PARTS).filter(is_listed).last();
    let is_typed_word = |&start: &usize| {
        let (prompt, word) = text.split_at(start);
        let follows_prompt = if start == 0 {
            !word.starts_with(char::is_uppercase)
        } else {
            prompt.trim_end().ends_with(PROMPT_ENDS)
        };
        follows_prompt && word.chars().nth(1).is_some() && words(word).eq([word])
    };
    let start = listed_start.or_else(|| starts.clone().next_back().filter(is_typed_word))?;
    let (prompt, typed) = text.split_at(start);
    Some(Saying {
        entry: Entry { prompt, typed },
        form: form(vocabulary, prompt),
        listed: vocabulary.find(typed),
    })
}

/// The pattern of the text before a word, with its last punctuation mark.
fn form(vocabulary: &Vocabulary, before_word: &str) -> String {
    let mark = before_word.trim_end().chars().next_back().filter(|character| !character.is_alphanumeric());
    pattern(&vocabulary.separate(before_word).1).chars().chain(mark).collect()
}
