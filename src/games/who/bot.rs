//! The bots: the one that plays against a person, and those that play a match against each other. A bot
//! uses only the two boards, which both sides can see.

use std::sync::Arc;

use serde::Serialize;

use super::query::{Operand, Operator, Query};
use super::rules::{Board, Bot, Mode, Phase, Play};
use super::solver::{self, DUEL_BUDGET, Node, Question, SolvedDuel, TREE_BUDGET, Turn};
use super::table::{NO, Table};
use crate::command::Value;
use crate::command::value::Field;
use crate::games::Context;
use crate::games::budget::{Budget, Interrupted, Unwatched, Watcher, if_finished};
use crate::games::own_bot::{AnyBot, OwnBot, OwnFunctions};
use crate::games::random::Random;
use crate::output::{Failure, Message, msg};

pub struct BotTurn {
    pub phase: Phase,
    /// Whether the turn is proven best.
    pub exact: bool,
}

/// The turn of the bot that the user has named for a duel.
pub fn named_turn(play: &Play, context: &mut Context) -> Result<Phase, Failure> {
    let Context { functions, watcher, .. } = *context;
    let mut chooser =
        TurnChooser { table: &play.table, solution: None, random: context.random.fork(), functions, watcher };
    Ok(match chooser.choose(&play.opponent, &play.bot.remaining, &play.player.remaining)? {
        Turn::Ask(question) => Phase::BotAsks(question),
        Turn::Guess(character) => Phase::BotGuesses(vec![character]),
    })
}

/// The best turn that can be found.
pub fn turn(play: &Play, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    if play.mode == Mode::Duel { duel_turn(play, watcher) } else { tree_turn(play, TREE_BUDGET, watcher) }
}

/// The first question of the best tree that `work` allows, or a guess if no question is left.
fn tree_turn(play: &Play, work: u64, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    let tree = solver::best_tree(&play.table.columns, &play.bot.remaining, &mut Budget::new(work, watcher))?;
    let phase = match tree.nodes.first() {
        Some(&Node::Ask { question, .. }) => Phase::BotAsks(question),
        _ => Phase::BotGuesses(play.bot.remaining.to_vec()),
    };
    Ok(BotTurn { phase, exact: tree.exact })
}

fn duel_turn(play: &Play, watcher: &dyn Watcher) -> Result<BotTurn, Interrupted> {
    let (mine, theirs) = (&play.bot.remaining, &play.player.remaining);
    let guess = |character: usize| Phase::BotGuesses(vec![character]);
    let budget = &mut Budget::new(DUEL_BUDGET, watcher);
    let odds = if_finished(solver::duel_odds(&play.table.columns, mine, theirs, budget))?;
    Ok(match odds.and_then(|odds| odds.best_turn()) {
        Some(Turn::Ask(question)) => BotTurn { phase: Phase::BotAsks(question), exact: true },
        Some(Turn::Guess(character)) => BotTurn { phase: guess(character), exact: true },
        // The duel is too large to solve. Follow the tree, but guess if the player would win in the next
        // turn.
        None => {
            let phase = match tree_turn(play, TREE_BUDGET / 4, watcher)?.phase {
                asking @ Phase::BotAsks(_) if theirs.len() > 1 => asking,
                _ => mine.first().copied().map_or(Phase::PlayersTurn, guess),
            };
            BotTurn { phase, exact: false }
        }
    })
}

/// On a table that is too large to solve, the perfect bot searches once both sides have so few candidates.
const MAX_ENDGAME_CANDIDATES: usize = 8;
const ENDGAME_BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// One turn of a match, with its result.
pub struct PlayedTurn {
    pub side: Side,
    pub turn: Turn,
    pub answer: bool,
    /// How many candidates this side has afterwards.
    pub remaining: usize,
}

pub struct Match {
    /// The last turn is a guess.
    pub turns: Vec<PlayedTurn>,
    pub winner: Side,
    /// False if a perfect bot played on a table that is too large to solve.
    pub exact: bool,
}

