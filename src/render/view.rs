//! A look at a set: a camera, a size, and what is kept of it from frame to frame.

use super::moment::{Framing, Moment};
use super::request::Visitor;
use super::shadows::ShadowAtlas;
use crate::anim::Clock;
use crate::show::Scene;

pub struct View {
    pub framing: Framing,
    pub shadows: ShadowAtlas,
}

impl View {
    pub fn new(framing: Framing) -> Self {
        Self {
            framing,
            shadows: ShadowAtlas::default(),
        }
    }

    /// A scene as this view sees it.
    pub fn moment<'a>(&self, scene: &'a Scene, clock: Clock<'a>, visitor: Visitor) -> Moment<'a> {
        let mut moment = Moment::new(scene, clock, self.framing);
        moment.pointer = moment.pointer.moved_by(visitor);
        moment
    }
}
