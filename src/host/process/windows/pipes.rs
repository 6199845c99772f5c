//! A pipe of Windows cannot be polled, so a thread waits at each. The referee's own never blocks for long.

use crate::{game::lock, host::process::Stream};
use std::{
    fs::File,
    io::{self, PipeWriter, Read, Write},
    os::windows::io::OwnedHandle,
    sync::{
        Arc, Condvar, Mutex, PoisonError,
        mpsc::{self, Sender, SyncSender},
    },
    thread,
    time::Duration,
};

const BUFFER_SIZE: usize = 1 << 16;
/// A reply can arrive before the writing thread has woken up to find its request read. It gets so long.
const TIME_TO_WAKE: Duration = Duration::from_secs(1);

/// A program's stdin. When this is dropped, the pipe is closed behind what was written.
pub struct Input {
    pieces: Sender<Vec<u8>>,
    unread: Arc<Unread>,
}

#[derive(Default)]
struct Unread {
    bytes: Mutex<usize>,
    has_fallen: Condvar,
}

impl Input {
    pub fn start(pipe: PipeWriter) -> io::Result<Input> {
        let (pieces, waiting) = mpsc::channel::<Vec<u8>>();
        let unread = Arc::new(Unread::default());
        let shared = unread.clone();
        let mut pipe = File::from(OwnedHandle::from(pipe));
        thread::Builder::new().spawn(move || {
            for piece in waiting {
                // On a pipe, `sync_all` waits until the other side has read everything. If nobody can
                // read any more, the piece is dropped.
                let _ = pipe.write_all(&piece).and_then(|()| pipe.sync_all());
                *lock(&shared.bytes) -= piece.len();
                shared.has_fallen.notify_all();
            }
        })?;
        Ok(Input { pieces, unread })
    }

    pub fn write(&self, bytes: &[u8]) {
        *lock(&self.unread.bytes) += bytes.len();
        // The thread lives as long as the sender does, so this cannot fail.
        let _ = self.pieces.send(bytes.into());
    }

    /// How many bytes the pieces have that the program has not read to their end.
    pub fn unread(&self) -> usize {
        let Unread { bytes, has_fallen } = &*self.unread;
        let waited = has_fallen.wait_timeout_while(lock(bytes), TIME_TO_WAKE, |bytes| *bytes > 0);
        let (bytes, _) = waited.unwrap_or_else(PoisonError::into_inner);
        *bytes
    }
}

/// What a program has written at once. No bytes mean the end of that stream.
pub struct Output {
    pub stream: Stream,
    pub bytes: Vec<u8>,
}

/// Sends all that comes out of `pipe` to `outputs`, from another thread.
pub fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    outputs: SyncSender<Output>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; BUFFER_SIZE];
        loop {
            let length = pipe.read(&mut buffer).unwrap_or(0);
            let bytes = buffer[..length].into();
            if outputs.send(Output { stream, bytes }).is_err() || length == 0 {
                break;
            }
        }
    })?;
    Ok(())
}
