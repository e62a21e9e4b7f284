//! The rules and nothing else: every edge is cut, in every position.

use combinatorial_games::hackenbush::{Color, Edge, EdgeId, Picture};
use combinatorial_games::{Game, Player};
use std::collections::HashMap;

/// A position is a set of the picture's edges, one bit for each.
pub struct Oracle {
    edges: Vec<Edge>,
    /// The ends of each edge, as a bit for each vertex. The ground has the lowest.
    ends: Vec<u128>,
    values: HashMap<u32, Game>,
    misere: HashMap<(u32, Player), bool>,
    sums: HashMap<(u32, Game, Player), bool>,
}

impl Oracle {
    pub fn new(picture: &Picture) -> Oracle {
        let (values, misere, sums) = Default::default();
        let mut bits = HashMap::from([(Picture::GROUND, 1)]);
        let mut bit = |vertex| {
            let next = 1 << bits.len();
            *bits.entry(vertex).or_insert(next)
        };
        let ends = picture.edges().map(|edge| bit(edge.ends()[0]) | bit(edge.ends()[1])).collect();
        Oracle { edges: picture.edges().collect(), ends, values, misere, sums }
    }

    pub fn value(&mut self) -> Game {
        self.value_of(self.start())
    }

    /// Each cut of `player`, with the value that it leaves.
    pub fn cuts(&mut self, player: Player) -> Vec<(EdgeId, Game)> {
        let moves = self.moves(self.start(), player);
        moves.into_iter().map(|(edge, after)| (edge, self.value_of(after))).collect()
    }

    pub fn winning_cuts(&mut self, player: Player, beside: &Game) -> Vec<EdgeId> {
        let target = -beside;
        let wins =
            |after: &Game| if player == Player::Left { *after >= target } else { *after <= target };
        self.cuts(player)
            .into_iter()
            .filter(|(_, after)| wins(after))
            .map(|(edge, _)| edge)
            .collect()
    }

    /// Plays the sum out, and values nothing.
    pub fn wins_beside(&mut self, first: Player, beside: &Game) -> bool {
        self.wins_beside_from(self.start(), first, beside)
    }

    pub fn wins_misere(&mut self, first: Player) -> bool {
        self.wins_misere_from(self.start(), first)
    }

    pub fn misere_cuts(&mut self, player: Player) -> Vec<EdgeId> {
        let mut moves = self.moves(self.start(), player);
        moves.retain(|&(_, after)| !self.wins_misere_from(after, !player));
        moves.into_iter().map(|(edge, _)| edge).collect()
    }

    fn start(&self) -> u32 {
        self.standing((1 << self.edges.len()) - 1)
    }

    fn standing(&self, position: u32) -> u32 {
        let (mut reached, mut standing) = (1, 0);
        loop {
            let before = standing;
            for (at, ends) in self.ends.iter().enumerate() {
                if position >> at & 1 == 1 && ends & reached != 0 {
                    standing |= 1 << at;
                    reached |= ends;
                }
            }
            if standing == before {
                return standing;
            }
        }
    }

    /// The indexes of the edges that `player` may cut.
    fn legal(&self, position: u32, player: Player) -> Vec<usize> {
        let forbidden = if player == Player::Left { Color::Red } else { Color::Blue };
        let is_legal = |&at: &usize| position >> at & 1 == 1 && self.edges[at].color() != forbidden;
        (0..self.edges.len()).filter(is_legal).collect()
    }

    fn moves(&self, position: u32, player: Player) -> Vec<(EdgeId, u32)> {
        let cut = |at: usize| (self.edges[at].id(), self.standing(position ^ 1 << at));
        self.legal(position, player).into_iter().map(cut).collect()
    }

    fn value_of(&mut self, position: u32) -> Game {
        if let Some(value) = self.values.get(&position) {
            return value.clone();
        }
        let [left, right] = Player::BOTH.map(|player| {
            let moves = self.moves(position, player);
            moves.into_iter().map(|(_, after)| self.value_of(after)).collect::<Vec<_>>()
        });
        let value = Game::new(left, right);
        self.values.insert(position, value.clone());
        value
    }

    fn wins_beside_from(&mut self, position: u32, player: Player, beside: &Game) -> bool {
        let key = (position, beside.clone(), player);
        if let Some(&wins) = self.sums.get(&key) {
            return wins;
        }
        let cuts = self.legal(position, player);
        let cut_wins =
            |at: usize| !self.wins_beside_from(self.standing(position ^ 1 << at), !player, beside);
        let wins = cuts.into_iter().any(cut_wins)
            || beside.options(player).any(|it| !self.wins_beside_from(position, !player, &it));
        self.sums.insert(key, wins);
        wins
    }

    fn wins_misere_from(&mut self, position: u32, player: Player) -> bool {
        if let Some(&wins) = self.misere.get(&(position, player)) {
            return wins;
        }
        let moves = self.moves(position, player);
        let wins = moves.is_empty()
            || moves.iter().any(|&(_, after)| !self.wins_misere_from(after, !player));
        self.misere.insert((position, player), wins);
        wins
    }
}

/// A random picture whose edges all stand, in a random order and either way round. Each of them
/// closes a cycle with probability `cycles`, and the vertex that it grows from is among the last
/// `reach`.
pub fn random_picture(
    rng: &mut fastrand::Rng,
    edges: usize,
    palette: &[Color],
    cycles: f64,
    reach: u64,
) -> Picture {
    let mut last = 0_u64;
    let mut edge = |_| {
        let from = rng.u64(last.saturating_sub(reach - 1)..=last);
        let to = if rng.f64() < cycles { rng.u64(..=last) } else { last + 1 };
        last = last.max(to);
        let color = palette[rng.usize(..palette.len())];
        if rng.bool() { (from, to, color) } else { (to, from, color) }
    };
    let mut edges: Vec<_> = (0..edges).map(&mut edge).collect();
    rng.shuffle(&mut edges);
    edges.into_iter().collect()
}
