//! Who wins a picture beside another game, and by which cuts.
//!
//! The mountain's number decides, unless the other game's stop cancels it exactly. Only then is the
//! jungle valued at all.

use super::blue_red::{self, Loss};
use super::garden::{Change, Garden};
use super::load::Load;
use super::mountain::Landscape;
use super::{Evaluator, green};
use crate::hackenbush::EdgeId;
use crate::hackenbush::graph::{Graph, Link, Walk, joined};
use crate::partizan::Game;
use crate::surreal::Dyadic;
use crate::{BudgetError, Player};
use hashbrown::HashSet;
use std::cmp::Ordering;

/// How many of the winning cuts are asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::hackenbush) enum Wanted {
    Any,
    All,
}

/// A question about the winning cuts, and the answer so far.
struct Quest<'a> {
    graph: &'a Graph,
    player: Player,
    beside: &'a Game,
    wanted: Wanted,
    found: Vec<EdgeId>,
}

impl Quest<'_> {
    fn is_done(&self) -> bool {
        self.wanted == Wanted::Any && !self.found.is_empty()
    }

    /// The player's links, the highest first, since a cut is never worse than one beneath it.
    fn moves<'l>(&self, links: &'l [Link]) -> impl Iterator<Item = (usize, &'l Link)> + use<'l> {
        let player = self.player;
        links.iter().enumerate().rev().filter(move |(_, link)| link.color.is_cut_by(player))
    }
}

impl Evaluator<'_, '_> {
    /// For each of `players`, whether that player wins `graph` plus `beside` moving second.
    pub(in crate::hackenbush) fn favours<const N: usize>(
        &mut self,
        graph: &Graph,
        players: [Player; N],
        beside: &Game,
    ) -> Result<[bool; N], BudgetError> {
        let Landscape { mountain, jungle } = Landscape::of(graph);
        let rest = beside.clone().translate(&self.height(&mountain)?);
        let (mut garden, mut wins) = (None, [false; N]);
        for (wins, player) in wins.iter_mut().zip(players) {
            let margin = margin(&rest, player);
            *wins = margin.is_positive();
            if margin.is_zero() {
                let garden = match &mut garden {
                    Some(garden) => garden,
                    None => garden.insert(self.garden(&jungle, rest.clone())?),
                };
                *wins = self.garden_favours(garden, player, None)?;
            }
        }
        Ok(wins)
    }

    /// The cuts after which `player` wins `graph` plus `beside`, in no particular order.
    pub(in crate::hackenbush) fn winning_cuts(
        &mut self,
        graph: &Graph,
        player: Player,
        beside: &Game,
        wanted: Wanted,
    ) -> Result<Vec<EdgeId>, BudgetError> {
        let mut quest = Quest { graph, player, beside, wanted, found: Vec::new() };
        let Landscape { mountain, jungle } = Landscape::of(graph);
        let rest = beside.clone().translate(&self.height(&mountain)?);
        let margin = margin(&rest, player);
        match margin.sign() {
            Ordering::Less => {}
            Ordering::Equal => self.jungle_cuts(&mut quest, &jungle, rest)?,
            Ordering::Greater => {
                quest.found.extend(quest.moves(jungle.links()).map(|(_, link)| link.edge()));
                let ties = self.mountain_cuts(&mut quest, &mountain, &margin)?;
                let level = rest.translate(&player.signed(-margin));
                self.break_ties(&mut quest, ties, &Landscape { mountain, jungle }, level)?;
            }
        }
        Ok(quest.found)
    }

    fn height(&mut self, mountain: &Walk) -> Result<Dyadic, BudgetError> {
        let sum = self.sum(mountain, |evaluator, piece| Ok(evaluator.piece(piece)?.0))?;
        Ok(sum.number.to_dyadic())
    }

    fn jungle_cuts(
        &mut self,
        quest: &mut Quest<'_>,
        jungle: &Walk,
        beside: Game,
    ) -> Result<(), BudgetError> {
        let mut garden = self.garden(jungle, beside)?;
        // A player whose opponent wins moving second has no winning move.
        if garden.weigh(self.arithmetic(), !quest.player, None)? == Some(true) {
            return Ok(());
        }
        if quest.wanted == Wanted::Any && garden.has_weights() {
            self.try_plants(quest, jungle, &mut garden, |evaluator, garden, player, change| {
                Ok(garden.weigh(evaluator.arithmetic(), player, change)? == Some(true))
            })?;
        }
        self.try_plants(quest, jungle, &mut garden, Self::garden_favours)
    }

