//! The table of finished values: it only grows, and is read without locks or writes.

use super::Key;
use super::arena::{Apart, Arena, Id};
use crate::BudgetError;
use foldhash::quality::RandomState;
use hashbrown::Equivalent;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};
use std::thread;

/// The index is in shards, so that writers seldom meet and none grows for long.
const SHARDS: usize = 64;

/// The tries at a shard's lock before a thread goes to sleep on it.
const PATIENCE: usize = 1000;

const FIRST_SLOTS: usize = 16;
const LEVELS: usize = 25;

/// The low bits of a hash choose the shard, and these are kept in the slot.
const TAG: u64 = !(Id::MAX as u64);

pub(super) struct Table<K, V> {
    entries: Arena<(K, V)>,
    shards: [OnceLock<Box<Shard>>; SHARDS],
    hasher: RandomState,
    bytes: Apart<AtomicUsize>,
}

/// An open-addressed index of entries. A slot is 0, or a tag beside one more than an [`Id`].
#[derive(Default)]
struct Shard {
    level: AtomicUsize,
    /// Each is twice the size of the last. Those outgrown stay, since a reader may be in one.
    levels: [OnceLock<Box<[AtomicU64]>>; LEVELS],
    /// The number of entries. Its lock is the right to write.
    len: Apart<Mutex<usize>>,
}

/// One thread's means of writing to a table.
pub(super) struct Pen {
    /// Places for the next entries.
    places: Range<Id>,
    /// How many places to take at once: several keep threads off each other's cache lines.
    pub(super) batch: u32,
    /// Memory added to the table, and not yet passed to [`Table::count`].
    pub(super) bytes: usize,
    /// Entries added to the table, for the owner to collect.
    pub(super) written: u64,
}

impl Pen {
    pub(super) fn new() -> Pen {
        Pen { places: 0..0, batch: 1, bytes: 0, written: 0 }
    }
}

impl<K, V> Table<K, V> {
    pub(super) fn new() -> Table<K, V> {
        Table {
            entries: Arena::new(),
            shards: [const { OnceLock::new() }; SHARDS],
            hasher: RandomState::default(),
            bytes: Apart::default(),
        }
    }

    #[inline]
    pub(super) fn entry(&self, id: Id) -> &(K, V) {
        self.entries.get(id).expect("an id is given out after its entry is written")
    }

    #[inline]
    pub(super) fn value(&self, id: Id) -> &V {
        &self.entry(id).1
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = (Id, &K)> {
        self.entries.iter().map(|(id, (key, _))| (id, key))
    }

    /// Frees a little of a table that is no longer read, and tells whether any may be left.
    pub(super) fn shed(&mut self) -> bool {
        self.entries.shed() || self.shards.iter_mut().find_map(OnceLock::take).is_some()
    }

    /// The memory that the table is known to keep alive.
    pub(super) fn bytes(&self) -> usize {
        self.bytes.0.load(Relaxed)
    }

    pub(super) fn count(&self, bytes: usize) {
        if bytes > 0 {
            self.bytes.0.fetch_add(bytes, Relaxed);
        }
    }
}

impl<K: Key, V> Table<K, V> {
    #[inline]
    pub(super) fn hash(&self, key: &impl Hash) -> u64 {
        self.hasher.hash_one(key)
    }

    /// Looks `key` up. An entry that another thread is just writing may be missed.
    #[inline]
    pub(super) fn find(&self, hash: u64, key: &impl Equivalent<K>) -> Option<Id> {
        probe(self.slots(hash)?, hash, |id| key.equivalent(&self.entry(id).0)).ok()
    }

    /// Brings into the cache the slot at which a search for `hash` starts.
    #[inline(always)]
    pub(super) fn warm(&self, hash: u64) {
        if let Some(slots) = self.slots(hash) {
            black_box(slots[home(hash, slots.len())].load(Relaxed));
        }
    }

    /// The first entry that has the tag of `hash`: nearly always the one wanted, if any is. It is
    /// brought into the cache.
    #[inline(always)]
    pub(super) fn guess(&self, hash: u64) -> Option<Id> {
        probe(self.slots(hash)?, hash, |id| self.entries.get(id).is_some()).ok()
    }

