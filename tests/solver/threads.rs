//! Searches on many threads, and solvers shared, nested and panicking.

use crate::games::{Clobber, Plain, Tokens, alternating, clobber};
use crate::support::on_threads;
use combinatorial_games::partizan::{Rules, Solver, from_fn};
use combinatorial_games::{Game, Nimber, Player, impartial};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

#[test]
fn answers_and_tables_are_the_same_on_any_number_of_threads() {
    let (strip, mut plain) = (alternating(15), Plain::new(&clobber));
    let misere = plain.winning_moves(&strip, Player::Left, true);
    let tables = [1, 2, 5, 16].map(|threads| {
        let solver = Solver::new(Clobber);
        assert_eq!(on_threads(threads, || solver.value(&strip)), Ok(plain.value(&strip)));
        let moves = on_threads(threads, || solver.misere_winning_moves(&strip, Player::Left));
        assert_eq!(moves.unwrap(), misere);
        solver.entries().collect::<Vec<_>>()
    });
    assert!(tables.iter().all(|table| *table == tables[0]));
}

#[test]
fn a_search_goes_on_when_others_write_all_of_its_entries_first() {
    /// A move from 0 to each of many dead ends, which are put in the table as they are looked at.
    struct Forestalled;
    static SOLVER: LazyLock<impartial::Solver<Forestalled>> =
        LazyLock::new(|| impartial::Solver::new(Forestalled));
    impl impartial::Rules for Forestalled {
        type Position = u32;
        fn moves(&self, &position: &u32) -> impl IntoIterator<Item = u32> {
            SOLVER.preload((position > 0).then_some((position, Nimber::ZERO)));
            1..if position == 0 { 400_000 } else { 0 }
        }
    }
    assert_eq!(on_threads(1, || SOLVER.value(&0)), Ok(Nimber::new(1)));
}

#[test]
fn large_random_games_have_the_same_answers_on_many_threads() {
    for seed in 0..12 {
        let (mut rules, start) = (Tokens::random(seed, 6), vec![5, 4, 5, 4, 3]);
        rules.splits = true;
        let solve = || {
            let misere = Solver::new(&rules).misere_winning_moves(&start, Player::Right);
            (misere, impartial::Solver::new(&rules).misere_winning_moves(&start))
        };
        assert_eq!(on_threads(6, solve), on_threads(1, solve));
    }
}

#[test]
fn one_solver_serves_many_threads_while_it_is_cleared() {
    let (solver, mut plain) = (Solver::new(Clobber), Plain::new(&clobber));
    thread::scope(|scope| {
        for stones in [14, 13, 14, 12, 13, 14] {
            let (solver, expected) = (&solver, plain.value(&alternating(stones)));
            scope.spawn(move || {
                for round in 0..3 {
                    assert_eq!(solver.value(&alternating(stones)).unwrap(), expected);
                    if round == stones % 3 {
                        solver.clear();
                    }
                }
            });
        }
    });
}

/// Takes the values of strips with few stones from a solver, which may be running these rules.
struct Nested<'s>(&'s Solver<Clobber>);

impl Rules for Nested<'_> {
    type Position = Vec<u8>;

    fn moves(&self, strip: &Vec<u8>, player: Player) -> impl IntoIterator<Item = Vec<u8>> {
        clobber(strip, player)
    }

    fn known_value(&self, strip: &Vec<u8>) -> Option<Game> {
        let stones = strip.iter().filter(|&&cell| cell != 0).count();
        (stones <= 13).then(|| self.0.value(strip).unwrap())
    }
}

#[test]
fn a_solver_can_be_called_from_the_rules_of_another() {
    let (inner, strip) = (Solver::new(Clobber), alternating(15));
    let value = on_threads(4, || Solver::new(Nested(&inner)).value(&strip));
    assert_eq!(value, Ok(Plain::new(&clobber).value(&strip)));
}

