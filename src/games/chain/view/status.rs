//! Whose turn it is, or how the game has ended.

use super::capital;
use crate::games::State;
use crate::games::chain::play::{Play, Players, Solo};
use crate::games::chain::teams::{Team, Teams};
use crate::output::{Message, Page, Style, Text, all_of, msg};

pub fn show_status(page: &mut Page, play: &Play) {
    match &play.players {
        Players::Solo(solo) => page.say(solo_status(play, *solo)),
        Players::Teams(teams) => {
            if teams.all().iter().any(|team| team.score > 0) {
                let scores = Message::Joined(teams.all().iter().map(score).collect(), ", ");
                page.say(msg!("chain-scores", scores = scores));
            }
            page.say(team_status(play, teams));
        }
    }
}

fn solo_status(play: &Play, solo: Solo) -> Message {
    const WORDS_SHOWN: usize = 3;
    let (position, letter) = (play.position(), due_letter(play));
    match play.state() {
        State::Playing if play.chain.is_empty() => msg!("chain-you-open"),
        State::Playing => msg!("chain-your-turn", letter = letter, count = position.legal().len()),
        State::Won => msg!("chain-you-win", letter = letter, count = play.chain.len()),
        State::Lost if solo.resigned && position.legal().is_empty() => msg!("chain-you-resign"),
        State::Lost if solo.resigned => Message::sentences([
            msg!("chain-you-resign"),
            msg!("chain-words-not-said", words = all_of(play.list.spell(&position.legal()), WORDS_SHOWN)),
        ]),
        State::Lost => msg!("chain-you-lose", letter = letter),
    }
}

fn team_status(play: &Play, teams: &Teams) -> Message {
    let (count, letter) = (play.position().legal().len(), due_letter(play));
    match teams.winner(count > 0) {
        None if play.chain.is_empty() => msg!("chain-team-opens", team = teams.to_play().name),
        None => msg!("chain-team-turn", team = teams.to_play().name, letter = letter, count = count),
        Some(winner) => {
            let names = teams.remaining().map(|team| team.name.as_str());
            let out: Vec<&str> = names.filter(|&name| name != winner.name).collect();
            let why = (!out.is_empty()).then(|| {
                msg!("chain-teams-out", letter = letter, teams = all_of(&out, usize::MAX), count = out.len())
            });
            Message::sentences(why.into_iter().chain([msg!("chain-team-wins", team = winner.name)]))
        }
    }
}

fn score(team: &Team) -> Message {
    let points = Text::of(Style::Heading, team.score);
    if team.resigned {
        msg!("chain-score-out", team = team.name, points = points)
    } else {
        Text::of(Style::Plain, format_args!("{} ", team.name)).then(points).into()
    }
}

fn due_letter(play: &Play) -> Text {
    capital(&play.list, play.due_letter().unwrap_or_default())
}