/// Draws the two secrets and plays until one bot guesses. A wrong guess loses.
pub fn play_match(
    table: &Arc<Table>,
    bots: &[AnyBot<Bot>; 2],
    functions: &dyn OwnFunctions,
    random: &mut Random,
    watcher: &dyn Watcher,
) -> Result<Match, Failure> {
    let needs_solution = bots.contains(&AnyBot::BuiltIn(Bot::Perfect));
    let solution = if needs_solution { SolvedDuel::of(&table.columns, watcher)? } else { None };
    let exact = solution.is_some() || !needs_solution;
    // The character that each side is looking for.
    let targets = bots.each_ref().map(|_| random.below(table.names.len()));
    let mut chooser = TurnChooser { table, solution, random: random.fork(), functions, watcher };
    let full = Board::full(table);
    let (mut boards, mut side, mut turns) = ([full.clone(), full], Side::First, Vec::new());
    loop {
        let (own, other) = (side as usize, side.other() as usize);
        let turn = chooser.choose(&bots[own], &boards[own].remaining, &boards[other].remaining)?;
        let answer = match turn {
            Turn::Ask(question) => question.is_true_of(&table.columns, targets[own]),
            Turn::Guess(character) => character == targets[own],
        };
        if let Turn::Ask(question) = turn {
            boards[own] = boards[own].after(table, &question.into(), answer);
        }
        turns.push(PlayedTurn { side, turn, answer, remaining: boards[own].remaining.len() });
        if let Turn::Guess(_) = turn {
            return Ok(Match { turns, winner: if answer { side } else { side.other() }, exact });
        }
        side = side.other();
    }
}

struct TurnChooser<'a> {
    table: &'a Arc<Table>,
    functions: &'a dyn OwnFunctions,
    solution: Option<Arc<SolvedDuel>>,
    random: Random,
    watcher: &'a dyn Watcher,
}

impl TurnChooser<'_> {
    /// `mine` is never empty, because it always holds the opponent's secret.
    fn choose(&mut self, bot: &AnyBot<Bot>, mine: &Arc<[usize]>, theirs: &[usize]) -> Result<Turn, Failure> {
        let bot = match bot {
            AnyBot::BuiltIn(bot) => *bot,
            AnyBot::Own(own) => return self.own_turn(own, mine, theirs.len()),
        };
        if bot == Bot::Perfect
            && let Some(turn) = self.best_turn(mine, theirs)?
        {
            return Ok(turn);
        }
        let questions =
            solver::splitting_questions(&self.table.columns, mine, &mut Budget::new(u64::MAX, self.watcher))?;
        let chosen = if bot == Bot::Random { self.random.pick(&questions) } else { questions.iter().min() };
        Ok(chosen.map_or(Turn::Guess(mine[0]), |chosen| Turn::Ask(chosen.question)))
    }

    fn own_turn(&mut self, bot: &OwnBot, mine: &Arc<[usize]>, opponent: usize) -> Result<Turn, Failure> {
        let lazy = |make: fn(&Table, &[usize]) -> Value| {
            let (table, mine) = (Arc::clone(self.table), Arc::clone(mine));
            Field::lazy(move || make(&table, &mine))
        };
        let turn = Value::object([
            ("remaining", lazy(|table, mine| table.names_of(mine).collect())),
            ("questions", lazy(questions_as_value)),
            ("opponent", Field::ready(opponent)),
        ]);
        let read = |text: &str| read_turn(self.table, mine, text);
        bot.choose(turn, self.functions, &mut self.random, read, msg!("bot-question-fix"))
    }

    /// `None` if the position is too large to solve.
    fn best_turn(&self, mine: &[usize], theirs: &[usize]) -> Result<Option<Turn>, Interrupted> {
        if let Some(solution) = &self.solution {
            solution.best_turn(mine, theirs, self.watcher).map(Some)
        } else if theirs.len() == 1 {
            // The opponent wins in its next turn, so a guess is the only chance.
            Ok(Some(Turn::Guess(mine[0])))
        } else if mine.len().max(theirs.len()) <= MAX_ENDGAME_CANDIDATES {
            let budget = &mut Budget::new(ENDGAME_BUDGET, self.watcher);
            Ok(if_finished(solver::duel_odds(&self.table.columns, mine, theirs, budget))?
                .and_then(|odds| odds.best_turn()))
        } else {
            Ok(None)
        }
    }
}

