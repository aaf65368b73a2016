//! The cameras through which lights draw their shadows, and where each lies in the atlas.
//!
//! The atlas is counted in tiles. A map of a point or a spot is one tile, and a sun's is a block of
//! four. `engine/shadows.wgsl` finds them by the same rules.

use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};

use super::moment::{Moment, Viewpoint};
use super::uniforms::ShadowMap;
use crate::asset::model::LampKind;
use crate::show::camera::{Camera, Orbit, axes};
use crate::show::{Light, Shadows, Shine};

/// Texels along a side of a tile.
pub const TILE_SIDE: u32 = 1024;
const BLOCKS_IN_A_ROW: u32 = 4;
/// A lamp's light keeps within this share of its map, which leaves a border for the blur.
const LIT_SHARE: f32 = 0.88;
/// Nothing nearer to a lamp than this casts a shadow.
const NEAR: f32 = 1e-3;
const WIDEST_SPOT_DEGREES: f32 = 80.0;

/// What a view's suns aim their maps at.
#[derive(Clone, Copy)]
pub struct Aim {
    pub eye: Vec3,
    pub target: Vec3,
}

/// One camera of a light.
pub struct Map {
    pub camera: Camera,
    /// In tiles.
    pub corner: UVec2,
    pub side: u32,
}

/// A light that casts shadows.
pub struct Caster {
    /// Its index among the scene's lights.
    pub light: usize,
    /// A sun's cascades from the widest, a point's six faces, or a spot's one.
    pub maps: Vec<Map>,
    pub uniform: ShadowMap,
    /// How far a point is lifted off its surface: for a lamp, at a distance of 1.
    pub offset: f32,
}

/// `shines` has each of the scene's lights but the ambient ones. Suns come first, so their blocks
/// are aligned. `usual_radius` is how far a sun's shadows reach unless it says.
pub fn casters(
    moment: &Moment<'_>,
    shines: &[Shine],
    aim: Aim,
    usual_radius: impl Fn() -> f32,
) -> Vec<Caster> {
    let mut casters = Vec::new();
    let mut first_tile = 0;
    for (index, (light, shine)) in moment.scene.lights.iter().zip(shines).enumerate() {
        let Some(shadows) = &light.shadows else {
            continue;
        };
        let mut radius = moment.clock.number(&shadows.radius);
        if radius <= 0.0 && shine.kind == LampKind::Sun {
            radius = usual_radius();
        }
        let cameras = cameras(light, shine, aim, radius);
        let softness = moment.clock.number(&shadows.softness);
        casters.push(Caster::new(index, shine, &cameras, first_tile, softness));
        first_tile += light.shadow_tiles();
    }
    casters
}

impl Caster {
    fn new(
        light: usize,
        shine: &Shine,
        cameras: &[Camera],
        first_tile: u32,
        softness: f32,
    ) -> Self {
        let side = if shine.kind == LampKind::Sun { 2 } else { 1 };
        let map = |(index, camera): (u32, &Camera)| Map {
            camera: *camera,
            corner: corner_of(first_tile + index * side * side),
            side,
        };
        // As far as the furthest tap reaches, so that a face at any angle to the light stays clear
        // of itself. Wider blurs follow the face's slope instead.
        let texels = 1.3 * (softness.min(Shadows::MOST_SPREAD as f32) + 1.0);
        Self {
            light,
            maps: (0..).zip(cameras).map(map).collect(),
            uniform: ShadowMap {
                first_tile,
                softness,
                light_radius: shine.radius,
                ..projection(shine, cameras)
            },
            offset: texels * 2.0 * cameras[0].half_size.x / (side * TILE_SIDE) as f32,
        }
    }
}

fn corner_of(tile: u32) -> UVec2 {
    let block = tile / 4;
    let of_block = UVec2::new(block % BLOCKS_IN_A_ROW, block / BLOCKS_IN_A_ROW);
    2 * of_block + UVec2::new(tile % 2, tile / 2 % 2)
}

