//! How restless a search is, in whole numbers so that every machine agrees.

use crate::games::random::Random;

pub type Points = i64;

/// What one crossing scores: the unit of everything here.
pub const CROSSING: Points = 1 << 20;

#[derive(Clone, Copy)]
pub struct Climate {
    /// Each loss of this many points halves the chance that a move is taken.
    temperature: Points,
    /// The urgency to which a placed word tends. Below zero, words with few crossings leave of their own accord.
    placed_urgency: Points,
    /// The urgency to which a waiting word tends.
    waiting_urgency: Points,
    /// A turn takes a word's urgency one part in so many of the way there.
    patience: Points,
}

impl Climate {
    /// For getting every word in, with little care for crossings.
    pub const PACKING: Self = Self {
        temperature: CROSSING * 3 / 10,
        placed_urgency: 0,
        waiting_urgency: CROSSING * 10,
        patience: 32,
    };

    /// For gaining crossings. As the work `left` of `total` runs out, moves grow careful and all words come back.
    pub fn cooling(left: u64, total: u64) -> Self {
        let between = |first: Points, last: Points| {
            last + (i128::from(first - last) * i128::from(left) / i128::from(total.max(1))) as Points
        };
        let placed_urgency = between(-CROSSING * 3 / 2, -CROSSING / 3);
        Self {
            temperature: between(CROSSING / 4, CROSSING / 9),
            placed_urgency,
            waiting_urgency: placed_urgency + CROSSING * 3,
            patience: 128,
        }
    }

    pub fn next_urgency(self, urgency: Points, is_waiting: bool) -> Points {
        let goal = if is_waiting { self.waiting_urgency } else { self.placed_urgency };
        urgency + (goal - urgency) / self.patience
    }

    /// The loss that a move may bring: `temperature × −log₂(chance)`, which is the Metropolis rule.
    pub fn draw_tolerance(self, random: &mut Random) -> Points {
        const BITS: u32 = 15;
        // The whole logarithm of an eighth power is the logarithm in eighths.
        let draw = random.between(1, 1 << BITS) as u128;
        self.temperature * Points::from(8 * BITS - draw.pow(8).ilog2()) / 8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_temperature_of_loss_halves_the_chance() {
        let mut random = Random::new(1, "test");
        let climate = Climate::PACKING;
        for (temperatures, expected) in [(0, 8000), (1, 4000), (3, 1000)] {
            let loss = temperatures * climate.temperature;
            let taken = (0..8000).filter(|_| loss <= climate.draw_tolerance(&mut random)).count();
            assert!(taken.abs_diff(expected) < expected / 5, "{taken} taken at {temperatures}");
        }
    }
}
