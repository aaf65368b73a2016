//! A time on the command line, which may need the show to be worked out.

use std::str::FromStr;

use super::arguments::seconds;
use super::output::misused;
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
    /// Words that mean nothing in this show end the program, as any wrong usage does.
    pub fn seconds_in(&self, show: &Show) -> f64 {
        match self {
            Self::Seconds(seconds) => *seconds,
            Self::Words(words) => meant_by(words, show).unwrap_or_else(|cause| misused(&cause)),
        }
    }
}

fn meant_by(words: &str, show: &Show) -> Result<f64, String> {
    if let Some(time) = show.tempo.and_then(|tempo| tempo.seconds(words)) {
        let is_possible = (0.0..=limits::SECONDS).contains(&time);
        return is_possible
            .then_some(time)
            .ok_or_else(|| format!("`{words}` is not from 0 to {} s", limits::SECONDS));
    }
    let cue = show.cue_names.find(words).map_err(|error| {
        let usual = "a time is seconds, a cue's name or, with a `tempo`, such as '2 bars'";
        format!(
            "{}; {}",
            error.message,
            error.hint.as_deref().unwrap_or(usual)
        )
    })?;
    if !show.timeline.is_on_lap(cue) {
        return Err(format!("`{words}` is not on the lap; --route can play it"));
    }
    Ok(show.timeline.start(cue))
}
