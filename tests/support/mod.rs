//! What the test programs share: seeded properties, tables of right answers, stacks and threads.
#![allow(dead_code, reason = "each test program uses its own part")]

use quickcheck::{Gen, QuickCheck, Testable};

/// Checks a property on the same 200 random inputs in every run.
pub fn check(property: impl Testable) {
    check_sized(200, 12, property);
}

/// Checks a property on `cases` seeded inputs of about the given `size`.
pub fn check_sized(cases: u64, size: usize, property: impl Testable) {
    let seeded = Gen::from_size_and_seed(size, 0x5eed);
    QuickCheck::new().rng(seeded).tests(cases).max_tests(cases * 100).quickcheck(property);
}

/// The rows of a tab-separated table, without its comments.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect()).collect()
}

/// The rows whose first field is `kind`. There must be some.
pub fn rows_of<'a>(table: &'a str, kind: &str) -> Vec<Vec<&'a str>> {
    let found: Vec<_> = rows(table).into_iter().filter(|row| row[0] == kind).collect();
    assert!(!found.is_empty(), "no `{kind}` rows");
    found
}

/// Runs `job` on a thread with a 2 MiB stack.
pub fn on_small_stack<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(2 << 20).spawn_scoped(scope, job);
        thread.unwrap().join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Runs `job` where a search may use this many threads.
pub fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    #[cfg(feature = "parallel")]
    return rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job);
    #[cfg(not(feature = "parallel"))]
    return (threads, job()).1;
}
