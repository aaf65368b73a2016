//! Keeps the latest of what the default input device hears.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SizedSample, StreamConfig};
use parking_lot::Mutex;
use rtrb::{Consumer, RingBuffer};

use super::attempts::{self, Duty, Fault, RETRY, Running, SILENT, with_sample_type};
use crate::diagnostic::Result;
use crate::sound::{Excerpt, Frame, SILENCE};

const ROUND: Duration = Duration::from_millis(5);

type Latest = Mutex<Option<Arc<Excerpt>>>;

pub struct Microphone {
    latest: Arc<Latest>,
    _thread: Running,
}

impl Microphone {
    pub fn start() -> Result<Self> {
        let latest = Arc::new(Latest::default());
        let theirs = latest.clone();
        let _thread = attempts::start(move |duty| serve(duty, &theirs))?;
        Ok(Self { latest, _thread })
    }

    /// `None` while there is no device.
    pub fn latest(&self) -> Option<Arc<Excerpt>> {
        self.latest.lock().clone()
    }
}

fn serve(mut duty: Duty, latest: &Latest) {
    loop {
        attempts::hush();
        let Err(fault) = Input::open().and_then(|input| input.listen(&duty, latest)) else {
            return;
        };
        *latest.lock() = None;
        duty.complain("there is nothing to listen to", fault);
        if !duty.rest(RETRY) {
            return;
        }
    }
}

struct Input {
    _stream: cpal::Stream,
    ring: Consumer<Frame>,
    rate: u32,
    has_failed: Arc<AtomicBool>,
}

impl Input {
    fn open() -> Result<Self, Fault> {
        let device = cpal::default_host().default_input_device();
        let device = device.ok_or("no device is plugged in")?;
        let usual = device.default_input_config()?;
        attempts::open_stream(&usual, |config| {
            with_sample_type!(usual.sample_format(), open_as(&device, config))
        })
    }

    /// Ends well only when it is told to stop.
    fn listen(mut self, duty: &Duty, latest: &Latest) -> Result<(), Fault> {
        let mut frames = VecDeque::from(vec![SILENCE; Excerpt::length_at(self.rate)]);
        let mut heard_at = Instant::now();
        while duty.rest(ROUND) {
            if self.has_failed.load(Ordering::Relaxed) || heard_at.elapsed() > 2 * SILENT {
                return Err("the device has gone".into());
            }
            if self.ring.is_empty() {
                continue;
            }
            heard_at = Instant::now();
            while let Ok(frame) = self.ring.pop() {
                frames.pop_front();
                frames.push_back(frame);
            }
            *latest.lock() = Some(Arc::new(Excerpt {
                frames: frames.clone().into(),
                rate: self.rate,
            }));
        }
        Ok(())
    }
}

fn open_as<T: SizedSample>(device: &cpal::Device, config: StreamConfig) -> Result<Input, Fault>
where
    f32: FromSample<T>,
{
    let channels = usize::from(config.channels).max(1);
    let (mut producer, ring) = RingBuffer::new(config.sample_rate as usize);
    let callback = move |samples: &[T], _: &cpal::InputCallbackInfo| {
        for frame in samples.chunks_exact(channels) {
            let sides = [frame[0], frame[1 % channels]];
            // If the thread is a second behind, nobody misses these.
            let _ = producer.push(sides.map(f32::from_sample_));
        }
    };
    let has_failed = Arc::new(AtomicBool::new(false));
    let on_error = attempts::note_failure(has_failed.clone());
    let stream = device.build_input_stream(config, callback, on_error, Some(SILENT))?;
    stream.play()?;
    Ok(Input {
        _stream: stream,
        ring,
        rate: config.sample_rate,
        has_failed,
    })
}
