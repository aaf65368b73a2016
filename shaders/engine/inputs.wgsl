//! The textures and buffers that one pass leaves for another. The renderer binds them by name.

import package::engine::texels::Texels;

var gbuffer: Texels;
var extras: texture_2d<u32>;
var input_picture: texture_2d<f32>;
var input_levels: texture_2d<f32>;
var sifted_levels: texture_2d<f32>;
/// One clear texel until its pass has given a picture.
var previous_picture: texture_2d<f32>;

var behind_color: texture_2d<f32>;
var behind_gbuffer: Texels;
/// As the depth buffer holds them: of the solid things, and of the nearest glass.
var solid_depth: texture_depth_2d;
/// OpenGL can only compare with a depth texture, so what is loaded is bound as plain floats.
var solid_depth_texels: texture_2d<f32>;
var glass_depth_texels: texture_2d<f32>;
/// At half size: the share of ambient light that arrives, and the depth at which it does.
var occlusion: texture_2d<f32>;

struct Crossing {
    unread: vec4u,
    to_camera: Camera,
    /// Of the G-buffers, which a render scale may have made smaller than the picture.
    scene_size: vec2f,
    draft_size: vec2f,
    progress: f32,
}

var<uniform> crossing: Crossing;
var from_picture: texture_2d<f32>;
var from_levels: texture_2d<f32>;
var from_gbuffer: Texels;
var from_extras: texture_2d<u32>;
var to_picture: texture_2d<f32>;
var to_levels: texture_2d<f32>;
var to_gbuffer: Texels;
var to_extras: texture_2d<u32>;
var draft_picture: texture_2d<f32>;

/// The bits of a position, then a packed normal. Of an image: x, y, a texel, and the top bit.
var<storage> shape_points: array<vec4u>;
