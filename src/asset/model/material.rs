//! A model's materials, and how things cover what is behind them.

use std::sync::Arc;

use strum::{Display, EnumCount};

use super::property::Property;
use crate::asset::picture::Picture;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AlphaMode {
    #[default]
    Opaque,
    Mask,
    Transmit,
    Blend,
    Add,
    /// No file writes this: a part is glass because its material has `transmission`.
    Glass,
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
pub enum Filter {
    Nearest,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub wrap: [Wrap; 2],
    /// Where a texel is larger than a pixel, and where it is smaller.
    pub enlarged: Filter,
    pub shrunk: Filter,
    /// Between the smaller levels; `None` if those are not used.
    pub levels: Option<Filter>,
}

impl Sampling {
    pub fn with(filter: Filter, wrap: [Wrap; 2]) -> Self {
        Self {
            wrap,
            enlarged: filter,
            shrunk: filter,
            levels: Some(filter),
        }
    }
}

/// What a texture is for. The order is that of `maps` in `engine/model.wgsl`, and of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumCount)]
#[strum(serialize_all = "snake_case")]
pub enum MapKind {
    Color,
    Metal,
    Normal,
    Occlusion,
    Emissive,
    Gloss,
    Transmission,
    Thickness,
    Clearcoat,
    SheenColor,
    Iridescence,
    Anisotropy,
    Specular,
    SpecularColor,
    ClearcoatRoughness,
    ClearcoatNormal,
    SheenRoughness,
    IridescenceThickness,
}

/// One texture of a material.
#[derive(Clone, Debug)]
pub struct Map {
    pub kind: MapKind,
    pub picture: Arc<Picture>,
    pub sampling: Sampling,
    /// The number of the mesh's uvs that lay it on.
    pub uv_set: usize,
    pub offset: Property,
    pub rotation: Property,
    pub scale: Property,
}

/// Its numbers mean what glTF's and its extensions' factors do.
#[derive(Debug, Default)]
pub struct Material {
    pub name: String,
    pub alpha_mode: AlphaMode,
    pub two_sided: bool,
    pub unlit: bool,
    /// It is of the specular-glossiness kind, so `roughness` holds its glossiness.
    pub is_glossy: bool,
    pub maps: Vec<Map>,
    pub alpha_cutoff: Property,
    pub color: Property,
    pub emissive: Property,
    pub emissive_strength: Property,
    pub metallic: Property,
    pub roughness: Property,
    pub normal_scale: Property,
    pub occlusion_strength: Property,
    pub ior: Property,
    pub specular: Property,
    pub specular_color: Property,
    pub transmission: Property,
    pub thickness: Property,
    pub attenuation_color: Property,
    pub attenuation_distance: Property,
    pub dispersion: Property,
    pub clearcoat: Property,
    pub clearcoat_roughness: Property,
    pub clearcoat_normal_scale: Property,
    pub sheen_color: Property,
    pub sheen_roughness: Property,
    pub iridescence: Property,
    pub iridescence_ior: Property,
    pub thinnest_film: Property,
    pub thickest_film: Property,
    pub anisotropy: Property,
    pub anisotropy_rotation: Property,
}

impl Material {
    pub const USUAL_IOR: f32 = 1.5;

    pub fn has(&self, kind: MapKind) -> bool {
        self.maps.iter().any(|map| map.kind == kind)
    }

    /// The uvs that it asks of its meshes besides their first.
    pub fn second_uv_set(&self) -> Option<usize> {
        let mut sets = self.maps.iter().map(|map| map.uv_set);
        sets.find(|set| *set > 0)
    }
}
