//! The log's file. It is written on a thread of its own, so that a slow disk never holds up a game.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

use file_rotate::{ContentLimit, FileRotate, compression::Compression, suffix::AppendCount};

/// A full file becomes `parlor.log.1`, in place of the one before it.
const MOST_BYTES: usize = 256 << 10;
const MOST_LINE_BYTES: usize = 2 << 10;
/// Lines past this many are dropped while the disk is busy.
const MOST_QUEUED: usize = 256;
const FLUSH_PATIENCE: Duration = Duration::from_secs(1);

enum Order {
    Open(PathBuf),
    Line(Vec<u8>),
    Flush(mpsc::Sender<()>),
}

/// Set once there is a profile, so commands that only read start no thread.
static QUEUE: OnceLock<mpsc::SyncSender<Order>> = OnceLock::new();

/// Takes one whole line with each write.
pub(super) struct Writer;

impl Write for Writer {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        queue(Order::Line(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn open(path: PathBuf) {
    QUEUE.get_or_init(|| {
        let (queue, orders) = mpsc::sync_channel(MOST_QUEUED);
        // Without the thread, orders are dropped and there is no log.
        let _ = thread::Builder::new().name("log".into()).spawn(|| carry_out(orders));
        queue
    });
    queue(Order::Open(path));
}

pub(super) fn flush() {
    let (done, answer) = mpsc::channel();
    queue(Order::Flush(done));
    // An order that was dropped ends the wait at once.
    let _ = answer.recv_timeout(FLUSH_PATIENCE);
}

fn queue(order: Order) {
    if let Some(queue) = QUEUE.get() {
        let _ = queue.try_send(order);
    }
}

/// Failures are ignored: the log is where they would be reported.
fn carry_out(orders: impl IntoIterator<Item = Order>) {
    let mut file = None;
    for order in orders {
        match order {
            Order::Open(path) => file = rotating(&path).ok(),
            Order::Line(line) => {
                if let Some(file) = &mut file {
                    let _ = file.write_all(one_line(&line).as_bytes());
                }
            }
            Order::Flush(done) => drop(done),
        }
    }
}

fn rotating(path: &Path) -> io::Result<FileRotate<AppendCount>> {
    // `FileRotate` panics where it cannot make the folder, so this finds out first.
    File::options().create(true).append(true).open(path)?;
    let limit = ContentLimit::BytesSurpassed(MOST_BYTES);
    Ok(FileRotate::new(path, AppendCount::new(1), limit, Compression::None, None))
}

/// An error can quote what a peer sent, which must not pass for lines of the log.
fn one_line(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(&line[..line.len().min(MOST_LINE_BYTES)]);
    line.trim_end().replace(char::is_control, " ") + "\n"
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn log_keeps_the_latest_lines_in_two_bounded_files() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("parlor.log");
        let lines = (0..1000).map(|number| Order::Line(format!("{number}\n{}\n", "x".repeat(9000)).into()));
        carry_out([Order::Open(path.clone())].into_iter().chain(lines));

        let sizes: Vec<_> = fs::read_dir(folder.path())
            .unwrap()
            .map(|file| file.unwrap().metadata().unwrap().len())
            .collect();
        assert_eq!(sizes.len(), 2);
        assert!(sizes.iter().all(|&size| size as usize <= MOST_BYTES + MOST_LINE_BYTES + 1), "{sizes:?}");
        assert!(fs::read_to_string(path).unwrap().lines().last().unwrap().starts_with("999 x"));
    }
}
