//! A model's metallic-roughness materials, and how things cover what is behind them.

use std::sync::Arc;

use glam::{Affine2, Vec3, Vec4};

use crate::asset::picture::Picture;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AlphaMode {
    #[default]
    Opaque,
    Mask,
    Transmit,
    Blend,
    Add,
}

impl AlphaMode {
    pub const ALL: [Self; 5] = [
        Self::Opaque,
        Self::Mask,
        Self::Transmit,
        Self::Blend,
        Self::Add,
    ];
    pub const NAMES: [&str; 5] = ["opaque", "mask", "transmit", "blend", "add"];

    /// Whether it is drawn before the lighting.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Opaque | Self::Mask)
    }

    /// Whether it is blended over the picture, and leaves no depth.
    pub fn is_translucent(self) -> bool {
        matches!(self, Self::Blend | Self::Add)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wrap {
    Repeat,
    Mirror,
    Clamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub wrap: [Wrap; 2],
    pub nearest: bool,
}

/// One texture of a material.
#[derive(Clone, Debug)]
pub struct Map {
    pub picture: Arc<Picture>,
    pub sampling: Sampling,
    /// Whether it is laid on by the mesh's second uvs.
    pub uses_uv1: bool,
    pub transform: Affine2,
}

#[derive(Debug)]
pub struct Material {
    pub name: String,
    pub color: Vec4,
    pub emissive: Vec3,
    pub metallic: f32,
    pub roughness: f32,
    pub normal_scale: f32,
    pub occlusion_strength: f32,
    pub alpha_mode: AlphaMode,
    pub alpha_cutoff: f32,
    pub two_sided: bool,
    pub unlit: bool,
    pub color_map: Option<Map>,
    pub metal_map: Option<Map>,
    pub normal_map: Option<Map>,
    pub occlusion_map: Option<Map>,
    pub emissive_map: Option<Map>,
}

impl Material {
    pub fn has_maps(&self) -> bool {
        let maps = [
            &self.color_map,
            &self.metal_map,
            &self.normal_map,
            &self.occlusion_map,
            &self.emissive_map,
        ];
        maps.iter().any(|map| map.is_some())
    }
}
