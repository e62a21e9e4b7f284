//! Whether a block is at least as good for a player as a rival game is.
//!
//! It is, unless the opponent wins their difference by moving first. One winning move settles that,
//! so most of the block's subpositions are never met.

use super::lookup::{Lookup, Played};
use super::moves::{Move, Position};
use crate::hackenbush::value::block::Block;
use crate::hackenbush::value::question::{Claim, Question};
use crate::hackenbush::value::remains::Verdict;
use crate::search::Halt;
use crate::surreal::Dyadic;
use crate::{BudgetError, Player};
use std::mem;

pub(super) struct Comparison {
    position: Position,
    claim: Claim,
    stage: Stage,
    /// The opponent's moves that are put off until the last stage.
    concessions: Vec<Move>,
    /// The moves of this stage that are still to be made, and those whose results are in doubt.
    unplayed: Vec<Move>,
    leads: Vec<Lead>,
}

/// The moves among which a win is being looked for.
#[derive(Clone, Copy)]
enum Stage {
    Start,
    /// The opponent's moves. In a jungle, the concessions among them are put off.
    Attack,
    /// The player's moves, as if the opponent had passed. A win here refutes every concession.
    Pass,
    /// The opponent's moves that were put off.
    Concessions,
}

/// A move that wins if the claim in `question` holds, or can be made once `question` is answered.
struct Lead {
    rank: Rank,
    question: Question,
    unplayed: Option<Move>,
}

/// The order in which moves are tried. Uprooting a jungle makes for the shortest games.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_aloft: bool,
    prospect: Prospect,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    InBlock { deficit: Dyadic, links: usize },
    Unknown,
    InRival,
}

impl Comparison {
    pub(super) fn new(position: Position, claim: Claim) -> Comparison {
        let (concessions, unplayed, leads) = Default::default();
        Comparison { position, claim, stage: Stage::Start, concessions, unplayed, leads }
    }

    pub(super) fn advance(
        &mut self,
        block: &Block,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<bool, Halt> {
        let player = self.claim.player;
        loop {
            let mover = if let Stage::Pass = self.stage { player } else { !player };
            if self.has_win(mover, lookup)? {
                return Ok(mover == player);
            }
            self.stage = match self.stage {
                Stage::Start => {
                    // A jungle is infinitesimal, so only a stop of 0 leaves room for doubt.
                    let stop = player.signed(self.claim.rival.stop(player));
                    if self.position.is_jungle() && !stop.is_zero() {
                        return Ok(stop.is_negative());
                    }
                    self.concessions = self.list(mover, block, lookup)?;
                    Stage::Attack
                }
                Stage::Attack if !self.concessions.is_empty() => {
                    let reverse = Question::claim(block.clone(), mover, self.claim.rival.clone());
                    match lookup.recall(&reverse)? {
                        Some(answer) if !answer.holds() => return Ok(true),
                        // The player is known to have no winning move.
                        Some(_) => {}
                        None => drop(self.list(player, block, lookup)?),
                    }
                    Stage::Pass
                }
                Stage::Pass => {
                    self.unplayed = mem::take(&mut self.concessions);
                    Stage::Concessions
                }
                Stage::Attack | Stage::Concessions => return Ok(true),
            };
        }
    }

    /// Takes up the moves of `mover` in the difference, and gives back the concessions in a jungle.
    fn list(
        &mut self,
        mover: Player,
        block: &Block,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<Vec<Move>, BudgetError> {
        let (is_jungle, mut concessions) = (self.position.is_jungle(), Vec::new());
        for step in self.position.moves().filter(|step| step.is_open_to(mover)) {
            if is_jungle && self.position.is_concession(lookup.engine(), &step)? {
                concessions.push(step);
            } else {
                self.unplayed.push(step);
            }
        }
        self.unplayed.sort_by_key(|step| !step.uproots());
        for option in self.claim.rival.options(!mover) {
            let rank = Rank { is_aloft: true, prospect: Prospect::InRival };
            let question = Question::claim(block.clone(), mover, option);
            self.keep(Lead { rank, question, unplayed: None }, lookup)?;
        }
        Ok(concessions)
    }

    /// Whether some move of this stage wins. All that is at hand is read before anything is asked.
    fn has_win(
        &mut self,
        mover: Player,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<bool, Halt> {
        for lead in mem::take(&mut self.leads) {
            match lookup.recall(&lead.question)? {
                Some(answer) if answer.holds() => return Ok(true),
                Some(_) => self.unplayed.extend(lead.unplayed),
                None => self.leads.push(lead),
            }
        }
        for step in mem::take(&mut self.unplayed) {
            if self.wins_at_once(step, mover, lookup)? {
                return Ok(true);
            }
        }
        if self.leads.is_empty() {
            return Ok(false);
        }
        self.leads.sort_by(|one, other| one.rank.cmp(&other.rank));
        // A move that waits for a value may win as soon as it has it, so later moves wait too.
        let mut batches = self.leads.split_inclusive(|lead| lead.unplayed.is_some());
        Err(lookup.ask(batches.next().into_iter().flatten().map(|lead| lead.question.clone())))
    }

    /// Makes a move, and keeps it as a lead if its result is in doubt.
    fn wins_at_once(
        &mut self,
        step: Move,
        mover: Player,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<bool, BudgetError> {
        let is_aloft = !step.uproots();
        let (prospect, question, unplayed) = match lookup.play(&self.position, &step)? {
            Played::Awaits(question) => (Prospect::Unknown, question, Some(step)),
            Played::Leaves(remains) => {
                let links = remains.core.as_ref().map_or(0, |core| core.links);
                let prospect = Prospect::InBlock { deficit: remains.deficit(mover), links };
                let verdict = remains.against(lookup.arithmetic(), mover, &self.claim.rival)?;
                match lookup.review(verdict)? {
                    Verdict::Known(wins) => return Ok(wins),
                    Verdict::Open(question) => (prospect, question, None),
                }
            }
        };
        self.keep(Lead { rank: Rank { is_aloft, prospect }, question, unplayed }, lookup)?;
        Ok(false)
    }

    fn keep(&mut self, lead: Lead, lookup: &mut Lookup<'_, '_, '_, '_>) -> Result<(), BudgetError> {
        lookup.hold(size_of::<Lead>() + lead.question.block.heap_bytes())?;
        self.leads.push(lead);
        Ok(())
    }
}
