//! How a scene moves a model: the clips that it plays, and its own changes to nodes.

use glam::{Mat3, Mat4, Vec3};

use super::geometry::Transform;
use crate::anim::{Clock, Value};
use crate::asset::Model;
use crate::asset::model::{NodeEdit, Play};

#[derive(Debug)]
pub struct ClipScript {
    pub clip: usize,
    /// With none, it has always been playing.
    pub start: Option<f64>,
    pub speed: f64,
    pub loops: bool,
    pub weight: Value,
}

#[derive(Debug)]
pub struct NodeScript {
    pub node: usize,
    pub transform: Transform,
    /// With none, the file and its clips decide.
    pub visible: Option<Value>,
}

#[derive(Debug, Default)]
pub struct Motion {
    pub clips: Vec<ClipScript>,
    pub nodes: Vec<NodeScript>,
}

impl ClipScript {
    fn at(&self, model: &Model, clock: Clock<'_>) -> Play {
        let elapsed = clock.time - self.start.unwrap_or(0.0);
        let is_waiting = self.start.is_some() && elapsed < 0.0;
        // Backwards, it begins at its end.
        let first = if self.speed < 0.0 {
            f64::from(model.clips[self.clip].duration)
        } else {
            0.0
        };
        Play {
            clip: self.clip,
            time: if is_waiting {
                first
            } else {
                first + elapsed * self.speed
            },
            // Wrapped, the end from which it begins backwards would be its start.
            loops: self.loops && !is_waiting && (elapsed != 0.0 || self.speed >= 0.0),
            weight: clock.number(&self.weight),
            is_waiting,
        }
    }
}

impl NodeScript {
    fn at(&self, clock: Clock<'_>) -> NodeEdit {
        let matrix = self.transform.at(clock, Vec3::ZERO);
        NodeEdit {
            node: self.node,
            offset: matrix.w_axis.truncate(),
            inner: Mat4::from_mat3(Mat3::from_mat4(matrix)),
            visible: self.visible.as_ref().map(|switch| clock.is_on(switch)),
        }
    }
}

impl Motion {
    pub fn is_still(&self) -> bool {
        self.clips.is_empty() && self.nodes.is_empty()
    }

    pub fn plays(&self, model: &Model, clock: Clock<'_>) -> Vec<Play> {
        let clips = self.clips.iter();
        clips.map(|script| script.at(model, clock)).collect()
    }

    pub fn edits(&self, clock: Clock<'_>) -> Vec<NodeEdit> {
        self.nodes.iter().map(|script| script.at(clock)).collect()
    }

    /// Whether it ever turns a node inside out.
    pub fn may_mirror(&self, model: &Model) -> bool {
        self.clips.iter().any(|it| model.clips[it.clip].mirrors)
            || self.nodes.iter().any(|it| it.transform.may_mirror())
    }
}
