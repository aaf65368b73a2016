//! The suns' shadow maps, side by side in one atlas, drawn again only when something in them has
//! changed.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3};

use super::geometry::{self, GeometryPass};
use super::moment::{Moment, Viewpoint};
use super::prepare::Prepared;
use super::request::Extent;
use super::uniforms::Eye;
use crate::diagnostic::Result;
use crate::files::hash;
use crate::gpu::{Attachment, DEPTH, Recorder, Scope, Target};
use crate::show::LightKind;
use crate::show::camera::{Camera, Orbit, axes};

/// Texels along a side of one map.
pub const SIDE: u32 = 2048;
const TINY_SIDE: u32 = 16;

pub struct Sun {
    /// Its index among the scene's lights.
    pub light: usize,
    pub camera: Camera,
    pub softness: f32,
}

/// Each sun that casts shadows, looking at `target`.
pub fn suns(moment: &Moment<'_>, target: Vec3, usual_radius: impl Fn() -> f32) -> Vec<Sun> {
    let mut suns = Vec::new();
    for (index, light) in moment.scene.lights.iter().enumerate() {
        if let LightKind::Sun {
            direction,
            shadows: Some(shadows),
        } = &light.kind
        {
            let given_radius = moment.clock.number(&shadows.radius);
            let radius = if given_radius > 0.0 {
                given_radius
            } else {
                usual_radius()
            };
            suns.push(Sun {
                light: index,
                camera: sun_camera(moment.point(direction), target, radius),
                softness: moment.clock.number(&shadows.softness),
            });
        }
    }
    suns
}

/// It follows from where the camera starts, so that the map's texels keep their size.
pub fn usual_radius(moment: &Moment<'_>, viewpoint: Viewpoint) -> f32 {
    let untouched = Viewpoint {
        orbit: Orbit::default(),
        ..viewpoint
    };
    let first = Moment::new(moment.scene, moment.clock.sources.at(0.0), untouched).camera;
    1.5 * first
        .focus
        .max(first.orthographic * first.half_size.max_element())
}

fn sun_camera(direction: Vec3, target: Vec3, radius: f32) -> Camera {
    let forward = direction.normalize_or(Vec3::NEG_Y);
    let (right, up) = axes(forward, Vec3::Y);
    let half_side = 1.2 * radius;
    // Moving in strides of whole texels keeps edges from swimming, and lets a still map be kept.
    let stride = half_side / 8.0;
    let snapped = |axis: Vec3| axis * (target.dot(axis) / stride).round() * stride;
    let center = snapped(right) + snapped(up) + snapped(forward);
    let focus = 16.0 * half_side;
    let camera = Camera {
        position: center - forward * focus,
        focus,
        forward,
        right,
        up,
        far: 2.0 * focus,
        orthographic: 1.0,
        half_size: Vec2::splat(half_side),
        ..Camera::default()
    };
    camera.projected()
}

#[derive(Default)]
pub struct ShadowAtlas {
    maps: Option<Arc<Target>>,
    /// Stands for all that the maps show; `None` if that moves by itself.
    content: Option<u64>,
}

impl ShadowAtlas {
    /// `None` if there are no suns.
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        suns: &[Sun],
        things: &[Prepared<'_>],
        scope: &Scope<'_>,
        extent: Extent,
    ) -> Result<Option<&Target>> {
        if suns.is_empty() {
            *self = Self::default();
            return Ok(None);
        }
        let side = if extent == Extent::Visible {
            SIDE
        } else {
            TINY_SIDE
        };
        let size = UVec2::new(side * suns.len() as u32, side);
        let maps = match self.maps.take() {
            Some(maps) if maps.size() == size => maps,
            _ => {
                self.content = None;
                recorder.target(size, DEPTH, 1)
            }
        };
        let casters: Vec<&Prepared<'_>> = things
            .iter()
            .filter(|thing| thing.casts_shadows())
            .collect();
        let content = content(suns, &casters);
        if content.is_none() || content != self.content {
            for (index, sun) in (0..).zip(suns) {
                let origin = UVec2::new(index * side, 0);
                let into = Attachment {
                    depth: Some(maps.view().clone()),
                    clear_depth: index == 0,
                    viewport: Some([origin, UVec2::splat(side)]),
                    ..Attachment::default()
                };
                let eye = Eye {
                    camera: sun.camera,
                    size: Vec2::splat(side as f32),
                    origin: origin.as_vec2(),
                    casting: 1.0,
                };
                let pass = geometry::draw(
                    recorder,
                    GeometryPass::Shadow,
                    &eye,
                    into,
                    casters.clone(),
                    scope,
                )?;
                pass.close(recorder)?;
            }
        }
        self.content = content;
        Ok(Some(self.maps.insert(maps)))
    }
}

fn content(suns: &[Sun], casters: &[&Prepared<'_>]) -> Option<u64> {
    let silhouettes: Vec<u64> = casters
        .iter()
        .map(|caster| caster.silhouette)
        .collect::<Option<_>>()?;
    let matrices = suns
        .iter()
        .map(|sun| bytemuck::bytes_of(&sun.camera.clip_from_world));
    Some(hash(&(silhouettes, Vec::from_iter(matrices))))
}
