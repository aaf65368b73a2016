//! How large input may be. `docs/limits.md` lists the same numbers.

pub const TEXT_BYTES: u64 = 4 << 20;
pub const ASSET_BYTES: u64 = 1 << 30;
pub const SVG_BYTES: u64 = 64 << 20;
/// An SVG's layers within one another, and how often they and its filters may go over its area.
pub const SVG_LAYERS: usize = 32;
pub const SVG_EFFORT: f32 = 2048.0;
/// In all the strokes of an SVG.
pub const SVG_DASHES: f32 = 1e6;
/// The outline of one path of a solid SVG, in heights of its page.
pub const SOLID_PATH_LENGTH: f32 = 500.0;
/// All the channels of an OpenEXR file, as full floats.
pub const EXR_BYTES: u64 = 4 << 30;
/// All the meshes, pictures and instances that one show keeps in memory.
pub const SHOW_BYTES: u64 = 8 << 30;
/// All the files of a pack, unpacked.
pub const PACK_BYTES: u64 = 16 << 30;
pub const PACK_FILES: usize = 100_000;
/// A pack as it is. `web/src/playback/download.ts` has the same.
pub const BROWSER_PACK_BYTES: u64 = 1 << 30;

/// Brackets within brackets in a shader.
pub const SHADER_BRACKETS: usize = 100;
/// Operators in one expression of a shader.
pub const SHADER_OPERATORS: usize = 400;
/// In one function, whose time to compile grows with the square of its length.
pub const SHADER_STATEMENTS: usize = 1 << 14;
/// Branches and calls within one another. Each `else if` lies within the branch before it.
pub const SHADER_DEPTH: usize = 2048;
/// Expressions in a program once every call is replaced by the function's body, as drivers do.
pub const SHADER_EXPRESSIONS: usize = 1 << 22;
/// One variable of a shader.
pub const SHADER_VARIABLE_BYTES: u32 = 1 << 16;
/// Of a Shadertoy shader, with its macros expanded.
pub const SHADER_TOKENS: usize = 1 << 20;
/// The WGSL of all its statements and expressions, and of their parts.
pub const TRANSLATION_BYTES: usize = 16 << 20;
/// The values of one stack: the largest uniform that WebGPU promises.
pub const STACK_BYTES: usize = 1 << 16;

/// Files that one show or scene includes, directly or not.
pub const INCLUDES: usize = 256;
pub const CUES: usize = 10_000;
/// Of one cue, and those that hold in every cue.
pub const LINKS: usize = 256;
/// Cues whose sets are kept ready because they can come next.
pub const READY_CUES: usize = 8;
/// A cue is near if the script reaches it within so many seconds, and so many cues.
pub const NEAR_SECONDS: f64 = 5.0;
pub const NEAR_CUES: usize = 32;
/// A show within both stays on the device whole. A larger one keeps only its near cues there.
pub const SMALL_SHOW_PROGRAMS: usize = 80;
pub const SMALL_SHOW_BYTES: u64 = 128 << 20;
/// Named ones, in one scene.
pub const CAMERAS: usize = 1024;
/// Fingers that modules see at once.
pub const POINTERS: usize = 10;
/// Objects, and particle systems, in one scene.
pub const OBJECTS: usize = 10_000;
/// Modules in one stack.
pub const STACK: usize = 64;
pub const LIGHTS: usize = 32;
/// Squares of 1024 texels that all of a scene's shadow maps take: 1 for a spot, 6 for a point, and 4
/// for each cascade of a sun.
pub const SHADOW_TILES: u32 = 64;
pub const CASCADES: usize = 4;
/// Pictures of what lies behind glass that one view takes in a frame.
pub const GLASS_LAYERS: usize = 6;
/// Textures of one glTF material. With the engine's own, that is all that WebGPU promises.
pub const MATERIAL_MAPS: usize = 10;
/// That one object plays together.
pub const CLIPS: usize = 1024;
/// Drawings that are averaged for one frame.
pub const SAMPLES: u32 = 4096;
pub const FIELDS: usize = 64;
/// Items in a list parameter.
pub const LIST: usize = 256;
/// In one shape or one glTF primitive.
pub const VERTICES: usize = 1 << 24;
/// In all the primitives of one model.
pub const MODEL_VERTICES: usize = 1 << 26;
/// That one object draws from a model, with the file's own instances.
pub const OBJECT_VERTICES: u64 = 1 << 28;
/// In one object or one glTF node.
pub const INSTANCES: usize = 1 << 20;
/// In one system.
pub const PARTICLES: usize = 1 << 24;
pub const FIELD_RESOLUTION: usize = 2048;
pub const SUBSTEPS: u32 = 32;

