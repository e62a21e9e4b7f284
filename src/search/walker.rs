//! One thread's depth-first search.

use super::arena::Id;
use super::crew::Crew;
use super::options::UNSOLVED;
use super::pace::{Ledger, Pace};
use super::stack::{Frame, Stack, Wanted};
use super::store::{Litter, Store};
use super::{Halt, Options, Problem, Solved};
use crate::BudgetError;
use std::mem;
use std::sync::atomic::Ordering::Relaxed;

/// The positions that a walker lists or solves before it returns to its owner.
const STINT: u32 = 32;

/// The unsolved parts that a position may list at first, on a light stack and on a heavy one.
///
/// Without a limit, a heap of n coins that can move to every smaller heap would keep n²/2
/// positions waiting. The limit grows with each listing, so there are few of them.
const ALLOWANCE: usize = 256;
const LEAN_ALLOWANCE: usize = 4;

/// The memory above which a stack is heavy, unless the budget is small.
const HEAVY: usize = 32 << 20;

/// Where a search stands.
pub(super) enum Status {
    Solved(Id),
    Unfinished,
    /// The path ends in a loop of this length.
    Looping(usize),
}

pub(super) struct Walker<'a, P: Problem> {
    pub(super) problem: &'a P,
    pub(super) store: &'a Store<P::Position, P::Value, P::Label>,
    pub(super) ledger: &'a Ledger<'a>,
    pub(super) worker: P::Worker<'a>,
    pub(super) stack: Stack<P::Position, P::Label>,
    pub(super) pace: Pace<'a>,
    /// 0 for the calling thread. Each number takes options in an order of its own.
    number: usize,
}

impl<'a, P: Problem> Walker<'a, P> {
    pub(super) fn new(
        problem: &'a P,
        store: &'a Store<P::Position, P::Value, P::Label>,
        ledger: &'a Ledger<'a>,
        number: usize,
    ) -> Self {
        let (worker, pace) = (problem.worker(ledger.meter), Pace::new(ledger.meter));
        let stack = Stack::default();
        Walker { problem, store, ledger, worker, stack, pace, number }
    }

    /// Sets out for `position`, leaving any earlier search.
    pub(super) fn start(&mut self, position: P::Position, hash: u64) -> Result<(), BudgetError> {
        if !self.stack.frames.is_empty() || !self.stack.lists.pending.is_empty() {
            self.abandon();
        }
        let lists = &mut self.stack.lists;
        lists.parts.clear();
        self.pace.hold(self.problem.heap_bytes(&position))?;
        self.pace.push(&mut lists.parts, UNSOLVED)?;
        self.pace.push(&mut lists.pending, Wanted { position, hash, slot: 0, deferred: false })
    }

    /// Searches for a short while.
    pub(super) fn advance(&mut self, crew: Option<&Crew>) -> Result<Status, BudgetError> {
        let mut steps = 0;
        while steps < STINT && !self.pace.is_in_arrears() {
            let top = self.stack.frames.last();
            let floor = top.map_or(0, |frame| frame.start.pending as usize);
            if self.stack.lists.pending.len() > floor {
                if !self.descend(floor, crew)? {
                    continue;
                }
                if let Some(period) = self.stack.period() {
                    return Ok(Status::Looping(period));
                }
                self.list(crew)?;
            } else {
                match top {
                    None => return Ok(Status::Solved(self.stack.lists.parts[0])),
                    Some(frame) if frame.complete => self.combine(crew)?,
                    Some(_) => self.list(crew)?,
                }
            }
            steps += 1;
        }
        self.settle();
        self.store.sweep();
        Ok(Status::Unfinished)
    }

    /// Takes the next part that is pending above `floor`, and tells whether it joined the path.
    #[inline]
    fn descend(&mut self, floor: usize, crew: Option<&Crew>) -> Result<bool, BudgetError> {
        self.pace.tick()?;
        let pending = &mut self.stack.lists.pending;
        let mut wanted = pending.pop().expect("a part is pending");
        if let Some(id) = self.store.table.find(wanted.hash, &wanted.position) {
            self.pace.release(self.problem.heap_bytes(&wanted.position));
            self.deliver(wanted.slot, id);
            return Ok(false);
        }
        if let Some(crew) = crew {
            // The first option often decides a position, so the others wait for it.
            let top = self.stack.frames.last();
            let eldest = P::PRUNES && top.is_some_and(|frame| frame.start.parts == wanted.slot);
            let may_wait = !wanted.deferred && !eldest && pending.len() > floor;
            if may_wait && crew.is_busy_with(wanted.hash) {
                wanted.deferred = true;
                pending.insert(floor, wanted);
                return Ok(false);
            }
            crew.enter(wanted.hash);
        }
        let frame = Frame { wanted, start: self.stack.lists.marks(), listings: 0, complete: false };
        self.pace.push(&mut self.stack.frames, frame)?;
        Ok(true)
    }

