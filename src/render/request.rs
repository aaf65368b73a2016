//! All that a frame follows from, besides the simulations' past.

use glam::{UVec2, Vec2};

use super::camera::Orbit;
use crate::anim::Sources;
use crate::director::{Crossing, FramePlan, Playhead, Shot};
use crate::module::EntryPoint;
use crate::show::Show;

/// What somebody at the window is doing to the show. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Visitor {
    pub orbit: Orbit,
    pub pointer: Vec2,
    pub down: bool,
    /// How far `pointer` replaces the scripted one.
    pub weight: f32,
}

/// How much a frame simulates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// The cells and particles that it may step for what is visible. Simulations that need more
    /// fall behind.
    /// `None` for as many as it takes.
    pub visible: Option<u64>,
    /// The same, for making the next cue ready.
    pub ahead: u64,
    /// A seek replays this many times a field's `memory`.
    pub memory_factor: i64,
}

impl Effort {
    pub const EXACT: Self = Self {
        visible: None,
        ahead: 0,
        memory_factor: 1,
    };
    /// One step, and no catching up.
    pub const LEAST: Self = Self {
        visible: Some(0),
        ..Self::EXACT
    };
}

/// What can be shown in place of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    /// A channel of the G-buffer, by its entry point in `engine/inspect.wgsl`. The show must have
    /// been loaded with all channels.
    Stored(EntryPoint),
    Field(usize),
}

impl Channel {
    const STORED: [EntryPoint; 5] = [
        EntryPoint::Albedo,
        EntryPoint::Normal,
        EntryPoint::Depth,
        EntryPoint::Outline,
        EntryPoint::Mask,
    ];

    /// Each channel of the G-buffer, with its name.
    pub fn stored() -> impl Iterator<Item = (&'static str, Self)> {
        Self::STORED
            .into_iter()
            .map(|entry_point| (entry_point.into(), Self::Stored(entry_point)))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::stored()
            .find(|(known, _)| *known == name)
            .map(|(_, channel)| channel)
    }
}

/// How much of a show a frame draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    /// What can be seen.
    Visible,
    /// Also what is hidden, out of view or faded out, with tiny shadow maps. This reaches every
    /// pipeline.
    Everything,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub show: &'a Show,
    pub sources: &'a Sources,
    pub plan: FramePlan,
    pub size: UVec2,
    pub visitor: Visitor,
    pub effort: Effort,
    pub extent: Extent,
    pub channel: Option<Channel>,
    pub overlays: bool,
    /// How far the scene menu's filter has come in.
    pub menu: f64,
}

impl<'a> Request<'a> {
    /// The frame that follows from the files and the time alone.
    pub fn at(show: &'a Show, time: f64, size: UVec2) -> Self {
        Self {
            show,
            sources: Sources::none(),
            plan: Playhead::at(&show.timeline, time).plan(&show.timeline),
            size,
            visitor: Visitor::default(),
            effort: Effort::EXACT,
            extent: Extent::Visible,
            channel: None,
            overlays: true,
            menu: 0.0,
        }
    }

    /// The shot to draw, and the crossing to blend it with another. At either end of a transition
    /// exactly one side shows.
    pub fn visible(&self) -> (Shot, Option<Crossing>) {
        match self.plan.crossing {
            Some(crossing) if crossing.progress <= 0.0 || self.channel.is_some() => {
                (self.plan.from, None)
            }
            Some(crossing) if crossing.progress >= 1.0 => (crossing.to, None),
            crossing => (self.plan.from, crossing),
        }
    }

    pub fn visible_shots(&self) -> impl Iterator<Item = Shot> + use<> {
        let (shot, crossing) = self.visible();
        std::iter::once(shot).chain(crossing.map(|crossing| crossing.to))
    }
}
