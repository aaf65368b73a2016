//! A value that follows signals, or is a sum.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::DVec4;

use super::track::Track;

/// The least and the most that each component can be.
pub type Extremes = [DVec4; 2];

/// A signal, as loading knows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Followed {
    pub name: Arc<str>,
    /// What it counts as while no show is playing.
    pub rest: DVec4,
    pub extremes: Extremes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Keys(Track),
    Signal(Followed),
    /// Keys that are read at the signal's value. A `range` is two of them.
    Mapped(Followed, Track),
}

impl Term {
    fn extremes(&self) -> Extremes {
        match self {
            Self::Keys(track) | Self::Mapped(_, track) => track.extremes(),
            Self::Signal(signal) => signal.extremes,
        }
    }
}

/// What is made of the terms' sum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Number,
    /// It keeps the first term's alpha.
    Color,
    /// It is on from a half up.
    Switch,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    /// At least one, before it is read.
    pub terms: Vec<Term>,
    pub finish: Finish,
    /// A signal may go anywhere, so the sum is kept within these.
    pub bounds: RangeInclusive<f64>,
}

impl Formula {
    /// `signal` gives a signal's value at this time.
    pub fn at(&self, time: f64, signal: impl Fn(&Followed) -> DVec4) -> DVec4 {
        let term = |term: &Term| match term {
            Term::Keys(track) => track.at(time),
            Term::Signal(followed) => signal(followed),
            Term::Mapped(followed, track) => track.at(signal(followed).x),
        };
        let first = term(&self.terms[0]);
        let sum = first + self.terms[1..].iter().map(term).sum::<DVec4>();
        match self.finish {
            Finish::Number => self.bounded(sum),
            Finish::Color => sum.with_w(first.w),
            Finish::Switch => sum.map(|number| f64::from(number >= 0.5)),
        }
    }

    fn bounded(&self, value: DVec4) -> DVec4 {
        value.map(|number| number.clamp(*self.bounds.start(), *self.bounds.end()))
    }

    pub fn extremes(&self) -> Extremes {
        [0, 1].map(|end| self.bounded(self.terms.iter().map(|term| term.extremes()[end]).sum()))
    }
}
