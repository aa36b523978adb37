//! The texts of `test` and `lab`. Many programs print nothing but the winner, so most texts are traps:
//! one mistake changes the winner.

use super::case::{Letters, Requirement, TextCase, Trap};
use super::mistakes::{Deviation, Hopper, Mistake, Prediction, race, values};
use crate::games::hop::rules::{Player, Rules, value};
use crate::games::random::Random;
use crate::grader::engine::batch::{CaseMaker, Difference, Titled};
use crate::output::{Failure, msg};

/// How many texts are tried before the search for one trap gives up.
const MAX_TRIES: usize = 3000;
/// The most sentences in one text.
const MAX_SENTENCES: usize = 4;

/// One sentence on each line.
const SENTENCES: &str = include_str!("../../../games/hop/data/sentences.txt");

/// Makes the texts for a program that should follow `rules`.
pub struct Texts<'a> {
    rules: Rules,
    traps: Vec<Trap>,
    sentences: Vec<&'a str>,
    /// The user's own text, which is the first case.
    whole_text: Option<&'a str>,
}

impl<'a> Texts<'a> {
    pub fn built_in(rules: Rules) -> Self {
        // The original exercise gives `é` no value.
        let sentences = SENTENCES.lines().filter(|sentence| !sentence.contains('é')).collect();
        Self { rules, traps: traps(rules), sentences, whole_text: None }
    }

    /// Uses the first sentences of `text`. Very long ones are left out, because they make the search slow.
    pub fn made_of(text: &'a str, rules: Rules) -> Self {
        const MAX_SENTENCES_TAKEN: usize = 1000;
        const MAX_SENTENCE_BYTES: usize = 1000;
        let is_usable =
            |sentence: &&str| sentence.len() <= MAX_SENTENCE_BYTES && sentence.contains(char::is_alphabetic);
        let sentences = text.split_inclusive(['.', '!', '?', '\n']).map(str::trim).filter(is_usable);
        let sentences = sentences.take(MAX_SENTENCES_TAKEN).collect();
        Self { rules, traps: traps(rules), sentences, whole_text: Some(text) }
    }
}

impl CaseMaker for Texts<'_> {
    type Case = TextCase;

    fn usual_count(&self) -> usize {
        self.traps.len()
    }

    /// If the sentences do not allow the trap that has this number, the next trap is taken.
    fn case(&self, number: usize, random: &mut Random) -> Result<Titled<TextCase>, Failure> {
        let Self { rules, traps, sentences, whole_text } = self;
        let found = match number.checked_sub(usize::from(whole_text.is_some())) {
            Some(index) => traps.iter().cycle().skip(index).take(traps.len()).find_map(|&trap| {
                let case = TextCase { trap: Some(trap), ..trap.case(*rules, sentences, random)? };
                Some(Titled { title: trap.requirement(*rules).title(), case })
            }),
            None => whole_text
                .and_then(|text| TextCase::new(text.to_owned(), *rules))
                .map(|case| Titled { title: msg!("hop-exercise-check-whole-text"), case }),
        };
        found.ok_or_else(|| Failure::new(msg!("hop-exercise-error-too-short")))
    }
}

/// The traps for a program that should follow these rules, the most important ones first.
fn traps(rules: Rules) -> Vec<Trap> {
    use Mistake::*;
    let of = |mistake| Trap::For(Deviation::Mistake(mistake));
    let other_rules = |other| Trap::For(Deviation::Rules(other));
    let players = [Player::Bella, Player::Amira];
    let landing_on = |letters| players.map(|winner| Trap::Letters(letters, winner));
    let mut traps = players.map(Trap::Wins).to_vec();
    traps.extend(match rules {
        Rules::Latin => [other_rules(Rules::Bwinf), other_rules(Rules::Legacy)],
        Rules::Legacy => [of(DropsUmlauts), other_rules(Rules::Latin)],
        Rules::Bwinf => [other_rules(Rules::Latin), of(CountsLineBreaks)],
    });
    traps.extend(
        [TieToAmira, DropsCapitals, LastLetterIsOut, CountsOtherCharacters, ReadsFirstLine, PushesAmira]
            .map(of),
    );
    traps.extend(landing_on(Letters::Small));
    traps.extend([Trap::Long, Trap::Ordinary, Trap::Punctuation]);
    traps.extend([TieToFurther, EndIsOneTooFar, DropsUmlauts, DropsSharpS, DropsCapitalUmlauts].map(of));
    traps.extend(landing_on(Letters::Capitals));
    if rules == Rules::Bwinf {
        traps.extend(landing_on(Letters::Umlauts).into_iter().chain([of(SharpSAsTwoLetters)]));
    }
    traps.extend([Trap::Ordinary; 2]);
    traps
}

