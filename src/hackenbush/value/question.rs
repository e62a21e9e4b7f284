//! What the search can be asked about a block.

use super::block::Block;
use crate::Player;
use crate::partizan::Game;
use hashbrown::Equivalent;
use std::hash::{Hash, Hasher};

/// Whether a claim about a block holds or, if there is no claim, what the block is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::hackenbush) struct Question {
    pub(in crate::hackenbush) block: Block,
    pub(in crate::hackenbush) claim: Option<Claim>,
}

/// That something is at least as good for `player` as `rival` is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::hackenbush) struct Claim {
    pub(in crate::hackenbush) player: Player,
    pub(in crate::hackenbush) rival: Game,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::hackenbush) enum Answer {
    Value(Game),
    Holds(bool),
}

impl Question {
    pub(in crate::hackenbush) fn value(block: Block) -> Question {
        Question { block, claim: None }
    }

    pub(in crate::hackenbush) fn claim(block: Block, player: Player, rival: Game) -> Question {
        Question { block, claim: Some(Claim { player, rival }) }
    }
}

/// The question of a block's value hashes as the block does, so that a table finds it with no copy.
impl Hash for Question {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.block.hash(state);
        self.claim.iter().for_each(|claim| claim.hash(state));
    }
}

impl Equivalent<Question> for Block {
    fn equivalent(&self, question: &Question) -> bool {
        question.claim.is_none() && question.block == *self
    }
}

impl Answer {
    pub(in crate::hackenbush) fn value(&self) -> &Game {
        let Answer::Value(value) = self else { unreachable!("a value was asked for") };
        value
    }

    pub(in crate::hackenbush) fn holds(&self) -> bool {
        *self == Answer::Holds(true)
    }
}
