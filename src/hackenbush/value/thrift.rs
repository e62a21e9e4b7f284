//! When a block is better valued than compared. This decides only how long an answer takes.
//!
//! A comparison meets far fewer blocks than a valuation. But it may meet each of them beside every
//! subposition of its rival, and it subtracts from the rival whatever a cut leaves on the ground.

use super::remains::Core;
use crate::partizan::Game;

/// A block with fewer links is valued as soon as it is met: its value serves for every claim.
pub(super) const CORE_LINKS: usize = 5;

/// The most subpositions, numbers apart, of a game to subtract, and of a caller's game as a rival.
const TERM_SUBPOSITIONS: usize = 4;
const RIVAL_SUBPOSITIONS: usize = 64;

/// The most edges of other plants beside a block that is played out. Atomic weights need its value,
/// so those plants are added up instead, at a cost that grows exponentially.
const UNDERGROWTH: usize = 20;

/// Whether to play out `core` beside `others` edges of its jungle and the caller's game.
pub(super) fn is_thicket(core: &Core, others: usize, beside: &Game) -> bool {
    others < core.links && others <= UNDERGROWTH && is_fit_rival(beside, core.cycles)
}

pub(super) fn is_cheap_to_subtract(game: &Game) -> bool {
    has_at_most(TERM_SUBPOSITIONS, game)
}

/// Whether `game` has few enough digits for a block with `cycles`, each of which about doubles
/// what a comparison saves.
pub(super) fn has_few_digits(game: &Game, cycles: usize) -> bool {
    game.split().0.exponent() <= 2 << cycles.min(16)
}

/// Whether to compare a block with a game that, unlike a guess at its value, may be of any size.
pub(super) fn is_fit_rival(game: &Game, cycles: usize) -> bool {
    has_few_digits(game, cycles) && has_at_most(RIVAL_SUBPOSITIONS, game)
}

fn has_at_most(subpositions: usize, game: &Game) -> bool {
    let (_, form) = game.split();
    form.is_zero() || form.subpositions().nth(subpositions).is_none()
}
