//! ALSA, loaded at run time. The crates for it would need its headers to build, and the library to start.

#![allow(unsafe_code)]

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    sync::LazyLock,
};

use libloading::Library;
use parlor_assets::SAMPLE_RATE;

const PLAYBACK: c_int = 0;
/// Opening a device that another program holds fails instead of waiting.
const NONBLOCK: c_int = 1;
const S16_LE: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_US: c_uint = 50_000;

type Pcm = *mut c_void;

// SAFETY: loading the system's ALSA runs only its own initialisers.
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

/// Stands in for ALSA's error printer. The C convention lets it ignore its arguments.
extern "C" fn stay_quiet() {}

/// Returns once the sound has been heard.
pub(super) fn output(samples: Vec<f32>) -> Option<()> {
    let alsa = ALSA.as_ref()?;
    let frames: Vec<i16> =
        samples.into_iter().map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le()).collect();
    // SAFETY: the signatures are those of alsa/pcm.h and alsa/error.h. `pcm` is used only between
    // its opening and closing, and `frames` outlives the call that reads it.
    unsafe {
        let set_printer =
            alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(b"snd_lib_error_set_handler").ok()?;
        let open = alsa
            .get::<unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int>(b"snd_pcm_open")
            .ok()?;
        let set_nonblock = alsa.get::<unsafe extern "C" fn(Pcm, c_int) -> c_int>(b"snd_pcm_nonblock").ok()?;
        let set_up = alsa
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(
                b"snd_pcm_set_params",
            )
            .ok()?;
        let write =
            alsa.get::<unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long>(b"snd_pcm_writei").ok()?;
        let drain = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>(b"snd_pcm_drain").ok()?;
        let close = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>(b"snd_pcm_close").ok()?;

        let mut pcm = std::ptr::null_mut();
        set_printer(stay_quiet);
        (open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, NONBLOCK) == 0).then_some(())?;
        let is_heard = set_nonblock(pcm, 0) == 0
            && set_up(pcm, S16_LE, INTERLEAVED, 1, SAMPLE_RATE, 1, LATENCY_US) == 0
            && write(pcm, frames.as_ptr(), frames.len() as c_ulong) >= 0
            && drain(pcm) == 0;
        close(pcm);
        is_heard.then_some(())
    }
}
