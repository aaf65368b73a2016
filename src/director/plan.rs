//! What to draw for one frame, as plain data.

use super::{CROSS_FADE, Entrance, Playhead, Timeline};

/// One cue's scene at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub cue: usize,
    pub visit: u64,
    /// Seconds since the scene became visible.
    pub clock: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub to: Shot,
    /// The share of the transition's time that has passed.
    pub fraction: f64,
    /// The same after its ease, kept within 0 to 1.
    pub progress: f64,
    /// It is the outgoing cue's own transition rather than a cross-fade.
    pub scripted: bool,
}

/// The time within the lap, for overlays. A move that leaves the script blends between two times, so nothing pops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShowClock {
    pub time: f64,
    /// The time that it is heading for, and that time's weight.
    pub toward: Option<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FramePlan {
    pub from: Shot,
    pub crossing: Option<Crossing>,
    /// The shot that is likely to appear next, to be made ready.
    pub upcoming: Option<Shot>,
    pub clock: ShowClock,
}

impl Playhead {
    pub fn plan(&self, timeline: &Timeline) -> FramePlan {
        let lead = match self.entrance {
            Entrance::Opening => 0.0,
            Entrance::Scripted => timeline
                .previous(self.cue)
                .map_or(0.0, |cue| timeline.cues[cue].duration),
            Entrance::Faded => CROSS_FADE,
        };
        let from = Shot {
            cue: self.cue,
            visit: self.visit,
            clock: lead + self.elapsed,
        };
        let after = |shot: Shot| {
            timeline.next(shot.cue).map(|cue| Shot {
                cue,
                visit: shot.visit.wrapping_add(1),
                clock: 0.0,
            })
        };
        let (timing, start) = (timeline.cues[self.cue], timeline.start(self.cue));
        // While a cue overstays its hold the show's clock waits, unless nothing follows.
        let held = |elapsed: f64| {
            start
                + if timeline.next(self.cue).is_some() {
                    elapsed.min(timing.hold)
                } else {
                    elapsed
                }
        };
        let Some(departure) = self.departure(timeline) else {
            return FramePlan {
                from,
                crossing: None,
                upcoming: after(from),
                clock: ShowClock {
                    time: held(self.elapsed),
                    toward: None,
                },
            };
        };
        let (seconds, duration) = (
            self.elapsed - departure.began,
            self.duration(timeline, departure),
        );
        let fraction = if duration > 0.0 {
            (seconds / duration).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let scripted = departure.entrance == Entrance::Scripted;
        let progress = if scripted {
            timing.ease.apply(fraction).clamp(0.0, 1.0)
        } else {
            fraction * fraction * (3.0 - 2.0 * fraction)
        };
        let to = Shot {
            cue: departure.to,
            visit: self.visit.wrapping_add(1),
            clock: seconds,
        };
        let clock = match (scripted, departure.began >= timing.hold) {
            (true, true) => ShowClock {
                time: start + timing.hold + seconds,
                toward: None,
            },
            (true, false) => ShowClock {
                time: held(self.elapsed),
                toward: Some((start + timing.hold + seconds, fraction)),
            },
            (false, _) => ShowClock {
                time: held(self.elapsed),
                toward: Some((timeline.start(departure.to), fraction)),
            },
        };
        FramePlan {
            from,
            crossing: Some(Crossing {
                to,
                fraction,
                progress,
                scripted,
            }),
            upcoming: None,
            clock,
        }
    }
}
