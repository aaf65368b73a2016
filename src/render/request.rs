//! All that a frame follows from, besides the simulations' past.

use glam::UVec2;

use super::drawings::Drawings;
use super::feedback::Tick;
use super::moment::Viewpoint;
use super::pointer::Visitor;
use crate::anim::{STEPS_PER_SECOND, Sources};
use crate::diagnostic::Result;
use crate::director::{Crossing, FramePlan, Playhead, Shot};
use crate::module::EntryPoint;
use crate::show::{Area, Live, Show, Stack};

/// How much a frame simulates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// The cells and particles that it may step for what is visible. Simulations that need more
    /// fall behind.
    /// `None` for as many as it takes.
    pub visible: Option<u64>,
    /// The same, for making the cues ready that can come next.
    pub ahead: u64,
    /// A seek replays this many times a field's `memory`.
    pub memory_factor: i64,
    /// The show is running in a window, where a field must never go blank.
    pub is_playing: bool,
}

impl Effort {
    pub const EXACT: Self = Self {
        visible: None,
        ahead: 0,
        memory_factor: 1,
        is_playing: false,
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
    pub live: &'a Live,
    pub plan: FramePlan,
    /// Of the output, with any black bars.
    pub size: UVec2,
    /// Scenes are drawn at this share of their size. Overlays are never drawn smaller.
    pub scale: f32,
    pub visitor: Visitor,
    pub effort: Effort,
    pub extent: Extent,
    pub channel: Option<Channel>,
    pub overlays: bool,
    /// How far the scene menu's filter has come in.
    pub menu: f64,
    /// With these, its scenes have been drawn already.
    pub drawings: Option<&'a Drawings>,
}

impl<'a> Request<'a> {
    /// The frame that follows from the files and the time alone.
    pub fn at(show: &'a Show, time: f64, size: UVec2) -> Self {
        let playhead = Playhead::at(&show.timeline, time);
        Self::of(show, playhead.plan(&show.timeline), size)
    }

    pub fn of(show: &'a Show, plan: FramePlan, size: UVec2) -> Self {
        Self {
            show,
            sources: Sources::none(),
            live: Live::none(),
            plan,
            size,
            scale: 1.0,
            visitor: Visitor::default(),
            effort: Effort::EXACT,
            extent: Extent::Visible,
            channel: None,
            overlays: true,
            menu: 0.0,
            drawings: None,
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

    /// An export's frame counts only if it falls on a step, so that its rate changes nothing.
    pub fn tick(&self) -> Tick {
        const ROUNDING: f64 = 1e-6;
        let steps = self.plan.from.run * STEPS_PER_SECOND;
        let step = (steps - ROUNDING).ceil();
        let is_live = self.effort.visible.is_some();
        Tick {
            step: step as i64,
            counts: self.drawings.is_none() && (is_live || step - steps < ROUNDING),
        }
    }

    /// Whether a transition or an overlay has a part in the picture.
    pub fn has_more_than_a_scene(&self) -> Result<bool> {
        let (shot, crossing) = self.visible();
        let of_cue = &self.show.loaded(shot.cue)?.overlays;
        let of_show = self.show.overlays_over(shot.cue)?;
        Ok(crossing.is_some() || !of_cue.passes.is_empty() || !of_show.passes.is_empty())
    }

    /// What blends a crossing's two sides.
    pub fn transition(&self, crossing: Crossing) -> &'a Stack {
        let written = self.show.transition(crossing.via);
        written.unwrap_or(&self.show.tools.cross_fade)
    }

    /// The output less its black bars.
    pub fn picture_size(&self) -> UVec2 {
        self.show.picture_size(self.size)
    }

    /// Where the picture lies in the output.
    pub fn picture_area(&self) -> Area {
        let picture = self.picture_size();
        let output = self.size.as_vec2();
        Area {
            corner: ((self.size - picture) / 2).as_vec2() / output,
            size: picture.as_vec2() / output,
        }
    }

    /// The pixels that scenes are drawn with.
    pub fn scene_size(&self) -> UVec2 {
        let scaled = self.picture_size().as_vec2() * self.scale;
        scaled.round().as_uvec2().max(UVec2::ONE)
    }

    /// How a cue sees its scene.
    pub fn viewpoint(&self, cue: usize) -> Result<Viewpoint> {
        let picture = self.picture_size();
        Ok(Viewpoint {
            camera: self.show.loaded(cue)?.camera,
            orbit: self.visitor.orbit,
            size: self.scene_size(),
            aspect: picture.x as f32 / picture.y as f32,
            frame: self.show.frame_in(picture, cue),
        })
    }

    /// How its simulations see it: the same from every shot, and at every render scale.
    pub fn set_viewpoint(&self, cue: usize) -> Result<Viewpoint> {
        let picture = self.picture_size();
        let first_shot = self.show.timeline.first_shot(cue);
        Ok(Viewpoint {
            camera: 0,
            size: picture,
            frame: self.show.frame_in(picture, first_shot),
            ..self.viewpoint(cue)?
        })
    }
}
