//! How large input may be. `docs/limits.md` lists the same numbers.

pub const TEXT_BYTES: u64 = 4 << 20;
pub const ASSET_BYTES: u64 = 1 << 30;
/// Brackets within brackets, or operators in a row, in a shader.
pub const SHADER_NESTING: usize = 100;
/// Files that one scene includes, directly or not.
pub const INCLUDES: usize = 256;
pub const CUES: usize = 10_000;
/// Objects and particle systems in one scene.
pub const OBJECTS: usize = 10_000;
/// Modules in one stack.
pub const STACK: usize = 64;
pub const LIGHTS: usize = 32;
pub const SHADOWS: usize = 4;
pub const FIELDS: usize = 64;
/// Items in a list parameter.
pub const LIST: usize = 256;
pub const VERTICES: usize = 1 << 24;
pub const INSTANCES: usize = 1 << 20;
pub const PARTICLES: usize = 1 << 24;
pub const FIELD_RESOLUTION: usize = 2048;
pub const SUBSTEPS: u32 = 32;
/// Seconds that a seek may have to replay: a particle's lifetime or a field's memory.
pub const REPLAY_SECONDS: f64 = 3600.0;
/// Any time, hold or duration: about thirty years.
pub const SECONDS: f64 = 1e9;
/// Pixels along a side of an image or of the output.
pub const IMAGE_SIDE: u32 = 32_768;
pub const TEXT_CHARACTERS: usize = 10_000;
