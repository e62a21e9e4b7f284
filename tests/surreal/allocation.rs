//! Small dyadics stay off the heap.

use crate::allocator::peak_bytes;
use combinatorial_games::{Dyadic, Player};
use std::hint::black_box;

#[test]
fn small_arithmetic_does_not_allocate() {
    let large = [1_000_000_007, -999_999_937].map(|n| Dyadic::from(n) >> 20);
    let job = || {
        let numbers = || Dyadic::born_by_day(5).chain(large.clone());
        for x in numbers() {
            black_box((-&x, x.half(), x.floor(), x.ceil(), &x << 9, x.to_f64(), x.parent()));
            black_box(Player::BOTH.map(|player| x.option(player)));
            for y in numbers() {
                black_box((&x + &y, &x - &y, &x * &y, x.checked_div(&y), x.cmp(&y)));
                black_box(Dyadic::simplest_between(Some(&x), Some(&y)));
            }
        }
    };
    assert_eq!(peak_bytes(job), 0);
    assert!(peak_bytes(|| drop(black_box(Dyadic::ONE << 200))) > 0);
    assert_eq!(size_of::<Dyadic>(), 16);
}
