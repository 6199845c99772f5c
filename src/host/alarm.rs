//! Turns a time limit into a stop signal.

use super::lock;
use crate::game::Stop;
use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

#[derive(Default)]
struct State {
    due: Option<(Instant, Stop)>,
    /// When the thread will next look, of its own accord.
    waking: Option<Instant>,
}

/// One deadline at a time. Its thread starts with the first, and is woken only for a deadline that
/// is earlier than the one it sleeps for, so a quick answer costs no system call.
#[derive(Default)]
pub struct Alarm {
    state: Arc<Mutex<State>>,
    bell: Option<Sender<()>>,
}

impl Alarm {
    /// A signal that is raised early enough for an answer to be out within `limit`.
    pub fn within(&mut self, limit: Duration) -> Stop {
        let margin = (limit / 4).clamp(Duration::from_millis(3), Duration::from_millis(60));
        let stop = Stop::new();
        match Instant::now().checked_add(limit.saturating_sub(margin)) {
            _ if limit <= margin => stop.raise(),
            Some(deadline) => self.set(deadline, stop.clone()),
            None => {}
        }
        stop
    }

    fn set(&mut self, deadline: Instant, stop: Stop) {
        let mut state = lock(&self.state);
        state.due = Some((deadline, stop));
        if state.waking.is_none_or(|waking| deadline < waking) {
            state.waking = Some(deadline);
            // The thread lives as long as the bell does, so the send cannot fail.
            let _ = self
                .bell
                .get_or_insert_with(|| watch(self.state.clone()))
                .send(());
        }
    }
}

fn watch(state: Arc<Mutex<State>>) -> Sender<()> {
    let (bell, rings) = mpsc::channel();
    let look = move || {
        let mut state = lock(&state);
        if let Some((_, stop)) = state
            .due
            .take_if(|(deadline, _)| *deadline <= Instant::now())
        {
            stop.raise();
        }
        state.waking = state.due.as_ref().map(|&(deadline, _)| deadline);
        state.waking.map_or(Duration::MAX, |waking| {
            waking.saturating_duration_since(Instant::now())
        })
    };
    thread::spawn(
        move || while rings.recv_timeout(look()) != Err(RecvTimeoutError::Disconnected) {},
    );
    bell
}
