//! Plays a show's sound on the default device.
//!
//! One thread mixes a little ahead into a ring, which the device's callback empties. The callback
//! notes when its frames will be heard, and by that the thread holds the show's clock to the sound.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SizedSample, StreamConfig};
use parking_lot::Mutex;
use rtrb::{Producer, RingBuffer};

use super::attempts::{self, Duty, Fault, RETRY, Running, SILENT, with_sample_type};
use super::feed::Feed;
use crate::diagnostic::Result;
use crate::native::show_clock::ShowClock;
use crate::native::terminal;
use crate::player::{Score, Soundtrack};
use crate::sound::{BLOCK_SECONDS, Correction, Drift, Frame, RATE, Recording, Resampler, SILENCE};

/// Seconds that are mixed ahead, besides what the device takes at once.
const AHEAD: f64 = 0.05;
const ROUND: Duration = Duration::from_millis(5);
/// A device first fills its own buffer, and tells its delay rightly only after that.
const WARM_UP: Duration = Duration::from_millis(100);

/// What the window tells the thread.
#[derive(Default)]
struct Orders {
    /// With the time on the show's clock at which it holds; `None` for silence.
    score: Option<(Score, f64)>,
    struck: Vec<Arc<Recording>>,
}

pub struct Speaker {
    orders: Arc<Mutex<Orders>>,
    _thread: Running,
}

impl Speaker {
    pub fn start(clock: Arc<ShowClock>) -> Result<Self> {
        let orders = Arc::new(Mutex::new(Orders::default()));
        let theirs = orders.clone();
        let _thread = attempts::start(move |duty| serve(duty, &clock, &theirs))?;
        Ok(Self { orders, _thread })
    }

    /// `struck` are the sounds of links that have just been followed.
    pub fn follow(&self, score: Option<(Score, f64)>, struck: Vec<Arc<Recording>>) {
        let mut orders = self.orders.lock();
        orders.score = score;
        orders.struck.extend(struck);
    }
}

fn serve(mut duty: Duty, clock: &Arc<ShowClock>, orders: &Mutex<Orders>) {
    loop {
        attempts::hush();
        let fault = match Output::open(clock) {
            Ok(mut output) => match output.play(&duty, clock, orders) {
                Ok(()) => return,
                Err(fault) => fault,
            },
            Err(fault) => fault,
        };
        duty.complain("there is no sound", fault);
        if !duty.rest(RETRY) {
            return;
        }
        orders.lock().struck.clear();
    }
}

/// What the callback tells the thread.
#[derive(Default)]
struct Reports {
    count: AtomicUsize,
    /// The most frames that it has been asked for at once.
    largest: AtomicUsize,
    /// The bits of the steady time at which the ring's first frame would have been heard, had the
    /// device never waited.
    origin: AtomicU64,
}

struct Output {
    _stream: cpal::Stream,
    ring: Producer<Frame>,
    rate: u32,
    reports: Arc<Reports>,
    has_failed: Arc<AtomicBool>,
}

impl Output {
    fn open(clock: &Arc<ShowClock>) -> Result<Self, Fault> {
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or("no device is plugged in")?;
        let usual = device.default_output_config()?;
        attempts::open_stream(&usual, |config| {
            with_sample_type!(usual.sample_format(), open_as(&device, config, clock))
        })
    }

    /// Ends well only when it is told to stop.
    fn play(
        &mut self,
        duty: &Duty,
        clock: &ShowClock,
        orders: &Mutex<Orders>,
    ) -> Result<(), Fault> {
        let mut mixing = Mixing::new(self.rate);
        let mut drift = Drift::default();
        let mut first_report_at = None;
        let (mut report_count, mut reported_at) = (0, Instant::now());
        loop {
            self.fill_ring(&mut mixing, orders);
            if !duty.rest(ROUND) {
                return Ok(());
            }
            if self.has_failed.load(Ordering::Relaxed) || reported_at.elapsed() > SILENT {
                return Err("the device has gone".into());
            }
            let count = self.reports.count.load(Ordering::Acquire);
            if count == report_count {
                continue;
            }
            let seconds = reported_at.elapsed().as_secs_f64();
            (report_count, reported_at) = (count, Instant::now());
            let origin = f64::from_bits(self.reports.origin.load(Ordering::Relaxed));
            let heard_from = clock.at(origin) + mixing.delay;
            let is_warm = first_report_at.get_or_insert(reported_at).elapsed() > WARM_UP;
            match &mut mixing.began {
                Some(began) => match drift.correct(heard_from - *began, seconds) {
                    Correction::Nudge(seconds) => clock.nudge(seconds),
                    Correction::Skip(seconds) => *began += seconds,
                },
                None => mixing.began = is_warm.then_some(heard_from),
            }
        }
    }

