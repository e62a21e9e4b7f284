//! The options of a position: as a problem lists them, and as it gets them back solved.

use super::arena::Id;
use super::pace::Pace;
use super::stack::{Listed, Lists, Wanted};
use super::table::Table;
use super::{Problem, Ruleset};
use crate::{BudgetError, Player};
use hashbrown::Equivalent;
use std::hash::Hash;
use std::slice;

/// Why a problem must stop listing options.
pub(crate) enum Halt {
    Budget(BudgetError),
    /// The walk has enough to be going on with, and will ask again for the rest.
    Later,
    /// The last option decides the position.
    Decided,
}

impl From<BudgetError> for Halt {
    fn from(error: BudgetError) -> Halt {
        Halt::Budget(error)
    }
}

/// Takes the options of one position.
pub(crate) struct Options<'o, 'a, P: Problem> {
    pub(super) problem: &'a P,
    pub(super) table: &'a Table<P::Position, P::Value>,
    pub(super) lists: &'o mut Lists<P::Position, P::Label>,
    pub(super) pace: &'o mut Pace<'a>,
    /// The length of the pending list at which listing is put off.
    pub(super) enough: usize,
    /// The pending parts from here on have not yet been looked for in the table.
    pub(super) unsifted: usize,
}

impl<'a, P: Problem> Options<'_, 'a, P> {
    /// The value of `position`, if it is solved.
    #[inline]
    pub(crate) fn find(
        &self,
        position: &(impl Hash + Equivalent<P::Position>),
    ) -> Option<&'a P::Value> {
        self.table.find(self.table.hash(position), position).map(|id| self.table.value(id))
    }

    /// The value of `position`, for a problem whose options depend on other values.
    ///
    /// After a `None`, `expand` may ask for more but must end with [`Halt::Later`]. The walk then
    /// solves what was asked for, and calls it again.
    #[inline]
    pub(crate) fn need(&mut self, position: P::Position) -> Result<Option<&'a P::Value>, Halt> {
        self.open()?;
        let found = self.find(&position);
        if found.is_none() {
            self.add_part(position)?;
        }
        Ok(found)
    }

    /// Counts memory that a worker keeps from one call of `expand` to the next.
    #[inline]
    pub(crate) fn hold(&mut self, bytes: usize) -> Result<(), BudgetError> {
        self.pace.hold(bytes)
    }

    #[inline]
    pub(crate) fn release(&mut self, bytes: usize) {
        self.pace.release(bytes);
    }

    /// Adds an option that is the sum of `parts`.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        label: P::Label,
        parts: impl IntoIterator<Item = P::Position>,
    ) -> Result<(), Halt> {
        let start = self.open()?;
        for part in parts {
            self.add_part(part)?;
        }
        let parts = (self.lists.parts.len() - start) as u32;
        self.pace.push(&mut self.lists.options, Listed { label, parts })?;
        if P::PRUNES {
            self.sift();
            let id = self.lists.parts[start];
            if id != UNSOLVED && self.problem.decides(self.table.value(id)) {
                return Err(Halt::Decided);
            }
        }
        Ok(())
    }

    /// Adds an option for each move of `player`, split into its summands.
    #[inline]
    pub(crate) fn add_moves<R: Ruleset<Position = P::Position>>(
        &mut self,
        rules: &R,
        position: &P::Position,
        player: Player,
        label: P::Label,
    ) -> Result<(), Halt>
    where
        P::Label: Copy,
    {
        for option in rules.moves(position, player) {
            self.add(label, rules.summands(&option))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn open(&mut self) -> Result<usize, Halt> {
        self.pace.tick()?;
        if self.unsifted >= self.enough {
            return Err(Halt::Later);
        }
        Ok(self.lists.parts.len())
    }

    #[inline(always)]
    fn add_part(&mut self, position: P::Position) -> Result<(), BudgetError> {
        let (hash, slot) = (self.table.hash(&position), self.lists.parts.len() as u32);
        self.pace.tick()?;
        self.pace.hold(self.problem.heap_bytes(&position))?;
        self.pace.push(&mut self.lists.parts, UNSOLVED)?;
        self.pace
            .push(&mut self.lists.pending, Wanted { position, hash, slot, deferred: false })?;
        if self.lists.pending.len() - self.unsifted == BATCH {
            self.sift();
        }
        Ok(())
    }

    /// Looks the newest parts up together, and leaves pending only those that are unsolved.
    ///
    /// A look-up in a large table waits for memory twice, for a slot and then for an entry. Each
    /// read has a short loop to itself, in which the processor overlaps the waits of all the parts.
    pub(super) fn sift(&mut self) {
        let Lists { parts, pending, .. } = &mut *self.lists;
        let (table, batch) = (self.table, &mut pending[self.unsifted..]);
        if batch.len() > 1 {
            batch.iter().for_each(|wanted| table.warm(wanted.hash));
        }
        for wanted in &*batch {
            parts[wanted.slot as usize] = table.guess(wanted.hash).unwrap_or(UNSOLVED);
        }
        let mut kept = 0;
        for at in 0..batch.len() {
            let Wanted { position, hash, slot, .. } = &batch[at];
            let id = &mut parts[*slot as usize];
            if *id != UNSOLVED && table.entry(*id).0 != *position {
                *id = table.find(*hash, position).unwrap_or(UNSOLVED);
            }
            if *id == UNSOLVED {
                batch.swap(kept, at);
                kept += 1;
            } else {
                self.pace.release(self.problem.heap_bytes(position));
            }
        }
        self.unsifted += kept;
        pending.truncate(self.unsifted);
    }
}

/// The parts that are looked up together.
const BATCH: usize = 32;

/// Stands for the entry of a part that has none yet.
pub(super) const UNSOLVED: Id = Id::MAX;

/// The options of a position, each as its label and the values of its parts.
pub(crate) struct Solved<'s, P: Problem> {
    pub(super) table: &'s Table<P::Position, P::Value>,
    pub(super) options: slice::Iter<'s, Listed<P::Label>>,
    pub(super) parts: &'s [Id],
}

impl<'s, P: Problem> Iterator for Solved<'s, P> {
    type Item = (&'s P::Label, Parts<'s, P>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let option = self.options.next()?;
        let ids = self.parts.split_off(..option.parts as usize)?;
        Some((&option.label, Parts { table: self.table, ids: ids.iter() }))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.options.size_hint()
    }
}

impl<P: Problem> ExactSizeIterator for Solved<'_, P> {}

/// The values of the parts of one option.
pub(crate) struct Parts<'s, P: Problem> {
    table: &'s Table<P::Position, P::Value>,
    ids: slice::Iter<'s, Id>,
}

impl<'s, P: Problem> Iterator for Parts<'s, P> {
    type Item = &'s P::Value;

    #[inline]
    fn next(&mut self) -> Option<&'s P::Value> {
        self.ids.next().map(|&id| self.table.value(id))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ids.size_hint()
    }
}

impl<P: Problem> ExactSizeIterator for Parts<'_, P> {}
