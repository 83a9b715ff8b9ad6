//! The sound device on Windows and macOS.

use std::num::NonZero;

use parlor_assets::SAMPLE_RATE;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

pub(super) struct Device(MixerDeviceSink);

impl Device {
    pub(super) fn open() -> Option<Self> {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub(super) fn mix_in(&mut self, samples: Vec<f32>) {
        const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();

        self.0.mixer().add(SamplesBuffer::new(ChannelCount::MIN, RATE, samples));
    }

    /// There is never more to feed, since the system fetches the samples itself.
    pub(super) fn feed(&mut self) -> Option<bool> {
        Some(false)
    }
}