impl Trap {
    /// `None` if the search finds no text with this trap. The text is one line of the letters a to z, and
    /// no tie, unless the trap is about more. So one mistake does not also fail the checks of others.
    fn case(self, rules: Rules, sentences: &[&str], random: &mut Random) -> Option<TextCase> {
        let may_be_tie = matches!(self.requirement(rules), Requirement::Ties | Requirement::SameLetter);
        match self {
            Self::Letters(..) => self.with_letters(&self.letters(rules), rules),
            Self::Punctuation => {
                TextCase::new(side_by_side_text("hopsendurchdentext", &PUNCTUATION, Player::Bella), rules)
            }
            Self::Ordinary => TextCase::new(ordinary_text(sentences, random)?, rules),
            Self::Long => {
                let simple: Vec<String> = sentences.iter().map(|line| self.simplified(line, rules)).collect();
                TextCase::new(long_text(&simple, rules, random)?, rules)
            }
            Self::Wins(_) | Self::For(_) => (0..MAX_TRIES).find_map(|_| {
                let count = random.between(1, MAX_SENTENCES);
                let lines = (0..count).filter_map(|_| random.pick(sentences));
                let text: String = lines.map(|line| self.simplified(line, rules)).collect();
                let case = TextCase::new(text.trim_end().to_owned() + "\n", rules)?;
                ((may_be_tie || !case.is_tie()) && self.is_in(&case)).then_some(case)
            }),
        }
    }

    /// The sentence without the umlauts, capitals and other characters that this trap is not about.
    fn simplified(self, sentence: &str, rules: Rules) -> String {
        let letters: String = sentence.chars().filter(|character| character.is_alphabetic()).collect();
        let without_umlauts = |text| Mistake::UmlautsAsVowels.text_as_seen(text);
        match self.requirement(rules) {
            _ if self == Self::For(Deviation::Mistake(Mistake::DropsCapitalUmlauts)) => letters,
            Requirement::Umlauts => letters.to_lowercase(),
            Requirement::Capitals => without_umlauts(&letters),
            Requirement::OtherCharacters => without_umlauts(sentence).to_lowercase() + " ",
            Requirement::LineBreaks | Requirement::EveryLine => {
                without_umlauts(&letters).to_lowercase() + "\n"
            }
            _ => without_umlauts(&letters).to_lowercase(),
        }
    }

    /// The letters whose values this trap tests. Each takes one place in the race, and is worth more than 1.
    pub fn letters(self, rules: Rules) -> Vec<char> {
        match self {
            Self::Letters(Letters::Small, _) => ('b'..='z').collect(),
            Self::Letters(Letters::Capitals, _) => {
                ('B'..='Z').chain("ÄÖÜ".chars().filter(|_| rules == Rules::Bwinf)).collect()
            }
            Self::Letters(Letters::Umlauts, _) => "äöüß".chars().collect(),
            _ => Vec::new(),
        }
    }

    /// The case of this trap for only some of its [`letters`](Self::letters).
    pub fn with_letters(self, letters: &[char], rules: Rules) -> Option<TextCase> {
        let winner = if let Self::Letters(_, winner) = self { winner } else { Player::Bella };
        TextCase::new(side_by_side_text(&String::from_iter(letters), &[""], winner), rules)
    }

