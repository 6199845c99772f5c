//! Clocks, files, pipes and the system's randomness.

pub mod alarm;
pub mod bots;
pub mod contest;
pub mod files;
pub mod lines;
pub mod pipe;
pub mod solve;

use anyhow::Context;
use rand::{TryRng, rngs::SysRng};
use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

/// The seed that the user gave, or one from the system.
pub fn seed(given: Option<u64>) -> anyhow::Result<u64> {
    given.map_or_else(
        || {
            SysRng
                .try_next_u64()
                .context("the system has no random numbers; pass --seed")
        },
        Ok,
    )
}

/// No lock here guards anything that a panic could leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on so many threads, this one among them, and gives the first failure.
pub fn on_threads<E: Send>(
    threads: usize,
    work: impl Fn() -> Result<(), E> + Sync,
) -> Result<(), E> {
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .flat_map(|_| thread::Builder::new().spawn_scoped(scope, &work))
            .collect();
        helpers.into_iter().fold(work(), |result, helper| {
            result.and(
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            )
        })
    })
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
