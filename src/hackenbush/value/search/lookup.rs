//! How work on one question makes moves, reads the table and asks for what is missing.

use super::moves::{Move, Position};
use super::{Search, Workbench};
use crate::BudgetError;
use crate::hackenbush::graph::NONE;
use crate::hackenbush::value::block::Block;
use crate::hackenbush::value::colon::{self, Source, Tools};
use crate::hackenbush::value::load::Arithmetic;
use crate::hackenbush::value::question::{Answer, Claim, Question};
use crate::hackenbush::value::remains::{Remains, Verdict};
use crate::hackenbush::value::thrift;
use crate::partizan::{Engine, Game};
use crate::search::{Halt, Options};

pub(super) struct Lookup<'l, 'm, 'o, 'a> {
    pub(super) bench: &'l mut Workbench<'m>,
    pub(super) options: &'l mut Options<'o, 'a, Search>,
    /// About the memory of this question's work.
    pub(super) held: usize,
}

/// What a move leaves, unless that takes a value which the table lacks.
pub(super) enum Played {
    Leaves(Remains),
    Awaits(Question),
}

impl<'m> Lookup<'_, 'm, '_, '_> {
    pub(super) fn arithmetic(&mut self) -> &mut Arithmetic<'m> {
        &mut self.bench.tools.arithmetic
    }

    pub(super) fn engine(&mut self) -> &mut Engine<'m> {
        &mut self.arithmetic().engine
    }

    /// Counts `bytes` until the question is answered, unless they do not fit.
    pub(super) fn hold(&mut self, bytes: usize) -> Result<(), BudgetError> {
        self.held = self.held.saturating_add(bytes);
        self.options.hold(bytes)
    }

    pub(super) fn play(&mut self, position: &Position, step: &Move) -> Result<Played, BudgetError> {
        let Workbench { tools, walk, trail } = &mut *self.bench;
        walk.retrace(
            &position.graph,
            if let Move::Cut(link) = step { link.id } else { NONE },
            trail,
        );
        let load_on = |at| position.load_after(step, at);
        let mut solved = Solved { tools, options: self.options };
        match colon::loaded_remains(&mut solved, walk, load_on).and_then(|it| solved.tidy(it)) {
            Ok(remains) => Ok(Played::Leaves(remains)),
            Err(Gap::Unsolved(block)) => Ok(Played::Awaits(Question::value(block))),
            Err(Gap::Budget(limit)) => Err(limit),
        }
    }

    pub(super) fn value(&self, block: &Block) -> Option<Game> {
        self.options.find(block).map(|answer| answer.value().clone())
    }

    /// The answer to `question` as far as the table goes: a value settles every claim on its block.
    pub(super) fn recall(&mut self, question: &Question) -> Result<Option<Answer>, BudgetError> {
        if let Some(Claim { player, rival }) = &question.claim
            && let Some(value) = self.value(&question.block)
        {
            return Ok(Some(Answer::Holds(self.engine().favours(*player, &value, rival)?)));
        }
        Ok(self.options.find(question).cloned())
    }

    /// Closes `verdict`, if the table can.
    pub(super) fn review(&mut self, verdict: Verdict) -> Result<Verdict, BudgetError> {
        let Verdict::Open(question) = &verdict else { return Ok(verdict) };
        Ok(self.recall(question)?.map_or(verdict, |answer| Verdict::Known(answer.holds())))
    }

    /// Has the walk answer `questions` in turn, up to the first claim that holds, and come back.
    pub(super) fn ask(&mut self, questions: impl IntoIterator<Item = Question>) -> Halt {
        questions.into_iter().try_for_each(|it| self.request(it)).err().unwrap_or(Halt::Later)
    }

    /// Hands `question` to the walk, which stops the work with [`Halt::Later`] once it has enough.
    pub(super) fn request(&mut self, question: Question) -> Result<(), Halt> {
        self.options.need(question).map(drop)
    }
}

/// The values that are in the table, and no others.
struct Solved<'s, 'm, 'o, 'a> {
    tools: &'s mut Tools<'m>,
    options: &'s Options<'o, 'a, Search>,
}

enum Gap {
    Unsolved(Block),
    Budget(BudgetError),
}

impl From<BudgetError> for Gap {
    fn from(limit: BudgetError) -> Gap {
        Gap::Budget(limit)
    }
}

impl Solved<'_, '_, '_, '_> {
    /// Works out the rest, and values the core too if the rest is too long to subtract.
    fn tidy(&mut self, mut remains: Remains) -> Result<Remains, Gap> {
        self.tools.arithmetic.settle(&mut remains.rest)?;
        if remains.core.is_none() || thrift::is_cheap_to_subtract(&remains.rest.small) {
            return Ok(remains);
        }
        Ok(remains.complete(self)?.into())
    }
}

impl<'m> Source<'m> for Solved<'_, 'm, '_, '_> {
    type Error = Gap;

    fn tools(&mut self) -> &mut Tools<'m> {
        self.tools
    }

    fn search(&mut self, block: &Block) -> Result<Game, Gap> {
        let answer = self.options.find(block).ok_or_else(|| Gap::Unsolved(block.clone()))?;
        Ok(answer.value().clone())
    }
}
