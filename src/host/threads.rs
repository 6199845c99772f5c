//! Work on several threads.

use crate::game::lock;
use std::{
    collections::BTreeMap,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

/// Runs `work` on so many threads, this one among them, and gives the first failure. If the system
/// has fewer threads to give, the others do all the work.
pub fn on_threads<E: Send>(
    threads: usize,
    work: impl Fn() -> Result<(), E> + Sync,
) -> Result<(), E> {
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for _ in 1..threads {
            helpers.extend(thread::Builder::new().spawn_scoped(scope, &work));
        }
        let mut result = work();
        for helper in helpers {
            let helped = helper
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            result = result.and(helped);
        }
        result
    })
}

/// Does `work` for each task on so many threads, and hands the results to `deliver` in the order of
/// the tasks, each as soon as those before it are done. `next_task` gives `None` at the end.
/// After a failure, no further task is begun.
pub fn in_order<Task, Done: Send, E: Send>(
    threads: usize,
    next_task: impl FnMut() -> Result<Option<Task>, E> + Send,
    work: impl Fn(Task) -> Done + Sync,
    deliver: impl FnMut(Done) -> Result<(), E> + Send,
) -> Result<(), E> {
    let inbox = Mutex::new(Inbox {
        next_task,
        taken: 0,
    });
    let outbox = Mutex::new(Outbox {
        deliver,
        waiting: BTreeMap::new(),
        delivered: 0,
    });
    let has_failed = AtomicBool::new(false);
    let work_off = || {
        while !has_failed.load(Relaxed) {
            let Some((index, task)) = lock(&inbox).take()? else {
                break;
            };
            let done = work(task);
            lock(&outbox).put(index, done)?;
        }
        Ok(())
    };
    on_threads(threads, || {
        let result = work_off();
        has_failed.fetch_or(result.is_err(), Relaxed);
        result
    })
}

/// Numbers the tasks.
struct Inbox<Next> {
    next_task: Next,
    taken: u64,
}

impl<Task, E, Next: FnMut() -> Result<Option<Task>, E>> Inbox<Next> {
    fn take(&mut self) -> Result<Option<(u64, Task)>, E> {
        let Some(task) = (self.next_task)()? else {
            return Ok(None);
        };
        let index = self.taken;
        self.taken += 1;
        Ok(Some((index, task)))
    }
}

/// Results wait here until all before them are out.
struct Outbox<Done, Deliver> {
    deliver: Deliver,
    waiting: BTreeMap<u64, Done>,
    delivered: u64,
}

impl<Done, E, Deliver: FnMut(Done) -> Result<(), E>> Outbox<Done, Deliver> {
    fn put(&mut self, index: u64, done: Done) -> Result<(), E> {
        self.waiting.insert(index, done);
        while let Some(next) = self.waiting.remove(&self.delivered) {
            (self.deliver)(next)?;
            self.delivered += 1;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_ends_an_endless_list_of_tasks() {
        let mut tasks = 0_u64..;
        let deliver = |done| if done == 5 { Err("full") } else { Ok(()) };
        assert_eq!(
            in_order(4, || Ok(tasks.next()), |task| task, deliver),
            Err("full")
        );
    }
}
