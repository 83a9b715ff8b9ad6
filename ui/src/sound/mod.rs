//! Playing sounds. Without a device there is silence, never an error.

#[cfg(target_os = "linux")]
mod alsa;
mod cues;

use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(target_os = "linux")]
use alsa::output;
pub(crate) use cues::cues;
use iced::Task;
use parlor_assets::Sound;

use crate::comfort;

/// More at once would only be noise, and a stuck device must not gather threads.
const MOST_AT_ONCE: usize = 3;

/// Plays them one after another, on a thread of their own.
pub(crate) fn play<Message: Send + 'static>(sounds: &[Sound]) -> Task<Message> {
    static PLAYING: AtomicUsize = AtomicUsize::new(0);

    let (comfort, sounds) = (comfort::current(), sounds.to_vec());
    // Squared, equal steps of the setting sound about equal.
    let gain = comfort.volume.factor().powi(2);
    if comfort.mute || gain == 0.0 || sounds.is_empty() {
        return Task::none();
    }
    let play = move || {
        if PLAYING.fetch_add(1, Ordering::Relaxed) < MOST_AT_ONCE {
            let samples = sounds.into_iter().flat_map(Sound::samples).map(|sample| sample * gain).collect();
            if output(samples).is_none() {
                tracing::debug!("no sound device");
            }
        }
        PLAYING.fetch_sub(1, Ordering::Relaxed);
    };
    Task::future(async { std::thread::Builder::new().spawn(play) }).discard()
}

#[cfg(not(target_os = "linux"))]
fn output(samples: Vec<f32>) -> Option<()> {
    let mut sink = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
    sink.log_on_drop(false);
    let (player, rate) =
        (rodio::Player::connect_new(sink.mixer()), parlor_assets::SAMPLE_RATE.try_into().ok()?);
    player.append(rodio::buffer::SamplesBuffer::new(rodio::ChannelCount::MIN, rate, samples));
    player.sleep_until_end();
    Some(())
}
