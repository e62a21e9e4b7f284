//! The value of a block, from as few values of its options as will do.
//!
//! The options valued so far make a *guess*. By the gift horse principle, a game keeps its value
//! when a player is given more options, if none is as good for that player as the game itself. So
//! the guess is right once every other option fails that comparison. One that passes is valued, and
//! makes the next guess.

use super::lookup::{Lookup, Played};
use super::moves::{Move, Position};
use crate::hackenbush::value::question::Question;
use crate::hackenbush::value::remains::{Remains, Verdict};
use crate::hackenbush::value::thrift;
use crate::partizan::Game;
use crate::player::ByPlayer;
use crate::search::Halt;
use crate::{BudgetError, Player};
use std::mem;

pub(super) struct Valuation {
    position: Position,
    unplayed: Vec<Move>,
    valued: ByPlayer<Vec<Game>>,
    /// In the order in which they are compared with the guess.
    unvalued: Vec<Candidate>,
}

/// An option that has a core.
struct Candidate {
    player: Player,
    remains: Remains,
}

impl Valuation {
    pub(super) fn new(position: Position) -> Valuation {
        let unplayed = position.moves().collect();
        Valuation { position, unplayed, valued: ByPlayer::default(), unvalued: Vec::new() }
    }

    pub(super) fn advance(&mut self, lookup: &mut Lookup<'_, '_, '_, '_>) -> Result<Game, Halt> {
        if !self.unplayed.is_empty() {
            self.play_all(lookup)?;
        }
        loop {
            let ByPlayer { left, right } = &self.valued;
            let guess = lookup.engine().make(left.iter().cloned(), right.iter().cloned())?;
            if self.unvalued.is_empty() {
                return Ok(guess);
            }
            if !thrift::has_few_digits(&guess, self.position.cycles()) {
                self.value_first(self.unvalued.len(), lookup)?;
                continue;
            }
            let Some(index) = self.challenger(&guess, lookup)? else { return Ok(guess) };
            // Those before it have just failed, and are the least likely to pass the next guess.
            self.unvalued.rotate_left(index);
            self.value_first(1, lookup)?;
        }
    }

    fn play_all(&mut self, lookup: &mut Lookup<'_, '_, '_, '_>) -> Result<(), Halt> {
        let mut steps = mem::take(&mut self.unplayed).into_iter();
        while let Some(step) = steps.next() {
            match lookup.play(&self.position, &step)? {
                Played::Leaves(remains) => self.add(&step, &remains, lookup)?,
                Played::Awaits(question) => {
                    self.unplayed.push(step);
                    lookup.request(question).inspect_err(|_| self.unplayed.extend(&mut steps))?;
                }
            }
        }
        if !self.unplayed.is_empty() {
            return Err(Halt::Later);
        }
        self.unvalued.sort_by_cached_key(|it| (it.player, it.remains.deficit(it.player)));
        Ok(())
    }

    fn add(
        &mut self,
        step: &Move,
        remains: &Remains,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<(), BudgetError> {
        for player in Player::BOTH.into_iter().filter(|&player| step.is_open_to(player)) {
            match &remains.core {
                Some(core) => {
                    lookup.hold(size_of::<Candidate>() + core.block.heap_bytes())?;
                    self.unvalued.push(Candidate { player, remains: remains.clone() });
                }
                None => self.valued[player].push(lookup.arithmetic().game(&remains.rest)?),
            }
        }
        Ok(())
    }

    /// The index of an unvalued option that is as good for its player as `guess`, if there is one.
    fn challenger(
        &self,
        guess: &Game,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<Option<usize>, Halt> {
        let mut open = Vec::new();
        for (index, Candidate { player, remains }) in self.unvalued.iter().enumerate() {
            let verdict = remains.clone().against(lookup.arithmetic(), *player, guess)?;
            match lookup.review(verdict)? {
                Verdict::Known(true) => return Ok(Some(index)),
                Verdict::Known(false) => {}
                Verdict::Open(question) => open.push(question),
            }
        }
        if open.is_empty() { Ok(None) } else { Err(lookup.ask(open)) }
    }

    /// Values the first `count` of the unvalued options.
    fn value_first(
        &mut self,
        count: usize,
        lookup: &mut Lookup<'_, '_, '_, '_>,
    ) -> Result<(), Halt> {
        let cores = self.unvalued[..count].iter().flat_map(|it| &it.remains.core);
        let Some(values) =
            cores.clone().map(|core| lookup.value(&core.block)).collect::<Option<Vec<_>>>()
        else {
            return Err(lookup.ask(cores.map(|core| Question::value(core.block.clone()))));
        };
        for (Candidate { player, remains }, core) in self.unvalued.drain(..count).zip(values) {
            let rest = lookup.arithmetic().game(&remains.rest)?;
            self.valued[player].push(lookup.engine().add(&core, &rest)?);
        }
        Ok(())
    }
}
