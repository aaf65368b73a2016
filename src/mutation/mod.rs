//! Tests that no mutation of a valid file makes loading panic or hang.
//!
//! The ordinary run tries a few hundred seeded mutations of each kind. `SEGUE_FUZZ_ROUNDS` asks for
//! more.

mod control;
mod damage;
mod media;
mod stock;
mod texts;

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};

use crate::anim::random::Random;
use crate::files::{Files, Memory};

/// A case that takes this long, on any machine, counts as a hang.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// `attempt` makes a mutation and says whether it is accepted. Some must be, and some not.
fn fuzz(usual_rounds: u64, mut attempt: impl FnMut(&mut Random) -> bool) {
    let rounds =
        std::env::var("SEGUE_FUZZ_ROUNDS").map_or(usual_rounds, |text| text.parse().unwrap());
    let test = std::thread::current();
    let (announce, seeds) = mpsc::channel();
    std::thread::spawn(move || watch(test.name().unwrap_or(""), &seeds));

    let mut accepted = 0;
    for seed in 0..rounds {
        announce.send(seed).unwrap();
        match catch_unwind(AssertUnwindSafe(|| attempt(&mut Random(seed)))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => panic!("the mutation with seed {seed} panicked"),
        }
    }
    assert!(
        (1..rounds).contains(&accepted),
        "{accepted} of {rounds} were accepted"
    );
}

/// Ends the process if a case hangs, as its thread cannot be stopped.
fn watch(test: &str, seeds: &Receiver<u64>) {
    let mut present = 0;
    loop {
        match seeds.recv_timeout(PATIENCE) {
            Ok(seed) => present = seed,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                let _ = writeln!(std::io::stderr(), "{test} hangs with seed {present}");
                std::process::exit(1);
            }
        }
    }
}

fn no_files() -> Files {
    Files::new(Memory::default())
}
