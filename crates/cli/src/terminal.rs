//! What goes to standard error: the summary, warnings and progress bars.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

static QUIET: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Ordering::Relaxed);
}

/// One line of the summary.
pub(crate) fn note(topic: &str, text: impl Display) {
    if !QUIET.load(Ordering::Relaxed) {
        alert(topic, text);
    }
}

/// Several lines of the summary.
pub(crate) fn show(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    if !QUIET.load(Ordering::Relaxed) {
        let _ = fill(&mut io::stderr());
    }
}

pub(crate) fn warn(text: impl Display) {
    alert("warning", text);
}

/// One line that even `--quiet` prints.
pub(crate) fn alert(topic: &str, text: impl Display) {
    // Names from users' files must neither break the line nor steer the terminal.
    let text = text.to_string().replace(char::is_control, "?");
    // A closed standard error is no reason to lose the result.
    let _ = writeln!(io::stderr(), "{topic}: {text}");
}

/// A spinner, drawn only on a terminal and cleared when dropped.
pub(crate) fn spinner(label: &str) -> ProgressBar {
    if QUIET.load(Ordering::Relaxed) {
        return ProgressBar::hidden();
    }
    let bar = ProgressBar::no_length()
        .with_style(style("{spinner} {msg} {elapsed}"))
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// Shows how far a job has come, turning its spinner into a bar.
pub(crate) fn advance(bar: &ProgressBar, done: u64, total: u64) {
    if bar.length() != Some(total) {
        bar.set_length(total);
        bar.set_style(style("{msg} {wide_bar} {percent}%, {eta} left"));
    }
    bar.set_position(done);
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates of this module are valid")
}

/// A number with its noun, such as `1 complex` or `2 complexes`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("1 {noun}"),
        _ if noun.ends_with('x') => format!("{number} {noun}es"),
        _ => format!("{number} {noun}s"),
    }
}

pub(crate) fn list(items: impl IntoIterator<Item: Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
