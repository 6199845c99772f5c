//! What a bot writes besides its replies.

use crate::game::lock;
use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, Mutex},
};

/// The most that is kept of one entrant.
const MAX_LOG_BYTES: usize = 1 << 20;
const END_NOTE: &[u8] = b"\n[the log ends here, at 1 MiB]\n";
/// How much of the end of a stream goes into a record.
const TAIL_BYTES: usize = 1000;

/// One entrant's log, which all its processes share. The default keeps nothing.
#[derive(Clone, Default)]
pub struct Log(Option<Arc<Mutex<LogFile>>>);

struct LogFile {
    path: PathBuf,
    /// How many more bytes it takes.
    room: usize,
}

impl Log {
    /// The file is made when there is something to write, and goes on where an earlier run stopped.
    pub fn to(path: PathBuf) -> Log {
        let written = path.metadata().map_or(0, |file| file.len() as usize);
        let room = MAX_LOG_BYTES.saturating_sub(written);
        Log(Some(Arc::new(Mutex::new(LogFile { path, room }))))
    }

    pub fn write(&self, bytes: &[u8]) {
        if let Some(file) = &self.0 {
            // A log that cannot be written costs nobody a game. If the disk is full, the journal says so.
            let _ = lock(file).append(bytes);
        }
    }
}

impl LogFile {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.room == 0 {
            return Ok(());
        }
        let kept = &bytes[..bytes.len().min(self.room)];
        self.room -= kept.len();
        let mut file = File::options().create(true).append(true).open(&self.path)?;
        file.write_all(kept)?;
        if self.room == 0 {
            file.write_all(END_NOTE)?;
        }
        Ok(())
    }
}

/// The last bytes of a stream.
#[derive(Default)]
pub struct Tail(Vec<u8>);

impl Tail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.0
            .extend(&bytes[bytes.len().saturating_sub(TAIL_BYTES)..]);
        self.0.drain(..self.0.len().saturating_sub(TAIL_BYTES));
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0).trim_end().into()
    }
}