/// The questions that split the candidates, in table order. A yes/no attribute has only its question for yes.
fn questions_as_value(table: &Table, mine: &[usize]) -> Value {
    let mut questions =
        solver::splitting_questions(&table.columns, mine, &mut Budget::new(u64::MAX, &Unwatched))
            .unwrap_or_default();
    questions.retain(|ranked| {
        !table.attributes[ranked.question.attribute].is_yes_no || ranked.question.value != NO
    });
    questions.sort_by_key(|ranked| ranked.question);
    let as_value = |ranked: &solver::RankedQuestion| {
        let (question, yes) = (table.spell(ranked.question), ranked.yes_count(mine.len()));
        let counts = [("yes", Field::ready(yes)), ("no", Field::ready(mine.len() - yes))];
        Value::object([("question", Field::ready(question.as_str()))].into_iter().chain(counts))
    };
    questions.iter().map(as_value).collect()
}

/// A question must split the candidates, or two bots could ask for ever.
fn read_turn(table: &Table, mine: &[usize], text: &str) -> Result<Turn, Message> {
    if let Some(character) = table.character(text) {
        return Ok(Turn::Guess(character));
    }
    let query = Query::parse(table, text).map_err(|_| msg!("bot-question-unknown"))?;
    let yes = mine.iter().filter(|&&character| query.is_true_of(table, character)).count();
    match query {
        _ if yes == 0 || yes == mine.len() => Err(msg!("bot-question-useless")),
        // A question with `!=` tells the same as the one with `=`.
        Query {
            attribute,
            operator: Operator::Equal | Operator::NotEqual,
            operand: Operand::Value(value),
        } => Ok(Turn::Ask(Question { attribute, value })),
        _ => Err(msg!("bot-question-compares")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::who::reader::{BuiltIn, table_of};

    fn matches(table: &Table, bots: [Bot; 2], count: usize) -> Vec<Match> {
        let (table, bots, mut random) =
            (Arc::new(table.clone()), bots.map(AnyBot::BuiltIn), Random::new(1, "who"));
        (0..count).map(|_| play_match(&table, &bots, &(), &mut random, &Unwatched).unwrap()).collect()
    }

    fn first_wins(table: &Table, bots: [Bot; 2], count: usize) -> usize {
        matches(table, bots, count).iter().filter(|played| played.winner == Side::First).count()
    }

    #[test]
    fn perfect_bots_win_as_often_as_the_odds_say() {
        let table = BuiltIn::Italian.table();
        // 324 of 576 is 2250 of 4000, with a standard deviation of 31.
        assert!(first_wins(&table, [Bot::Perfect; 2], 4000).abs_diff(2250) < 100);
        assert!(first_wins(&table, [Bot::Random, Bot::Perfect], 4000) < 2000);
    }

    #[test]
    fn simple_bots_guess_only_when_no_question_splits() {
        let table = table_of("Name;Hat;Hair\nAl;y;red\nBo;y;red\nCy;n;red\nDi;n;grey\nEd;y;black\n");
        for played in matches(&table, [Bot::Random, Bot::Greedy], 100) {
            let last = played.turns.last().unwrap();
            assert!(last.remaining == 1 || (last.remaining == 2 && last.turn == Turn::Guess(0)));
            assert_eq!(played.winner == last.side, last.answer);
        }
    }

    #[test]
    fn a_table_that_is_too_large_to_solve_is_still_played_well() {
        let rows = (0..512).map(|number| {
            format!("P{number};{}\n", (0..9).map(|bit| ["y;", "n;"][number >> bit & 1]).collect::<String>())
        });
        let table = table_of(&format!("Name;A;B;C;D;E;F;G;H;I;\n{}", rows.collect::<String>()));
        assert!(!matches(&table, [Bot::Perfect; 2], 1)[0].exact);
        // The greedy bot always needs nine questions, so only a guess at the right time can beat it.
        assert!((20..80).contains(&first_wins(&table, [Bot::Greedy, Bot::Perfect], 100)));
    }
}
