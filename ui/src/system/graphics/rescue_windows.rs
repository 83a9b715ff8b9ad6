//! The rescue on Windows: a second process stands by, and takes over if this one crashes.
//!
//! A handler inside the process would miss many crashes, since `abort` and the stack checks end a
//! process without calling any. The standby waits on a pipe. A byte dismisses it, and the pipe's end
//! means that we have gone.

#![allow(unsafe_code)]

use std::{
    env,
    io::{self, Read, Write},
    os::windows::{
        io::{AsRawHandle, HandleOrNull, OwnedHandle},
        process::CommandExt,
    },
    process::{self, ChildStdin, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use windows_sys::Win32::System::{
    Diagnostics::Debug::{
        EXCEPTION_EXECUTE_HANDLER, EXCEPTION_POINTERS, GetErrorMode, SEM_NOGPFAULTERRORBOX, SetErrorMode,
        SetUnhandledExceptionFilter,
    },
    Threading::{
        DETACHED_PROCESS, GetExitCodeProcess, INFINITE, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
        PROCESS_SYNCHRONIZE, WaitForSingleObject,
    },
};

use super::{RENDERER, SOFTWARE};

/// Given to the standby: the id of the process that it stands by for.
const STANDBY_FOR: &str = "PARLOR_STANDBY_FOR";
const PANICKED: i32 = 101;
/// The statuses of a process that the user ended: Task Manager's, and a closed console's.
const ENDED_BY_USER: [u32; 2] = [1, 0xC000_013A];

static STANDBY: Mutex<Option<ChildStdin>> = Mutex::new(None);

fn standby() -> MutexGuard<'static, Option<ChildStdin>> {
    STANDBY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn arm() -> io::Result<()> {
    let child = Command::new(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env(RENDERER, SOFTWARE)
        .env(STANDBY_FOR, process::id().to_string())
        .stdin(Stdio::piped())
        .creation_flags(DETACHED_PROCESS)
        .spawn()?;
    *standby() = child.stdin;
    // A crash would otherwise wait behind a debugger's prompt or the system's error report.
    // SAFETY: the first only sets a flag, and the filter does nothing but answer.
    unsafe {
        SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX);
        SetUnhandledExceptionFilter(Some(end_at_once));
    }
    Ok(())
}

extern "system" fn end_at_once(_: *const EXCEPTION_POINTERS) -> i32 {
    EXCEPTION_EXECUTE_HANDLER
}

pub(crate) fn is_armed() -> bool {
    standby().is_some()
}

pub(crate) fn disarm() {
    if let Some(mut pipe) = standby().take() {
        // A standby that has gone needs no dismissing.
        let _ = pipe.write_all(b".");
        // SAFETY: both go back to the system's defaults.
        unsafe {
            SetErrorMode(GetErrorMode() & !SEM_NOGPFAULTERRORBOX);
            SetUnhandledExceptionFilter(None);
        }
    }
}

/// Returns only if it is disarmed.
pub(super) fn start_again() {
    if is_armed() {
        process::exit(PANICKED);
    }
}

/// In a standby, this returns only once the first process has crashed.
pub(super) fn stand_by_if_asked() {
    let Some(id) = env::var(STANDBY_FOR).ok().and_then(|id| id.parse().ok()) else { return };
    // SAFETY: the result is null, or a handle that nothing else owns.
    let first = unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(
            PROCESS_SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION,
            0,
            id,
        ))
    };
    if io::stdin().read_exact(&mut [0]).is_ok() {
        process::exit(0);
    }
    // Without a handle, it had gone before we could ask for one.
    let Ok(first) = OwnedHandle::try_from(first) else { return };
    let mut status = 0;
    // SAFETY: the handle is open. Only after the wait are the profile and the port surely free.
    unsafe {
        WaitForSingleObject(first.as_raw_handle(), INFINITE);
        GetExitCodeProcess(first.as_raw_handle(), &raw mut status);
    }
    if ENDED_BY_USER.contains(&status) {
        process::exit(0);
    }
}
