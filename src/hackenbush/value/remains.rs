//! A picture that is valued but for one hard block.

use super::block::Block;
use super::colon::Source;
use super::load::{Arithmetic, Load};
use super::question::Question;
use crate::partizan::Game;
use crate::surreal::Dyadic;
use crate::{BudgetError, Player};

/// The sum of `core` and `rest`.
#[derive(Clone, Default)]
pub(super) struct Remains {
    pub(super) core: Option<Core>,
    pub(super) rest: Load,
}

/// The largest block on the ground that no theorem values.
#[derive(Clone)]
pub(super) struct Core {
    pub(super) block: Block,
    pub(super) links: usize,
    pub(super) cycles: usize,
    /// Its blue edges less its red ones, plus the numbers of its loads: a hint of whom it favours.
    pub(super) material: Dyadic,
}

pub(super) enum Verdict {
    Known(bool),
    /// It is the answer to this question.
    Open(Question),
}

impl From<Load> for Remains {
    fn from(rest: Load) -> Remains {
        Remains { core: None, rest }
    }
}

impl Remains {
    /// The value of the whole, core and all.
    pub(super) fn complete<'m, S: Source<'m>>(mut self, source: &mut S) -> Result<Load, S::Error> {
        if let Some(core) = self.core {
            let value = Load::from(&source.search(&core.block)?);
            source.tools().arithmetic.add(&mut self.rest, value)?;
        }
        Ok(self.rest)
    }

    /// Whether these remains are at least as good for `player` as `rival` is.
    pub(super) fn against(
        self,
        arithmetic: &mut Arithmetic<'_>,
        player: Player,
        rival: &Game,
    ) -> Result<Verdict, BudgetError> {
        let rest = arithmetic.game(&self.rest)?;
        Ok(match self.core {
            None => Verdict::Known(arithmetic.engine.favours(player, &rest, rival)?),
            Some(Core { block, .. }) => {
                Verdict::Open(Question::claim(block, player, arithmetic.engine.sub(rival, &rest)?))
            }
        })
    }

    /// How far `player` is behind in material. Moves that leave the least are tried first.
    pub(super) fn deficit(&self, player: Player) -> Dyadic {
        let core = self.core.iter().map(|core| &core.material);
        player.opponent().signed(core.fold(self.rest.number.to_dyadic(), |sum, term| sum + term))
    }
}
