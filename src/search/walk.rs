//! One call's search: alone at first, and with more threads once it proves large.

use super::arena::Id;
use super::crew::{self, Crew, Seat};
use super::pace::Stopwatch;
use super::walker::{Status, Walker};
use super::{Problem, Ruleset, SolveError};
use crate::budget::Meter;
use crate::{BudgetError, Player};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, Scope};
use std::time::Duration;

/// How long a search runs alone: some ten times what it costs to start a thread and join it.
const ALONE: Duration = Duration::from_millis(1);

/// A longer path means a long and narrow game, where a second thread could only follow the first.
const SHARED_DEPTH: usize = 1 << 12;

/// The stack of a main thread, on which the rules are known to run.
const THREAD_STACK: usize = 8 << 20;

/// The entries for which a thread among others takes places at once.
const SHARED_BATCH: u32 = 64;

const REPORT_INTERVAL: Duration = Duration::from_millis(10);

/// Finds values for one call, under its budget.
pub(crate) struct Walk<'a, P: Problem> {
    walker: Walker<'a, P>,
    /// Started by the first search that is not over at once.
    watch: Option<Stopwatch>,
    next_report: Duration,
}

impl<'a, P: Problem> Walk<'a, P> {
    pub(super) fn new(walker: Walker<'a, P>) -> Self {
        Walk { walker, watch: None, next_report: ALONE }
    }

