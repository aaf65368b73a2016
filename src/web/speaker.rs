//! Mixes a little ahead of the page's audio context, and holds the show's clock to that.

use std::sync::Arc;

use crate::player::{Score, Soundtrack};
use crate::sound::{BLOCK, BLOCK_SECONDS, Correction, Drift, Frame, Recording};

/// Seconds that are mixed ahead, and the same while a load holds the worker up now and then.
const AHEAD: f64 = 0.08;
const AHEAD_WHILE_LOADING: f64 = 0.4;
/// Seconds with no report after which the context counts as suspended.
const SILENT: f64 = 3.0;

/// The page's last report.
#[derive(Clone, Copy)]
struct Report {
    /// When it came, and when the context's first frame would have been heard, on the steady clock.
    time: f64,
    origin: f64,
    latency: f64,
}

#[derive(Default)]
pub struct Speaker {
    pub soundtrack: Soundtrack,
    pub is_muted: bool,
    report: Option<Report>,
    drift: Drift,
    /// Seconds by which the show's clock is ahead of the steady one.
    offset: f64,
    /// The time on the show's clock with which the context's first block began.
    began: f64,
    /// Counted from that one.
    next_block: u64,
}

/// Frames to play, from a frame of the context on.
pub struct Mixed {
    pub start: u64,
    pub frames: Vec<Frame>,
}

impl Speaker {
    /// The show's clock, at a time of the steady one.
    pub fn clock(&self, now: f64) -> f64 {
        now + self.offset
    }

    /// Links' sounds are played at once or not at all.
    pub fn strike(&mut self, recordings: Vec<Arc<Recording>>) {
        if self.report.is_some() {
            for recording in recordings {
                self.soundtrack.strike(recording);
            }
        }
    }

    pub fn hear(&mut self, now: f64, origin: f64, latency: f64) {
        let heard_from = self.clock(origin);
        let report = Report {
            time: now,
            origin,
            latency,
        };
        let Some(last) = self.report.replace(report) else {
            self.began = heard_from;
            self.next_block = 0;
            return;
        };
        match self.drift.correct(heard_from - self.began, now - last.time) {
            Correction::Nudge(seconds) => self.offset += seconds,
            Correction::Skip(seconds) => self.began += seconds,
        }
    }

    /// `score` holds at the time `seen_at` of the show's clock. `None` if nothing is due.
    pub fn mix(
        &mut self,
        now: f64,
        score: &Score,
        seen_at: f64,
        is_loading: bool,
    ) -> Option<Mixed> {
        self.report.take_if(|report| now - report.time > SILENT);
        let report = self.report?;
        let ahead = if is_loading {
            AHEAD_WHILE_LOADING
        } else {
            AHEAD
        };
        let needed_from = now - report.origin + report.latency;
        let block_at = |seconds: f64| (seconds / BLOCK_SECONDS).ceil() as u64;
        let first = self.next_block.max(block_at(needed_from));
        let end = block_at(needed_from + ahead);
        if first >= end {
            return None;
        }
        let score = (!self.is_muted).then_some(score);
        let mut frames = Vec::new();
        for block in first..end {
            let ends_at = self.began + (block + 1) as f64 * BLOCK_SECONDS;
            frames.extend(self.soundtrack.block(score, ends_at - seen_at));
        }
        self.next_block = end;
        Some(Mixed {
            start: first * BLOCK as u64,
            frames,
        })
    }
}
