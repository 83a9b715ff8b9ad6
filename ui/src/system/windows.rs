//! Windows: the console and the timers.

#![allow(unsafe_code)]

use std::{
    io::{self, IsTerminal},
    os::windows::io::AsRawHandle,
    ptr,
};

use windows_sys::Win32::{
    Media::timeBeginPeriod,
    System::{
        Console::{
            FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
            SetStdHandle,
        },
        Threading::{
            GetCurrentProcess, PROCESS_POWER_THROTTLING_CURRENT_VERSION,
            PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION, PROCESS_POWER_THROTTLING_STATE,
            ProcessPowerThrottling, SetProcessInformation,
        },
    },
};

/// Closes the console if it was made just for us, as it is after a double click.
///
/// Parlor is a console program, since a shell does not wait for any other kind or show its output. The
/// manifest asks for no console to be made, but only Windows 11 from 24H2 reads that.
pub(crate) fn leave_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the length is the buffer's.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } != 1 {
        return;
    }
    // The console's handles die with it, and their numbers may then be given to our files.
    for (stream, is_console) in [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ] {
        if is_console {
            // SAFETY: Rust's streams take a null handle as one that is not there.
            unsafe { SetStdHandle(stream, ptr::null_mut()) };
        }
    }
    // SAFETY: nothing refers to the console any more.
    unsafe { FreeConsole() };
}

/// Timers are otherwise up to 15 ms late, which is most of a Tron step. Windows 11 also takes the
/// precision back from a program whose window is hidden, though a host's clock runs for everyone.
pub(crate) fn keep_timers_precise() {
    let never_ignored = PROCESS_POWER_THROTTLING_STATE {
        Version: PROCESS_POWER_THROTTLING_CURRENT_VERSION,
        ControlMask: PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION,
        StateMask: 0,
    };
    // SAFETY: the size is the structure's. Both requests end with the process, and an older Windows
    // refuses the second, which it does not need.
    unsafe {
        timeBeginPeriod(1);
        let size = size_of_val(&never_ignored) as u32;
        SetProcessInformation(
            GetCurrentProcess(),
            ProcessPowerThrottling,
            (&raw const never_ignored).cast(),
            size,
        );
    }
}

/// Whether a person at a console, or a script, gets what goes to standard error.
pub(crate) fn is_output_read() -> bool {
    !io::stderr().as_raw_handle().is_null()
}
