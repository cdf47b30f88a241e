//! Does numbered jobs on several threads, and passes their results on in order.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use indicatif::ProgressBar;

use super::long_run::catch_interruption;

pub const REFRESH: Duration = Duration::from_millis(100);

pub struct ThreadPool {
    jobs: usize,
    begun: AtomicUsize,
    stop: Arc<AtomicBool>,
}

impl ThreadPool {
    /// A pool for this many jobs, which Ctrl-C stops.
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

    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.stop)
    }

    /// Runs a thread with each of `states`, and passes on each result once those before it are in.
    /// If that fails it stops the jobs, but still passes on what they have found.
    pub fn run<State: Send, T: Send, E: From<io::Error>>(
        &self,
        states: Vec<State>,
        bar: &ProgressBar,
        job: impl Fn(usize, &mut State) -> T + Sync,
        mut on_result: impl FnMut(usize, T) -> Result<(), E>,
    ) -> Result<(), E> {
        let do_next = |state: &mut State| {
            let number = (!self.is_stopped()).then(|| self.begun.fetch_add(1, Relaxed))?;
            (number < self.jobs).then(|| (number, job(number, state)))
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let mut spawned = Err(io::ErrorKind::Other.into());
            for mut state in states {
                let (sender, do_next) = (sender.clone(), &do_next);
                let work = move || {
                    std::iter::from_fn(|| do_next(&mut state))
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