/// The size of the atlas, in tiles.
pub fn atlas_tiles(casters: &[Caster]) -> UVec2 {
    let maps = casters.iter().flat_map(|caster| &caster.maps);
    maps.map(|map| map.corner + map.side)
        .fold(UVec2::ONE, UVec2::max)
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

fn cameras(light: &Light, shine: &Shine, aim: Aim, radius: f32) -> Vec<Camera> {
    let distance = shine.position.distance(aim.target).max(NEAR);
    let lamp = |forward: Vec3, (right, up): (Vec3, Vec3), tangent: f32| {
        let camera = Camera {
            position: shine.position,
            focus: distance,
            forward,
            right,
            up,
            near: NEAR,
            // So far that the stored depth is `NEAR` over the true one.
            far: 1e12,
            half_size: Vec2::splat(tangent / LIT_SHARE),
            ..Camera::default()
        };
        camera.projected()
    };
    match shine.kind {
        LampKind::Sun => cascades(shine.direction, aim, radius, light.cascades()),
        LampKind::Spot => {
            let angle = shine
                .outer_angle
                .clamp(1e-3, WIDEST_SPOT_DEGREES.to_radians());
            vec![lamp(
                shine.direction,
                axes(shine.direction, Vec3::Y),
                angle.tan(),
            )]
        }
        LampKind::Point => {
            let face = |face: usize| {
                let [along, right, up] = [0, 1, 2].map(|next| Vec3::AXES[(face / 2 + next) % 3]);
                let sign = if face.is_multiple_of(2) { 1.0 } else { -1.0 };
                lamp(along * sign, (-right * sign, up), 1.0)
            };
            (0..6).map(face).collect()
        }
    }
}

/// They all measure depth from one plane. The widest lies round the target, and those too narrow to
/// reach from the eye to the target keep to the eye.
fn cascades(forward: Vec3, aim: Aim, radius: f32, count: u32) -> Vec<Camera> {
    let (right, up) = axes(forward, Vec3::Y);
    let widest = 1.2 * radius;
    // Moving in strides of whole texels keeps edges from swimming, and lets a still map be kept.
    let snapped = |point: Vec3, axis: Vec3, half_side: f32| {
        let stride = half_side / 8.0;
        axis * (point.dot(axis) / stride).round() * stride
    };
    let focus = 16.0 * widest;
    let start = snapped(aim.target, forward, widest) - forward * focus;
    let cascade = |index: u32| {
        let half_side = widest / Shadows::CASCADE_RATIO.powi(index as i32);
        let center = match index {
            0 => aim.target,
            _ => aim.eye.move_towards(aim.target, 0.6 * half_side),
        };
        let camera = Camera {
            position: start + snapped(center, right, half_side) + snapped(center, up, half_side),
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
    };
    (0..count).map(cascade).collect()
}

/// How a point of the world finds its place in a light's maps.
fn projection(shine: &Shine, cameras: &[Camera]) -> ShadowMap {
    let first = &cameras[0];
    let own_axes = match shine.kind {
        LampKind::Point => Vec3::AXES,
        _ => [first.right, first.up, first.forward],
    };
    let [x, y, z] = own_axes.map(|axis| axis.extend(-axis.dot(first.position)));
    let light_from_world = Mat4::from_cols(x, y, z, Vec4::W).transpose();
    let mut uniform = ShadowMap {
        light_from_world,
        face_count: if shine.kind == LampKind::Point { 6 } else { 1 },
        perspective: 1.0,
        depth_scale: NEAR,
        ..ShadowMap::default()
    };
    uniform.cascades[0].z = first.half_size.x;
    if shine.kind == LampKind::Sun {
        uniform.perspective = 0.0;
        uniform.depth_scale = 1.0 / first.far;
        for (cascade, camera) in uniform.cascades.iter_mut().zip(cameras).skip(1) {
            let center = light_from_world.transform_point3(camera.position);
            *cascade = center.with_z(camera.half_size.x).extend(0.0);
        }
    }
    uniform
}
