//! Threads for work on users' files, which must neither overflow a stack nor end the program.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::Builder;
use std::time::{Duration, Instant};

use crate::diagnostic::{Diagnostic, Result};

/// Parsers and shader compilers recurse, and a default stack is too small for what the limits
/// allow.
/// Only the pages that are used take memory.
pub fn with_large_stack() -> Builder {
    Builder::new().stack_size(256 << 20)
}

/// Runs a job, and turns a panic in it into an error. `doing` is such as "loading the show".
pub fn catching<T>(doing: &str, job: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(job)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let literal = panic.downcast_ref::<&str>().copied();
        let cause = formatted.or(literal).unwrap_or("no cause was given");
        Diagnostic::new(format!("{doing} met a fault in Segue: {cause}"))
    })
}

/// `catching`, on a large stack. It waits for the job.
pub fn isolated<T: Send>(doing: &str, job: impl FnOnce() -> T + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let started = with_large_stack().spawn_scoped(scope, || catching(doing, job));
        let thread = started.map_err(|error| cannot_start(&error))?;
        thread.join().expect("its panics are caught")
    })
}

pub fn cannot_start(cause: &std::io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot start a thread: {cause}"))
}

static IN_BACKGROUND: AtomicUsize = AtomicUsize::new(0);

/// Counts one background thread for as long as it lives.
struct Counted;

impl Counted {
    fn new() -> Self {
        IN_BACKGROUND.fetch_add(1, Ordering::SeqCst);
        Self
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        IN_BACKGROUND.fetch_sub(1, Ordering::SeqCst);
    }
}

/// Starts a job that nobody joins, as a driver may hold it up for any time.
pub fn in_background(job: impl FnOnce() + Send + 'static) -> Result<()> {
    let counted = Counted::new();
    let started = with_large_stack().spawn(move || {
        let _counted = counted;
        job();
    });
    started.map(drop).map_err(|error| cannot_start(&error))
}

/// Whether every background job has ended, or does within this time.
pub fn background_ends_within(time: Duration) -> bool {
    holds_within(time, || IN_BACKGROUND.load(Ordering::SeqCst) == 0)
}

pub fn holds_within(time: Duration, condition: impl Fn() -> bool) -> bool {
    let deadline = Instant::now() + time;
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}

/// Ends the process while another thread may be inside a driver, whose exit handlers would crash or
/// wait.
pub fn exit_now(status: i32) -> ! {
    #[cfg(unix)]
    // SAFETY: `_exit` takes no pointers and runs nothing more in this process.
    unsafe {
        libc::_exit(status)
    }
    #[cfg(not(unix))]
    std::process::exit(status)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
