//! The sound device on Linux: ALSA, loaded at run time. The crates for it would need its headers to
//! build, and the library to start.

#![allow(unsafe_code)]

use std::{
    collections::VecDeque,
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
/// 10 ms. A new sound is mixed in between two blocks.
const BLOCK: usize = SAMPLE_RATE as usize / 100;

type Pcm = *mut c_void;

/// The signatures are those of alsa/pcm.h.
struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Pcm, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    /// The functions last as long as this.
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| load().ok());

fn load() -> Result<Alsa, libloading::Error> {
    /// Stands in for ALSA's error printer. The C convention lets it ignore its arguments.
    extern "C" fn stay_quiet() {}

    // SAFETY: loading the system's ALSA runs only its own initialisers, and each symbol has its type.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        library.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(b"snd_lib_error_set_handler")?(
            stay_quiet,
        );
        Ok(Alsa {
            open: *library.get(b"snd_pcm_open")?,
            nonblock: *library.get(b"snd_pcm_nonblock")?,
            set_params: *library.get(b"snd_pcm_set_params")?,
            writei: *library.get(b"snd_pcm_writei")?,
            recover: *library.get(b"snd_pcm_recover")?,
            drain: *library.get(b"snd_pcm_drain")?,
            prepare: *library.get(b"snd_pcm_prepare")?,
            close: *library.get(b"snd_pcm_close")?,
            _library: library,
        })
    }
}

pub(super) struct Device {
    alsa: &'static Alsa,
    /// Open for as long as the device lives.
    pcm: Pcm,
    /// The sum of all that is still to be played.
    unplayed: VecDeque<f32>,
}

impl Device {
    pub(super) fn open() -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the name is a C string.
        if unsafe { (alsa.open)(&raw mut pcm, c"default".as_ptr(), PLAYBACK, NONBLOCK) } != 0 {
            return None;
        }
        let device = Self { alsa, pcm, unplayed: VecDeque::new() };
        // SAFETY: `pcm` is open.
        let is_set_up = unsafe {
            (alsa.nonblock)(pcm, 0) == 0
                && (alsa.set_params)(pcm, S16_LE, INTERLEAVED, 1, SAMPLE_RATE, 1, LATENCY_US) == 0
        };
        is_set_up.then_some(device)
    }

    pub(super) fn mix_in(&mut self, samples: Vec<f32>) {
        self.unplayed.resize(self.unplayed.len().max(samples.len()), 0.0);
        for (sum, sample) in self.unplayed.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    /// Waits until the device has taken a block, and returns whether there is more. `None` if it has failed.
    pub(super) fn feed(&mut self) -> Option<bool> {
        // The cast clips sounds that add up to more than the device can take.
        let level = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le();
        let block: Vec<i16> = self.unplayed.iter().take(BLOCK).map(level).collect();
        let write = || {
            // SAFETY: `pcm` is open, and the length is the block's.
            unsafe { (self.alsa.writei)(self.pcm, block.as_ptr(), block.len() as c_ulong) }
        };
        let mut written = write();
        // A busy computer lets the device run dry, and a sleeping one suspends it. Both stop it until
        // it is recovered.
        // SAFETY: `pcm` is open.
        if written < 0 && unsafe { (self.alsa.recover)(self.pcm, written as c_int, 1) } == 0 {
            written = write();
        }
        let written = usize::try_from(written).ok().filter(|written| (1..=block.len()).contains(written))?;
        self.unplayed.drain(..written);
        if !self.unplayed.is_empty() {
            return Some(true);
        }
        // SAFETY: `pcm` is open. Draining plays what the device holds and stops it, so it is prepared again.
        let is_ready = unsafe {
            (self.alsa.drain)(self.pcm);
            (self.alsa.prepare)(self.pcm) == 0
        };
        is_ready.then_some(false)
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
