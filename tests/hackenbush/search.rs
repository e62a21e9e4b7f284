//! Blocks large enough that the search compares most options, and values only a few.

use crate::agreement::{assert_agrees, close_games};
use crate::oracle::{Oracle, random_picture};
use crate::picture;
use crate::support::on_threads;
use combinatorial_games::hackenbush::Color::{self, Blue, Green, Red};
use combinatorial_games::hackenbush::{Edge, Picture, Solver};
use combinatorial_games::{Budget, BudgetError, Game, Outcome, Player};
use fastrand::Rng;

/// The hardest of the benchmark's pictures of 30 edges: 24 of them form one block on three green.
const THICKET: &str = "0 1 green; 0 2 green; 0 3 green; 1 4 red; 1 5 green; 5 6 red; 6 7 blue
    2 8 green; 2 9 green; 6 10 green; 1 11 red; 6 12 blue; 6 13 green; 3 14 blue; 5 15 green
    5 16 red; 1 17 blue; 13 18 green; 17 19 blue; 18 20 red; 20 6 blue; 3 7 green; 8 17 green
    10 8 red; 17 18 red; 1 19 red; 2 19 blue; 17 20 green; 1 3 blue; 17 4 blue";

/// Proved by the oracle, in [`the_second_player_wins_the_thicket_less_its_value`].
const THICKET_VALUE: &str = "{0|{0|{0,{0,{0,{0,{0,^*|0,{0,^*|0}}|0,{0,^*|0,{0,^*|0}}}\
    |0,{0,^*|0,{0,^*|0}}}|0,{0,^*|0,{0,^*|0}}}|0,{0,^*|0,{0,^*|0}}}}}";

/// A random picture in three colours with many cycles, which stands on green edges alone.
fn jungle(rng: &mut Rng, edges: usize) -> Picture {
    let recolor = |edge: Edge| match edge.ends() {
        [from, to] if from.min(to) == Picture::GROUND => (from, to, Green),
        [from, to] => (from, to, edge.color()),
    };
    random_picture(rng, edges, &Color::ALL, 0.4, 4).edges().map(recolor).collect()
}

#[test]
fn dense_jungles_agree() {
    let mut rng = Rng::with_seed(21);
    for round in 0..150 {
        assert_agrees(&Solver::new(), &jungle(&mut rng, 8 + round % 5), close_games);
    }
}

#[test]
fn a_thicket_agrees_beside_other_plants() {
    let mut rng = Rng::with_seed(22);
    for plants in ["G", "GB", "GG + GR", "GBG", "GB + GRR", "BR + RG"].repeat(8) {
        assert_agrees(&Solver::new(), &(jungle(&mut rng, 9) + picture(plants)), close_games);
    }
}

#[test]
fn blocks_agree_when_their_values_are_too_long_to_compare_with() {
    let mut rng = Rng::with_seed(23);
    for round in 0..12 {
        let mut tall = match round % 2 {
            0 => jungle(&mut rng, 8),
            _ => random_picture(&mut rng, 8, &[Blue, Red], 0.4, 4),
        };
        let foot = |at| if at == 100 { 1 } else { at };
        tall.extend((100..122).map(|at| (foot(at), at + 1, [Blue, Red][rng.usize(..2)])));
        assert_agrees(&Solver::new(), &tall, close_games);
    }
}

#[test]
fn large_blocks_agree_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(24);
    for threads in [1, 2, 3, 5, 16] {
        for picture in [jungle(&mut rng, 16), random_picture(&mut rng, 15, &[Blue, Red], 0.4, 4)] {
            on_threads(threads, || assert_agrees(&Solver::new(), &picture, close_games));
        }
    }
}

#[test]
fn a_thicket_of_thirty_edges_is_valued_in_little_memory() {
    let solver = Solver::new().with_budget(Budget::new().with_memory(128 << 20));
    assert_eq!(solver.value(&picture(THICKET)).unwrap(), THICKET_VALUE.parse().unwrap());
}

#[test]
#[ignore = "the oracle takes minutes"]
fn the_second_player_wins_the_thicket_less_its_value() {
    let negative = -THICKET_VALUE.parse::<Game>().unwrap();
    let mut oracle = Oracle::new(&picture(THICKET));
    assert!(Player::BOTH.into_iter().all(|first| !oracle.wins_beside(first, &negative)));
}

#[test]
fn a_thicket_that_is_too_hard_is_named() {
    let solver = Solver::new().with_budget(Budget::new().with_memory(1 << 16));
    let error =
        solver.winning_moves(&(picture("GR") + picture(THICKET)), Player::Left).unwrap_err();
    assert_eq!((error.budget_error(), error.piece().len()), (BudgetError::Memory, 30));
}

#[test]
fn comparisons_are_handed_on_like_values() {
    // Left answers one green cut with the other, or cuts the arch into two flowers of her own.
    let arch = picture("0 1 green; 1 2 blue; 2 3 blue; 3 4 blue; 4 0 green");
    let solver = Solver::new();
    assert_eq!(solver.outcome(&arch).unwrap(), Outcome::LeftWins);
    let heir = Solver::new().with_budget(Budget::new().with_progress(|_| panic!("it searched")));
    heir.preload(solver.entries());
    assert_eq!(heir.outcome(&arch).unwrap(), Outcome::LeftWins);
}
