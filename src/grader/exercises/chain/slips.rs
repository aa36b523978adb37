//! The kinds of mistake in a word chain program, and the checks of `test chain`.

use strum::VariantArray;

use crate::grader::engine::{Fault, Slip};
use crate::output::{Message, msg};

/// The names of the variants are the ids in JSON, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ChainSlip {
    NoOpening,
    NoTypedWords,
    ThemeIgnored,
    FixedOpening,
    RefusesRightWord,
    AcceptsUnknownWord,
    AcceptsWrongLetter,
    AcceptsUsedWord,
    BotUnknownWord,
    BotWrongLetter,
    BotRepeats,
    BotGivesUp,
    GameEndsEarly,
    GameGoesOn,
    WrongWinner,
}

impl ChainSlip {
    /// The slip of a fault, unless it is one that all games share, such as a crash.
    pub fn of(fault: &Fault) -> Option<Self> {
        fault.slip.id.parse().ok()
    }

    pub fn fault(self, why: Message) -> Fault {
        let slip = Slip::new(self.into(), self.title());
        if self == Self::NoOpening { Fault::unreadable(slip, why) } else { Fault::fail(slip, why) }
    }

    pub fn at(self, line: usize, why: Message) -> Fault {
        self.fault(why).at_line(line)
    }

    fn title(self) -> Message {
        match self {
            Self::NoOpening => msg!("chain-marking-slip-no-opening"),
            Self::NoTypedWords => msg!("chain-marking-slip-no-typed-words"),
            Self::ThemeIgnored => msg!("chain-marking-slip-theme-ignored"),
            Self::FixedOpening => msg!("chain-marking-slip-fixed-opening"),
            Self::RefusesRightWord => msg!("chain-marking-slip-refuses-right-word"),
            Self::AcceptsUnknownWord => msg!("chain-marking-slip-accepts-unknown-word"),
            Self::AcceptsWrongLetter => msg!("chain-marking-slip-accepts-wrong-letter"),
            Self::AcceptsUsedWord => msg!("chain-marking-slip-accepts-used-word"),
            Self::BotUnknownWord => msg!("chain-marking-slip-bot-unknown-word"),
            Self::BotWrongLetter => msg!("chain-marking-slip-bot-wrong-letter"),
            Self::BotRepeats => msg!("chain-marking-slip-bot-repeats"),
            Self::BotGivesUp => msg!("chain-marking-slip-bot-gives-up"),
            Self::GameEndsEarly => msg!("chain-marking-slip-game-ends-early"),
            Self::GameGoesOn => msg!("chain-marking-slip-game-goes-on"),
            Self::WrongWinner => msg!("chain-marking-slip-wrong-winner"),
        }
    }

    fn check(self) -> ChainCheck {
        match self {
            Self::NoOpening | Self::ThemeIgnored => ChainCheck::Opening,
            Self::FixedOpening => ChainCheck::RandomOpening,
            Self::NoTypedWords | Self::RefusesRightWord => ChainCheck::RightWords,
            Self::AcceptsUnknownWord => ChainCheck::UnknownWords,
            Self::AcceptsWrongLetter => ChainCheck::WrongLetters,
            Self::AcceptsUsedWord => ChainCheck::UsedWords,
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

    /// The check that a fault counts against. A crash counts against `current`, the check that
    /// the last input was for.
    pub fn blamed_for(fault: &Fault, current: Self) -> Self {
        ChainSlip::of(fault).map_or(current, ChainSlip::check)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Opening => msg!("chain-marking-check-opening"),
            Self::RandomOpening => msg!("chain-marking-check-random-opening"),
            Self::RightWords => msg!("chain-marking-check-right-words"),
            Self::UnknownWords => msg!("chain-marking-check-unknown-words"),
            Self::WrongLetters => msg!("chain-marking-check-wrong-letters"),
            Self::UsedWords => msg!("chain-marking-check-used-words"),
            Self::BotWords => msg!("chain-marking-check-bot-words"),
            Self::Ending => msg!("chain-marking-check-ending"),
            Self::Wording => msg!("dialogue-check-wording"),
        }
    }
}
