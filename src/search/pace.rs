//! Keeping the threads of a call to its budget, at little cost for each step.

use super::table::Pen;
use crate::BudgetError;
use crate::budget::Meter;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Steps between looks at the meter: few, since one step of a user's rules may be slow.
const STRIDE: u32 = 8;

/// The most memory that a thread may take before it tells the meter.
const SLACK: usize = 32 << 10;

/// What the threads of one call add up between them.
pub(super) struct Ledger<'a> {
    pub(super) meter: &'a Meter,
    /// Positions that this call has added to the table.
    pub(super) solved: AtomicU64,
    /// How much of the table's memory the meter knows of. Other calls may add to the table too.
    table_bytes: AtomicUsize,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(meter: &'a Meter) -> Ledger<'a> {
        Ledger { meter, solved: AtomicU64::new(0), table_bytes: AtomicUsize::new(0) }
    }

    /// Tells the meter that the table has come to hold `bytes`.
    pub(super) fn table_holds(&self, bytes: usize) {
        let known = self.table_bytes.fetch_max(bytes, Relaxed);
        self.meter.adjust(signed(bytes.saturating_sub(known)));
    }

    pub(super) fn table_bytes(&self) -> usize {
        self.table_bytes.load(Relaxed)
    }
}

/// One thread's count of its steps and of the memory that it holds outside the table.
pub(super) struct Pace<'a> {
    pub(super) meter: &'a Meter,
    pub(super) pen: Pen,
    steps: u32,
    held: usize,
    /// The figure for `held` that the meter has.
    reported: usize,
    /// The most that it may hold, so that a helping thread leaves room for the calling one.
    pub(super) share: usize,
}

impl<'a> Pace<'a> {
    pub(super) fn new(meter: &'a Meter) -> Pace<'a> {
        Pace { meter, pen: Pen::new(), steps: 0, held: 0, reported: 0, share: usize::MAX }
    }

    /// Counts one step.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), BudgetError> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STRIDE) { self.meter.check() } else { Ok(()) }
    }

    /// Counts memory that has been taken.
    #[inline]
    pub(super) fn hold(&mut self, bytes: usize) -> Result<(), BudgetError> {
        self.held = self.held.saturating_add(bytes);
        if bytes == 0 || self.held <= self.reported.saturating_add(SLACK).min(self.share) {
            return Ok(());
        }
        if self.held > self.share {
            return Err(BudgetError::Memory);
        }
        self.report();
        self.meter.afford(0)
    }

    #[inline]
    pub(super) fn release(&mut self, bytes: usize) {
        self.held = self.held.saturating_sub(bytes);
    }

    pub(super) fn held(&self) -> usize {
        self.held
    }

    /// Whether the table has grown by enough that the meter should hear of it.
    #[inline]
    pub(super) fn is_in_arrears(&self) -> bool {
        self.pen.bytes > SLACK
    }

    /// Brings the meter's figure for the memory held up to date.
    pub(super) fn report(&mut self) {
        if self.held != self.reported {
            self.meter.adjust(signed(self.held) - signed(self.reported));
            self.reported = self.held;
        }
    }

    /// Appends to a list, unless its growth would pass the memory limit. The list's length stays
    /// within 32 bits.
    #[inline]
    pub(super) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), BudgetError> {
        if list.len() == list.capacity() {
            self.grow(list)?;
        }
        list.push(item);
        Ok(())
    }

    #[cold]
    fn grow<T>(&mut self, list: &mut Vec<T>) -> Result<(), BudgetError> {
        // A long list grows by a quarter, so that little of the limit goes on unused room.
        let more = if list.len() < 1 << 12 { list.len().max(16) } else { list.len() / 4 };
        let bytes = more.saturating_mul(size_of::<T>());
        u32::try_from(list.len() + more).map_err(|_| BudgetError::Memory)?;
        self.meter.afford(bytes)?;
        list.try_reserve_exact(more).map_err(|_| BudgetError::Memory)?;
        self.hold(bytes)
    }
}

/// A size as the meter takes it. The cap leaves room to add sizes that rules have overstated.
pub(super) fn signed(bytes: usize) -> isize {
    bytes.min(usize::MAX >> (usize::BITS / 4 - 7)).cast_signed()
}

/// Measures time, on targets that have a clock. Elsewhere none passes.
#[derive(Clone, Copy)]
pub(super) struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub(super) fn start() -> Stopwatch {
        Stopwatch((!cfg!(all(target_family = "wasm", target_os = "unknown"))).then(Instant::now))
    }

    pub(super) fn elapsed(self) -> Duration {
        self.0.map_or(Duration::ZERO, |start| start.elapsed())
    }
}
