//! The moves in a block: its cuts, and by the colon principle the canonical moves in its loads.

use crate::hackenbush::Color;
use crate::hackenbush::graph::{Graph, Link};
use crate::hackenbush::value::block::Block;
use crate::partizan::{Engine, Game};
use crate::{BudgetError, Player};

/// A block, unpacked.
pub(super) struct Position {
    pub(super) graph: Graph,
    pub(super) loads: Vec<Game>,
}

#[derive(Clone)]
pub(super) enum Move {
    Cut(Link),
    OnLoad { player: Player, vertex: usize, option: Game },
}

impl Position {
    pub(super) fn new(block: &Block) -> Position {
        let (graph, loads) = block.unpack();
        Position { graph, loads }
    }

    pub(super) fn cycles(&self) -> usize {
        self.graph.links.len() + 1 - self.graph.vertices
    }

    /// Whether it stands on green edges. If not, it has none, and only numbers for loads.
    pub(super) fn is_jungle(&self) -> bool {
        self.graph.links.iter().any(|link| link.color == Color::Green)
    }

    /// The moves of both players, each green cut once.
    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        let loads = self.loads.iter().enumerate().filter(|(_, load)| !load.is_zero());
        let on_loads = loads.flat_map(|(vertex, load)| {
            Player::BOTH.into_iter().flat_map(move |player| {
                load.options(player).map(move |option| Move::OnLoad { player, vertex, option })
            })
        });
        self.graph.links.iter().copied().map(Move::Cut).chain(on_loads)
    }

    /// Whether `step` is sure to leave its player no better off than a pass would.
    ///
    /// A cut of the player's own colour is such a move: holding that edge against the same picture
    /// without it, the player copies the opponent, and cuts the edge when there is no copy to make.
    pub(super) fn is_concession(
        &self,
        engine: &mut Engine<'_>,
        step: &Move,
    ) -> Result<bool, BudgetError> {
        match step {
            Move::Cut(link) => Ok(link.color != Color::Green),
            Move::OnLoad { player, vertex, option } => {
                engine.favours(*player, &self.loads[*vertex], option)
            }
        }
    }
}

impl Move {
    pub(super) fn is_open_to(&self, mover: Player) -> bool {
        match self {
            Move::Cut(link) => link.color.is_cut_by(mover),
            Move::OnLoad { player, .. } => *player == mover,
        }
    }

    /// Whether it cuts one of the green edges that hold a jungle up.
    pub(super) fn uproots(&self) -> bool {
        matches!(self, Move::Cut(link) if link.color == Color::Green && link.ends().contains(&0))
    }
}
