//! The units of time: what the ruler counts, what a drag snaps to, and how a time is written.

use super::drafts::spelling;
use crate::anim::STEPS_PER_SECOND;
use crate::files::toml_tree::Node;
use crate::show::Tempo;

/// Pixels from which a drag is drawn to a beat, and to a round second.
const BEAT_REACH: f64 = 6.0;
const MARK_REACH: f64 = 3.0;
/// The fewest pixels between two marks, and between two numbers.
const MARK_ROOM: f64 = 11.0;
const NUMBER_ROOM: f64 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Seconds,
    Frames,
    Bars,
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub unit: Unit,
    pub frames_per_second: f64,
    pub tempo: Option<Tempo>,
    pub seconds_per_pixel: f64,
    /// The author holds the key that turns snapping off.
    pub is_free: bool,
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            unit: Unit::Seconds,
            frames_per_second: STEPS_PER_SECOND,
            tempo: None,
            seconds_per_pixel: 0.01,
            is_free: false,
        }
    }
}

fn nearest(time: f64, spacing: f64) -> f64 {
    (time / spacing).round() * spacing
}

/// A count as a short decimal or a fraction, if it is one.
fn exact_count(count: f64) -> Option<String> {
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-3;
    if is_whole(count * 16.0) {
        return Some(spelling::number(nearest(count, 1.0 / 16.0)));
    }
    let below = (3..=48).find(|below| is_whole(count * f64::from(*below)))?;
    Some(format!("{}/{below}", (count * f64::from(below)).round()))
}

/// Rounded down, so that what is meant for a frame never comes after it.
fn thousandths(number: f64) -> String {
    spelling::number((number * 1e3 + 1e-2).floor() / 1e3)
}

fn musical(count: &str, word: &str) -> String {
    let is_plural = count != "1" && !count.contains('/');
    format!("\"{count} {word}{}\"", if is_plural { "s" } else { "" })
}

impl Grid {
    fn counted_tempo(self) -> Option<Tempo> {
        self.tempo.filter(|_| self.unit == Unit::Bars)
    }

    /// The time that the ruler's marks are counted from.
    pub fn origin(self) -> f64 {
        self.counted_tempo().map_or(0.0, |tempo| tempo.start)
    }

    /// Seconds between marks that are at least this many pixels apart.
    fn spacing(self, unit: Unit, pixels: f64) -> f64 {
        let least = pixels * self.seconds_per_pixel;
        let frame = self.frames_per_second.recip();
        let tenfold = |first: f64| (0..12).map(move |power| first * 10_f64.powi(power));
        let decimal = |first: f64| tenfold(first).flat_map(|it| [it, 5.0 * it]).collect();
        let spacings: Vec<f64> = match (unit, self.tempo) {
            (Unit::Bars, Some(tempo)) => {
                let beats = [0.25, 0.5, 1.0].map(|share| share * tempo.beat());
                let bars = (0..30).map(|power| tempo.bar() * 2_f64.powi(power));
                beats.into_iter().chain(bars).collect()
            }
            (Unit::Frames, _) => decimal(frame),
            _ => decimal(0.01),
        };
        spacings
            .into_iter()
            .find(|it| *it >= least)
            .unwrap_or(least)
    }

    pub fn mark_spacing(self) -> f64 {
        self.spacing(self.unit, MARK_ROOM)
    }

    pub fn number_spacing(self) -> f64 {
        let spacing = self.spacing(self.unit, NUMBER_ROOM);
        spacing.max(self.counted_tempo().map_or(0.0, Tempo::beat))
    }

    /// A time on the lap's clock, as the ruler counts it. Bars and beats count from 1.
    pub fn label(self, time: f64) -> String {
        match (self.unit, self.tempo) {
            (Unit::Bars, Some(tempo)) => {
                let beats = ((time - tempo.start) / tempo.beat() + 1e-3).floor();
                let bar = beats.div_euclid(tempo.beats) + 1.0;
                format!("{bar}.{}", beats.rem_euclid(tempo.beats) + 1.0)
            }
            (Unit::Frames, _) => spelling::number((time * self.frames_per_second).round()),
            _ => spelling::number((time * 100.0).round() / 100.0),
        }
    }

