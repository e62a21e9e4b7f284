//! The colon principle: any picture is valued from the top down, one block at a time.
//!
//! A *block* is a bridge, a loop, or a largest part that no one vertex holds together. What stands
//! on its vertices matters only by its value. A bridge is an ordinal sum, and a larger block goes
//! to the search only if no theorem values it or takes it apart.

use super::block::Block;
use super::load::{Arithmetic, Load};
use super::mountain::Landscape;
use super::remains::{Core, Remains};
use super::tally::Tally;
use super::thrift::CORE_LINKS;
use crate::BudgetError;
use crate::hackenbush::Color;
use crate::hackenbush::graph::{Graph, Link, Walk, rebased, refill, vertex_count};
use crate::partizan::Game;
use crate::stack::with_room;
use crate::surreal::Dyadic;
use std::mem;

/// Where the values of hard blocks come from.
pub(in crate::hackenbush) trait Source<'m> {
    type Error: From<BudgetError>;

    fn tools(&mut self) -> &mut Tools<'m>;

    fn search(&mut self, block: &Block) -> Result<Game, Self::Error>;
}

/// What one thread keeps from one picture to the next.
pub(in crate::hackenbush) struct Tools<'m> {
    pub(super) arithmetic: Arithmetic<'m>,
    spare: Vec<Fold>,
}

impl<'m> Tools<'m> {
    pub(super) fn new(arithmetic: Arithmetic<'m>) -> Tools<'m> {
        Tools { arithmetic, spare: Vec::new() }
    }
}

/// The value of some pieces of a walk, with nothing on them.
pub(super) fn value<'m, S: Source<'m>>(source: &mut S, links: &[Link]) -> Result<Load, S::Error> {
    Ok(fold_bare(source, links, Extent::Whole)?.rest)
}

/// The same, valued but for its core.
pub(super) fn remains<'m, S: Source<'m>>(
    source: &mut S,
    links: &[Link],
) -> Result<Remains, S::Error> {
    fold_bare(source, links, Extent::ButCore)
}

/// A walk with a load on each vertex, given by its number in the graph, valued but for its core.
pub(super) fn loaded_remains<'m, S: Source<'m>>(
    source: &mut S,
    walk: &Walk,
    load_on: impl FnMut(usize) -> Load,
) -> Result<Remains, S::Error> {
    fold_loaded(source, walk, load_on, Extent::ButCore)
}

/// How much of a walk is to be valued.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Extent {
    #[default]
    Whole,
    ButCore,
}

fn fold_bare<'m, S: Source<'m>>(
    source: &mut S,
    links: &[Link],
    extent: Extent,
) -> Result<Remains, S::Error> {
    fold(source, rebased(links), (0..vertex_count(links)).map(|_| Load::default()), extent)
}

fn fold_loaded<'m, S: Source<'m>>(
    source: &mut S,
    walk: &Walk,
    mut load_on: impl FnMut(usize) -> Load,
    extent: Extent,
) -> Result<Remains, S::Error> {
    let loads = walk.origins().iter().map(|&vertex| load_on(vertex as usize));
    fold(source, walk.links().iter().copied(), loads, extent)
}

fn fold<'m, S: Source<'m>>(
    source: &mut S,
    links: impl DoubleEndedIterator<Item = Link>,
    loads: impl Iterator<Item = Load>,
    extent: Extent,
) -> Result<Remains, S::Error> {
    let mut fold = source.tools().spare.pop().unwrap_or_default();
    fold.extent = extent;
    fold.loads.clear();
    fold.loads.extend(loads);
    let (rest, core) = (fold.run(source, links), fold.core.take());
    source.tools().spare.push(fold);
    Ok(Remains { core, rest: rest? })
}

/// The working space of one pass down a walk.
#[derive(Default)]
struct Fold {
    extent: Extent,
    core: Option<Core>,
    loads: Vec<Load>,
    reaches: Vec<Reach>,
    /// The links met so far whose blocks are not yet whole.
    open: Vec<Link>,
    ranks: Vec<u32>,
    /// The block in hand, its vertices numbered by rank, and the number of each in the walk.
    links: Vec<Link>,
    members: Vec<usize>,
    key: Block,
}

/// The lowest and the last vertex that the links at and above a vertex lead to.
#[derive(Clone, Copy)]
struct Reach {
    lowest: u32,
    last: u32,
}

impl Fold {
    fn run<'m, S: Source<'m>>(
        &mut self,
        source: &mut S,
        links: impl DoubleEndedIterator<Item = Link>,
    ) -> Result<Load, S::Error> {
        self.open.clear();
        self.reaches.clear();
        self.reaches.extend((0..self.loads.len() as u32).map(|at| Reach { lowest: at, last: at }));
        refill(&mut self.ranks, self.loads.len(), 0);
        for link in links.rev() {
            source.tools().arithmetic.engine.tick()?;
            let [from, to] = link.ends();
            let itself = Reach { lowest: link.to, last: link.to };
            let reach = if link.climbs() { self.reaches[to] } else { itself };
            let below = &mut self.reaches[from];
            *below =
                Reach { lowest: below.lowest.min(reach.lowest), last: below.last.max(reach.last) };
            if reach.lowest < link.from {
                self.open.push(link);
                continue;
            }
            let value = if reach.lowest == link.to {
                let mut above = Load::default();
                if link.climbs() {
                    mem::swap(&mut above, &mut self.loads[to]);
                }
                source.tools().arithmetic.stack(link.color, &mut above)?;
                above
            } else {
                self.gather(link, reach.last);
                self.block_value(source)?
            };
            source.tools().arithmetic.add(&mut self.loads[from], value)?;
        }
        Ok(mem::take(&mut self.loads[0]))
    }

