//! Playing sounds, on one thread that lasts as long as the app. Without a device there is silence,
//! never an error.
//!
//! Windows ties its audio objects to the thread that made them, and crashes if that thread has ended.

mod cues;
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;

use std::{
    sync::{LazyLock, mpsc},
    thread,
    time::Duration,
};

pub(crate) use cues::{CHIME, cues, is_wanted};
use device::Device;
use iced::Task;
use parlor_assets::Tune;

use crate::comfort;

/// A stuck device must not gather sounds, to play them all later.
const MOST_QUEUED: usize = 3;
/// The device stays open for this long after a sound, which is longer than any sound. Opening it
/// anew finds headphones that were plugged in meanwhile, and closing it lets the computer sleep.
const LINGER: Duration = Duration::from_secs(5);

/// Sounds to play one after another.
struct Phrase {
    sounds: Vec<Tune>,
    gain: f32,
}

impl Phrase {
    fn samples(self) -> Vec<f32> {
        self.sounds.into_iter().flat_map(Tune::samples).map(|sample| sample * self.gain).collect()
    }
}

/// Plays them one after another, over whatever is playing already.
pub(crate) fn play<Message: Send + 'static>(sounds: &[Tune]) -> Task<Message> {
    static QUEUE: LazyLock<mpsc::SyncSender<Phrase>> = LazyLock::new(|| {
        let (queue, phrases) = mpsc::sync_channel(MOST_QUEUED);
        if let Err(error) = thread::Builder::new().name("sound".into()).spawn(move || run(&phrases)) {
            tracing::warn!(%error, "there will be no sound");
        }
        queue
    });

    let comfort = comfort::current();
    // Squared, equal steps of the setting sound about equal.
    let gain = comfort.volume.factor().powi(2);
    if comfort.mute || gain == 0.0 || sounds.is_empty() {
        return Task::none();
    }
    let phrase = Phrase { sounds: sounds.to_vec(), gain };
    Task::future(async { QUEUE.try_send(phrase).is_ok() }).discard()
}

fn run(phrases: &mpsc::Receiver<Phrase>) {
    while let Ok(first) = phrases.recv() {
        if play_until_quiet(first, phrases).is_none() {
            tracing::debug!("no sound device");
        }
    }
}

/// `None` if the device cannot be opened, or fails.
fn play_until_quiet(first: Phrase, later: &mpsc::Receiver<Phrase>) -> Option<()> {
    let mut device = Device::open()?;
    device.mix_in(first.samples());
    loop {
        let has_more = device.feed()?;
        match later.recv_timeout(if has_more { Duration::ZERO } else { LINGER }) {
            Ok(phrase) => device.mix_in(phrase.samples()),
            Err(_) if has_more => {}
            Err(_) => return Some(()),
        }
    }
}

/// For tests: each must be audible, never clip, and die away without a click.
#[cfg(test)]
pub(crate) fn check(tunes: &[Tune]) {
    for tune in tunes {
        let samples = tune.samples();
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.15..1.0).contains(&peak), "{tune:?}: {peak}");
        assert!(samples.last().is_some_and(|last| last.abs() < 0.001), "{tune:?}");
    }
}
