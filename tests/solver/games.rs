//! Small games to solve, and plain recursions that share no code with the solvers.

use combinatorial_games::{Game, Player, impartial, partizan};
use std::collections::HashMap;

/// Tokens on a graph. A move takes one token off its vertex and puts none, one or two on others.
#[derive(Clone, Debug)]
pub struct Tokens {
    /// For each vertex and player, where each move puts tokens.
    moves: Vec<[Vec<Vec<u8>>; 2]>,
    /// Whether `parts` splits a position into its tokens.
    pub splits: bool,
}

impl Tokens {
    /// A game in which every move leads to lower vertices.
    pub fn random(seed: u64, vertices: u8) -> Tokens {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut moves_from = |vertex: u8| {
            let count = if vertex == 0 { 0 } else { rng.usize(0..4) };
            let mut one_move = |_| (0..rng.usize(0..3)).map(|_| rng.u8(..vertex)).collect();
            (0..count).map(&mut one_move).collect()
        };
        let moves = (0..vertices).map(|vertex| [moves_from(vertex), moves_from(vertex)]).collect();
        Tokens { moves, splits: seed.is_multiple_of(2) }
    }

    pub fn options(&self, tokens: &[u8], player: Player) -> Vec<Vec<u8>> {
        let mut options = Vec::new();
        for (index, &token) in tokens.iter().enumerate() {
            for placed in &self.moves[usize::from(token)][player as usize] {
                let mut option = [&tokens[..index], placed, &tokens[index + 1..]].concat();
                option.sort_unstable();
                options.push(option);
            }
        }
        options
    }

    fn split(&self, tokens: &[u8]) -> Vec<Vec<u8>> {
        if self.splits { tokens.iter().map(|&at| vec![at]).collect() } else { vec![tokens.into()] }
    }
}

impl impartial::Rules for Tokens {
    type Position = Vec<u8>;

    fn moves(&self, tokens: &Vec<u8>) -> impl IntoIterator<Item = Vec<u8>> {
        self.options(tokens, Player::Left)
    }

    fn parts(&self, tokens: &Vec<u8>) -> impl IntoIterator<Item = Vec<u8>> {
        self.split(tokens)
    }
}

impl partizan::Rules for Tokens {
    type Position = Vec<u8>;

    fn moves(&self, tokens: &Vec<u8>, player: Player) -> impl IntoIterator<Item = Vec<u8>> {
        self.options(tokens, player)
    }

    fn parts(&self, tokens: &Vec<u8>) -> impl IntoIterator<Item = Vec<u8>> {
        self.split(tokens)
    }
}

/// Clobber on a strip: move a stone onto a neighbour of the other colour. 1 is Left's, 2 Right's.
pub fn clobber(strip: &[u8], player: Player) -> Vec<Vec<u8>> {
    let own = 1 + player as u8;
    let pairs = (1..strip.len()).flat_map(|at| [(at - 1, at), (at, at - 1)]);
    let captures = pairs.filter(|&(from, to)| strip[from] == own && strip[to] == 3 - own);
    let capture = |(from, to): (usize, usize)| {
        let mut next = strip.to_vec();
        (next[from], next[to]) = (0, own);
        next
    };
    captures.map(capture).collect()
}

pub struct Clobber;

impl partizan::Rules for Clobber {
    type Position = Vec<u8>;

    fn moves(&self, strip: &Vec<u8>, player: Player) -> impl IntoIterator<Item = Vec<u8>> {
        clobber(strip, player)
    }
}

pub fn alternating(stones: u8) -> Vec<u8> {
    (0..stones).map(|at| 1 + at % 2).collect()
}

type Moves<'m> = &'m dyn Fn(&[u8], Player) -> Vec<Vec<u8>>;

/// Values and winners from their definitions, on whole positions.
pub struct Plain<'m> {
    moves: Moves<'m>,
    values: HashMap<Vec<u8>, Game>,
    grundy: HashMap<Vec<u8>, u64>,
    wins: HashMap<(Vec<u8>, Player, bool), bool>,
}

impl<'m> Plain<'m> {
    pub fn new(moves: Moves<'m>) -> Self {
        Plain { moves, values: HashMap::new(), grundy: HashMap::new(), wins: HashMap::new() }
    }

    pub fn value(&mut self, position: &[u8]) -> Game {
        if let Some(value) = self.values.get(position) {
            return value.clone();
        }
        let [left, right] = Player::BOTH.map(|player| {
            let options = (self.moves)(position, player);
            options.iter().map(|option| self.value(option)).collect::<Vec<_>>()
        });
        self.values.entry(position.into()).or_insert(Game::new(left, right)).clone()
    }

    pub fn grundy(&mut self, position: &[u8]) -> u64 {
        if let Some(&value) = self.grundy.get(position) {
            return value;
        }
        let options = (self.moves)(position, Player::Left);
        let values: Vec<u64> = options.iter().map(|option| self.grundy(option)).collect();
        let mex = (0..).find(|value| !values.contains(value)).unwrap();
        *self.grundy.entry(position.into()).or_insert(mex)
    }

    /// Whether `player` wins moving first.
    pub fn wins(&mut self, position: &[u8], player: Player, misere: bool) -> bool {
        let key = (position.to_vec(), player, misere);
        if let Some(&wins) = self.wins.get(&key) {
            return wins;
        }
        let stuck = (self.moves)(position, player).is_empty();
        let wins = (stuck && misere) || !self.winning_moves(position, player, misere).is_empty();
        *self.wins.entry(key).or_insert(wins)
    }

    pub fn winning_moves(&mut self, position: &[u8], player: Player, misere: bool) -> Vec<Vec<u8>> {
        let mut options = (self.moves)(position, player);
        options.retain(|option| !self.wins(option, !player, misere));
        options
    }
}
