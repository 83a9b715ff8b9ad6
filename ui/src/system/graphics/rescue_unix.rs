//! The rescue on Linux and macOS: a crash replaces the process by a new one.

#![allow(unsafe_code)]

use std::{
    env,
    ffi::{CString, OsString, c_char, c_int},
    io,
    os::unix::ffi::OsStringExt,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{RENDERER, SOFTWARE};

const CRASHES: [c_int; 5] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT];

/// Made beforehand, since a signal handler may not allocate. The lists are the addresses of C
/// strings that are never freed, and end in 0.
struct Relaunch {
    program: CString,
    arguments: Vec<usize>,
    environment: Vec<usize>,
}

static RELAUNCH: OnceLock<Relaunch> = OnceLock::new();
static IS_ARMED: AtomicBool = AtomicBool::new(false);

fn c_list(strings: impl Iterator<Item = OsString>) -> Vec<usize> {
    let strings = strings.filter_map(|string| CString::new(string.into_vec()).ok());
    strings.map(|string| string.into_raw().expose_provenance()).chain([0]).collect()
}

pub(super) fn arm() -> io::Result<()> {
    let program = CString::new(env::current_exe()?.into_os_string().into_vec())?;
    let variables = env::vars_os().chain([(RENDERER.into(), SOFTWARE.into())]);
    let environment = c_list(variables.map(|(name, value)| [name, value].join("=".as_ref())));
    RELAUNCH.get_or_init(|| Relaunch { program, arguments: c_list(env::args_os()), environment });
    IS_ARMED.store(true, Ordering::Relaxed);
    for signal in CRASHES {
        // SAFETY: zero is a valid `sigaction`, and the handler makes only async-signal-safe calls.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_crash as extern "C" fn(c_int) as usize;
            action.sa_flags = libc::SA_NODEFER | libc::SA_RESETHAND | libc::SA_ONSTACK;
            libc::sigaction(signal, &raw const action, std::ptr::null_mut());
        }
    }
    Ok(())
}

pub(crate) fn is_armed() -> bool {
    IS_ARMED.load(Ordering::Relaxed)
}

pub(crate) fn disarm() {
    IS_ARMED.store(false, Ordering::Relaxed);
}

extern "C" fn on_crash(signal: c_int) {
    start_again();
    // SAFETY: the default action is back in force, and ends the process as the crash would have.
    unsafe { libc::raise(signal) };
}

/// Returns only if it is disarmed, or fails.
pub(super) fn start_again() {
    if let Some(Relaunch { program, arguments, environment }) = RELAUNCH.get().filter(|_| is_armed()) {
        let list = |list: &[usize]| list.as_ptr().cast::<*const c_char>();
        // SAFETY: all three are static, and are the lists of C strings that `execve` takes.
        unsafe { libc::execve(program.as_ptr(), list(arguments), list(environment)) };
    }
}
