//! Turns a time limit into a stop signal.

use crate::game::{Stop, lock};
use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

/// Keeps one deadline at a time. Its thread starts with the first, and is woken only for a deadline
/// that is earlier than the one it sleeps for, so a quick answer costs no system call.
#[derive(Default)]
pub struct Alarm {
    state: Arc<Mutex<State>>,
    /// Wakes the thread. When this is dropped, the thread ends.
    waker: Option<Sender<()>>,
}

#[derive(Default)]
struct State {
    deadline: Option<Deadline>,
    /// When the thread will next wake by itself.
    wakes_at: Option<Instant>,
}

struct Deadline {
    at: Instant,
    stop: Stop,
}

impl Alarm {
    /// Raises `stop` early enough for an answer to be out within `limit`.
    pub fn raise_within(&mut self, limit: Duration, stop: Stop) {
        let time = Stop::due_after(limit);
        if time.is_zero() {
            stop.raise();
        } else if let Some(at) = Instant::now().checked_add(time) {
            self.set(Deadline { at, stop });
        }
    }

    fn set(&mut self, deadline: Deadline) {
        let mut state = lock(&self.state);
        if state.wakes_at.is_none_or(|wakes_at| deadline.at < wakes_at) {
            state.wakes_at = Some(deadline.at);
            let waker = self
                .waker
                .get_or_insert_with(|| start_thread(self.state.clone()));
            // The thread lives as long as the sender does, so this cannot fail.
            let _ = waker.send(());
        }
        state.deadline = Some(deadline);
    }
}

impl State {
    /// Raises the signal if it is due, and says how long to sleep.
    fn tick(&mut self, now: Instant) -> Duration {
        if let Some(passed) = self.deadline.take_if(|deadline| deadline.at <= now) {
            passed.stop.raise();
        }
        self.wakes_at = self.deadline.as_ref().map(|deadline| deadline.at);
        self.wakes_at
            .map_or(Duration::MAX, |wakes_at| wakes_at - now)
    }
}

fn start_thread(state: Arc<Mutex<State>>) -> Sender<()> {
    let (waker, wake_ups) = mpsc::channel();
    thread::spawn(move || {
        loop {
            let sleep = lock(&state).tick(Instant::now());
            if wake_ups.recv_timeout(sleep) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
    });
    waker
}
