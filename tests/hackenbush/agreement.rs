//! Each evaluator agrees with the oracle, on values and on the full set of winning cuts.

use crate::oracle::{Oracle, random_picture};
use combinatorial_games::hackenbush::Color::{self, Blue, Green, Red};
use combinatorial_games::hackenbush::{Method, Picture, Solver};
use combinatorial_games::{Dyadic, Game, Nimber, Player};
use fastrand::Rng;
use std::collections::HashSet;

/// Checks every answer, alone and beside `others`, and gives the methods that were used.
pub fn assert_agrees(
    solver: &Solver,
    picture: &Picture,
    others: impl Fn(&mut Oracle) -> Vec<Game>,
) -> Vec<Method> {
    let mut oracle = Oracle::new(picture);
    let value = oracle.value();
    assert_eq!(solver.value(picture).unwrap(), value, "{picture:#}");
    let pieces = solver.part_values(picture).unwrap();
    assert_eq!(pieces.iter().map(|piece| piece.value()).sum::<Game>(), value, "{picture:#}");
    for beside in others(&mut oracle).iter().chain([&Game::ZERO]) {
        let outcome = solver.outcome_beside(picture, beside).unwrap();
        assert_eq!(outcome, (&value + beside).outcome(), "{picture:#} beside {beside:?}");
        for player in Player::BOTH {
            let cuts = solver.winning_moves_beside(picture, player, beside).unwrap();
            let expected = oracle.winning_cuts(player, beside);
            assert_eq!(cuts, expected, "{player} in {picture:#} beside {beside:?}");
        }
    }
    for player in Player::BOTH {
        assert_eq!(solver.winner(picture, player).unwrap(), value.outcome().winner(player));
        let mut fit = oracle.winning_cuts(player, &Game::ZERO);
        if fit.is_empty() {
            fit = oracle.cuts(player).into_iter().map(|(edge, _)| edge).collect();
        }
        let best = solver.best_move(picture, player).unwrap();
        assert!(best.map_or(fit.is_empty(), |cut| fit.contains(&cut)), "{player} in {picture:#}");
    }
    pieces.iter().map(|piece| piece.method()).collect()
}

/// Games that bring the sum close to 0, where the cuts differ: a cut's own negative, and the
/// picture's number beside infinitesimals and a hot game.
pub fn close_games(oracle: &mut Oracle) -> Vec<Game> {
    let level = Game::from(-oracle.value().stop(Player::Left));
    let hot = Game::new([Game::from(1)], [Game::STAR]);
    let tiny = Game::new([Game::ZERO], [Game::new([Game::ZERO], [Game::from(-1)])]);
    let small = [Game::ZERO, Game::UP, Game::from(Nimber::new(2)), Game::DOWN * 2, hot, tiny];
    let cuts = Player::BOTH.into_iter().flat_map(|player| oracle.cuts(player).into_iter().take(2));
    let undone: Vec<_> = cuts.map(|(_, after)| -after).collect();
    small.into_iter().map(|game| game + &level).chain(undone).collect()
}

fn assert_random_agree(count: usize, palette: &[Color], cycles: f64) -> HashSet<Method> {
    let (solver, mut rng) = (Solver::new(), Rng::with_seed(0x5eed));
    let check = |round| {
        let picture =
            random_picture(&mut rng, 5 + round % 8, palette, cycles, 1 + round as u64 % 5);
        assert_agrees(&solver, &picture, close_games)
    };
    (0..count).flat_map(check).collect()
}

/// Every picture with up to `most` edges, in some numbering: each edge in turn starts at a vertex
/// already reached, in breadth-first order.
fn for_all_pictures(most: usize, palette: &[Color], check: &mut impl FnMut(&Picture)) {
    let mut pending = vec![Vec::new()];
    while let Some(edges) = pending.pop() {
        check(&edges.iter().copied().collect());
        let last = edges.iter().map(|&(_, to, _)| to).max().unwrap_or(0);
        let ends = (0..=last).flat_map(|from| (from..=last + 1).map(move |to| (from, to)));
        let all = ends.flat_map(|(from, to)| palette.iter().map(move |&color| (from, to, color)));
        let later =
            all.filter(|edge| edges.len() < most && edges.last().is_none_or(|old| old <= edge));
        pending.extend(later.map(|edge| [&edges[..], &[edge]].concat()));
    }
}

#[test]
fn all_pictures_of_up_to_four_edges_agree() {
    let (solver, mut count) = (Solver::new(), 0);
    for_all_pictures(4, &Color::ALL, &mut |picture| {
        assert_agrees(&solver, picture, |oracle| vec![(-oracle.value().stop(Player::Left)).into()]);
        count += 1;
    });
    assert!(count > 3_000, "{count}");
}

#[test]
fn all_blue_red_pictures_of_up_to_five_edges_agree() {
    let solver = Solver::new();
    for_all_pictures(5, &[Blue, Red], &mut |picture| {
        drop(assert_agrees(&solver, picture, |_| vec![]))
    });
}

#[test]
fn all_green_pictures_of_up_to_six_edges_agree() {
    let solver = Solver::new();
    let nimbers = |_: &mut Oracle| (1..4).map(|nim| Nimber::new(nim).into()).collect();
    for_all_pictures(6, &[Green], &mut |picture| drop(assert_agrees(&solver, picture, nimbers)));
}

