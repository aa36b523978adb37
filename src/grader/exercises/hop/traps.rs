//! The texts of `test` and `lab`. Many programs print nothing but the winner, so each text is a trap:
//! one mistake changes its winner.

use super::case::{TextCase, Trap};
use super::mistakes::{Deviation, Mistake, Prediction, RULE_SETS};
use crate::command::Choice;
use crate::games::hop::rules::{Player, Rules, value};
use crate::games::random::Random;
use crate::grader::engine::Slip;
use crate::grader::engine::batch::{CaseMaker, Difference, Titled};
use crate::output::{Failure, Message, msg};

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
        const MAX_SENTENCES: usize = 1000;
        const MAX_SENTENCE_BYTES: usize = 1000;
        let is_usable =
            |sentence: &&str| sentence.len() <= MAX_SENTENCE_BYTES && sentence.contains(char::is_alphabetic);
        let sentences = text.split_inclusive(['.', '!', '?', '\n']).map(str::trim).filter(is_usable);
        let sentences = sentences.take(MAX_SENTENCES).collect();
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
                Some(Titled { title: trap.title(*rules), case })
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
    let for_all_rules = [
        TieToAmira,
        TieToFurther,
        DropsUmlauts,
        DropsCapitals,
        LastLetterIsOut,
        EndIsOneTooFar,
        CountsOtherCharacters,
        DropsCapitalUmlauts,
        DropsSharpS,
        ReadsFirstLine,
    ];
    // Under the other rules, these two are either right or the same as using another rule set.
    let for_bwinf = [CountsLineBreaks, SharpSAsTwoLetters].into_iter().filter(|_| rules == Rules::Bwinf);
    // The rule sets bwinf and legacy differ in both umlauts and line breaks, which have their own traps.
    let is_neighbour = |other: &Rules| (rules == Rules::Latin) != (*other == Rules::Latin);
    let players = [Player::Bella, Player::Amira];
    (players.map(Trap::Wins).into_iter())
        .chain(RULE_SETS.into_iter().filter(is_neighbour).map(Trap::OtherRules))
        .chain(for_all_rules.into_iter().chain(for_bwinf).map(Trap::Mistake))
        .chain([Trap::Punctuation])
        .chain(players.map(Trap::Alphabet))
        .chain(players.map(Trap::Capitals))
        .collect()
}

impl Trap {
    /// `None` if the search finds no text with this trap. The text has no tie, umlauts or capitals
    /// unless the trap is about them, so that one mistake does not also fail the checks of others.
    fn case(self, rules: Rules, sentences: &[&str], random: &mut Random) -> Option<TextCase> {
        let may_be_tie = matches!(self, Self::Mistake(Mistake::TieToAmira | Mistake::TieToFurther));
        match self {
            Self::Alphabet(_) | Self::Capitals(_) => self.with_letters(&self.letters(rules), rules),
            Self::Punctuation => {
                TextCase::new(side_by_side_text("hopsendurchdentext", &PUNCTUATION, Player::Bella), rules)
            }
            _ => (0..MAX_TRIES).find_map(|_| {
                let count = random.between(1, MAX_SENTENCES);
                let lines = (0..count).filter_map(|_| random.pick(sentences));
                let case = TextCase::new(lines.map(|line| self.simplified(line) + "\n").collect(), rules)?;
                ((may_be_tie || !case.is_tie()) && self.is_in(&case)).then_some(case)
            }),
        }
    }

    /// The sentence without the umlauts and capitals that this trap is not about.
    fn simplified(self, sentence: &str) -> String {
        use Mistake::*;
        let without_umlauts = || UmlautsAsVowels.text_as_seen(sentence);
        match self {
            Self::Wins(_) | Self::Mistake(DropsCapitalUmlauts) => sentence.to_owned(),
            Self::OtherRules(Rules::Legacy) => without_umlauts().to_lowercase(),
            Self::OtherRules(_) | Self::Mistake(DropsUmlauts | DropsSharpS | SharpSAsTwoLetters) => {
                sentence.to_lowercase()
            }
            Self::Mistake(DropsCapitals) => without_umlauts(),
            _ => without_umlauts().to_lowercase(),
        }
    }

    /// The letters whose values this trap tests. Each takes one place in the race, and is worth more than 1.
    pub fn letters(self, rules: Rules) -> Vec<char> {
        let (letters, umlauts) = match self {
            Self::Alphabet(_) => ('b'..='z', "äöüß"),
            Self::Capitals(_) => ('B'..='Z', "ÄÖÜ"),
            _ => return Vec::new(),
        };
        letters.chain(umlauts.chars().filter(|_| rules == Rules::Bwinf)).collect()
    }

    /// The case of this trap for only some of its [`letters`](Self::letters).
    pub fn with_letters(self, letters: &[char], rules: Rules) -> Option<TextCase> {
        let winner =
            if let Self::Alphabet(winner) | Self::Capitals(winner) = self { winner } else { Player::Bella };
        TextCase::new(side_by_side_text(&String::from_iter(letters), &[" "], winner), rules)
    }

    fn is_in(self, case: &TextCase) -> bool {
        use Mistake::{DropsUmlauts, TieToAmira, TieToFurther, UmlautsAsVowels};
        let right = Prediction::Finish(case.right);
        let changes_winner = |deviation| case.predict(&[deviation]).difference(right) == Difference::InResult;
        let fails_with = |mistake| changes_winner(Deviation::Mistake(mistake));
        match self {
            Self::Wins(player) => case.right.winner == player,
            Self::OtherRules(other) => changes_winner(Deviation::Rules(other)),
            Self::Mistake(DropsUmlauts) => fails_with(DropsUmlauts) && fails_with(UmlautsAsVowels),
            // Bella lands further here, which tells this mistake from the next one.
            Self::Mistake(TieToAmira) => {
                fails_with(TieToAmira) && case.predict(&[Deviation::Mistake(TieToFurther)]) == right
            }
            Self::Mistake(mistake) => fails_with(mistake),
            Self::Alphabet(_) | Self::Capitals(_) | Self::Punctuation => false,
        }
    }

    /// What a program that passes the trap does right, when it should follow `rules`.
    pub fn title(self, rules: Rules) -> Message {
        match self {
            Self::Wins(player) => msg!("hop-exercise-check-wins", winner = player.name()),
            Self::OtherRules(other) if other == Rules::Bwinf || rules == Rules::Bwinf => {
                msg!("hop-exercise-check-umlaut-values")
            }
            Self::OtherRules(_) => msg!("hop-exercise-check-line-breaks"),
            Self::Mistake(mistake) => Slip::from(mistake).title().attribute("check"),
            Self::Alphabet(winner) => msg!("hop-exercise-check-alphabet", winner = winner.name()),
            Self::Capitals(winner) => msg!("hop-exercise-check-capitals", winner = winner.name()),
            Self::Punctuation => msg!("hop-exercise-check-punctuation"),
        }
    }
}

/// The characters other than letters that the original exercise's texts have.
const PUNCTUATION: [&str; 10] = [", ", ". ", "; ", ": \"", "!\" ", "? ", " - ", "'", " 400 ", " 128-"];

/// A text in which both players hop side by side from each of `letters` to the next one.
///
/// Each letter is written twice, one for each player, and the rest of its hop is filled with `a`:
/// `cca ddaa`. A player who misses a letter must walk over the `a`s one by one, so a value that is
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
