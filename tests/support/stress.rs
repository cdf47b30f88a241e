//! How long the stress tests run, and what they draw their chances from.
//!
//! `TUIBOX_STRESS=N` runs them at full length, with the seed N.

use fastrand::Rng;

fn seed() -> Option<u64> {
    Some(std::env::var("TUIBOX_STRESS").ok()?.parse().expect("TUIBOX_STRESS must be a number"))
}

pub fn sized<T>(short: T, full: T) -> T {
    if seed().is_some() { full } else { short }
}

pub fn random() -> Rng {
    Rng::with_seed(seed().unwrap_or(0))
}
