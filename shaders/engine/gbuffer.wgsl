//! The G-buffer's layout. One texel holds all that most effects read, so a neighbour costs one
//! load.
//!
//! | Word | Holds |
//! | --- | --- |
//! | x | square root of albedo (3 × 8 bits), roughness (8) |
//! | y | octahedral normal (2 × 12), metallic (7), unlit (1) |
//! | z | square root of the outline's colour (3 × 8), its alpha (8) |
//! | w | depth along the view axis as a float; 0 in the sky |
//!
//! A second texture, the extras, exists only if something needs it: emissive (3 half floats), then
//! 1 - mask and 1 - occlusion (8 bits each), so that zero is the default of each.
//!
//! A surface with layers that do not fit here is shaded as it is drawn. It is then marked as unlit
//! with a metallic of 1 step, and its emissive holds all of its light.

import package::engine::maths::unit;
import package::engine::texels::{Texels, load_texel};

const UNLIT = 128u;
const PRESHADED = 129u;

// Cigolle et al., "A Survey of Efficient Representations for Independent Unit Vectors" (2014).
fn pack_normal(normal: vec3f) -> u32 {
    let flat = normal.xy * (1.0 / (abs(normal.x) + abs(normal.y) + abs(normal.z)));
    let signs = select(vec2f(-1.0), vec2f(1.0), flat >= vec2f(0.0));
    let folded = select((1.0 - abs(flat.yx)) * signs, flat, normal.z >= 0.0);
    let steps = vec2u(vec2i(folded * 2047.0 + 2047.5)) & vec2u(0xfffu);
    return steps.x | (steps.y << 12u);
}

fn unpack_normal(bits: u32) -> vec3f {
    let folded = vec2f(vec2i(vec2u(bits, bits >> 12u) & vec2u(0xfffu))) - 2047.0;
    let z = 2047.0 - abs(folded.x) - abs(folded.y);
    let over = max(-z, 0.0);
    return unit(vec3f(folded + select(vec2f(over), vec2f(-over), folded >= vec2f(0.0)), z));
}

fn pack_color(color: vec3f, last: f32) -> u32 {
    let steps = vec4u(vec4i(vec4f(sqrt(saturate(color)), saturate(last)) * 255.0 + 0.5));
    return steps.x | (steps.y << 8u) | (steps.z << 16u) | (steps.w << 24u);
}

fn unpack_color(bits: u32) -> vec4f {
    let steps = vec4u(bits, bits >> 8u, bits >> 16u, bits >> 24u) & vec4u(255u);
    let stored = vec4f(vec4i(steps)) * (1.0 / 255.0);
    return vec4f(stored.rgb * stored.rgb, stored.a);
}

fn pack_surface(surface: Surface, depth: f32) -> vec4u {
    let metallic = u32(i32(saturate(surface.metallic) * 127.0 + 0.5));
    var material = select(metallic, UNLIT, surface.unlit);
    @if(preshaded) material = PRESHADED;
    let outline = pack_color(surface.outline.rgb, surface.outline.a);
    return vec4u(
        pack_color(surface.color, surface.roughness),
        pack_normal(surface.normal) | (material << 24u),
        outline,
        bitcast<u32>(max(depth, 1e-30)),
    );
}

/// A texel's own normal and depth, and the rest from the first words of another.
fn with_substance(texel: vec4u, words: vec3u) -> vec4u {
    return vec4u(words.x, (texel.y & 0xffffffu) | (words.y & 0xff000000u), words.z, texel.w);
}

fn pack_extras(emissive: vec3f, mask: f32, occlusion: f32) -> vec2u {
    let shares = pack4x8unorm(vec4f(0.0, 0.0, 1.0 - mask, 1.0 - occlusion));
    return vec2u(pack2x16float(emissive.rg), pack2x16float(vec2f(emissive.b, 0.0)) | shares);
}