    /// Adds an entry that owns `heap_bytes`, unless its key has one already.
    pub(super) fn insert(
        &self,
        pen: &mut Pen,
        hash: u64,
        entry: (K, V),
        heap_bytes: usize,
    ) -> Result<Id, BudgetError> {
        let shard = self.shards[hash as usize % SHARDS].get_or_init(|| {
            pen.bytes += size_of::<Shard>();
            Box::default()
        });
        let mut len = shard.lock();
        let slots = match shard.slots() {
            Some(slots) if *len < slots.len() / 3 * 2 => slots,
            _ => shard.grow(&mut pen.bytes)?,
        };
        let vacant = match probe(slots, hash, |id| self.entry(id).0 == entry.0) {
            Ok(id) => return Ok(id),
            Err(vacant) => vacant,
        };
        if pen.places.is_empty() {
            pen.places = self.entries.reserve(pen.batch)?;
        }
        let id = pen.places.start;
        pen.places.start += 1;
        self.entries.set(id, entry, &mut pen.bytes);
        vacant.store(hash & TAG | u64::from(id + 1), Release);
        *len += 1;
        pen.written += 1;
        pen.bytes = pen.bytes.saturating_add(heap_bytes);
        Ok(id)
    }

    #[inline(always)]
    fn slots(&self, hash: u64) -> Option<&[AtomicU64]> {
        self.shards[hash as usize % SHARDS].get()?.slots()
    }
}

/// The first entry with the tag of `hash` that `is_wanted`, or else the slot where it belongs.
#[inline(always)]
fn probe(slots: &[AtomicU64], hash: u64, is_wanted: impl Fn(Id) -> bool) -> Result<Id, &AtomicU64> {
    let mut at = home(hash, slots.len());
    loop {
        let slot = slots[at].load(Acquire);
        if slot == 0 {
            return Err(&slots[at]);
        }
        let id = (slot as Id).wrapping_sub(1);
        if (slot ^ hash) & TAG == 0 && is_wanted(id) {
            return Ok(id);
        }
        at = (at + 1) & (slots.len() - 1);
    }
}

impl Shard {
    /// Waits awake at first: even a shard's growth is over sooner than a sleeping core wakes.
    #[inline]
    fn lock(&self) -> MutexGuard<'_, usize> {
        // Only a key's `==` can panic under this lock, and it does so before anything is written.
        for _ in 0..PATIENCE {
            match self.len.0.try_lock() {
                Ok(len) => return len,
                Err(TryLockError::Poisoned(len)) => return len.into_inner(),
                Err(TryLockError::WouldBlock) => thread::yield_now(),
            }
        }
        self.len.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn slots(&self) -> Option<&[AtomicU64]> {
        self.levels.get(self.level.load(Acquire))?.get().map(|slots| &**slots)
    }

    /// Moves to the next level. The tags are enough for that: no key is read or hashed.
    #[cold]
    fn grow(&self, bytes: &mut usize) -> Result<&[AtomicU64], BudgetError> {
        let old = self.slots();
        let level = old.map_or(0, |_| self.level.load(Relaxed) + 1);
        let cell = self.levels.get(level).ok_or(BudgetError::Memory)?;
        let mut slots: Box<[_]> = (0..FIRST_SLOTS << level).map(|_| AtomicU64::new(0)).collect();
        let filled = old.into_iter().flatten().map(|slot| slot.load(Relaxed));
        for slot in filled.filter(|&slot| slot != 0) {
            let mut at = home(slot, slots.len());
            while *slots[at].get_mut() != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            *slots[at].get_mut() = slot;
        }
        *bytes += size_of_val(&*slots);
        let slots = cell.get_or_init(|| slots);
        self.level.store(level, Release);
        Ok(slots)
    }
}

/// Where the search for a tag starts. It keeps the order of tags, so growth writes in sequence.
#[inline]
fn home(hash: u64, slots: usize) -> usize {
    (((hash >> Id::BITS) * slots as u64) >> Id::BITS) as usize
}