    fn is_in(self, case: &TextCase) -> bool {
        use Mistake::{DropsUmlauts, TieToAmira, TieToFurther, UmlautsAsVowels};
        let right = Prediction::Finish(case.right);
        let changes_winner = |deviation| case.predict(&[deviation]).difference(right) == Difference::InResult;
        match self {
            Self::Wins(player) => case.right.winner == player,
            Self::For(deviation) if changes_winner(deviation) => match deviation {
                Deviation::Mistake(DropsUmlauts) => changes_winner(Deviation::Mistake(UmlautsAsVowels)),
                // Bella lands further here, which tells the two mistakes apart.
                Deviation::Mistake(TieToAmira) => case.predict(&[Deviation::Mistake(TieToFurther)]) == right,
                _ => true,
            },
            _ => false,
        }
    }
}

/// A few paragraphs of random sentences.
fn ordinary_text(sentences: &[&str], random: &mut Random) -> Option<String> {
    let mut text = String::new();
    for _ in 0..random.between(4, 16) {
        text.extend([*random.pick(sentences)?, *random.pick(&[" ", " ", " ", "\n", "\n\n"])?]);
    }
    Some(text.trim_end().to_owned() + "\n")
}

/// A text in which Bella leads until shortly before the end, and Amira wins. In ordinary prose the two
/// soon meet on one letter, and the rest of the text cannot change the winner. So each sentence here is
/// chosen to keep them apart.
fn long_text(sentences: &[String], rules: Rules, random: &mut Random) -> Option<String> {
    /// The competition's longest text has about a tenth more, so a program that can race it has room for this one.
    const LETTERS: usize = 9500;
    const SENTENCES_PER_LINE: usize = 6;
    const LEAD: i64 = 3;
    let (mut text, mut letters, mut hoppers) = (String::new(), Vec::new(), [0, 1].map(Hopper::at));
    let lead_of = |[bella, amira]: [Hopper; 2]| amira.hops.cast_signed() - bella.hops.cast_signed();
    let mut count = 0;
    for _ in 0..MAX_TRIES {
        let wanted = if letters.len() < LETTERS { LEAD } else { -1 };
        if wanted < 0 && lead_of(hoppers) < 0 {
            return Some(text.trim_end().to_owned() + "\n");
        }
        let piece =
            random.pick(sentences)?.clone() + if (count + 1) % SENTENCES_PER_LINE == 0 { "\n" } else { "" };
        let length_before = letters.len();
        letters.extend(values(&piece, rules));
        let after = race(hoppers, &letters, letters.len(), false);
        let distance = |hoppers| (lead_of(hoppers) - wanted).abs();
        if after[0].place != after[1].place && distance(after) <= distance(hoppers).max(1) {
            (hoppers, count) = (after, count + 1);
            text += &piece;
        } else {
            letters.truncate(length_before);
        }
    }
    None
}

/// The characters other than letters that the original exercise's texts have.
const PUNCTUATION: [&str; 10] = [", ", ". ", "; ", ": \"", "!\" ", "? ", " - ", "'", " 400 ", " 128-"];

/// A text in which both players hop side by side from each of `letters` to the next one.
///
/// Each letter is written twice, one for each player, and the rest of its hop is filled with `a`:
/// `ccaddaa`. A player who misses a letter must walk over the `a`s one by one, so a value that is
/// one too high or too low changes the winner of one of the two texts that differ only in `winner`.
fn side_by_side_text(letters: &str, separators: &[&str], winner: Player) -> String {
    let mut text = String::new();
    for (letter, separator) in letters.chars().zip(separators.iter().cycle()) {
        let length = letter.to_lowercase().map(|small| usize::from(value(small))).sum::<usize>();
        text.extend([letter, letter]);
        text += &"a".repeat(length.saturating_sub(2));
        text += separator;
    }
    // Bella lands on the first of these letters, and Amira on the second. A z leads out of the text.
    text + match winner {
        Player::Bella => "zazaaa\n",
        Player::Amira => "azaaaa\n",
    }
}
