//! Changes the rate of a stream of frames.

use num_integer::gcd;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler as _, WindowFunction};

use super::frame::{Frame, SILENCE};

/// About this many frames are transformed at once.
const CHUNK: usize = 1024;

pub struct Resampler {
    /// `None` between equal rates.
    transform: Option<Fft<f32>>,
    input: Vec<Frame>,
    output: Vec<Frame>,
    /// How many frames of `output` have been given out.
    given: usize,
}

impl Resampler {
    pub fn new(from_rate: u32, to_rate: u32) -> Self {
        let transform = (from_rate != to_rate).then(|| transform(from_rate, to_rate));
        let (input, output) = match &transform {
            Some(transform) => (
                transform.input_frames_next(),
                transform.output_frames_next(),
            ),
            None => (0, 0),
        };
        Self {
            transform,
            input: vec![SILENCE; input],
            output: vec![SILENCE; output],
            given: output,
        }
    }

    /// Frames of the output by which it lags its input.
    pub fn delay(&self) -> usize {
        self.transform.as_ref().map_or(0, Fft::output_delay)
    }

    /// To begin at a frame of the output: the frame of the input to feed from, and how many frames
    /// to throw away. Chunks lie on one grid, so the output is the same wherever it began.
    pub fn lead_in(&self, frame: i64) -> (i64, usize) {
        if self.transform.is_none() {
            return (frame, 0);
        }
        let delayed = frame + self.delay() as i64;
        let chunk = delayed.div_euclid(self.output.len() as i64) - 1;
        let surplus = delayed - chunk * self.output.len() as i64;
        (chunk * self.input.len() as i64, surplus as usize)
    }

    /// `source` fills what it is given with the next frames of the input.
    pub fn fill(&mut self, frames: &mut [Frame], mut source: impl FnMut(&mut [Frame])) {
        let Some(transform) = &mut self.transform else {
            return source(frames);
        };
        for frame in frames {
            if self.given == self.output.len() {
                source(&mut self.input);
                convert(transform, &self.input, &mut self.output);
                self.given = 0;
            }
            *frame = self.output[self.given];
            self.given += 1;
        }
    }
}

fn transform(from_rate: u32, to_rate: u32) -> Fft<f32> {
    let [from, to] = [from_rate, to_rate].map(|rate| rate.max(1) as usize);
    // The delay is half a chunk, which must be whole frames at both rates.
    let shortest_delay = from / gcd(from, to);
    let chunk = CHUNK.next_multiple_of(2 * shortest_delay);
    let window = WindowFunction::BlackmanHarris2;
    Fft::new_custom(from, to, chunk, 1, 2, window, FixedSync::Both)
        .expect("the rates and the chunk are above 0")
}

fn convert(transform: &mut Fft<f32>, input: &[Frame], output: &mut [Frame]) {
    const FITS: &str = "the buffers have the sizes that the transform asked for";
    let count = output.len();
    let input = InterleavedSlice::new(input.as_flattened(), 2, input.len()).expect(FITS);
    let mut output = InterleavedSlice::new_mut(output.as_flattened_mut(), 2, count).expect(FITS);
    transform
        .process_into_buffer(&input, &mut output, None)
        .expect(FITS);
}