#[test]
fn blue_red_trees_agree() {
    assert_eq!(assert_random_agree(300, &[Blue, Red], 0.0), [Method::BlueRedTree].into());
}

#[test]
fn green_graphs_agree() {
    assert_eq!(assert_random_agree(300, &[Green], 0.25), [Method::Fusion].into());
}

#[test]
fn three_colour_trees_agree_without_search() {
    let methods = assert_random_agree(200, &Color::ALL, 0.0);
    assert!(methods.contains(&Method::OrdinalSums) && !methods.contains(&Method::Search));
}

#[test]
fn blue_red_graphs_agree() {
    assert!(assert_random_agree(400, &[Blue, Red], 0.35).contains(&Method::Search));
}

#[test]
fn three_colour_graphs_agree() {
    assert!(assert_random_agree(400, &Color::ALL, 0.3).contains(&Method::Search));
}

#[test]
fn jungles_agree() {
    assert!(
        assert_random_agree(200, &[Green, Green, Green, Blue, Red], 0.3).contains(&Method::Search)
    );
}

#[test]
fn flower_gardens_agree() {
    let (solver, mut rng) = (Solver::new(), Rng::with_seed(7));
    for _ in 0..80 {
        let mut garden = Picture::new();
        while garden.edges().count() < 9 {
            let stem = rng.u64(1..=2);
            let mut flower = Picture::stalk((0..stem).map(|_| Green));
            let petal = (stem, stem, Color::ALL[rng.usize(..3)]);
            flower.extend(vec![petal; rng.usize(1..=2)]);
            garden += flower;
        }
        assert_agrees(&solver, &garden, close_games);
    }
}

/// Too large for the oracle, so each cut is made and the rest valued.
fn assert_cuts_match_values(picture: &Picture, rng: &mut Rng, nudges: &[Game]) {
    let solver = Solver::new();
    for player in Player::BOTH {
        let after = |cut| (cut, solver.value(&picture.cut(cut, player).unwrap()).unwrap());
        let cuts: Vec<_> = picture.moves(player).map(after).collect();
        for nudge in nudges.iter().cycle().take(cuts.len().min(12)) {
            let target = &cuts[rng.usize(..cuts.len())].1 + nudge;
            let wins = |after: &Game| {
                if player == Player::Left { *after >= target } else { *after <= target }
            };
            let expected: Vec<_> =
                cuts.iter().filter(|cut| wins(&cut.1)).map(|cut| cut.0).collect();
            let found = solver.winning_moves_beside(picture, player, &-&target).unwrap();
            assert_eq!(found, expected, "{player} in {picture:#} against {target:?}");
        }
    }
}

#[test]
fn the_cuts_in_deep_blue_red_trees_are_those_that_leave_enough() {
    let mut rng = Rng::with_seed(11);
    let hair = Game::from(Dyadic::new(1, 500));
    for round in 0..16 {
        // Long branches on a long trunk give values of well over 64 digits on both sides of a fork.
        let parent = |vertex: u64| match rng.u64(..[5, 30, 90, 150][round % 4]) {
            0 => rng.u64(..=vertex),
            _ => vertex,
        };
        let parents: Vec<_> = (0..300).map(parent).collect();
        let tree =
            Picture::from_parents(parents.into_iter().map(|at| (at, [Blue, Red][rng.usize(..2)])));
        assert_cuts_match_values(&tree, &mut rng, &[Game::ZERO, Game::STAR, hair.clone(), -&hair]);
    }
}

#[test]
fn the_cuts_in_large_green_graphs_are_those_that_leave_the_nimber() {
    let mut rng = Rng::with_seed(12);
    for round in 0..40 {
        let graph = random_picture(
            &mut rng,
            120,
            &[Green],
            [0.01, 0.03, 0.1, 0.3][round % 4],
            1 + round as u64 % 3,
        );
        assert_cuts_match_values(&graph, &mut rng, &[Game::ZERO]);
    }
}

#[test]
fn misere_outcomes_and_cuts_agree() {
    let (solver, mut rng) = (Solver::new(), Rng::with_seed(13));
    for round in 0..300 {
        let picture = random_picture(&mut rng, round % 11, &Color::ALL, 0.25, 4);
        let (mut oracle, outcome) =
            (Oracle::new(&picture), solver.misere_outcome(&picture).unwrap());
        for player in Player::BOTH {
            assert_eq!(outcome.winner(player) == player, oracle.wins_misere(player), "{picture:#}");
            let cuts = solver.misere_winning_moves(&picture, player).unwrap();
            assert_eq!(cuts, oracle.misere_cuts(player), "{player} in {picture:#}");
        }
    }
}

#[cfg(feature = "quickcheck")]
#[test]
fn the_value_of_a_difference_is_the_difference_of_the_values() {
    fn property(one: Picture, other: Picture) -> bool {
        (&one - &other).value().unwrap() == Oracle::new(&one).value() - Oracle::new(&other).value()
    }
    crate::support::check_sized(100, 9, property as fn(Picture, Picture) -> bool);
}
