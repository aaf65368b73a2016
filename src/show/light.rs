//! A scene's lights, and each as it shines at a moment.

use glam::Vec3;

use super::object::Object;
use super::world::World;
use crate::anim::{Anchor, Clock, Value};
use crate::asset::model::{Lamp, LampKind};

/// How a shadow's edge is blurred. Each is slower than the one before, and can do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ShadowFilter {
    /// By one texel.
    Plain,
    /// By up to `MOST_SPREAD` texels.
    Spread,
    /// By any amount, which may grow with distance.
    Soft,
}

#[derive(Clone, Debug)]
pub struct Shadows {
    pub filter: ShadowFilter,
    pub softness: Value,
    /// These two are a sun's.
    pub radius: Value,
    /// `None` until it has been settled from the cameras.
    pub cascades: Option<u32>,
}

impl Shadows {
    /// Nine taps that lie further apart than this many texels show as separate copies.
    pub const MOST_SPREAD: f64 = 2.0;
    /// Each cascade is this many times narrower than the one before.
    pub const CASCADE_RATIO: f32 = 4.0;
}

#[derive(Clone, Debug)]
pub struct Cone {
    pub direction: Value,
    pub angle: Value,
    pub softness: Value,
}

#[derive(Clone, Debug)]
pub enum LightKind {
    Sun {
        direction: Value,
    },
    /// A spot has a cone, and a point has none.
    Local {
        position: Value,
        range: Value,
        cone: Option<Cone>,
    },
    /// The light at a node of a model.
    OfModel {
        anchor: Anchor,
        lamp: Lamp,
    },
    /// With no `ground`, it is the same from all sides.
    Ambient {
        ground: Option<Value>,
    },
}

#[derive(Clone, Debug)]
pub struct Light {
    pub color: Value,
    pub intensity: Value,
    pub size: Value,
    pub shadows: Option<Shadows>,
    pub kind: LightKind,
}

/// A sun, point or spot at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Shine {
    pub kind: LampKind,
    /// With the intensity.
    pub color: Vec3,
    pub position: Vec3,
    /// A unit vector, the way that the light travels.
    pub direction: Vec3,
    pub range: f32,
    /// Radians from a spot's axis to where it begins to fade, and to its edge.
    pub inner_angle: f32,
    pub outer_angle: f32,
    /// A lamp's radius, or the tangent of half a sun's angle.
    pub radius: f32,
}

impl Light {
    /// `None` for an ambient light.
    pub fn lamp_kind(&self) -> Option<LampKind> {
        match &self.kind {
            LightKind::Sun { .. } => Some(LampKind::Sun),
            LightKind::Local { cone: None, .. } => Some(LampKind::Point),
            LightKind::Local { .. } => Some(LampKind::Spot),
            LightKind::OfModel { lamp, .. } => Some(lamp.kind),
            LightKind::Ambient { .. } => None,
        }
    }

    pub fn cascades(&self) -> u32 {
        let settled = self.shadows.as_ref().and_then(|shadows| shadows.cascades);
        settled.unwrap_or(1)
    }

    /// How many of the atlas's tiles it takes.
    pub fn shadow_tiles(&self) -> u32 {
        match (&self.shadows, self.lamp_kind()) {
            (Some(_), Some(LampKind::Sun)) => 4 * self.cascades(),
            (Some(_), Some(LampKind::Point)) => 6,
            (Some(_), Some(LampKind::Spot)) => 1,
            _ => 0,
        }
    }

    /// `None` for an ambient light. `visible` says whether each object shows.
    pub(super) fn at(
        &self,
        objects: &[Object],
        world: &World,
        visible: &[bool],
        clock: Clock<'_>,
    ) -> Option<Shine> {
        let kind = self.lamp_kind()?;
        let half_size = clock.number(&self.size) / 2.0;
        let mut shine = Shine {
            kind,
            color: clock.vector(&self.color) * clock.number(&self.intensity),
            position: Vec3::ZERO,
            direction: Vec3::NEG_Y,
            range: 0.0,
            inner_angle: 0.0,
            outer_angle: 0.0,
            radius: match kind {
                LampKind::Sun => half_size.min(45.0).to_radians().tan(),
                _ => half_size,
            },
        };
        let point = |value: &Value| world.point(objects, value, clock);
        match &self.kind {
            LightKind::Sun { direction } => shine.direction = point(direction),
            LightKind::Local {
                position,
                range,
                cone,
            } => {
                shine.position = point(position);
                shine.range = clock.number(range);
                if let Some(cone) = cone {
                    shine.direction = point(&cone.direction);
                    shine.outer_angle = clock.number(&cone.angle).to_radians();
                    shine.inner_angle = shine.outer_angle * (1.0 - clock.number(&cone.softness));
                }
            }
            LightKind::OfModel { anchor, lamp } => {
                shine.take_from_model(world, *anchor, lamp);
                shine.color *= f32::from(visible[anchor.object] && !world.hides(*anchor));
            }
            LightKind::Ambient { .. } => {}
        }
        shine.direction = shine.direction.normalize_or(Vec3::NEG_Y);
        Some(shine)
    }
}

impl Shine {
    fn take_from_model(&mut self, world: &World, anchor: Anchor, lamp: &Lamp) {
        let Some(pose) = world.pose(anchor.object) else {
            return;
        };
        let matrix = world.matrix(anchor);
        self.position = matrix.w_axis.truncate();
        self.direction = -matrix.z_axis.truncate();
        self.color *= pose.read(lamp.color).truncate() * pose.number(lamp.intensity);
        self.range = pose.number(lamp.range);
        self.inner_angle = pose.number(lamp.inner_angle);
        self.outer_angle = pose.number(lamp.outer_angle);
        // A model that the scene scales keeps its look.
        if self.kind != LampKind::Sun {
            let scale = world[anchor.object].determinant().abs().cbrt();
            self.color *= scale * scale;
            self.range *= scale;
        }
    }
}
