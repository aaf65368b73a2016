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
    Occlusion,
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
    FragmentTint,
    // Of `effects`.
    SiftMain,
    // Of `blur`.
    Halve,
    HalveByAlpha,
    Bleed,
    // Of `occlusion`.
    Occlude,
    Smoothen,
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
    Outlined,
    Shrunk,
    Blank,
    AddLight,
    AddFinished,
    MeanLight,
    MeanFinished,
    AsBytes,
    AsWords,
    AsLight,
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
    EvenSky,
    Ambient,
    Hemisphere,
    LocalLights,
    Occluded,
    // What its shadows need.
    Cascades,
    LampShadows,
    PointShadows,
    SpreadShadows,
    SoftShadows,
    TintedShadows,
    // Whether a program sees more pointers than the first.
    Fingers,
    // What a pass writes: whether it encodes as sRGB, and whether its target is encoded.
    Encode,
    Finished,
    // Whether it is for a software rasteriser, and the vectors of values that its vertices carry.
    Software,
    Carries1,
    Carries2,
    Carries3,
    Carries4,
    Carries5,
    // Whether what runs on a finished surface compares it with its neighbours.
    Derivatives,
    // What an export needs.
    Alpha,
    Deep,
    Linear,
    // How a draw covers what is behind it.
    Cutout,
    Transmit,
    Translucent,
    Additive,
    TwoSided,
    Mirrors,
    AmongGlass,
    // What its surface has besides metal and roughness, which a G-buffer cannot hold.
    Preshaded,
    Specular,
    Clearcoat,
    Sheen,
    Iridescence,
    Anisotropy,
    Glass,
    // What its glass is like, and whether the lighting knows of glass.
    Faded,
    Frosted,
    Dispersion,
    GlassLighting,
    // What its material stack needs from the vertices.
    Colored,
    Wire,
    Mapped,
    Local,
    // Whether its surface may be left with another normal.
    Tilted,
    // Whether its colour, roughness and the like are the same all over; and whether its effects
    // then leave it so, where it is unlit.
    EvenSubstance,
    EvenIfUnlit,
    // What it draws.
    Instanced,
    Particles,
    Letters,
    Billboard,
    Disc,
    Motes,
    Splats,
    Resolving,
    Crowded,
    // What a model's part has.
    Model,
    Faceted,
    Unlit,
    Glossy,
    Emits,
    Tangents,
    Skinned,
    MoreWeights,
    Copied,
    Morphed,
    ColorMap,
    MetalMap,
    NormalMap,
    OcclusionMap,
    EmissiveMap,
    GlossMap,
    TransmissionMap,
    ThicknessMap,
    ClearcoatMap,
    SheenColorMap,
    IridescenceMap,
    AnisotropyMap,
    SpecularMap,
    SpecularColorMap,
    ClearcoatRoughnessMap,
    ClearcoatNormalMap,
    SheenRoughnessMap,
    IridescenceThicknessMap,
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
    ShadowAtlasTexels,
    ShadowSampler,
    ShadowTints,
    Occlusion,
    EnvironmentMap,
    EnvironmentDiffuseMap,
    PanoramaMap,
    PanoramaSampler,
    // Of a draw.
    Eye,
    Object,
    Poses,
    Morphs,
    MoreWeights,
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
    GlossMap,
    GlossMapSampler,
    TransmissionMap,
    TransmissionMapSampler,
    ThicknessMap,
    ThicknessMapSampler,
    ClearcoatMap,
    ClearcoatMapSampler,
    SheenColorMap,
    SheenColorMapSampler,
    IridescenceMap,
    IridescenceMapSampler,
    AnisotropyMap,
    AnisotropyMapSampler,
    SpecularMap,
    SpecularMapSampler,
    SpecularColorMap,
    SpecularColorMapSampler,
    ClearcoatRoughnessMap,
    ClearcoatRoughnessMapSampler,
    ClearcoatNormalMap,
    ClearcoatNormalMapSampler,
    SheenRoughnessMap,
    SheenRoughnessMapSampler,
    IridescenceThicknessMap,
    IridescenceThicknessMapSampler,
    BehindColor,
    BehindGbuffer,
    SolidDepthTexels,
    GlassDepthTexels,
    // Particles, and their splats.
    Births,
    Particles,
    ParticleTexels,
    ParticleTexelsOut,
    ShapePoints,
    Large,
    LargeOut,
    Splats,
    SplatsOut,
    Covers,
    CoversOut,
    SplatTexels,
    SplatTexelsOut,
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
    SiftedLevels,
    PreviousPicture,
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
    Sum,
    Ids,
    Occluding,
    SolidDepth,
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
    /// What goes with a text parameter, likewise.
    TextOrder {
        entry: usize,
        param: usize,
    },
    /// It only takes up a place.
    Spare,
}

impl From<Input> for BindingName {
    fn from(input: Input) -> Self {
        Self::Engine(input)
    }
}

impl BindingName {
    /// Whether it is a depth texture that the WGSL takes for plain floats.
    pub(super) fn is_depth_as_floats(self) -> bool {
        use Input::{GlassDepthTexels, ShadowAtlasTexels, SolidDepthTexels};
        matches!(
            self,
            Self::Engine(GlassDepthTexels | ShadowAtlasTexels | SolidDepthTexels)
        )
    }
}