    /// Lists the options of the position at the top of the path.
    fn list(&mut self, crew: Option<&Crew>) -> Result<(), BudgetError> {
        self.pace.meter.check()?;
        let Stack { frames, lists } = &mut self.stack;
        let frame = frames.last_mut().expect("a position is on the path");
        let heavy = self.pace.held() > HEAVY.min(self.pace.meter.memory_limit() / 8);
        let allowance = if heavy { LEAN_ALLOWANCE } else { ALLOWANCE };
        let allowance = allowance.saturating_mul(4_usize.saturating_pow(frame.listings.into()));
        let mut options = Options {
            problem: self.problem,
            table: &self.store.table,
            enough: lists.pending.len().saturating_add(allowance),
            unsifted: lists.pending.len(),
            lists,
            pace: &mut self.pace,
        };
        let position = &frame.wanted.position;
        frame.complete = match self.problem.expand(&mut self.worker, position, &mut options) {
            Ok(Some(value)) => return self.record(value, crew),
            Ok(None) | Err(Halt::Decided) => true,
            Err(Halt::Later) => false,
            Err(Halt::Budget(error)) => return Err(error),
        };
        options.sift();
        frame.listings = frame.listings.saturating_add(1);

        let pending = &mut lists.pending[frame.start.pending as usize..];
        arrange(pending, if P::PRUNES { 0 } else { self.number }, frame.wanted.hash);
        // On a heavy stack, a long list is better made again than kept.
        let is_long = (lists.parts.len() - frame.start.parts as usize) / 8 > allowance;
        if heavy && is_long && !pending.is_empty() {
            frame.complete = false;
        }
        if !frame.complete {
            lists.forget_options(frame.start);
        }
        Ok(())
    }

    /// Solves the position at the top of the path, all of whose options are solved.
    fn combine(&mut self, crew: Option<&Crew>) -> Result<(), BudgetError> {
        let Stack { frames, lists } = &self.stack;
        let Frame { wanted, start, .. } = frames.last().expect("a position is on the path");
        let table = &self.store.table;
        if let Some(id) = crew.and_then(|_| table.find(wanted.hash, &wanted.position)) {
            let (wanted, _) = self.pop(crew);
            self.deliver(wanted.slot, id);
            return Ok(());
        }
        let options = lists.options[start.options as usize..].iter();
        let solved = Solved { table, options, parts: &lists.parts[start.parts as usize..] };
        let value = self.problem.combine(&mut self.worker, &wanted.position, solved)?;
        self.record(value, crew)?;
        self.pace.tick()
    }

    /// Moves the position at the top of the path to the table.
    fn record(&mut self, value: P::Value, crew: Option<&Crew>) -> Result<(), BudgetError> {
        let (Wanted { position, hash, slot, .. }, bytes) = self.pop(crew);
        let bytes = bytes.saturating_add(self.problem.value_bytes(&value));
        let id = self.store.table.insert(&mut self.pace.pen, hash, (position, value), bytes)?;
        self.deliver(slot, id);
        Ok(())
    }

    /// Takes the top position off the path, and gives it with its heap bytes.
    #[inline]
    fn pop(&mut self, crew: Option<&Crew>) -> (Wanted<P::Position>, usize) {
        let Frame { wanted, start, .. } = self.stack.frames.pop().expect("the path is not empty");
        self.stack.lists.forget_options(start);
        if let Some(crew) = crew {
            crew.leave(wanted.hash);
        }
        let bytes = self.problem.heap_bytes(&wanted.position);
        self.pace.release(bytes);
        (wanted, bytes)
    }

    /// Hands a solved part to the position that wanted it.
    #[inline]
    fn deliver(&mut self, slot: u32, id: Id) {
        let Stack { frames, lists } = &mut self.stack;
        let top = frames.last();
        if top.is_none_or(|frame| frame.complete) {
            lists.parts[slot as usize] = id;
        }
        if P::PRUNES
            && let Some(Frame { start, .. }) = top
            && self.problem.decides(self.store.table.value(id))
        {
            // Earlier options stay: whether one of them loops must not depend on the threads.
            let later = |wanted: &mut Wanted<P::Position>| wanted.slot > slot;
            for needless in lists.pending.extract_if(start.pending as usize.., later) {
                self.pace.release(self.problem.heap_bytes(&needless.position));
            }
            lists.parts.truncate(slot as usize + 1);
            lists.options.truncate((start.options + (slot - start.parts)) as usize + 1);
        }
    }

    /// Brings the call's figures up to date with this thread's.
    pub(super) fn settle(&mut self) {
        let (table, pen) = (&self.store.table, &mut self.pace.pen);
        // A thread may grow the table for an entry that another then proves to have written.
        if pen.written > 0 || pen.bytes > 0 {
            self.ledger.solved.fetch_add(mem::take(&mut pen.written), Relaxed);
            table.count(mem::take(&mut pen.bytes));
            self.ledger.table_holds(table.bytes());
        }
        self.pace.report();
    }

    /// Gives up the stack and all that is on it.
    fn abandon(&mut self) {
        self.pace.release(usize::MAX);
        self.settle();
        self.store.discard(Litter::Stack(mem::take(&mut self.stack)), self.pace.meter);
    }
}

impl<P: Problem> Drop for Walker<'_, P> {
    fn drop(&mut self) {
        self.abandon();
    }
}

/// Orders the parts that are pending, which are taken from the end: as listed for thread 0, in
/// reverse for thread 1, and for the rest from a place that depends on the position.
#[inline]
fn arrange<T>(pending: &mut [T], thread: usize, hash: u64) {
    if thread.is_multiple_of(2) {
        pending.reverse();
    }
    if thread >= 2 && !pending.is_empty() {
        let mixed = hash.wrapping_mul(thread as u64 | 1) >> 32;
        pending.rotate_left(mixed as usize % pending.len());
    }
}
