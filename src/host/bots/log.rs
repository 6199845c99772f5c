//! What a bot writes besides its replies.

use crate::host::lock;
use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::{Arc, Mutex},
};

/// The most that is kept of one entrant.
const CAP: u64 = 1 << 20;
/// How much of the end goes into a record.
const TAIL: usize = 1000;

/// One entrant's file, which all its processes share. It is made when there is something to write.
#[derive(Clone, Default)]
pub struct Log(Option<Arc<Mutex<(PathBuf, u64)>>>);

impl Log {
    pub fn to(path: PathBuf) -> Log {
        let room = CAP.saturating_sub(path.metadata().map_or(0, |file| file.len()));
        Log(Some(Arc::new(Mutex::new((path, room)))))
    }

    /// A log that cannot be written costs nobody a game: if the disk is full, the journal will say so.
    pub fn write(&self, bytes: &[u8]) {
        let Some(mut log) = self.0.as_deref().map(lock).filter(|log| log.1 > 0) else {
            return;
        };
        let kept = &bytes[..bytes.len().min(log.1 as usize)];
        log.1 -= kept.len() as u64;
        let note: &[u8] = if log.1 == 0 {
            b"\n[the log ends here, at 1 MiB]\n"
        } else {
            b""
        };
        let _ = File::options()
            .create(true)
            .append(true)
            .open(&log.0)
            .and_then(|mut file| file.write_all(&[kept, note].concat()));
    }
}

/// The last bytes of a stream.
#[derive(Default)]
pub struct Tail(Vec<u8>);

impl Tail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.0.extend(&bytes[bytes.len().saturating_sub(TAIL)..]);
        self.0.drain(..self.0.len().saturating_sub(TAIL));
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0).trim_end().into()
    }
}