    /// Takes the cuts in `jungle` that pass `test`, which is told the plant and what is left of it.
    fn try_plants(
        &mut self,
        quest: &mut Quest<'_>,
        jungle: &Walk,
        garden: &mut Garden,
        test: impl Fn(&mut Self, &mut Garden, Player, Change<'_>) -> Result<bool, BudgetError>,
    ) -> Result<(), BudgetError> {
        if quest.is_done() {
            return Ok(());
        }
        let lawn = joined(jungle.pieces().filter(|piece| green::is_green(piece)));
        let mut verdicts = vec![None; lawn.len()];
        for (link, nim) in lawn.iter().zip(green::values_after_cuts(&lawn)) {
            let wins = match &mut verdicts[nim as usize] {
                Some(known) => *known,
                new => {
                    let after = Load::nimber(nim.into()).into();
                    *new.insert(test(self, garden, quest.player, Some((0, &after)))?)
                }
            };
            quest.found.extend(wins.then(|| link.edge()));
        }
        for (plant, piece) in (1..).zip(jungle.pieces().filter(|piece| !green::is_green(piece))) {
            let graph = Graph::of_pieces(piece);
            for (_, link) in quest.moves(piece) {
                if quest.is_done() {
                    return Ok(());
                }
                let mut after = self.after_cut(&graph, link)?;
                if !garden.is_thicket(plant) {
                    after = self.on(piece, |evaluator| after.complete(evaluator))?.into();
                }
                let wins = test(self, garden, quest.player, Some((plant, &after)))?;
                quest.found.extend(wins.then(|| link.edge()));
            }
        }
        Ok(())
    }

    /// Takes the cuts that lose less than `margin`, and gives those that lose just that.
    fn mountain_cuts(
        &mut self,
        quest: &mut Quest<'_>,
        mountain: &Walk,
        margin: &Dyadic,
    ) -> Result<Vec<Link>, BudgetError> {
        let mut ties = Vec::new();
        if quest.is_done() {
            return Ok(ties);
        }
        let forest = joined(mountain.pieces().filter(|piece| blue_red::is_forest(piece)));
        let [wins, holds] = [Loss::LessThan(margin), Loss::AtMost(margin)]
            .map(|loss| blue_red::cuts_within(&forest, quest.player, loss));
        for (index, link) in quest.moves(&forest) {
            quest.found.extend(wins[index].then(|| link.edge()));
            ties.extend((holds[index] && !wins[index]).then_some(link));
        }
        for piece in mountain.pieces().filter(|piece| !blue_red::is_forest(piece)) {
            let (graph, player) = (Graph::of_pieces(piece), quest.player);
            let level =
                Game::from(self.piece(piece)?.0.number.to_dyadic() - player.signed(margin.clone()));
            for (_, link) in quest.moves(piece) {
                if quest.is_done() {
                    return Ok(ties);
                }
                let after = self.after_cut(&graph, link)?;
                let mut reaches =
                    |player| self.on(piece, |it| it.reaches(after.clone(), player, &level));
                if !reaches(!player)? {
                    quest.found.push(link.edge());
                } else if reaches(player)? {
                    ties.push(*link);
                }
            }
        }
        Ok(ties)
    }

    /// Takes those of the `ties` after which the jungle wins beside `level`, which is the other game
    /// plus the mountain that they leave.
    fn break_ties(
        &mut self,
        quest: &mut Quest<'_>,
        ties: Vec<Link>,
        Landscape { mountain, jungle }: &Landscape,
        level: Game,
    ) -> Result<(), BudgetError> {
        if ties.is_empty() || quest.is_done() {
            return Ok(());
        }
        let overgrown = overgrown(quest.graph, mountain, jungle);
        let (changing, bare): (Vec<_>, Vec<_>) =
            ties.iter().partition(|tie| overgrown.contains(&tie.id));
        if !bare.is_empty() {
            let mut garden = self.garden(jungle, level)?;
            if self.garden_favours(&mut garden, quest.player, None)? {
                quest.found.extend(bare.iter().map(Link::edge));
            }
        }
        for tie in changing {
            if quest.is_done() {
                break;
            }
            self.engine().check()?;
            let links =
                quest.graph.links.iter().filter(|link| link.id != tie.id).copied().collect();
            let after = Graph { vertices: quest.graph.vertices, links };
            let [wins] = self.favours(&after, [quest.player], quest.beside)?;
            quest.found.extend(wins.then(|| tie.edge()));
        }
        Ok(())
    }
}

/// A cut of `player` that has no other above it, and is in the jungle if there is one.
pub(in crate::hackenbush) fn slowest_cut(graph: &Graph, player: Player) -> Option<EdgeId> {
    let Landscape { mountain, jungle } = Landscape::of(graph);
    let mut links = mountain.links().iter().chain(jungle.links());
    links.rfind(|link| link.color.is_cut_by(player)).map(Link::edge)
}

/// By how much `player` is ahead in `game` when the opponent starts, infinitesimals apart.
fn margin(game: &Game, player: Player) -> Dyadic {
    player.signed(game.stop(!player))
}

/// The ids of the links by which the mountain's walk climbs to the jungle. Cutting any other leaves
/// the jungle as it is.
fn overgrown(graph: &Graph, mountain: &Walk, jungle: &Walk) -> HashSet<u32> {
    let in_jungle: HashSet<u32> = jungle.links().iter().map(|link| link.id).collect();
    let mut is_foot = vec![false; graph.vertices];
    for link in graph.links.iter().filter(|link| in_jungle.contains(&link.id)) {
        link.ends().into_iter().for_each(|end| is_foot[end] = true);
    }
    let mut bears: Vec<bool> = mountain.origins().iter().map(|&at| is_foot[at as usize]).collect();
    let mut overgrown = HashSet::new();
    for link in mountain.links().iter().rev().filter(|link| link.climbs()) {
        if bears[link.to as usize] {
            bears[link.from as usize] = true;
            overgrown.insert(link.id);
        }
    }
    overgrown
}