#[test]
fn a_panic_in_the_rules_reaches_the_caller_and_leaves_the_solver_usable() {
    let strip = alternating(14);
    let expected = Plain::new(&clobber).value(&strip);
    for (threads, fuse) in [(1, 100), (4, 5_000), (4, 5_001), (4, 8_000)] {
        let listed = AtomicUsize::new(0);
        let solver = Solver::new(from_fn(|strip: &Vec<u8>, player| {
            if listed.fetch_add(1, SeqCst) == fuse {
                std::panic::resume_unwind(Box::new(fuse));
            }
            clobber(strip, player)
        }));
        let solve = || on_threads(threads, || solver.value(&strip));
        let panic = catch_unwind(AssertUnwindSafe(solve)).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&fuse));
        assert_eq!(solve().unwrap(), expected);
    }
}

#[test]
fn a_panic_in_comparing_positions_leaves_the_table_usable() {
    static COMPARED: AtomicUsize = AtomicUsize::new(0);
    #[derive(Clone, Debug, Eq)]
    struct Touchy(u8);
    impl PartialEq for Touchy {
        fn eq(&self, other: &Touchy) -> bool {
            assert!(COMPARED.fetch_add(1, SeqCst) > 0, "the first comparison");
            self.0 == other.0
        }
    }
    impl std::hash::Hash for Touchy {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }
    let solver = impartial::Solver::new(impartial::from_fn(|at: &Touchy| (0..at.0).map(Touchy)));
    let preload = || solver.preload([0, 1].map(|at| (Touchy(at), u64::from(at).into())));
    assert!(catch_unwind(AssertUnwindSafe(preload)).is_err());
    assert_eq!(solver.value(&Touchy(40)).unwrap().get(), 40);
}

#[cfg(feature = "parallel")]
mod parallel {
    use super::*;
    use combinatorial_games::{Budget, BudgetError};
    use rayon::prelude::*;
    use std::sync::{Barrier, Mutex};
    use std::time::Duration;

    /// A search that never ends, unless a thread besides the caller's joins it and panics.
    fn wait_for_a_second_thread(threads: usize, time: Duration) -> thread::Result<BudgetError> {
        on_threads(threads, || {
            let caller = thread::current().id();
            let solver = Solver::new(from_fn(|strip: &Vec<u8>, player| {
                assert_eq!(thread::current().id(), caller);
                clobber(strip, player)
            }));
            let solver = solver.with_budget(Budget::new().with_time(time));
            let error = catch_unwind(AssertUnwindSafe(|| solver.value(&alternating(60))))?;
            assert_eq!(error, Err(BudgetError::Time.into()));
            Ok(BudgetError::Time)
        })
    }

    #[test]
    fn a_large_search_uses_the_threads_of_its_pool_and_hears_of_their_panics() {
        assert!(wait_for_a_second_thread(64, Duration::from_secs(20)).is_err());
        assert!(wait_for_a_second_thread(1, Duration::from_millis(50)).is_ok());
    }

    #[test]
    fn a_small_search_stays_on_the_calling_thread() {
        let caller = thread::current().id();
        let solver = Solver::new(from_fn(|strip: &Vec<u8>, player| {
            assert_eq!(thread::current().id(), caller);
            clobber(strip, player)
        }));
        assert_eq!(solver.value(&vec![1, 1, 2]), Ok(Game::UP));
    }

    #[test]
    fn rayon_jobs_may_call_a_solver_while_they_hold_a_lock() {
        let (solver, expected) =
            (Mutex::new(Solver::new(Clobber)), Plain::new(&clobber).value(&alternating(13)));
        let solve = |_| {
            let solver = solver.lock().unwrap();
            solver.clear();
            solver.value(&alternating(13)).unwrap() == expected
        };
        assert!(on_threads(4, || (0..12).into_par_iter().all(solve)));
    }

    #[test]
    fn a_search_does_not_wait_for_a_pool_that_is_waiting_for_it() {
        let (solver, solved) = (Solver::new(Clobber), Barrier::new(3));
        on_threads(3, || {
            rayon::broadcast(|thread| {
                let value = (thread.index() == 0).then(|| solver.value(&alternating(14)));
                solved.wait();
                assert!(value.is_none_or(|value| value.is_ok()));
            })
        });
    }
}
