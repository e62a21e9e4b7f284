//! The last resort: trying the moves in a block.
//!
//! What each move leaves goes back to the fast evaluators, and only its hard blocks come back here:
//! the largest to be compared with some game, and the others to be valued.

mod comparison;
mod lookup;
mod moves;
mod valuation;

use super::block::Block;
use super::colon::Tools;
use super::load::Arithmetic;
use super::question::{Answer, Question};
use crate::BudgetError;
use crate::budget::Meter;
use crate::hackenbush::graph::{Trail, Walk};
use crate::partizan::Engine;
use crate::search::{Halt, Options, Problem, Solved};
use comparison::Comparison;
use lookup::Lookup;
use moves::Position;
use valuation::Valuation;

/// Questions about blocks, as a problem for the walk.
pub(in crate::hackenbush) struct Search;

pub(in crate::hackenbush) struct Worker<'m> {
    pub(super) bench: Workbench<'m>,
    /// The questions on this thread's path, which wait for the answers to simpler ones.
    waiting: Vec<Waiting>,
}

pub(super) struct Workbench<'m> {
    pub(super) tools: Tools<'m>,
    walk: Walk,
    trail: Trail,
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        // An engine that knows that time is up leaves its memos to be freed later.
        let _: Result<(), BudgetError> = self.bench.tools.arithmetic.engine.check();
    }
}

struct Waiting {
    question: Question,
    work: Work,
    /// See [`Lookup::held`].
    held: usize,
}

enum Work {
    Valuation(Valuation),
    Comparison(Comparison),
}

impl Work {
    fn start(
        question: &Question,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<Work, BudgetError> {
        let position = Position::new(&question.block);
        lookup.hold(size_of::<Waiting>() + question.block.heap_bytes())?;
        lookup.hold(position.working_bytes())?;
        Ok(match &question.claim {
            None => Work::Valuation(Valuation::new(position)),
            Some(claim) => Work::Comparison(Comparison::new(position, claim.clone())),
        })
    }

    /// Goes as far as the table allows, and stops with [`Halt::Later`] if that is not to the end.
    fn advance(
        &mut self,
        block: &Block,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<Answer, Halt> {
        match self {
            Work::Valuation(valuation) => valuation.advance(lookup).map(Answer::Value),
            Work::Comparison(comparison) => comparison.advance(block, lookup).map(Answer::Holds),
        }
    }
}

impl Problem for Search {
    type Position = Question;
    type Value = Answer;
    type Label = ();
    type Worker<'m> = Worker<'m>;

    const PRUNES: bool = true;

    fn worker<'m>(&self, meter: &'m Meter) -> Worker<'m> {
        let tools = Tools::new(Arithmetic::new(Engine::new(meter)));
        let bench = Workbench { tools, walk: Walk::default(), trail: Trail::default() };
        Worker { bench, waiting: Vec::new() }
    }

    fn expand(
        &self,
        Worker { bench, waiting }: &mut Worker<'_>,
        question: &Question,
        options: &mut Options<'_, '_, Search>,
    ) -> Result<Option<Answer>, Halt> {
        let resumed = waiting.pop_if(|it| it.question == *question);
        let mut lookup = Lookup { bench, options, held: resumed.as_ref().map_or(0, |it| it.held) };
        let mut answer = lookup.recall(question)?;
        if answer.is_none() {
            let mut work =
                resumed.map_or_else(|| Work::start(question, &mut lookup), |it| Ok(it.work))?;
            let result = work.advance(&question.block, &mut lookup);
            if let Err(Halt::Later) = result {
                waiting.push(Waiting { question: question.clone(), work, held: lookup.held });
            }
            answer = Some(result?);
        }
        lookup.options.release(lookup.held);
        Ok(answer)
    }

    fn combine(
        &self,
        _: &mut Worker<'_>,
        _: &Question,
        _: Solved<'_, Search>,
    ) -> Result<Answer, BudgetError> {
        unreachable!("`expand` always ends with the answer")
    }

    fn decides(&self, answer: &Answer) -> bool {
        answer.holds()
    }

    fn heap_bytes(&self, question: &Question) -> usize {
        question.block.heap_bytes()
    }
}
