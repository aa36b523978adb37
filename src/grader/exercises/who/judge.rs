//! Judging the logic and the wording of a program's outputs, and naming the mistake behind a fault.

use strum::VariantArray;

use super::WhoSlip;
use super::case::{Solution, TableCase, Vocabulary};
use super::comparison::{ClosingLines, Comparison};
use super::mistakes::{Mistake, predict};
use super::reading::Reading;
use super::traps::Trap;
use crate::games::who::cells::yes_or_no;
use crate::games::who::view::original::MOVE;
use crate::grader::engine::batch::{Answer, BatchExercise, Difference, diagnose};
use crate::grader::engine::{CommonSlip, Fault, Slip, Verdict, wording_fault, wording_key};
use crate::input::Document;
use crate::output::{Message, msg, quoted};

pub struct WhoJudge;

impl BatchExercise for WhoJudge {
    type Case = TableCase;
    type Reading = Reading;
    type Style = ClosingLines;
    type Mistake = Mistake;

    fn read(case: &TableCase, output: &Document) -> Reading {
        Reading::new(output, case.vocabulary())
    }

    fn style(answers: &[Answer<Self>]) -> ClosingLines {
        let mut closings = ClosingLines::default();
        for answer in answers {
            closings.learn(&comparison(answer, &answer.case.solution()));
        }
        closings
    }

    fn faults(answer: &Answer<Self>, closings: &ClosingLines) -> Vec<Fault> {
        let faults = comparison(answer, &answer.case.solution()).faults(closings);
        // An output in the original wording is right even if its names are hard to find, as in a
        // table whose names are numbers.
        if faults.is_empty() || Self::check_wording(answer).is_ok() { Vec::new() } else { faults }
    }

    fn check_wording(answer: &Answer<Self>) -> Result<(), Fault> {
        check_wording(
            &Document::new("", answer.case.original_output()),
            &answer.output,
            Surroundings::Anything,
        )
    }

    fn general_checks() -> Vec<Message> {
        vec![msg!("who-exercise-check-roster")]
    }

    fn check_for(case: &TableCase, slip: Slip, mistake: Option<Mistake>) -> Option<Message> {
        use Mistake::*;
        let trap = match (mistake, slip.variant()) {
            (Some(LosesFirstCharacter | LosesLastCharacter), _) | (_, Some(WhoSlip::WrongRoster)) => {
                return Some(msg!("who-exercise-check-roster"));
            }
            (
                Some(ForgetsEarlierQuestions | RemovesWhileLooping | SkipsFirstQuestion | SkipsLastQuestion),
                _,
            ) => Trap::FewerEachTime,
            (Some(NobodyLeftWins), _) => Trap::OneThenNobody,
            (Some(SeveralLeftWin), _) => Trap::SeveralLeft,
            (Some(KeepsListIfEmpty), _) => Trap::NobodyLeftEarly,
            (Some(LineBreakInLastColumn), _) => Trap::LastColumn,
            (Some(StopsAtOne), _) | (_, Some(WhoSlip::EarlyVerdict)) => Trap::OneLeftEarly,
            (None, Some(WhoSlip::WrongVerdict | WhoSlip::NoVerdict)) => match case.solution().last_list() {
                [] => Trap::OneThenNobody,
                [_] => Trap::OneLeft,
                _ => Trap::SeveralLeft,
            },
            (None, _) => return None,
        };
        Some(trap.title())
    }

    fn mistakes() -> Vec<Mistake> {
        Mistake::VARIANTS.to_vec()
    }

    fn predicts(mistakes: &[Mistake], answers: &[Answer<Self>], _: &ClosingLines) -> bool {
        let has_lists = |answer, solution: &Solution| comparison(answer, solution).first_game().is_some();
        if !answers.iter().all(|answer| has_lists(answer, &predict(answer.case, mistakes))) {
            return false;
        }
        // A list may be repeated, so right lists with a wrong verdict can also fit a mistake about the lists.
        let are_lists_right = || answers.iter().all(|answer| has_lists(answer, &answer.case.solution()));
        if !mistakes.iter().all(|mistake| mistake.is_about_verdict() || mistake.is_about_roster())
            && are_lists_right()
        {
            return false;
        }
        let solutions: Vec<Solution> = answers.iter().map(|answer| predict(answer.case, mistakes)).collect();
        let comparisons =
            || answers.iter().zip(&solutions).map(|(answer, solution)| comparison(answer, solution));
        let mut closings = ClosingLines::default();
        comparisons().for_each(|comparison| closings.learn(&comparison));
        // A roster that is wrong for another reason does not hide a mistake in the game.
        let ignores_roster = !mistakes.iter().any(|mistake| mistake.is_about_roster());
        let mut faults = comparisons().flat_map(|comparison| comparison.faults(&closings));
        faults.all(|fault| ignores_roster && fault.slip == WhoSlip::WrongRoster)
    }