    fn fill_ring(&mut self, mixing: &mut Mixing, orders: &Mutex<Orders>) {
        let capacity = self.ring.buffer().capacity();
        let ahead = (AHEAD * f64::from(self.rate)) as usize;
        let wanted = (self.reports.largest.load(Ordering::Relaxed) + ahead).min(capacity);
        let mut frames = vec![SILENCE; wanted.saturating_sub(capacity - self.ring.slots())];
        mixing.fill(&mut frames, orders);
        // There is room for them all.
        let _ = self.ring.push_entire_slice(&frames);
    }
}

fn open_as<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    clock: &Arc<ShowClock>,
) -> Result<Output, Fault> {
    let rate = config.sample_rate;
    let channels = usize::from(config.channels).max(1);
    let (ring, consumer) = RingBuffer::new(rate as usize);
    let reports = Arc::new(Reports::default());
    let has_failed = Arc::new(AtomicBool::new(false));
    let mut feed = Feed::new(consumer, channels);
    let (clock, theirs) = (clock.clone(), reports.clone());
    let callback = move |samples: &mut [T], info: &cpal::OutputCallbackInfo| {
        let times = info.timestamp();
        let delay = times.playback.saturating_duration_since(times.callback);
        let origin = clock.steady() + delay.as_secs_f64() - feed.taken as f64 / f64::from(rate);
        feed.fill(samples);
        theirs.origin.store(origin.to_bits(), Ordering::Relaxed);
        theirs
            .largest
            .fetch_max(samples.len() / channels, Ordering::Relaxed);
        theirs.count.fetch_add(1, Ordering::Release);
    };
    let on_error = attempts::note_failure(has_failed.clone());
    let stream = device.build_output_stream(config, callback, on_error, Some(SILENT))?;
    stream.play()?;
    Ok(Output {
        _stream: stream,
        ring,
        rate,
        reports,
        has_failed,
    })
}

/// The mix, at the device's rate.
struct Mixing {
    soundtrack: Soundtrack,
    resampler: Resampler,
    /// Seconds by which the resampler holds the mix back.
    delay: f64,
    /// The time on the show's clock with which the first block began. Until that is known, there is
    /// silence.
    began: Option<f64>,
    block_count: u64,
    /// What is left of the last block, in reverse.
    left: Vec<Frame>,
}

impl Mixing {
    fn new(rate: u32) -> Self {
        let resampler = Resampler::new(RATE, rate);
        Self {
            soundtrack: Soundtrack::default(),
            delay: resampler.delay() as f64 / f64::from(rate),
            resampler,
            began: None,
            block_count: 0,
            left: Vec::new(),
        }
    }

    fn fill(&mut self, frames: &mut [Frame], orders: &Mutex<Orders>) {
        let (score, struck) = {
            let mut orders = orders.lock();
            (orders.score.clone(), std::mem::take(&mut orders.struck))
        };
        for recording in struck {
            self.soundtrack.strike(recording);
        }
        self.resampler.fill(frames, |mix| {
            for frame in mix {
                if self.left.is_empty() {
                    self.block_count += 1;
                    let length = self.block_count as f64 * BLOCK_SECONDS;
                    let block = match (&score, self.began) {
                        (Some((score, time)), Some(began)) => {
                            self.soundtrack.block(Some(score), began + length - time)
                        }
                        _ => self.soundtrack.block(None, 0.0),
                    };
                    self.left.extend(block.iter().rev());
                }
                *frame = self.left.pop().unwrap_or(SILENCE);
            }
        });
        for fault in std::mem::take(&mut self.soundtrack.mixer.faults).to_vec() {
            terminal::report(&fault.warning());
        }
    }
}
