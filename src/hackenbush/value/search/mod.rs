//! The last resort: trying every move in a block.
//!
//! The moves are the cuts, and by the colon principle the canonical moves in the loads. What each
//! leaves goes back to the fast evaluators, and only its hard blocks come back here.

use super::block::Block;
use super::colon::{self, Source, Tools};
use super::load::{Arithmetic, Load};
use crate::budget::Meter;
use crate::hackenbush::graph::{Graph, NONE, Trail, Walk};
use crate::partizan::{Engine, Game};
use crate::player::ByPlayer;
use crate::search::{Halt, Options, Problem, Solved};
use crate::{BudgetError, Player};

/// The value of a block, as a problem for the walk.
pub(in crate::hackenbush) struct Search;

pub(in crate::hackenbush) struct Worker<'m> {
    pub(super) tools: Tools<'m>,
    walk: Walk,
    trail: Trail,
    /// The blocks on this thread's path, which wait for the values of smaller ones.
    waiting: Vec<Expansion>,
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        // An engine that knows that time is up leaves its memos to be freed later.
        let _: Result<(), BudgetError> = self.tools.arithmetic.engine.check();
    }
}

enum Move {
    Cut(usize),
    OnLoad { player: Player, vertex: usize, option: Game },
}

/// A block with some of its options valued.
struct Expansion {
    block: Block,
    graph: Graph,
    loads: Vec<Game>,
    untried: Vec<Move>,
    options: ByPlayer<Vec<Game>>,
}

impl Expansion {
    fn new(block: &Block) -> Expansion {
        let (graph, loads) = block.unpack();
        let mut untried: Vec<_> = (0..graph.links.len()).map(Move::Cut).collect();
        for (vertex, load) in loads.iter().enumerate().filter(|(_, load)| !load.is_zero()) {
            for player in Player::BOTH {
                untried.extend(load.options(player).map(|option| Move::OnLoad {
                    player,
                    vertex,
                    option,
                }));
            }
        }
        Expansion { block: block.clone(), graph, loads, untried, options: ByPlayer::default() }
    }

    /// Values one move, and adds it to the options of whoever may make it.
    fn try_move(
        &mut self,
        step: &Move,
        lookup: &mut Lookup<'_, '_, '_, '_>,
        walk: &mut Walk,
        trail: &mut Trail,
    ) -> Result<(), Halt> {
        let cut = if let Move::Cut(index) = step { *index as u32 } else { NONE };
        walk.retrace(&self.graph, cut, trail);
        let value = colon::loaded_value(lookup, walk, |at| match step {
            Move::OnLoad { vertex, option, .. } if *vertex == at => Load::from(option),
            _ => Load::from(&self.loads[at]),
        })?;
        let value = lookup.tools.arithmetic.game(&value)?;
        let owner = match step {
            Move::Cut(index) => self.graph.links[*index].color.owner(),
            Move::OnLoad { player, .. } => Some(*player),
        };
        for player in Player::BOTH.into_iter().filter(|&player| owner != Some(!player)) {
            self.options[player].push(value.clone());
        }
        Ok(())
    }
}

/// Takes values from the table, and has the walk find those that are missing.
struct Lookup<'l, 'm, 'o, 'a> {
    tools: &'l mut Tools<'m>,
    options: &'l mut Options<'o, 'a, Search>,
}

impl<'m> Source<'m> for Lookup<'_, 'm, '_, '_> {
    type Error = Halt;

    fn tools(&mut self) -> &mut Tools<'m> {
        self.tools
    }

    fn search(&mut self, block: &Block) -> Result<Game, Halt> {
        match self.options.find(block) {
            Some(value) => Ok(value.clone()),
            None => self.options.need(block.clone())?.cloned().ok_or(Halt::Later),
        }
    }
}

impl Problem for Search {
    type Position = Block;
    type Value = Game;
    type Label = ();
    type Worker<'m> = Worker<'m>;

    fn worker<'m>(&self, meter: &'m Meter) -> Worker<'m> {
        let tools = Tools::new(Arithmetic::new(Engine::new(meter)));
        Worker { tools, walk: Walk::default(), trail: Trail::default(), waiting: Vec::new() }
    }

    fn expand(
        &self,
        Worker { tools, walk, trail, waiting }: &mut Worker<'_>,
        block: &Block,
        options: &mut Options<'_, '_, Search>,
    ) -> Result<Option<Game>, Halt> {
        let resumed = waiting.pop_if(|expansion| expansion.block == *block);
        let mut expansion = resumed.unwrap_or_else(|| Expansion::new(block));
        let mut lookup = Lookup { tools, options };
        for step in std::mem::take(&mut expansion.untried) {
            match expansion.try_move(&step, &mut lookup, walk, trail) {
                Err(Halt::Later) => expansion.untried.push(step),
                tried => tried?,
            }
        }
        if !expansion.untried.is_empty() {
            let edges = expansion.graph.links.len() * (waiting.len() + 1);
            tools.arithmetic.engine.afford_each(edges as u64, super::EDGE_BYTES)?;
            waiting.push(expansion);
            return Err(Halt::Later);
        }
        let ByPlayer { left, right } = expansion.options;
        Ok(Some(tools.arithmetic.engine.make(left, right)?))
    }

    fn combine(
        &self,
        _: &mut Worker<'_>,
        _: &Block,
        _: Solved<'_, Search>,
    ) -> Result<Game, BudgetError> {
        unreachable!("`expand` always ends with the value")
    }

    fn heap_bytes(&self, block: &Block) -> usize {
        block.heap_bytes()
    }
}
