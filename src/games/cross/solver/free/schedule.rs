//! The settings of simulated annealing. They are integers, so that every machine gives the same result.

use crate::games::random::Random;

pub type Points = i64;

/// The score of one crossing. Every other score is a multiple or a fraction of it.
pub const CROSSING: Points = 1 << 20;

#[derive(Clone, Copy)]
pub struct AnnealingSchedule {
    /// Each loss of this many points halves the chance that a move is taken.
    temperature: Points,
    /// The priority to which a placed word tends. If it is negative, words with few crossings are removed.
    placed_priority: Points,
    /// The priority to which a waiting word tends.
    waiting_priority: Points,
    /// In each turn, a priority moves towards its goal by the distance divided by this number.
    smoothing: Points,
}

impl AnnealingSchedule {
    /// The settings for placing every word. Crossings count for little.
    pub const PACKING: Self = Self {
        temperature: CROSSING * 3 / 10,
        placed_priority: 0,
        waiting_priority: CROSSING * 10,
        smoothing: 32,
    };

    /// The settings for gaining crossings. As the work that is `left` of the `total` falls, so does the
    /// temperature, and priorities rise until every word is placed again.
    pub fn cooling(left: u64, total: u64) -> Self {
        let between = |first: Points, last: Points| {
            last + (i128::from(first - last) * i128::from(left) / i128::from(total.max(1))) as Points
        };
        let placed_priority = between(-CROSSING * 3 / 2, -CROSSING / 3);
        Self {
            temperature: between(CROSSING / 4, CROSSING / 9),
            placed_priority,
            waiting_priority: placed_priority + CROSSING * 3,
            smoothing: 128,
        }
    }

    pub fn next_priority(self, priority: Points, is_waiting: bool) -> Points {
        let goal = if is_waiting { self.waiting_priority } else { self.placed_priority };
        priority + (goal - priority) / self.smoothing
    }

    /// The largest loss at which a move is accepted. By the Metropolis rule it is `−temperature × log₂(r)`,
    /// where `r` is a random number between 0 and 1.
    pub fn draw_max_loss(self, random: &mut Random) -> Points {
        const BITS: u32 = 15;
        // The integer logarithm of x⁸ is log₂(x) to the nearest eighth below, times 8.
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
        let schedule = AnnealingSchedule::PACKING;
        for (temperatures, expected) in [(0, 8000), (1, 4000), (3, 1000)] {
            let loss = temperatures * schedule.temperature;
            let taken = (0..8000).filter(|_| loss <= schedule.draw_max_loss(&mut random)).count();
            assert!(taken.abs_diff(expected) < expected / 5, "{taken} taken at {temperatures}");
        }
    }
}