    fn difference(case: &TableCase, one: &[Mistake], other: &[Mistake]) -> Difference {
        if predict(case, one) == predict(case, other) { Difference::None } else { Difference::InResult }
    }

    fn explain(fault: &Fault, mistake: Mistake) -> Option<Fault> {
        let is_wrong_result = fault.verdict == Verdict::Fail && fault.slip.variant::<CommonSlip>().is_none();
        let fits = fault.slip != WhoSlip::WrongRoster || mistake.is_about_roster();
        (is_wrong_result && fits).then(|| fault.clone().caused_by(mistake))
    }
}

fn comparison<'a>(answer: &'a Answer<WhoJudge>, solution: &'a Solution) -> Comparison<'a> {
    Comparison { solution, reading: &answer.reading, output: &answer.output }
}

/// What `mark` knows about the game that the programs played.
pub struct MarkedGame {
    /// Without the input files, the expected output alone says what is right.
    pub case: Option<TableCase>,
    pub expected: Document,
    pub vocabulary: Vocabulary,
    pub solution: Solution,
}

impl MarkedGame {
    /// A fault of logic is reported before one of wording.
    pub fn mark(&self, output: &Document, strict: bool) -> Result<(), Fault> {
        let Err(wording) = check_wording(&self.expected, output, Surroundings::Nothing) else {
            return Ok(());
        };
        let (reading, closings) = (Reading::new(output, self.vocabulary.clone()), ClosingLines::default());
        let comparison = Comparison { solution: &self.solution, reading: &reading, output };
        let Some(fault) = comparison.faults(&closings).into_iter().next() else {
            return if strict { Err(wording) } else { Ok(()) };
        };
        let Some(case) = &self.case else { return Err(fault) };
        match diagnose::<WhoJudge>(&[Answer::new(case, output.clone())], &[case], &closings)[..] {
            [mistake] => Err(WhoJudge::explain(&fault, mistake).unwrap_or(fault)),
            _ => Err(fault),
        }
    }
}

/// What may stand before and after the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Surroundings {
    Nothing,
    /// A program that is run may ask for its files, and may play the game again.
    Anything,
}

/// Compares an output with the original exercise's own wording, line by line.
fn check_wording(expected: &Document, output: &Document, surroundings: Surroundings) -> Result<(), Fault> {
    let mut found = output.lines().peekable();
    let mut wanted = expected.lines().map(|(_, line)| line).peekable();
    let first = wanted.peek().map(|line| wording_key(line)).unwrap_or_default();
    // A prompt may stand on the same line as the first heading.
    let has_first_heading = |line: &str| wording_key(line).ends_with(&first);
    if surroundings == Surroundings::Anything && output.lines().any(|(_, line)| has_first_heading(line)) {
        found.find(|(_, line)| has_first_heading(line));
        wanted.next();
    }
    for line in wanted {
        match found.next() {
            Some((_, text)) if text == line || comparable(text) == comparable(line) => {}
            Some((number, text)) => return Err(wording_fault(line, text).quoting(output, number)),
            None => {
                let why = msg!("who-exercise-line-missing", expected = quoted(line.trim()));
                return Err(Fault::fail(CommonSlip::Wording, why).quoting_end(output));
            }
        }
    }
    match found.next().filter(|_| surroundings == Surroundings::Nothing) {
        Some((number, text)) => {
            let why = msg!("who-exercise-line-extra", found = quoted(text.trim()));
            Err(Fault::fail(CommonSlip::Wording, why).quoting(output, number))
        }
        None => Ok(()),
    }
}

/// The line without case and spacing. In a question, `SI` and `True` are the same.
fn comparable(line: &str) -> String {
    let line = wording_key(line);
    let question =
        line.rsplit_once('=').filter(|(_, value)| line.starts_with(&wording_key(MOVE)) && !value.is_empty());
    question.and_then(|(asked, value)| Some(format!("{asked}={}", yes_or_no(value)?))).unwrap_or(line)
}