    /// To a beat or a round time on the lap's clock if one is near, and else to a frame.
    pub fn snap(self, time: f64) -> f64 {
        if self.is_free {
            return nearest(time, 1e-3);
        }
        let is_near =
            |other: f64, pixels: f64| (other - time).abs() <= pixels * self.seconds_per_pixel;
        if let Some(tempo) = self.tempo {
            let spacing = self.spacing(Unit::Bars, 2.0 * MARK_ROOM);
            let beat = tempo.start + nearest(time - tempo.start, spacing);
            if self.unit == Unit::Bars || is_near(beat, BEAT_REACH) {
                return beat;
            }
        }
        let mark = nearest(time, self.spacing(self.unit, 2.0 * MARK_ROOM));
        let time = if is_near(mark, MARK_REACH) {
            mark
        } else {
            time
        };
        nearest(time, self.frames_per_second.recip())
    }

    /// The word that a time is written with, and its seconds. `None` if it is in seconds.
    pub fn musical_unit(self, written: Option<&Node>) -> Option<(&'static str, f64)> {
        match written?.as_text()? {
            text if text.contains("bar") => Some(("bar", self.tempo?.bar())),
            _ => Some(("beat", self.tempo?.beat())),
        }
    }

    /// Snaps seconds that count from `zero` on the lap's clock. What is written in beats or bars
    /// stays a round number of them.
    pub fn snap_like(self, written: Option<&Node>, seconds: f64, zero: f64) -> f64 {
        if self.musical_unit(written).is_some() && !self.is_free {
            return nearest(seconds, self.spacing(Unit::Bars, MARK_ROOM));
        }
        self.snap(zero + seconds) - zero
    }

    /// The reverse of `spell`.
    pub fn seconds(self, time: &str) -> Option<f64> {
        let node = Node::parse_text(time).ok()?;
        node.as_seconds(|text| self.tempo?.seconds(text))
    }

    /// Seconds as TOML, in the unit of what is `written`. With nothing there, a time that falls
    /// on the beats of a ruler in bars is written in those.
    pub fn spell(self, written: Option<&Node>, seconds: f64) -> String {
        if let Some((word, length)) = self.musical_unit(written) {
            let count = seconds / length;
            return musical(
                &exact_count(count).unwrap_or_else(|| thousandths(count)),
                word,
            );
        }
        if let Some(tempo) = self.counted_tempo()
            && written.is_none()
            && seconds.abs() > 1e-6
            && let Some(count) = exact_count(seconds / tempo.beat()).filter(|it| !it.contains('/'))
        {
            return musical(&count, "beat");
        }
        thousandths(seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALTZ: Grid = Grid {
        unit: Unit::Seconds,
        frames_per_second: 24.0,
        tempo: Some(Tempo {
            bpm: 100.0,
            beats: 3.0,
            start: 0.0,
        }),
        seconds_per_pixel: 0.02,
        is_free: false,
    };

    fn dragged(grid: Grid, written: &str, seconds: f64) -> String {
        let written = Node::parse_text(written).ok();
        grid.spell(
            written.as_ref(),
            grid.snap_like(written.as_ref(), seconds, 0.0),
        )
    }

    #[test]
    fn a_drag_snaps_and_keeps_the_unit_of_the_file() {
        assert_eq!(dragged(WALTZ, "5", 1.15), "1.2");
        assert_eq!(dragged(WALTZ, "5", 2.03), "2");
        assert_eq!(dragged(WALTZ, "5", 2.17), "2.166");
        assert_eq!(dragged(WALTZ, "'2 beats'", 0.62), "\"1 beat\"");
        assert_eq!(dragged(WALTZ, "'2 beats'", 1.45), "\"2.5 beats\"");
        assert_eq!(dragged(WALTZ, "'1 bar'", 2.45), "\"4/3 bar\"");
        assert_eq!(dragged(WALTZ, "'1 bar'", 3.55), "\"2 bars\"");
    }

    #[test]
    fn a_ruler_in_bars_counts_from_one_and_writes_new_times_in_beats() {
        let grid = Grid {
            unit: Unit::Bars,
            ..WALTZ
        };
        assert_eq!(
            [0.0, 1.2, 1.8].map(|time| grid.label(time)),
            ["1.1", "1.3", "2.1"]
        );
        assert_eq!(dragged(grid, "", 2.2), "\"4 beats\"");
        assert_eq!(dragged(grid, "5", 2.2), "2.4");
    }
}
