//! Texts on which a mistake changes the winner, since many programs print nothing but the winner.

use super::case::{TextCase, other_rules};
use super::mistakes::{Mistake, Prediction};
use crate::command::Choice;
use crate::games::hop::rules::{Player, Rules, value};
use crate::games::random::Random;
use crate::grader::engine::Slip;
use crate::output::{Message, msg};

/// How many texts are tried before the search for one trap gives up.
const MAX_TRIES: usize = 3000;
/// The most sentences in one text.
const MAX_SENTENCES: usize = 4;

/// One sentence on each line.
pub const SENTENCES: &str = include_str!("../../../games/hop/data/sentences.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    Wins(Player),
    OtherRules(Rules),
    Mistake(Mistake),
    /// The players land on every small letter, and this player wins.
    Alphabet(Player),
    /// The players land on every capital letter, and this player wins.
    Capitals(Player),
    Punctuation,
}

/// Whether a race may be a tie although its trap is about something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Allowed,
    Avoided,
}

/// The traps for a program that should follow these rules, the most important ones first.
/// `lab` uses this list too, and what a seed gives there must not change. So a new trap needs a list of its own.
pub fn traps(rules: Rules) -> Vec<Trap> {
    use Mistake::*;
    // The texts of the other traps already show these mistakes.
    let needs_a_text = |mistake: &Mistake| {
        !matches!(
            mistake,
            TieIsDraw | OneRoundShort | OneRoundOver | SwapsStarts | NamesLoser | UmlautsAsVowels
        )
    };
    // The rule sets bwinf and legacy differ in both umlauts and line breaks, which have their own traps.
    let neighbours = other_rules(rules).filter(|other| rules == Rules::Latin || *other == Rules::Latin);
    [Trap::Wins(Player::Bella), Trap::Wins(Player::Amira)]
        .into_iter()
        .chain(neighbours.map(Trap::OtherRules))
        .chain(Mistake::under(rules).filter(needs_a_text).map(Trap::Mistake))
        .chain([
            Trap::Punctuation,
            Trap::Alphabet(Player::Bella),
            Trap::Alphabet(Player::Amira),
            Trap::Capitals(Player::Bella),
            Trap::Capitals(Player::Amira),
        ])
        .collect()
}

/// The built-in sentences. The original exercise gives `é` no value, so sentences that have it are left out.
pub fn sentences() -> Vec<&'static str> {
    SENTENCES.lines().filter(|sentence| !sentence.contains('é')).collect()
}

impl Trap {
    /// A case for a lab, made of a few of `sentences`. What a seed gives here never changes.
    pub fn lab_case(self, rules: Rules, sentences: &[&str], random: &mut Random) -> Option<TextCase> {
        self.find_case(rules, sentences, Ties::Allowed, random)
    }

    /// A case for `test`. It has no tie, umlauts or capitals unless the trap is about them, so that a
    /// program with one mistake does not also fail the checks that name other mistakes.
    pub fn test_case(self, rules: Rules, random: &mut Random) -> Option<TextCase> {
        let simplified: Vec<String> =
            sentences().into_iter().map(|sentence| self.simplified(sentence)).collect();
        let is_about_ties = matches!(self, Self::Mistake(Mistake::TieToAmira | Mistake::TieToFurther));
        let ties = if is_about_ties { Ties::Allowed } else { Ties::Avoided };
        self.find_case(rules, &simplified.iter().map(String::as_str).collect::<Vec<_>>(), ties, random)
    }

    /// `None` if the search finds no case with this trap.
    fn find_case(
        self,
        rules: Rules,
        sentences: &[&str],
        ties: Ties,
        random: &mut Random,
    ) -> Option<TextCase> {
        match self {
            Self::Alphabet(_) | Self::Capitals(_) => self.with_letters(&self.letters(rules), rules, ties),
            Self::Punctuation => TextCase::new(
                side_by_side_text("hopsendurchdentext", &PUNCTUATION, Player::Bella, ties),
                rules,
            ),
            _ => (0..MAX_TRIES).find_map(|_| {
                let count = random.between(1, MAX_SENTENCES);
                let lines = (0..count).filter_map(|_| random.pick(sentences));
                let case = TextCase::new(lines.flat_map(|sentence| [sentence, "\n"]).collect(), rules)?;
                (self.is_in(&case) && (ties == Ties::Allowed || !case.is_tie())).then_some(case)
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
    pub fn with_letters(self, letters: &[char], rules: Rules, ties: Ties) -> Option<TextCase> {
        let winner =
            if let Self::Alphabet(winner) | Self::Capitals(winner) = self { winner } else { Player::Bella };
        TextCase::new(side_by_side_text(&String::from_iter(letters), &[" "], winner, ties), rules)
    }

    fn is_in(self, case: &TextCase) -> bool {
        let changes_winner = |rules, mistake| case.predict(rules, mistake).changes_winner(case.right);
        match self {
            Self::Wins(player) => case.right.winner == player && !case.is_tie(),
            Self::OtherRules(other) => changes_winner(other, None),
            Self::Mistake(Mistake::DropsUmlauts) => [Mistake::DropsUmlauts, Mistake::UmlautsAsVowels]
                .into_iter()
                .all(|mistake| changes_winner(case.rules, Some(mistake))),
            // Bella lands further here, which tells this mistake from the next one.
            Self::Mistake(Mistake::TieToAmira) => {
                changes_winner(case.rules, Some(Mistake::TieToAmira))
                    && case.predict(case.rules, Some(Mistake::TieToFurther)) == Prediction::Finish(case.right)
            }
            Self::Mistake(mistake) => changes_winner(case.rules, Some(mistake)),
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
fn side_by_side_text(letters: &str, separators: &[&str], winner: Player, ties: Ties) -> String {
    let mut text = String::new();
    for (letter, separator) in letters.chars().zip(separators.iter().cycle()) {
        let length = letter.to_lowercase().map(|small| usize::from(value(small))).sum::<usize>();
        text.extend([letter, letter]);
        text += &"a".repeat(length.saturating_sub(2));
        text += separator;
    }
    // Bella lands on the first of these letters, and Amira on the second. A z leads out of the text.
    text + match (winner, ties) {
        (Player::Bella, Ties::Allowed) => "zzaaaa\n",
        (Player::Bella, Ties::Avoided) => "zazaaa\n",
        (Player::Amira, _) => "azaaaa\n",
    }
}
