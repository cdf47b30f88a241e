//! Does numbered jobs on several threads, and passes their results on in order.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use indicatif::ProgressBar;
use tuibox_sokoban::Limits;

use super::long_run::catch_interruption;

pub const REFRESH: Duration = Duration::from_millis(100);

pub struct Crew {
    jobs: usize,
    begun: AtomicUsize,
    stop: Arc<AtomicBool>,
}

impl Crew {
    /// A crew for this many jobs, which Ctrl-C stops.
    pub fn new(jobs: usize) -> io::Result<Self> {
        Ok(Self { jobs, begun: AtomicUsize::new(0), stop: catch_interruption()? })
    }

    pub fn begun(&self) -> usize {
        self.begun.load(Relaxed).min(self.jobs)
    }

    /// Ends the jobs under way, and begins no more.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// `shares` as limits that this crew can stop.
    pub fn stopping(&self, shares: Vec<Limits>) -> Vec<Limits> {
        shares.into_iter().map(|limits| limits.stop_flag(Arc::clone(&self.stop))).collect()
    }

    /// Runs a thread with each of `tools`, and passes on each result once those before it are in.
    /// If that fails it stops the jobs, but still passes on what they have found.
    pub fn run<Tool: Send, T: Send, E: From<io::Error>>(
        &self,
        tools: Vec<Tool>,
        bar: &ProgressBar,
        job: impl Fn(usize, &mut Tool) -> T + Sync,
        mut on_result: impl FnMut(usize, T) -> Result<(), E>,
    ) -> Result<(), E> {
        let do_next = |tool: &mut Tool| {
            let number = (!self.is_stopped()).then(|| self.begun.fetch_add(1, Relaxed))?;
            (number < self.jobs).then(|| (number, job(number, tool)))
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let mut spawned = Err(io::ErrorKind::Other.into());
            for mut tool in tools {
                let (sender, do_next) = (sender.clone(), &do_next);
                let work = move || {
                    std::iter::from_fn(|| do_next(&mut tool))
                        .try_for_each(|result| sender.send(result).ok())
                };
                // One thread is enough to get through all the jobs.
                spawned = spawned.or(thread::Builder::new().spawn_scoped(scope, work).map(drop));
            }
            drop(sender);
            spawned?;

            let (mut waiting, mut next, mut passed_on) = (BTreeMap::new(), 0, Ok(()));
            loop {
                match results.recv_timeout(REFRESH) {
                    Ok((number, result)) => drop(waiting.insert(number, result)),
                    Err(RecvTimeoutError::Timeout) => bar.tick(),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                while let Some(result) = waiting.remove(&next) {
                    passed_on = passed_on.and(on_result(next, result));
                    self.stop.fetch_or(passed_on.is_err(), Relaxed);
                    next += 1;
                }
            }
            bar.finish_and_clear();
            passed_on
        })
    }
}
