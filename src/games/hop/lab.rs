//! Fresh texts, with the line that the sheet asks for.

use super::marking::TEXT;
use super::rules::{Race, Rules, without_umlauts};
use super::view::original_result;
use crate::games::classroom::{EXPECTED, LabCase};
use crate::games::random::Random;
use crate::output::Failure;

struct Trap {
    purpose: &'static str,
    /// Whether a text has the trap, given its race under the sheet's rule.
    sprung: fn(&str, &Race) -> bool,
}

const TRAPS: [Trap; 6] = [
    Trap {
        purpose: "Amira wins, and counting line breaks as the letter n gives another result",
        sprung: |text, race| race.hops()[0] > race.hops()[1] && differs(text, Rules::Legacy, race),
    },
    Trap {
        purpose: "Bella wins, and umlauts worth 27 to 30 give another result",
        sprung: |text, race| race.hops()[0] < race.hops()[1] && differs(text, Rules::Bwinf, race),
    },
    Trap {
        purpose: "a tie: both need the same hops, and Bella wins because she hops first",
        sprung: |_, race| race.hops()[0] == race.hops()[1],
    },
    Trap {
        purpose: "dropping the umlauts and ß gives another result",
        sprung: |text, race| differs(&without_umlauts(text), Rules::Latin, race),
    },
    Trap {
        purpose: "capital umlauts count like small ones",
        sprung: |text, race| differs(&text.replace(['Ä', 'Ö', 'Ü'], ""), Rules::Latin, race),
    },
    Trap {
        purpose: "é is no letter of the race",
        sprung: |text, race| differs(&text.replace('é', "e"), Rules::Latin, race),
    },
];

fn differs(text: &str, rules: Rules, race: &Race) -> bool {
    Race::over(text, rules).finish() != race.finish()
}

pub fn case(number: usize, random: &mut Random) -> Result<LabCase, Failure> {
    let trap = &TRAPS[number % TRAPS.len()];
    let mut sentences: Vec<&str> = include_str!("data/sentences.txt").lines().collect();
    loop {
        random.shuffle(&mut sentences);
        let text = sentences[..random.between(4, 9)].join("\n") + "\n";
        let race = Race::over(&text, Rules::Latin);
        if let Some(finish) = race.finish().filter(|_| (trap.sprung)(&text, &race)) {
            return Ok(LabCase {
                purpose: trap.purpose,
                files: vec![(TEXT, text), (EXPECTED, original_result(finish) + "\n")],
            });
        }
    }
}
