//! The partizan solver.

use crate::games::{Clobber, Plain, Tokens, alternating, clobber};
use crate::support::on_small_stack;
use combinatorial_games::partizan::{Impartial, Rules, Solver, from_fn};
use combinatorial_games::{Game, Nimber, Outcome, Player, impartial};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[test]
fn values_and_winners_agree_with_plain_recursion() {
    for seed in 0..200 {
        let (rules, start) = (Tokens::random(seed, 5), vec![4, 3]);
        let moves = |tokens: &[u8], player| rules.options(tokens, player);
        let (solver, mut plain) = (Solver::new(&rules), Plain::new(&moves));
        assert_eq!(solver.value(&start), Ok(plain.value(&start)));
        for (part, value) in solver.part_values(&start).unwrap() {
            assert_eq!(value, plain.value(&part));
        }
        let outcomes = [solver.outcome(&start).unwrap(), solver.misere_outcome(&start).unwrap()];
        for player in Player::BOTH {
            let moves =
                [solver.winning_moves(&start, player), solver.misere_winning_moves(&start, player)];
            for (misere, (outcome, moves)) in
                [false, true].into_iter().zip(outcomes.iter().zip(moves))
            {
                assert_eq!(outcome.winner(player) == player, plain.wins(&start, player, misere));
                assert_eq!(moves, Ok(plain.winning_moves(&start, player, misere)));
            }
        }
    }
}

#[test]
fn the_moves_that_win_beside_a_game_are_those_that_win_the_sum() {
    for seed in 0..200 {
        let rules = Tokens::random(seed, 5);
        let moves = |tokens: &[u8], player| rules.options(tokens, player);
        let (solver, mut plain) = (Solver::new(&rules), Plain::new(&moves));
        let rest = plain.value(&[3]);
        for player in Player::BOTH {
            let mut winning = moves(&[4, 2], player);
            winning.retain(|option| !plain.wins(&[&option[..], &[3]].concat(), !player, false));
            assert_eq!(solver.winning_moves_beside(&vec![4, 2], player, &rest), Ok(winning));
            let winner = solver.outcome_beside(&vec![4, 2], &rest).unwrap().winner(player);
            assert_eq!(winner == player, plain.wins(&[4, 2, 3], player, false));
        }
    }
}

#[test]
fn the_best_move_is_legal_wins_if_any_does_and_is_not_dominated() {
    for seed in 0..200 {
        let (rules, start) = (Tokens::random(seed, 5), vec![4, 3]);
        let moves = |tokens: &[u8], player| rules.options(tokens, player);
        let (solver, mut plain) = (Solver::new(&rules), Plain::new(&moves));
        for player in Player::BOTH {
            let (best, legal) = (solver.best_move(&start, player).unwrap(), moves(&start, player));
            assert_eq!(best.is_none(), legal.is_empty());
            let Some(best) = best else { continue };
            assert!(legal.contains(&best));
            assert_eq!(!plain.wins(&best, !player, false), plain.wins(&start, player, false));
            let mut for_left = |option: &Vec<u8>| match player {
                Player::Left => plain.value(option),
                Player::Right => -plain.value(option),
            };
            let best = for_left(&best);
            for other in legal.iter().map(for_left) {
                assert!(other.stop(Player::Right) <= best.stop(Player::Right));
                assert_ne!(other.partial_cmp(&best), Some(std::cmp::Ordering::Greater));
            }
        }
    }
}

#[test]
fn impartial_rules_have_their_nimbers_as_partizan_ones() {
    for seed in 0..200 {
        let (rules, start) = (Tokens::random(seed, 5), vec![4, 3]);
        let moves = |tokens: &[u8], _| rules.options(tokens, Player::Left);
        let (solver, mut plain) = (Solver::new(Impartial(&rules)), Plain::new(&moves));
        assert_eq!(solver.value(&start), Ok(Game::from(Nimber::new(plain.grundy(&start)))));
        let winning = plain.winning_moves(&start, Player::Right, true);
        assert_eq!(solver.misere_winning_moves(&start, Player::Right), Ok(winning));
    }
}