    /// The calling thread's worker, for arithmetic on the values found.
    pub(crate) fn worker(&mut self) -> &mut P::Worker<'a> {
        &mut self.walker.worker
    }

    /// Counts one step of a loop outside the search, such as one over a position's moves.
    pub(crate) fn tick(&mut self) -> Result<(), BudgetError> {
        self.walker.pace.tick()
    }

    /// Appends an item that owns `heap_bytes` to a list of results, within the memory limit.
    pub(crate) fn keep<T>(
        &mut self,
        list: &mut Vec<T>,
        item: T,
        heap_bytes: usize,
    ) -> Result<(), BudgetError> {
        self.walker.pace.hold(heap_bytes)?;
        self.walker.pace.push(list, item)
    }

    /// Collects positions within the budget, and refuses at once a number that cannot fit.
    pub(crate) fn collect<R: Ruleset>(
        &mut self,
        rules: &R,
        positions: impl IntoIterator<Item = R::Position>,
    ) -> Result<Vec<R::Position>, SolveError> {
        let (positions, mut list) = (positions.into_iter(), Vec::new());
        let least = positions.size_hint().0.saturating_mul(size_of::<R::Position>());
        if least > 0 {
            self.walker.pace.meter.afford(least)?;
        }
        for position in positions {
            self.tick()?;
            let bytes = rules.heap_bytes(&position);
            self.keep(&mut list, position, bytes)?;
        }
        Ok(list)
    }

    /// The first `limit` moves of `player` that pass `test`, in the order of the rules.
    pub(crate) fn select_moves<R: Ruleset>(
        &mut self,
        rules: &R,
        position: &R::Position,
        player: Player,
        limit: usize,
        mut test: impl FnMut(&mut Self, &R::Position) -> Result<bool, SolveError>,
    ) -> Result<Vec<R::Position>, SolveError> {
        let mut selected = Vec::new();
        for option in rules.moves(position, player) {
            self.tick()?;
            if test(self, &option)? {
                let bytes = rules.heap_bytes(&option);
                self.keep(&mut selected, option, bytes)?;
                if selected.len() == limit {
                    break;
                }
            }
        }
        Ok(selected)
    }

    /// Each part of `position`, with what `value` makes of it.
    pub(crate) fn part_values<R: Ruleset, T>(
        &mut self,
        rules: &R,
        position: &R::Position,
        mut value: impl FnMut(&mut Self, &R::Position) -> Result<T, SolveError>,
    ) -> Result<Vec<(R::Position, T)>, SolveError> {
        let mut values = Vec::new();
        for part in rules.parts(position) {
            self.tick()?;
            let (value, bytes) = (value(self, &part)?, rules.heap_bytes(&part));
            self.keep(&mut values, (part, value), bytes)?;
        }
        Ok(values)
    }

    /// The value of one part, from the table or else by search.
    pub(crate) fn value(&mut self, part: &P::Position) -> Result<&'a P::Value, SolveError> {
        let table = &self.walker.store.table;
        let hash = table.hash(part);
        let id = match table.find(hash, part) {
            Some(id) => id,
            None => self.search(part, hash)?,
        };
        Ok(table.value(id))
    }

    fn search(&mut self, root: &P::Position, hash: u64) -> Result<Id, SolveError> {
        let mut may_share = cfg!(feature = "parallel");
        let mut began = None;
        self.walker.start(root.clone(), hash)?;
        loop {
            match self.walker.advance(None)? {
                Status::Solved(id) => return Ok(id),
                Status::Looping(period) => return Err(self.show_loop(period)),
                Status::Unfinished => {}
            }
            let now = self.report_when_due();
            if may_share && now - *began.get_or_insert(now) >= ALONE && self.is_shallow() {
                may_share = false;
                let threads = crew::threads();
                if threads > 1 {
                    match self.share(root, hash, threads)? {
                        Some(id) => return Ok(id),
                        // Alone and in order, the search meets the same loop on every run.
                        None => self.walker.start(root.clone(), hash)?,
                    }
                }
            }
        }
    }

    /// Finishes the search on up to `threads` threads. Gives `None` if it meets a loop.
    fn share(
        &mut self,
        root: &P::Position,
        hash: u64,
        threads: usize,
    ) -> Result<Option<Id>, BudgetError> {
        let (crew, _seat) = (Crew::new(), Seat::take());
        self.walker.stack.frames.iter().for_each(|frame| crew.enter(frame.wanted.hash));
        self.walker.pace.pen.batch = SHARED_BATCH;
        let meter = self.walker.ledger.meter;
        // The scope waits for each thread's work, and not, as a join would, for its caches to be freed.
        let result = thread::scope(|scope| {
            let _recall = Recall(meter);
            let mut vacancies = threads - 1;
            loop {
                while vacancies > 0 && self.is_shallow() {
                    let Some(seat) = Seat::find(threads) else { break };
                    let job = Job { crew: &crew, root, hash, number: threads - vacancies, threads };
                    self.hire(scope, job, seat);
                    vacancies -= 1;
                }
                match self.walker.advance(Some(&crew))? {
                    Status::Solved(id) => return Ok(Some(id)),
                    Status::Looping(_) => return Ok(None),
                    Status::Unfinished => self.report_when_due(),
                };
            }
        });
        meter.recall(false);
        crew.resume_panic();
        result
    }

    /// Starts one more thread on the search.
    fn hire<'scope>(
        &self,
        scope: &'scope Scope<'scope, '_>,
        job: Job<'scope, P::Position>,
        seat: Seat,
    ) where
        'a: 'scope,
    {
        let Walker { problem, store, ledger, .. } = self.walker;
        let work = move || {
            let run = || job.run(Walker::new(problem, store, ledger, job.number));
            // A budget error is dropped: the calling thread meets for itself any limit that matters.
            if let Err(panic) = catch_unwind(AssertUnwindSafe(run)) {
                job.crew.keep_panic(panic);
                ledger.meter.recall(true);
            }
            drop(seat);
        };
        let builder = thread::Builder::new().name("game search".into()).stack_size(THREAD_STACK);
        // If the system has no thread to give, the others do the work.
        drop(builder.spawn_scoped(scope, work));
    }

    fn is_shallow(&self) -> bool {
        self.walker.stack.frames.len() < SHARED_DEPTH
    }

    /// Reports progress if it is time to, and gives the time that the call has searched for.
    fn report_when_due(&mut self) -> Duration {
        let now = self.watch.get_or_insert_with(Stopwatch::start).elapsed();
        if now >= self.next_report {
            self.next_report = now + REPORT_INTERVAL;
            let ledger = self.walker.ledger;
            ledger.meter.report(ledger.solved.load(Relaxed));
        }
        now
    }

    fn show_loop(&mut self, period: usize) -> SolveError {
        let Walker { stack, pace, .. } = &mut self.walker;
        let shown = stack.first_loop(period).map(|position| {
            pace.tick()?;
            Ok(format!("{position:?}"))
        });
        shown
            .collect::<Result<_, _>>()
            .map_or_else(SolveError::Budget, |positions| SolveError::Loop { positions })
    }
}

/// What one more thread is asked to do.
struct Job<'j, K> {
    crew: &'j Crew,
    root: &'j K,
    hash: u64,
    number: usize,
    threads: usize,
}

impl<K: Clone> Job<'_, K> {
    /// Searches until the root is solved, or this thread is more of a burden than a help.
    fn run<P: Problem<Position = K>>(&self, mut walker: Walker<'_, P>) -> Result<(), BudgetError> {
        walker.pace.share = walker.pace.meter.memory_limit() / 4 / self.threads;
        walker.pace.pen.batch = SHARED_BATCH;
        walker.start(self.root.clone(), self.hash)?;
        while matches!(walker.advance(Some(self.crew))?, Status::Unfinished)
            && walker.stack.frames.len() < SHARED_DEPTH
        {}
        Ok(())
    }
}

/// Stops the other threads of a call when it is dropped, by a panic too.
struct Recall<'m>(&'m Meter);

impl Drop for Recall<'_> {
    fn drop(&mut self) {
        self.0.recall(true);
    }
}
