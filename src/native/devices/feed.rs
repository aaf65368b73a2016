//! All that runs in the sound device's callback. It copies frames out of a ring, and neither
//! allocates nor locks.

use cpal::{FromSample, Sample};
use rtrb::Consumer;

use crate::sound::{Frame, SILENCE};

/// The share of a step that is left a frame later.
const SETTLING: f32 = 0.99;

pub struct Feed {
    ring: Consumer<Frame>,
    channels: usize,
    /// Frames that have come out of the ring.
    pub taken: u64,
    /// When the ring runs dry, and when it fills again, the output glides from where it was.
    last: Frame,
    offset: Frame,
    is_dry: bool,
}

impl Feed {
    pub fn new(ring: Consumer<Frame>, channels: usize) -> Self {
        Self {
            ring,
            channels: channels.max(1),
            taken: 0,
            last: SILENCE,
            offset: SILENCE,
            is_dry: false,
        }
    }

    /// The sound goes to the first two channels.
    pub fn fill<T: Sample + FromSample<f32>>(&mut self, samples: &mut [T]) {
        for channels in samples.chunks_mut(self.channels) {
            let [left, right] = self.next().map(|sample| sample.clamp(-1.0, 1.0));
            channels.fill(T::EQUILIBRIUM);
            match channels {
                [first, second, ..] => [*first, *second] = [left, right].map(T::from_sample),
                [only] => *only = T::from_sample((left + right) / 2.0),
                [] => {}
            }
        }
    }

    fn next(&mut self) -> Frame {
        let popped = self.ring.pop().ok();
        self.taken += u64::from(popped.is_some());
        let frame = popped.unwrap_or(SILENCE);
        let has_changed = self.is_dry != popped.is_none();
        self.is_dry = popped.is_none();
        for (side, sample) in frame.into_iter().enumerate() {
            if has_changed {
                self.offset[side] = self.last[side] - sample;
            }
            let is_audible = self.offset[side].abs() > 1e-8;
            self.offset[side] *= if is_audible { SETTLING } else { 0.0 };
            self.last[side] = sample + self.offset[side];
        }
        self.last
    }
}

#[cfg(test)]
mod tests {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::cell::Cell;

    use rtrb::RingBuffer;

    use super::*;

    thread_local! {
        static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    }

    struct Counting;

    // SAFETY: It passes every call on to the system's allocator.
    unsafe impl GlobalAlloc for Counting {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            ALLOCATIONS.set(ALLOCATIONS.get() + 1);
            unsafe { System.alloc(layout) }
        }

        unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
            unsafe { System.dealloc(pointer, layout) }
        }
    }

    #[global_allocator]
    static ALLOCATOR: Counting = Counting;

    #[test]
    fn the_callback_allocates_nothing_and_glides_over_a_dry_ring() {
        let (mut producer, consumer) = RingBuffer::new(4000);
        let mut feed = Feed::new(consumer, 3);
        let mut heard = vec![9.0_f32; 3 * 6000];
        let before = ALLOCATIONS.get();
        for (level, part) in [0.5, -0.5].into_iter().zip(heard.chunks_mut(3 * 3000)) {
            for _ in 0..1500 {
                producer.push([level, 2.0]).unwrap();
            }
            feed.fill(part);
        }
        assert_eq!(ALLOCATIONS.get(), before);
        assert_eq!(heard[..3], [0.5, 1.0, 0.0]);
        assert_eq!(feed.taken, 3000);
        let left: Vec<f32> = heard.iter().copied().step_by(3).collect();
        assert!(left.windows(2).all(|it| (it[0] - it[1]).abs() < 0.006));
        assert!(left[2999].abs() < 1e-5 && (left[4499] + 0.5).abs() < 1e-5);
    }
}
