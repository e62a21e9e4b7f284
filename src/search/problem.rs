//! What the walk needs to know about the thing it computes.

use super::{Halt, Options, Solved};
use crate::budget::Meter;
use crate::{BudgetError, Player};
use std::fmt::Debug;
use std::hash::Hash;

/// What a position must be for threads to share a table of them, and for an error to show one.
pub(crate) trait Key: Clone + Eq + Hash + Debug + Send + Sync {}

impl<T: Clone + Eq + Hash + Debug + Send + Sync> Key for T {}

/// A value of positions that is defined by the values of the parts of their options.
pub(crate) trait Problem: Sync + Sized {
    type Position: Key;
    type Value: Send + Sync;
    /// What `combine` must know about an option besides its parts, such as whose it is.
    type Label: Send;
    /// What one thread keeps for the length of a call: an engine, or scratch space.
    type Worker<'m>;

    /// Whether `decides` is ever true. Each option must then have exactly one part.
    const PRUNES: bool = false;

    fn worker<'m>(&self, meter: &'m Meter) -> Self::Worker<'m>;

    /// Gives the value of `position` at once, or else adds its options and gives `None`.
    ///
    /// It may be called again for the same position, and must add the same options in the same
    /// order, though what it [needs](Options::need) may change. An error from `options` is to be
    /// passed on.
    fn expand(
        &self,
        worker: &mut Self::Worker<'_>,
        position: &Self::Position,
        options: &mut Options<'_, '_, Self>,
    ) -> Result<Option<Self::Value>, Halt>;

    /// The value of `position`, from its options in the order that they were added.
    fn combine(
        &self,
        worker: &mut Self::Worker<'_>,
        position: &Self::Position,
        options: Solved<'_, Self>,
    ) -> Result<Self::Value, BudgetError>;

    /// Whether an option of this value makes the later ones needless. `combine` then sees it last.
    ///
    /// The same goes for what `expand` asks for with [`Options::need`].
    fn decides(&self, _value: &Self::Value) -> bool {
        false
    }

    /// The heap memory that a position owns.
    fn heap_bytes(&self, position: &Self::Position) -> usize;

    /// The heap memory that a value owns, apart from what its worker has charged to the meter.
    fn value_bytes(&self, _value: &Self::Value) -> usize {
        0
    }

    /// The most memory that can now be alive of the kind that workers charge to the meter and
    /// values share. Up to this much of what a call leaves charged counts against later calls.
    fn shared_bytes(&self) -> usize {
        0
    }
}

/// What impartial and partizan rules have in common.
pub(crate) trait Ruleset: Sync {
    type Position: Key;

    /// Whether both players have the same moves, so that the turn need not be remembered.
    const IMPARTIAL: bool;

    fn moves(
        &self,
        position: &Self::Position,
        player: Player,
    ) -> impl IntoIterator<Item = Self::Position>;

    fn parts(&self, position: &Self::Position) -> impl IntoIterator<Item = Self::Position>;

    /// Like `parts`, but only the values under normal play need add up.
    fn summands(&self, position: &Self::Position) -> impl IntoIterator<Item = Self::Position> {
        self.parts(position)
    }

    fn heap_bytes(&self, position: &Self::Position) -> usize;
}
