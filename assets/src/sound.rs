//! The sounds, made from sine waves and noise.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;
/// In seconds. Without a rise, a note starts with a click.
const ATTACK: f32 = 0.002;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    YourTurn,
    Card,
    Stone,
    Hit,
    Miss,
    Countdown,
    Go,
    Win,
}

/// One struck note: when it starts and how long it rings, in seconds, and how loud it is.
struct Note(f32, f32, f32, Timbre);

enum Timbre {
    /// At this frequency, with a soft octave above.
    Bell(f32),
    /// From 1 for a hiss down towards 0 for a rumble.
    Noise(f32),
}

impl Sound {
    fn notes(self) -> &'static [Note] {
        use Timbre::{Bell, Noise};

        match self {
            Self::YourTurn => &[Note(0.0, 0.25, 0.3, Bell(659.0)), Note(0.1, 0.4, 0.3, Bell(880.0))],
            Self::Card => &[Note(0.0, 0.07, 0.3, Noise(0.6)), Note(0.03, 0.06, 0.3, Bell(190.0))],
            Self::Stone => &[
                Note(0.0, 0.02, 0.3, Noise(0.9)),
                Note(0.0, 0.07, 0.35, Bell(1_150.0)),
                Note(0.0, 0.1, 0.2, Bell(340.0)),
            ],
            Self::Hit => &[Note(0.0, 0.5, 1.6, Noise(0.04)), Note(0.0, 0.35, 0.4, Bell(70.0))],
            Self::Miss => &[Note(0.0, 0.25, 0.35, Noise(0.25)), Note(0.0, 0.08, 0.15, Bell(420.0))],
            Self::Countdown => &[Note(0.0, 0.22, 0.4, Bell(523.0))],
            Self::Go => &[Note(0.0, 0.5, 0.4, Bell(1_047.0))],
            Self::Win => &[
                Note(0.0, 0.3, 0.25, Bell(523.0)),
                Note(0.11, 0.3, 0.25, Bell(659.0)),
                Note(0.22, 0.3, 0.25, Bell(784.0)),
                Note(0.33, 0.8, 0.3, Bell(1_047.0)),
            ],
        }
    }

    /// One channel at [`SAMPLE_RATE`], between −1 and 1.
    pub fn samples(self) -> Vec<f32> {
        let count = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let mut samples = Vec::new();
        for &Note(start, length, loudness, ref timbre) in self.notes() {
            samples.resize(samples.len().max(count(start) + count(length)), 0.0);
            let (mut dice, mut noise) = (1_u32, 0.0);
            for (index, sample) in samples[count(start)..][..count(length)].iter_mut().enumerate() {
                let time = index as f32 / SAMPLE_RATE as f32;
                let wave = match *timbre {
                    Timbre::Bell(pitch) => {
                        (TAU * pitch * time).sin() + 0.2 * (2.0 * TAU * pitch * time).sin()
                    }
                    Timbre::Noise(brightness) => {
                        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                        noise += brightness * (dice as i32 as f32 / i32::MAX as f32 - noise);
                        noise
                    }
                };
                *sample += wave * loudness * (time / ATTACK).min(1.0) * (1.0 - time / length).powi(3);
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn each_sound_is_audible_never_clips_and_dies_away() {
        for sound in [YourTurn, Card, Stone, Hit, Miss, Countdown, Go, Win] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.15..1.0).contains(&peak), "{sound:?}: {peak}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
