//! The structs that Rust fills in for `shaders/engine/`. Each has its name there, less `Uniform`.
//!
//! A test holds their members' names and offsets against the WGSL.

use encase::ShaderType;
use glam::{IVec2, Mat4, UVec2, Vec2, Vec3, Vec4};
use strum::EnumCount;

use crate::asset::model::MapKind;
use crate::limits;
use crate::show::Area;
use crate::show::camera::Camera;

#[derive(Clone, Copy, Debug, Default, ShaderType)]
pub struct StoredPointer {
    pub uv: Vec2,
    pub previous_uv: Vec2,
    pub ray_origin: Vec3,
    pub down: u32,
    pub ray_direction: Vec3,
}

#[derive(Debug, Default, ShaderType)]
pub struct MomentUniform {
    pub camera: Camera,
    pub size: Vec2,
    pub time: f32,
    pub step: f32,
    pub framed_corner: Vec2,
    pub framed_size: Vec2,
    pub background: Vec3,
    pub pointer_count: u32,
    pub pointers: [StoredPointer; limits::POINTERS],
}

/// What geometry is drawn from: a view's camera, or a light.
#[derive(Debug, Default, ShaderType)]
pub struct Eye {
    pub camera: Camera,
    pub size: Vec2,
    /// The corner of the viewport within the target, in pixels.
    pub origin: Vec2,
    /// 1 if it is a light's, for a shadow map, and otherwise 0.
    pub casting: f32,
    /// 1 once the glass has been drawn, and otherwise 0.
    pub is_after_glass: u32,
}

#[derive(Clone, Copy, Debug, Default, ShaderType)]
pub struct ObjectUniform {
    /// An instance or particle stands at `outer × its own matrix × inner`; anything else at
    /// `outer`.
    pub outer: Mat4,
    pub inner: Mat4,
    /// Places a model's part within the object.
    pub part: Mat4,
    pub probe: f32,
    pub cutoff: f32,
    pub softness: f32,
    pub id: u32,
    pub first_matrix: u32,
    pub first_weight: u32,
    pub morph_count: u32,
    pub more_weight_count: u32,
    pub instance_count: u32,
}

/// Takes a mesh's uv to a map's. The last of `u` is 1 for the second uvs.
#[derive(Clone, Copy, Debug, Default, ShaderType)]
pub struct MapRows {
    pub u: Vec4,
    pub v: Vec4,
}

#[derive(Debug, Default, ShaderType)]
pub struct MaterialUniform {
    pub color: Vec4,
    pub emissive: Vec3,
    pub metallic: f32,
    pub roughness: f32,
    pub normal_scale: f32,
    pub occlusion_strength: f32,
    pub ior: f32,
    pub specular_color: Vec3,
    pub specular: f32,
    pub attenuation_color: Vec3,
    pub attenuation_distance: f32,
    pub sheen_color: Vec3,
    pub sheen_roughness: f32,
    pub transmission: f32,
    pub thickness: f32,
    pub dispersion: f32,
    pub clearcoat: f32,
    pub clearcoat_roughness: f32,
    pub clearcoat_normal_scale: f32,
    pub iridescence: f32,
    pub iridescence_ior: f32,
    pub thinnest_film: f32,
    pub thickest_film: f32,
    pub anisotropy: f32,
    pub anisotropy_rotation: f32,
    pub maps: [MapRows; MapKind::COUNT],
}

#[derive(Clone, Copy, Debug, Default, ShaderType)]
pub struct Lamp {
    pub direction: Vec3,
    pub range: f32,
    pub color: Vec3,
    pub shadow_map: i32,
    pub position: Vec3,
    pub shadow_offset: f32,
    pub cone: Vec2,
}

impl Lamp {
    pub const DARK: Self = Self {
        direction: Vec3::NEG_Y,
        range: 0.0,
        color: Vec3::ZERO,
        shadow_map: -1,
        position: Vec3::ZERO,
        shadow_offset: 0.0,
        cone: Vec2::Y,
    };
}

#[derive(Clone, Copy, Debug, Default, ShaderType)]
pub struct ShadowMap {
    pub light_from_world: Mat4,
    /// For each, its middle in xy and half its side in z.
    pub cascades: [Vec4; limits::CASCADES],
    pub face_count: u32,
    pub first_tile: u32,
    /// 0 for a sun, and 1 for a point or a spot.
    pub perspective: f32,
    pub depth_scale: f32,
    pub softness: f32,
    pub light_radius: f32,
    pub glass_distance: f32,
}

#[derive(Debug, ShaderType)]
pub struct Lights {
    pub ambient_above: Vec3,
    pub environment_intensity: f32,
    pub ambient_below: Vec3,
    pub environment_exposure: f32,
    pub environment_levels: f32,
    pub environment_turns: f32,
    pub pattern_turn: f32,
    pub shadow_maps: [ShadowMap; limits::LIGHTS],
    /// The last is always black, and stands for every index past the end.
    pub lamps: [Lamp; limits::LIGHTS + 1],
}

impl Default for Lights {
    fn default() -> Self {
        Self {
            ambient_above: Vec3::ZERO,
            environment_intensity: 0.0,
            ambient_below: Vec3::ZERO,
            environment_exposure: 0.0,
            environment_levels: 0.0,
            environment_turns: 0.0,
            pattern_turn: 0.0,
            shadow_maps: Default::default(),
            lamps: [Lamp::DARK; limits::LIGHTS + 1],
        }
    }
}

/// A field's cells.
#[derive(Clone, Copy, Debug, Default, ShaderType)]
pub struct Grid {
    pub origin: Vec3,
    pub along_u: Vec3,
    pub along_v: Vec3,
    pub count: IVec2,
    pub cell_size: Vec2,
    pub back: f32,
    pub path_count: u32,
    /// Each has its start in xy, and its way in zw.
    pub paths: [Vec4; limits::POINTERS],
}

/// A run of a system's particles.
#[derive(Debug, Default, ShaderType)]
pub struct Births {
    pub first_id: u32,
    pub first_slot: u32,
    pub length: u32,
    pub count: u32,
    pub lifetime: Vec2,
    pub size: Vec2,
    pub surplus: f32,
    pub per_step: f32,
    pub back: f32,
    pub index_bits: u32,
}

#[derive(Debug, Default, ShaderType)]
pub struct CrossingUniform {
    pub to_camera: Camera,
    pub scene_size: Vec2,
    pub draft_size: Vec2,
    pub progress: f32,
}

#[derive(Debug, Default, ShaderType)]
pub struct Copying {
    pub corner: Vec2,
    pub size: Vec2,
    pub factor: i32,
    pub count: f32,
}

impl Copying {
    /// For a picture that goes to this area of a target of this size.
    pub fn within(area: Area, size: UVec2) -> Self {
        Self {
            corner: (area.corner * size.as_vec2()).round(),
            size: (area.size * size.as_vec2()).round(),
            ..Self::default()
        }
    }
}

#[derive(Debug, Default, ShaderType)]
pub struct Occluding {
    pub radius: f32,
    pub strength: f32,
    pub pattern_turn: f32,
}

/// One level of a prefiltered environment.
#[derive(Debug, Default, ShaderType)]
pub struct LevelUniform {
    pub size: Vec2,
    pub roughness: f32,
    pub samples: u32,
}