    /// Takes in hand the block that starts with `first`, above which no vertex is past `last`.
    fn gather(&mut self, first: Link, last: u32) {
        self.links.clear();
        self.members.clear();
        self.members.push(first.from as usize);
        self.ranks[first.from as usize] = 0;
        let mut next = Some(first);
        while let Some(link) = next {
            if link.climbs() {
                self.ranks[link.to as usize] = self.members.len() as u32;
                self.members.push(link.to as usize);
            }
            self.links.push(link.map(|vertex| self.ranks[vertex as usize]));
            next = self.open.pop_if(|link| (first.to..=last).contains(&link.from));
        }
    }

    fn block_value<'m, S: Source<'m>>(&mut self, source: &mut S) -> Result<Load, S::Error> {
        let Fold { extent, core, loads, links, members, key, .. } = self;
        let arithmetic = &mut source.tools().arithmetic;
        let above = &members[1..];
        above.iter().try_for_each(|&vertex| arithmetic.settle(&mut loads[vertex]))?;
        if let Some(value) = plain_value(arithmetic, links, above, loads)? {
            return Ok(value);
        }
        links.sort_unstable_by_key(|link| link.id);
        let is_purple = |link: &Link| link.color != Color::Green;
        let mut value = Load::default();
        if links.iter().all(is_purple) {
            above.iter().try_for_each(|&at| shed_jungle(arithmetic, &mut loads[at], &mut value))?;
        } else if links.iter().any(|link| is_purple(link) && link.ends().contains(&0)) {
            let graph = Graph { vertices: members.len(), links: links.clone() };
            let taken = above.iter().map(|&vertex| mem::take(&mut loads[vertex]));
            let loads = [Load::default()].into_iter().chain(taken).collect();
            return with_room(|| landscape_value(source, &graph, loads));
        }
        key.pack(links);
        for (rank, &vertex) in (1..).zip(above) {
            if !loads[vertex].is_zero() {
                key.load(rank, arithmetic.game(&loads[vertex])?);
            }
        }
        let to_beat = core.as_ref().map_or(CORE_LINKS - 1, |core| core.links);
        if *extent == Extent::ButCore && members[0] == 0 && links.len() > to_beat {
            let material = material(links, above.iter().map(|&vertex| &loads[vertex]));
            let cycles = links.len() - above.len();
            let larger = Core { block: key.clone(), links: links.len(), cycles, material };
            let Some(smaller) = core.replace(larger) else { return Ok(value) };
            *key = smaller.block;
        }
        let found = Load::from(&source.search(key)?);
        source.tools().arithmetic.add(&mut value, found)?;
        Ok(value)
    }
}

fn material<'l>(links: &[Link], loads: impl Iterator<Item = &'l Load>) -> Dyadic {
    let owners = links.iter().filter_map(|link| link.color.owner());
    let mut sum = Tally::integer(owners.map(|owner| owner.signed(1)).sum());
    loads.for_each(|load| sum.add(load.number.clone()));
    sum.to_dyadic()
}

/// The value of a block of one colour, if its loads are of that colour too.
///
/// Green cycles fuse. And in a block of one player's colour, that player can always cut so that
/// nothing else falls, so each edge is a whole move.
fn plain_value(
    arithmetic: &mut Arithmetic<'_>,
    links: &[Link],
    above: &[usize],
    loads: &mut [Load],
) -> Result<Option<Load>, BudgetError> {
    let color = links[0].color;
    if links.iter().any(|link| link.color != color) {
        return Ok(None);
    }
    let Some(player) = color.owner() else {
        let parity = links.len() as u64 % 2;
        let nim = above.iter().try_fold(parity, |sum, &at| Some(sum ^ loads[at].to_nim()?));
        return Ok(nim.map(Load::nimber));
    };
    if above.iter().any(|&vertex| player.view(loads[vertex].number.sign()).is_lt()) {
        return Ok(None);
    }
    let mut value = Load::from(Tally::integer(player.signed(links.len() as i64)));
    above.iter().try_for_each(|&at| arithmetic.add(&mut value, mem::take(&mut loads[at])))?;
    Ok(Some(value))
}

/// A load on a mountain is part of the mountain by its number, and part of the jungle by the rest.
fn shed_jungle(
    arithmetic: &mut Arithmetic<'_>,
    load: &mut Load,
    jungle: &mut Load,
) -> Result<(), BudgetError> {
    if load.small.is_zero() {
        return Ok(());
    }
    let number = mem::take(&mut load.number);
    arithmetic.add(jungle, mem::replace(load, number.into()))
}

fn landscape_value<'m, S: Source<'m>>(
    source: &mut S,
    graph: &Graph,
    mut loads: Vec<Load>,
) -> Result<Load, S::Error> {
    // Mountains may stand in jungles on mountains to any depth, each level with its own copy.
    source.tools().arithmetic.engine.afford_each(graph.links.len() as u64, super::EDGE_BYTES)?;
    let Landscape { mountain, jungle } = Landscape::of(graph);
    let mut value = Load::default();
    for &vertex in mountain.origins() {
        shed_jungle(&mut source.tools().arithmetic, &mut loads[vertex as usize], &mut value)?;
    }
    for half in [mountain, jungle] {
        let load_on = |vertex: usize| mem::take(&mut loads[vertex]);
        let term = fold_loaded(source, &half, load_on, Extent::Whole)?.rest;
        source.tools().arithmetic.add(&mut value, term)?;
    }
    Ok(value)
}
