//! Draws small opaque particles without triangles.
//!
//! `scatter` writes each particle's nearness and number to the pixels whose centres its square covers,
//! with `atomicMax`, so the nearest wins whatever the order. It marks the tiles that it touched, and
//! lists the particles that are too large, to be drawn as quads. The fragment stage then shades the
//! marked tiles, once for each pixel.

import package::engine::gbuffer::plain_surface;
import package::engine::mesh::square_corner;
import package::engine::moment::begin;
import package::engine::object::{object, view};
import package::engine::particle_look::{center_of, drawn_particle, roll, side_of};
import package::engine::particle_store::{GROUP, ROW, births};
import package::engine::shading::{Output, store};
import package::glue::run_surface;

/// The widest square that is splatted, and the side of a tile, in pixels.
const WIDEST = 8.0;
const TILE = 16u;

var<storage, read_write> pixels_out: array<atomic<u32>>;
var<storage, read_write> tiles_out: array<u32>;
var<storage, read_write> large_out: array<atomic<u32>>;
var<storage> pixels: array<u32>;
var<storage> tiles: array<u32>;

struct Footprint {
    /// In pixels.
    center: vec2f,
    size: vec2f,
    top: vec2f,
    depth: f32,
}

fn footprint(particle: Particle) -> Footprint {
    let at = project(view.camera, center_of(particle));
    let side = side_of(particle) * view.size.y / (2.0 * view.camera.half_size.y * mix(at.z, 1.0, view.camera.orthographic));
    return Footprint(at.xy * view.size, side * vec2f(1.0, particle.stretch), roll(particle), at.z);
}

/// A pixel's place in the square, from -0.5 to 0.5, with y up.
fn within(print: Footprint, pixel: vec2f) -> vec2f {
    let offset = (pixel - print.center) * vec2f(1.0, -1.0);
    return vec2f(offset.x * print.top.y - offset.y * print.top.x, dot(offset, print.top)) / print.size;
}

fn tiles_across() -> u32 {
    return (u32(view.size.x) + TILE - 1u) / TILE;
}

@compute @workgroup_size(GROUP)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
    let index = thread.x + thread.y * ROW;
    if index >= births.length {
        return;
    }
    begin();
    let particle = drawn_particle(index);
    let print = footprint(particle);
    let reach = 0.5 * (abs(print.top.yx) * abs(print.size.x) + abs(print.top) * abs(print.size.y));
    let low = vec2i(clamp(ceil(print.center - reach - 0.5), vec2f(0.0), view.size));
    let high = vec2i(clamp(ceil(print.center + reach - 0.5), vec2f(0.0), view.size));
    if !(particle.size != 0.0 && print.depth > view.camera.near && print.depth < view.camera.far && all(low < high)) {
        return;
    }
    if 2.0 * max(reach.x, reach.y) > WIDEST {
        atomicStore(&large_out[1], 1u);
        atomicStore(&large_out[4u + atomicAdd(&large_out[0], 6u) / 6u], index);
        return;
    }
    let nearness = view.camera.focus / (view.camera.focus + print.depth);
    let key = (max(bitcast<u32>(i32(nearness * 2147483520.0)) >> (births.index_bits - 1u), 1u) << births.index_bits) | index;
    var at = low;
    while at.y < high.y {
        var inside = true;
        @if(disc) inside = length(within(print, vec2f(at) + 0.5)) <= 0.5;
        @if(rotation && !disc) inside = all(abs(within(print, vec2f(at) + 0.5)) <= vec2f(0.5));
        if inside {
            atomicMax(&pixels_out[u32(at.y) * u32(view.size.x) + u32(at.x)], key);
            tiles_out[u32(at.y) / TILE * tiles_across() + u32(at.x) / TILE] = 1u;
        }
        at = select(vec2i(low.x, at.y + 1), vec2i(at.x + 1, at.y), at.x + 1 < high.x);
    }
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let tile = index / 6u;
    let corner = vec2f(vec2u(tile % tiles_across(), tile / tiles_across())) + square_corner(index % 6u) * f32(tiles[tile]);
    return vec4f((min(corner * f32(TILE) / view.size, vec2f(1.0)) - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
}

/// The nearest particle at a pixel. A fragment with none ends here.
fn winner(position: vec2f) -> Particle {
    begin();
    let at = vec2i(position - view.origin);
    let key = pixels[at.y * i32(view.size.x) + at.x];
    if key == 0u {
        discard;
    }
    return drawn_particle(key & ((1u << births.index_bits) - 1u));
}

fn depth_of(particle: Particle) -> f32 {
    let clip = view.camera.clip_from_world * vec4f(center_of(particle), 1.0);
    return clip.z / clip.w;
}

@fragment
fn fragment_main(@builtin(position) position: vec4f) -> Output {
    let particle = winner(position.xy);
    let print = footprint(particle);
    let screen = position.xy / view.size;
    var surface = plain_surface(unproject(view.camera, screen, print.depth), -view.camera.forward, screen);
    surface.local = vec3f(within(print, position.xy), 0.0);
    surface.uv = 0.5 + surface.local.xy * vec2f(1.0, -1.0);
    surface.mesh_uv = surface.uv;
    surface.color = particle.color.rgb;
    surface.alpha = particle.color.a;
    surface.instance = particle.id;
    surface.life = saturate(particle.age / particle.lifetime);
    var out = store(run_surface(surface), position.xy);
    out.depth = depth_of(particle);
    return out;
}

@fragment
fn fragment_shadow(@builtin(position) position: vec4f) -> @builtin(frag_depth) f32 {
    return depth_of(winner(position.xy));
}

struct Picked {
    @location(0) id: u32,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn fragment_pick(@builtin(position) position: vec4f) -> Picked {
    return Picked(object.id, depth_of(winner(position.xy)));
}