/// Entries in all the stacks of one scene, and their parameters.
pub const SCENE_VALUES: u64 = 1 << 20;
/// In the surfaces that one scene scatters over, samples for particles or takes as obstacles.
pub const SCENE_SAMPLED_TRIANGLES: u64 = 1 << 26;
/// Parts of models, and shapes, that one scene draws.
pub const SCENE_PARTS: u64 = 1 << 20;
pub const SCENE_INSTANCES: u64 = 1 << 23;
pub const SCENE_PARTICLES: u64 = 1 << 26;
pub const SCENE_CELLS: u64 = 1 << 25;
/// In the distinct shapes of one scene.
pub const SCENE_VERTICES: u64 = 1 << 25;
/// That one frame of a scene draws, counting every instance and every mesh particle.
pub const FRAME_VERTICES: u64 = 1 << 32;
/// Text textures that a scene draws at full size. More than this share the same number of pixels.
pub const SHARP_TEXTS: usize = 32;
/// With more texts and SVG in a scene's materials, each is drawn only as large as it is seen.
pub const FULL_SIZE_ARTWORKS: usize = 8;

/// Seconds that a seek may have to replay: a particle's lifetime or a field's memory.
pub const REPLAY_SECONDS: f64 = 3600.0;
/// Any time, hold or duration: about thirty years.
pub const SECONDS: f64 = 1e9;
/// Pixels along a side of an image or of the output.
pub const IMAGE_SIDE: u32 = 32_768;
/// Pixels in one image: 16,384 × 8,192.
pub const IMAGE_PIXELS: u64 = 1 << 27;
pub const TEXT_CHARACTERS: usize = 10_000;
/// That one text falls back through.
pub const FONTS: usize = 64;
/// Pixels along a side of the texture of a text or an SVG.
pub const ARTWORK_SIDE: u32 = 8192;

pub const SOUND_BYTES: u64 = 4 << 30;
/// A larger sound file is read as it plays.
pub const COPIED_SOUND_BYTES: u64 = 16 << 20;
/// Of one sound file, and of an exported mix: what fits in a WAV file.
pub const SOUND_SECONDS: f64 = 4.0 * 3600.0;
pub const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 4000..=384_000;
/// Of a show or a scene.
pub const SOUNDS: usize = 64;
/// That a show or a scene declares, or a cue sets.
pub const SIGNALS: usize = 1024;
/// Of the plain values that are copied into one scene, or into a show's cues.
pub const SIGNAL_BYTES: u64 = 16 << 20;
/// A signal's `attack` or `release`.
pub const SMOOTHING_SECONDS: f64 = 60.0;
/// A seek adds up this many steps of a rate that follows a signal, and the rest in so many slices.
pub const RATE_STEPS: i64 = 1 << 20;
pub const RATE_SLICES: i64 = 4099;
/// Messages from controllers that wait for a frame.
pub const WAITING_MESSAGES: usize = 1024;

pub const VIDEO_FRAMES: usize = 1 << 20;
/// Pixels along a side of a video's frame, or of a scene that is a texture.
pub const MOVING_SIDE: u32 = 8192;
/// Scenes within scenes: how deep they lie, and how many one cue draws.
pub const SCENE_DEPTH: usize = 4;
pub const INNER_SCENES: usize = 64;
/// Seconds of feedback that a seek replays.
pub const FEEDBACK_SECONDS: f64 = 60.0;
