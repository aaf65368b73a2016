//! Every name that Rust and `shaders/engine/` share. Tests hold each list against the WGSL.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A file of `shaders/engine/` that holds entry points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "snake_case")]
pub enum EngineFile {
    Blur,
    Copy,
    Draw,
    Effects,
    Field,
    Inspect,
    Lighting,
    Particles,
    Prefilter,
    Splat,
    Transition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum EntryPoint {
    VertexMain,
    FragmentMain,
    FragmentShadow,
    FragmentPick,
    // Of `lighting`.
    Sky,
    Lit,
    // Of `transition`.
    DraftMain,
    // Of `field`.
    Seed,
    Substep,
    Resample,
    Publish,
    // Of `particles` and `splat`.
    Advance,
    Spawn,
    Scatter,
    // Of `copy`.
    Encoded,
    Decoded,
    Boxed,
    Shrunk,
    // Of `prefilter`.
    Specular,
    Diffuse,
    // Of `inspect`.
    Albedo,
    Normal,
    Depth,
    Outline,
    Mask,
    Field,
}

/// The condition of an `@if` in the engine's WGSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Flag {
    // What a scene has.
    Gbuffer,
    Extras,
    Shadows,
    Environment,
    Perspective,
    Ambient,
    Hemisphere,
    LocalLights,
    // Whether a program sees more pointers than the first.
    Fingers,
    // What a pass writes: whether it encodes as sRGB, and whether its target is encoded.
    Encode,
    Finished,
    // How a draw covers what is behind it.
    Cutout,
    Transmit,
    Translucent,
    Additive,
    TwoSided,
    Mirrors,
    // What its material stack needs from the vertices.
    Colored,
    Wire,
    Mapped,
    Local,
    // What it draws.
    Instanced,
    Particles,
    Billboard,
    Disc,
    Splats,
    Resolving,
    Crowded,
    // What a model's part has.
    Model,
    Faceted,
    Unlit,
    Skinned,
    Copied,
    Morphed,
    ColorMap,
    MetalMap,
    NormalMap,
    OcclusionMap,
    EmissiveMap,
    // Simulations.
    Obstacles,
    Simulating,
    // What a particle stores.
    Origin,
    Rotation,
    Size,
    Color,
    Custom,
    Stretch,
    SpawnSize,
    SpawnColor,
    Previous,
}

/// The flags that hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(u128);

impl Flags {
    pub fn with(self, flag: Flag) -> Self {
        self.with_if(flag, true)
    }

    pub fn with_if(self, flag: Flag, holds: bool) -> Self {
        Self(self.0 | u128::from(holds) << flag as u32)
    }

    pub fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn has(self, flag: Flag) -> bool {
        self.with(flag) == self
    }

    pub fn iter(self) -> impl Iterator<Item = Flag> {
        Flag::VARIANTS
            .iter()
            .copied()
            .filter(move |flag| self.has(*flag))
    }
}

/// A uniform, buffer, texture or sampler that the engine's WGSL declares and the renderer binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Input {
    // Of any program that runs modules.
    Moment,
    Values,
    LinearRepeat,
    LinearClamp,
    NearestClamp,
    // Light.
    Lights,
    ShadowAtlas,
    ShadowSampler,
    EnvironmentMap,
    EnvironmentDiffuseMap,
    PanoramaMap,
    PanoramaSampler,
    // Of a draw.
    Eye,
    Object,
    Poses,
    Morphs,
    Material,
    ColorMap,
    ColorMapSampler,
    MetalMap,
    MetalMapSampler,
    NormalMap,
    NormalMapSampler,
    OcclusionMap,
    OcclusionMapSampler,
    EmissiveMap,
    EmissiveMapSampler,
    BehindColor,
    BehindGbuffer,
    // Particles, and their splats.
    Births,
    Particles,
    ShapePoints,
    Large,
    LargeOut,
    Pixels,
    PixelsOut,
    Tiles,
    TilesOut,
    Depths,
    DepthsOut,
    // Fields.
    Grid,
    Cells,
    EarlierCells,
    SolidCells,
    // Effects.
    Gbuffer,
    Extras,
    #[strum(serialize = "input_picture")]
    Picture,
    #[strum(serialize = "input_levels")]
    PictureLevels,
    // Transitions.
    Crossing,
    FromPicture,
    FromLevels,
    FromGbuffer,
    FromExtras,
    ToPicture,
    ToLevels,
    ToGbuffer,
    ToExtras,
    DraftPicture,
    // The engine's own passes.
    Copying,
    Level,
}

/// What a binding of a program is known by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindingName {
    Engine(Input),
    /// A texture parameter, by the entry's place in its stack and the parameter's in its module.
    Texture {
        entry: usize,
        param: usize,
    },
}

impl From<Input> for BindingName {
    fn from(input: Input) -> Self {
        Self::Engine(input)
    }
}
