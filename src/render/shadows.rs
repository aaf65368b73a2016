//! The suns' shadow maps, side by side in one atlas, drawn again only when something in them has changed.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3};

use super::camera::{Camera, Orbit, axes};
use super::geometry::{self, Purpose, View};
use super::moment::Moment;
use super::prepare::Prepared;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, DEPTH, Recorder, Scope, Target};
use crate::show::LightKind;

pub const SIDE: u32 = 2048;

pub struct Sun {
    /// Its index among the scene's lights.
    pub light: usize,
    pub camera: Camera,
    pub softness: f32,
}

/// The view of each sun that casts shadows, round the camera's target.
pub fn suns(moment: &Moment<'_>) -> Vec<Sun> {
    let casting = moment
        .scene
        .lights
        .iter()
        .enumerate()
        .filter_map(|(light, each)| match &each.kind {
            LightKind::Sun {
                direction,
                shadows: Some([radius, softness]),
            } => Some((
                light,
                moment.point(direction),
                moment.number(radius),
                moment.number(softness),
            )),
            _ => None,
        });
    let usual = || {
        let first = Moment::new(moment.scene, 0.0, moment.size.as_uvec2(), Orbit::default()).camera;
        1.5 * first
            .focus
            .max(first.orthographic * first.half_size.max_element())
    };
    let view = |(light, direction, radius, softness): (usize, Vec3, f32, f32)| {
        let (forward, half) = (
            direction.normalize_or(Vec3::NEG_Y),
            1.2 * if radius > 0.0 { radius } else { usual() },
        );
        let ((right, up), target) = (
            axes(forward, Vec3::Y),
            moment.point(&moment.scene.camera.target),
        );
        // Moving in strides of whole texels keeps edges from swimming, and lets a still map be kept.
        let stride = half / 8.0;
        let center: Vec3 = [right, up, forward]
            .into_iter()
            .map(|axis| axis * (target.dot(axis) / stride).round() * stride)
            .sum();
        let focus = 16.0 * half;
        let camera = Camera {
            position: center - forward * focus,
            focus,
            forward,
            right,
            up,
            far: 2.0 * focus,
            orthographic: 1.0,
            half_size: Vec2::splat(half),
            ..Camera::default()
        };
        Sun {
            light,
            camera: camera.projected(),
            softness,
        }
    };
    casting.map(view).collect()
}

#[derive(Default)]
pub struct Shadows {
    atlas: Option<Arc<Target>>,
    /// Stands for all that the atlas shows; `None` if that moves by itself.
    content: Option<u64>,
}

impl Shadows {
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        suns: &[Sun],
        things: &[Prepared<'_>],
        scope: &Scope<'_>,
    ) -> Result<Option<&Target>> {
        if suns.is_empty() {
            *self = Self::default();
            return Ok(None);
        }
        let casters: Vec<&Prepared<'_>> = things.iter().filter(|thing| thing.casts).collect();
        let views: Vec<[u32; 16]> = suns
            .iter()
            .map(|sun| bytemuck::cast(sun.camera.clip_from_world))
            .collect();
        let content = casters
            .iter()
            .map(|caster| caster.shape)
            .collect::<Option<Vec<u64>>>()
            .map(|shapes| crate::files::hash(&(shapes, views)));
        let side = if recorder.rehearsing { 16 } else { SIDE };
        let size = UVec2::new(side * suns.len() as u32, side);
        let atlas = self
            .atlas
            .take()
            .filter(|atlas| atlas.size() == size)
            .unwrap_or_else(|| recorder.target(size, DEPTH, 1));
        if content.is_none() || content != self.content {
            for (index, sun) in (0..).zip(suns) {
                let (origin, size) = (UVec2::new(index * side, 0), UVec2::splat(side));
                let into = Attachment {
                    depth: Some(atlas.view()),
                    clear_depth: index == 0,
                    viewport: Some([origin, size]),
                    ..Attachment::default()
                };
                let view = View {
                    camera: sun.camera,
                    size: size.as_vec2(),
                    origin: origin.as_vec2(),
                    casting: 1.0,
                };
                geometry::draw(
                    recorder,
                    Purpose::Shadow,
                    &view,
                    &into,
                    casters.clone(),
                    scope,
                    Vec::new(),
                )?;
            }
        }
        self.content = content;
        Ok(Some(self.atlas.insert(atlas)))
    }
}
