//! The kinds of mistake in a word chain program, and the checks of `test chain`.

use strum::VariantArray;

use crate::grader::engine::dialogue::Requirement;
use crate::grader::engine::{Fault, slips, wording_check};
use crate::output::{Message, msg};

slips! {
    pub enum ChainSlip in "chain-exercise-slip-" {
        NoOpening,
        NoList,
        NoTypedWords,
        ThemeIgnored,
        FixedOpening,
        RefusesRightWord,
        AcceptsUnknownWord,
        AcceptsWrongLetter,
        AcceptsUsedWord,
        ListedTwice,
        BotUnknownWord,
        BotWrongLetter,
        BotRepeats,
        BotGivesUp,
        GameEndsEarly,
        GameGoesOn,
        WrongWinner,
    }
}

impl ChainSlip {
    /// Whether a right program could get this fault from a judge that has another word list.
    pub fn depends_on_list(fault: &Fault) -> bool {
        use ChainSlip::{AcceptsUsedWord, AcceptsWrongLetter, BotRepeats, BotWrongLetter};
        let is_plain =
            |slip| matches!(slip, AcceptsUsedWord | AcceptsWrongLetter | BotRepeats | BotWrongLetter);
        fault.slip.variant().is_some_and(|slip| !is_plain(slip))
    }

    pub fn fault(self, why: Message) -> Fault {
        if self == Self::NoOpening { Fault::unreadable(self, why) } else { Fault::fail(self, why) }
    }

    pub fn at(self, line: usize, why: Message) -> Fault {
        self.fault(why).at_line(line)
    }

    fn check(self) -> ChainCheck {
        match self {
            Self::NoOpening | Self::NoList | Self::ThemeIgnored => ChainCheck::Opening,
            Self::FixedOpening => ChainCheck::RandomOpening,
            Self::NoTypedWords | Self::RefusesRightWord => ChainCheck::RightWords,
            Self::AcceptsUnknownWord => ChainCheck::UnknownWords,
            Self::AcceptsWrongLetter => ChainCheck::WrongLetters,
            Self::AcceptsUsedWord | Self::ListedTwice => ChainCheck::UsedWords,
            Self::BotUnknownWord | Self::BotWrongLetter | Self::BotRepeats => ChainCheck::BotWords,
            Self::BotGivesUp | Self::GameEndsEarly | Self::GameGoesOn | Self::WrongWinner => {
                ChainCheck::Ending
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ChainCheck {
    Opening,
    RandomOpening,
    RightWords,
    UnknownWords,
    WrongLetters,
    UsedWords,
    BotWords,
    Ending,
    Wording,
}

impl ChainCheck {
    pub fn all(strict: bool) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(move |&check| strict || check != Self::Wording)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Opening => msg!("chain-exercise-check-opening"),
            Self::RandomOpening => msg!("chain-exercise-check-random-opening"),
            Self::RightWords => msg!("chain-exercise-check-right-words"),
            Self::UnknownWords => msg!("chain-exercise-check-unknown-words"),
            Self::WrongLetters => msg!("chain-exercise-check-wrong-letters"),
            Self::UsedWords => msg!("chain-exercise-check-used-words"),
            Self::BotWords => msg!("chain-exercise-check-bot-words"),
            Self::Ending => msg!("chain-exercise-check-ending"),
            Self::Wording => wording_check(),
        }
    }
}

impl Requirement for ChainCheck {
    const WORDING: Self = Self::Wording;

    fn blamed_for(fault: &Fault) -> Option<Self> {
        fault.slip.variant().map(ChainSlip::check)
    }
}
