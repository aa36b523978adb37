//! Teams that play each other: the turn, the scores and the winner.

use serde::{Deserialize, Serialize};

use crate::input::text::{name_key, tidy};
use crate::output::{Failure, Message, msg, quoted};

const MIN_TEAMS: usize = 2;
const MAX_TEAMS: usize = 50;
const MAX_NAME_CHARACTERS: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    /// The number of words that the team has said.
    pub score: u32,
    pub resigned: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Teams {
    teams: Vec<Team>,
    /// The index of the team that says the next word. That team has not resigned.
    turn: usize,
    /// How many teams have passed since the last word. Format 2 of a save does not have it.
    #[serde(default)]
    passes: usize,
}

impl Teams {
    /// Reads names that are separated by commas. The first team has the first turn.
    pub fn parse(names: &str) -> Result<Self, Failure> {
        let names = names.split(',').map(tidy).filter(|name| !name.is_empty());
        let teams = names.map(|name| Team { name: name.into_owned(), score: 0, resigned: false }).collect();
        let teams = Self { teams, turn: 0, passes: 0 };
        teams.check_names().map_err(|cause| Failure::new(cause).fix(msg!("chain-error-teams-fix")))?;
        Ok(teams)
    }

    /// Whether a game could have led to this state.
    pub fn is_valid(&self) -> bool {
        self.check_names().is_ok() && self.teams.get(self.turn).is_some_and(|team| !team.resigned)
    }

    fn check_names(&self) -> Result<(), Message> {
        if !(MIN_TEAMS..=MAX_TEAMS).contains(&self.teams.len()) {
            return Err(msg!("chain-error-team-count", most = MAX_TEAMS));
        }
        for (index, Team { name, .. }) in self.teams.iter().enumerate() {
            if name.chars().count() > MAX_NAME_CHARACTERS {
                return Err(msg!(
                    "chain-error-team-name-long",
                    name = quoted(name),
                    most = MAX_NAME_CHARACTERS
                ));
            }
            if self.teams[..index].iter().any(|earlier| name_key(&earlier.name) == name_key(name)) {
                return Err(msg!("chain-error-team-name-repeated", name = quoted(name)));
            }
        }
        Ok(())
    }

    pub fn all(&self) -> &[Team] {
        &self.teams
    }

    pub fn to_play(&self) -> &Team {
        &self.teams[self.turn]
    }

    /// The teams that have not resigned, in the order of their next turns.
    pub fn remaining(&self) -> impl DoubleEndedIterator<Item = &Team> {
        let (before, after) = self.teams.split_at(self.turn);
        after.iter().chain(before).filter(|team| !team.resigned)
    }

    pub fn have_all_passed(&self) -> bool {
        self.passes >= self.remaining().count()
    }

    /// When no word is left, each team is out on its turn, so the team whose turn comes last wins. When all
    /// have passed, the team with the most points wins, and of equal teams the one that passed last.
    pub fn winner(&self, has_word: bool) -> Option<&Team> {
        if self.have_all_passed() {
            return self.remaining().max_by_key(|team| team.score);
        }
        self.remaining().next_back().filter(|_| !has_word || self.remaining().count() == 1)
    }

    /// Gives the team to play a point, and returns its index.
    pub fn score_word(&mut self) -> usize {
        let team = self.turn;
        self.teams[team].score = self.to_play().score.saturating_add(1);
        self.passes = 0;
        self.end_turn();
        team
    }

    /// The team to play says no word, and stays in the game.
    pub fn pass(&mut self) {
        self.passes += 1;
        self.end_turn();
    }

    pub fn resign(&mut self) {
        self.teams[self.turn].resigned = true;
        self.end_turn();
    }

    fn end_turn(&mut self) {
        let mut later = (1..self.teams.len()).map(|step| (self.turn + step) % self.teams.len());
        self.turn = later.find(|&index| !self.teams[index].resigned).unwrap_or(self.turn);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winner(teams: &Teams, has_word: bool) -> Option<&str> {
        teams.winner(has_word).map(|team| team.name.as_str())
    }

    #[test]
    fn a_team_that_resigns_gets_no_more_turns() {
        let mut teams = Teams::parse("Red, Blue,Green,").unwrap();
        teams.score_word();
        teams.resign();
        teams.score_word();
        teams.score_word();
        assert_eq!((teams.to_play().name.as_str(), winner(&teams, true)), ("Green", None));
        teams.resign();
        assert_eq!(winner(&teams, true), Some("Red"));
        assert_eq!(teams.all().iter().map(|team| team.score).collect::<Vec<_>>(), [2, 0, 1]);
    }

    #[test]
    fn the_team_that_says_the_last_possible_word_wins() {
        let mut teams = Teams::parse("Red,Blue,Green").unwrap();
        teams.score_word();
        teams.score_word();
        assert_eq!(winner(&teams, false), Some("Blue"));
    }

    #[test]
    fn when_all_have_passed_in_a_row_the_most_points_win() {
        let mut teams = Teams::parse("Red,Blue").unwrap();
        for says_word in [true, false, true, true, false] {
            if says_word {
                _ = teams.score_word()
            } else {
                teams.pass()
            }
            assert_eq!(winner(&teams, true), None);
        }
        teams.pass();
        assert_eq!(winner(&teams, true), Some("Red"));
    }

    #[test]
    fn of_teams_with_equal_points_the_one_that_passed_last_wins() {
        let mut teams = Teams::parse("Red,Blue,Green").unwrap();
        teams.pass();
        teams.pass();
        teams.resign();
        assert_eq!(winner(&teams, true), Some("Blue"));
    }

    #[test]
    fn there_must_be_several_different_names() {
        let cause = |names| Teams::parse(names).unwrap_err().cause().id().unwrap();
        assert_eq!(
            ["Red,", "Red,RED"].map(cause),
            ["chain-error-team-count", "chain-error-team-name-repeated"]
        );
    }
}
