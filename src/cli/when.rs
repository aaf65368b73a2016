//! A time on the command line, which may need the show to be worked out.

use std::str::FromStr;

use super::arguments::seconds;
use super::output::misused;
use crate::director::Timeline;
use crate::limits;
use crate::show::Show;

#[derive(Clone, Debug)]
pub enum When {
    Seconds(f64),
    /// Beats, bars, or the name of a cue.
    Words(String),
}

impl FromStr for When {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse::<f64>() {
            Ok(_) => seconds(text).map(Self::Seconds),
            Err(_) => Ok(Self::Words(text.into())),
        }
    }
}

impl When {
    /// From the start of the first lap, or of the second. Words that mean nothing in this show end
    /// the program, as any wrong usage does.
    pub fn seconds_in(&self, show: &Show, is_second_lap: bool) -> f64 {
        let words = match self {
            Self::Seconds(seconds) => return *seconds,
            Self::Words(words) => words,
        };
        let time = match show.tempo.and_then(|tempo| tempo.seconds(words)) {
            Some(time) => time,
            None => start_of(cue_named(words, show), &show.timeline, is_second_lap),
        };
        if !(0.0..=limits::SECONDS).contains(&time) {
            misused(&format!(
                "`{words}` is not on this lap; --route can play any cue"
            ));
        }
        time
    }
}

fn cue_named(name: &str, show: &Show) -> usize {
    show.cue_names.find(name).unwrap_or_else(|error| {
        let usual = "a time is seconds, a cue's name or, with a `tempo`, such as '2 bars'";
        let hint = error.hint.as_deref().unwrap_or(usual);
        misused(&format!("{}; {hint}", error.message))
    })
}

/// Below 0 if the lap does not have it.
fn start_of(cue: usize, timeline: &Timeline, is_second_lap: bool) -> f64 {
    if !timeline.is_on_lap(cue) {
        return f64::NEG_INFINITY;
    }
    let played_only_once = match timeline.later_lap() {
        Some(later) if is_second_lap => timeline.lap() - later,
        _ => 0.0,
    };
    // The two sums of the same times may differ in their last digits.
    let start = timeline.start(cue) - played_only_once;
    if start.abs() < 1e-9 { 0.0 } else { start }
}