/// A matte white surface.
fn plain_surface(position: vec3f, normal: vec3f, screen: vec2f) -> Surface {
    return Surface(
        vec3f(1.0), // color
        1.0, // alpha
        vec3f(0.0), // emissive
        1.0, // roughness
        0.0, // metallic
        false, // unlit
        position,
        normal,
        position, // local
        vec2f(0.0), // uv
        vec2f(0.0), // mesh_uv
        screen,
        1e6, // edge
        vec4f(0.0), // outline
        1.0, // mask
        0u, // instance
        0.0, // life
        1.0, // occlusion
        1.5, // ior
        1.0, // specular
        vec3f(1.0), // specular_color
        0.0, // transmission
        0.0, // thickness
        vec3f(1.0), // attenuation_color
        0.0, // attenuation_distance
        0.0, // dispersion
        0.0, // clearcoat
        0.0, // clearcoat_roughness
        normal, // clearcoat_normal
        vec3f(0.0), // sheen_color
        0.0, // sheen_roughness
        0.0, // iridescence
        1.3, // iridescence_ior
        400.0, // iridescence_thickness
        0.0, // anisotropy
        vec3f(0.0), // anisotropy_direction
    );
}

fn unpack_surface(texel: vec4u, extra: vec2u, uv: vec2f, camera: Camera) -> Surface {
    let position = unproject(camera, uv, bitcast<f32>(texel.w));
    var surface = plain_surface(position, unpack_normal(texel.y), uv);
    let albedo = unpack_color(texel.x);
    surface.color = albedo.rgb;
    surface.roughness = albedo.a;
    surface.metallic = f32(i32((texel.y >> 24u) & 127u)) * (1.0 / 127.0);
    surface.unlit = (texel.y >> 31u) != 0u;
    surface.outline = unpack_color(texel.z);
    @if(extras) {
        let shares = 1.0 - unpack4x8unorm(extra.y);
        surface.emissive = vec3f(unpack2x16float(extra.x), unpack2x16float(extra.y).x);
        surface.mask = shares.z;
        surface.occlusion = shares.w;
        surface.color *= f32((texel.y >> 24u) != PRESHADED);
    }
    return surface;
}

fn texel_within(size: vec2f, uv: vec2f) -> vec2i {
    return vec2i(clamp(uv * size, vec2f(0.0), size - 1.0));
}

fn texel_of(uv: vec2f) -> vec2i {
    return texel_within(frame.size, uv);
}

fn depth_in(texel: vec4u, camera: Camera) -> f32 {
    return select(bitcast<f32>(texel.w), camera.far, texel.w == 0u);
}

/// Along the view axis, from what a depth buffer holds.
fn true_depth(stored: f32, camera: Camera) -> f32 {
    let span = stored * (camera.far - camera.near);
    let in_perspective = camera.near * camera.far / (span + camera.near);
    return select(in_perspective, camera.far - span, camera.orthographic > 0.0);
}

fn stored_depth(depth: f32, camera: Camera) -> f32 {
    let nearness = (camera.far - depth) / (camera.far - camera.near);
    return select(nearness * camera.near / depth, nearness, camera.orthographic > 0.0);
}

fn sky_pixel(uv: vec2f, camera: Camera) -> Pixel {
    let position = unproject(camera, uv, camera.far);
    return Pixel(vec3f(0.0), uv, camera.far, position, -camera.forward, vec4f(0.0), 1.0, true, 1.0);
}

fn surface_pixel(surface: Surface, color: vec3f, depth: f32) -> Pixel {
    return Pixel(
        color,
        surface.screen,
        depth,
        surface.position,
        surface.normal,
        surface.outline,
        surface.mask,
        false, // sky
        1.0, // alpha
    );
}

/// All of a `Pixel` but its colour, from a G-buffer of the picture's size.
fn read_pixel(main: Texels, second: texture_2d<u32>, uv: vec2f, camera: Camera) -> Pixel {
    return read_pixel_within(main, second, frame.size, uv, camera);
}

/// The same from one of any size. The position is that of the texel's centre, where the depth was
/// taken.
fn read_pixel_within(
    main: Texels,
    second: texture_2d<u32>,
    size: vec2f,
    uv: vec2f,
    camera: Camera,
) -> Pixel {
    let at = texel_within(size, uv);
    let texel = load_texel(main, at);
    let depth = depth_in(texel, camera);
    let sky = texel.w == 0u;
    let position = unproject(camera, (vec2f(at) + 0.5) * (1.0 / size), depth);
    let normal = select(unpack_normal(texel.y), -camera.forward, sky);
    let outline = unpack_color(texel.z);
    var pixel = Pixel(vec3f(0.0), uv, depth, position, normal, outline, 1.0, sky, 1.0);
    @if(extras) {
        pixel.mask = 1.0 - unpack4x8unorm(textureLoad(second, at, 0).y).z;
    }
    return pixel;
}
