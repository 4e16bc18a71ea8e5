//! What Ctrl-C does.
//!
//! The first one stops a search after its current step, or gives up a file that is being written
//! so that no draft of it is left. Any other ends the command at once.

use std::io::{self, IsTerminal, Write};
use std::process;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use coplex::moea::Cancel;

use crate::terminal;

/// The exit status that shells give a command ended by Ctrl-C.
pub(crate) const STATUS: u8 = 130;

/// Raised when the search is to stop.
pub(crate) static CANCEL: LazyLock<Cancel> = LazyLock::new(Cancel::default);
static SEARCHING: AtomicBool = AtomicBool::new(false);
static WRITING: AtomicBool = AtomicBool::new(false);
static ABANDONED: AtomicBool = AtomicBool::new(false);

pub(crate) fn install() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        if WRITING.load(Relaxed) && !ABANDONED.swap(true, Relaxed) {
            return;
        }
        if CANCEL.is_raised() || !SEARCHING.load(Relaxed) {
            process::exit(STATUS.into());
        }
        CANCEL.raise();
        // The cursor is at the end of the progress bar.
        if io::stderr().is_terminal() {
            terminal::show(|out| writeln!(out));
        }
        terminal::note("interrupted", "finishing this step; Ctrl-C again exits at once");
    })
}

/// Tells whether a search is under way that has a best result to give.
pub(crate) fn set_searching(searching: bool) {
    SEARCHING.store(searching, Relaxed);
}

/// Runs `write`, whose [`Abandonable`] writer fails after Ctrl-C. The command then ends here.
pub(crate) fn while_writing<T>(write: impl FnOnce() -> T) -> T {
    WRITING.store(true, Relaxed);
    let written = write();
    WRITING.store(false, Relaxed);
    if ABANDONED.load(Relaxed) {
        process::exit(STATUS.into());
    }
    written
}

pub(crate) struct Abandonable<'a>(pub(crate) &'a mut dyn Write);

impl Write for Abandonable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if ABANDONED.load(Relaxed) {
            Err(io::Error::other("interrupted"))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