#[test]
fn a_nim_heap_of_many_coins_is_its_nimber() {
    let heap = Solver::new(Impartial(impartial::from_fn(|&coins: &u64| 0..coins)));
    assert_eq!(heap.value(&600), Ok(Game::from(Nimber::new(600))));
}

#[test]
fn a_game_a_million_moves_long_is_solved_on_a_small_stack() {
    on_small_stack(|| {
        let spare_moves =
            from_fn(|&moves: &u32, player| moves.checked_sub(1).filter(|_| player == Player::Left));
        assert_eq!(Solver::new(spare_moves).value(&1_000_000), Ok(Game::from(1_000_000)));

        // Left counts down, and Right can end the game: {n - 1 | 0} is a new value each time.
        let countdown = Solver::new(from_fn(|&at: &u32, player| match player {
            Player::Left => at.checked_sub(1),
            Player::Right => (at > 0).then_some(0),
        }));
        let expected = (0..100_000).fold(Game::ZERO, |game, _| Game::new([game], [Game::ZERO]));
        assert_eq!(countdown.value(&100_000), Ok(expected));
        assert_eq!(countdown.misere_outcome(&100_000), Ok(Outcome::LeftWins));
    });
}

/// Clobber that knows its negatives, and counts the positions whose moves it lists.
#[derive(Default)]
struct Mirrored(AtomicUsize);

impl Rules for Mirrored {
    type Position = Vec<u8>;

    fn moves(&self, strip: &Vec<u8>, player: Player) -> impl IntoIterator<Item = Vec<u8>> {
        self.0.fetch_add(usize::from(player == Player::Left), Relaxed);
        clobber(strip, player)
    }

    fn negative(&self, strip: &Vec<u8>) -> Option<Vec<u8>> {
        Some(strip.iter().rev().map(|&stone| (3 - stone) % 3).collect())
    }
}

#[test]
fn negatives_spare_search_and_change_no_value() {
    let (solver, mut plain) = (Solver::<Mirrored>::default(), Plain::new(&clobber));
    crate::support::on_threads(1, || solver.value(&alternating(10))).unwrap();
    assert!(solver.entries().all(|(strip, value)| value == plain.value(&strip)));
    let whole = Solver::new(Clobber);
    assert_eq!(whole.value(&alternating(10)), solver.value(&alternating(10)));
    assert!(solver.rules().0.load(Relaxed) < whole.entries().len() * 3 / 5);
}

#[test]
fn a_known_value_replaces_search_under_normal_play_only() {
    struct SpareMoves;
    impl Rules for SpareMoves {
        type Position = u64;

        fn moves(&self, moves: &u64, player: Player) -> impl IntoIterator<Item = u64> {
            moves.checked_sub(1).filter(|_| player == Player::Left)
        }

        fn known_value(&self, &moves: &u64) -> Option<Game> {
            Some(Game::from(moves))
        }
    }
    let solver = Solver::new(SpareMoves);
    assert_eq!(solver.value(&u64::MAX), Ok(Game::from(u64::MAX)));
    assert_eq!(solver.best_move(&u64::MAX, Player::Left), Ok(Some(u64::MAX - 1)));
    assert_eq!(solver.misere_outcome(&5), Ok(Outcome::RightWins));
}

#[test]
fn a_saved_table_spares_the_search() {
    let first = Solver::new(Clobber);
    let value = first.value(&alternating(9));

    let second = Solver::<Mirrored>::default();
    second.preload(first.entries());
    assert_eq!(second.value(&alternating(9)), value);
    assert_eq!(second.rules().0.load(Relaxed), 0);
    assert!(second.entries().eq(first.entries()));
    second.clear();
    assert_eq!(second.entries().len(), 0);
}
