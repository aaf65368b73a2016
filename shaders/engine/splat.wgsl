//! Draws small particles without triangles.
//!
//! `scatter` writes each particle's nearness and number to the pixels whose centres its square
//! covers, as one key. The greatest stays, so the nearest wins whatever the order. It marks the tiles
//! that it touched, and lists the particles that are too large, to be drawn as quads. The fragment
//! stage then shades the marked tiles, once for each pixel.
//!
//! Motes also add up how much of each pixel they cover. The nearest is shaded, and is as opaque as
//! that sum.

import package::engine::gbuffer::{plain_surface, surface_pixel};
import package::engine::mesh::square_corner;
import package::engine::moment::begin;
import package::engine::object::{eye, object};
import package::engine::particle_look::{
    center_of, covered_share, drawn_particle, roll, size_on_screen,
};
import package::engine::particle_store::{GROUP, ROW, births};
import package::engine::screen::{run_effects, storable, stored_texel};
import package::engine::shading::{Output, even_surface, store};
import package::engine::splat_store::{
    TILE, add_to_cover, cover_slot, cover_so_far, final_cover, final_word, key_slot, mark_slot,
    raise_word, tile_counts,
};
import package::glue::run_surface;

/// The widest square that is splatted, in pixels.
const WIDEST = 8.0;
/// What a pixel that is wholly covered counts as.
const WHOLE = 4096.0;

var<storage, read_write> large_out: array<atomic<u32>>;
var<storage, read_write> depths_out: array<f32>;
var<storage> depths: array<f32>;

struct Footprint {
    /// In pixels.
    center: vec2f,
    size: vec2f,
    top: vec2f,
    depth: f32,
}

fn footprint(particle: Particle) -> Footprint {
    let at = project(eye.camera, center_of(particle));
    return Footprint(at.xy * eye.size, size_on_screen(particle, at.z), roll(particle), at.z);
}

/// From the square's middle to a pixel, along its own right and up.
fn offset_in(print: Footprint, pixel: vec2f) -> vec2f {
    let offset = (pixel - print.center) * vec2f(1.0, -1.0);
    let across = offset.x * print.top.y - offset.y * print.top.x;
    return vec2f(across, dot(offset, print.top));
}

/// A pixel's place in the square, from -0.5 to 0.5, with y up.
fn within(print: Footprint, pixel: vec2f) -> vec2f {
    return offset_in(print, pixel) / print.size;
}

fn add_cover(at: vec2i, tiles_across: u32, key: u32, share: f32) {
    let cover = u32(i32(WHOLE * share + 0.5));
    raise_word(key_slot(at, tiles_across), select(0u, key, cover > 0u));
    let slot = cover_slot(at, tiles_across);
    var counts = cover > 0u;
    // Motes crowd into threads, where most come to a pixel that is covered already.
    @if(!additive) counts &= cover_so_far(slot) < u32(WHOLE);
    if counts {
        add_to_cover(slot, cover);
    }
}

/// A software rasteriser gives each core one run of the groups, and older particles may be more
/// work than newer ones. So every run gets some from each of this many stretches.
const STRETCHES = 32u;

fn index_for(thread: u32) -> u32 {
    @if(!software) return thread;
    @if(software) {
        let group = thread / GROUP;
        let in_a_stretch = births.length / (GROUP * STRETCHES);
        let dealt = group % STRETCHES * in_a_stretch + group / STRETCHES;
        return select(group, dealt, group < in_a_stretch * STRETCHES) * GROUP + thread % GROUP;
    }
}

// Nothing returns early: once threads have parted ways, a software rasteriser reads uniforms for
// each alone.
@compute @workgroup_size(GROUP)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
    begin();
    let index = index_for(thread.x + thread.y * ROW);
    let particle = drawn_particle(min(index, births.length - 1u));
    let print = footprint(particle);
    var size = abs(print.size);
    @if(motes) size += 1.0;
    let reach = 0.5 * (abs(print.top.yx) * size.x + abs(print.top) * size.y);
    let low = vec2i(clamp(ceil(print.center - reach - 0.5), vec2f(0.0), eye.size));
    let high = vec2i(clamp(ceil(print.center + reach - 0.5), vec2f(0.0), eye.size));
    let seen = (index < births.length)
        & (particle.size != 0.0)
        & (print.depth > eye.camera.near)
        & (print.depth < eye.camera.far)
        & all(low < high);
    let small = 2.0 * max(reach.x, reach.y) <= WIDEST;
    let nearness = eye.camera.focus / (eye.camera.focus + print.depth);
    let nearness_bits = bitcast<u32>(i32(nearness * 2147483520.0)) >> (births.index_bits - 1u);
    let key = (max(nearness_bits, 1u) << births.index_bits) | index;
    let across = tile_counts().x;
    let mark = mark_slot(vec2u(low) / TILE);
    if seen & small {
        @if(crowded) depths_out[index] = print.depth;
        raise_word(mark, 1u);
        var at = low;
        loop {
            let pixel = vec2f(at) + 0.5;
            @if(motes) {
                let share = covered_share(offset_in(print, pixel), abs(print.size));
                add_cover(at, across, key, share * saturate(particle.color.a));
            }
            @if(!motes) {
                var inside = true;
                @if(disc) inside = length(within(print, pixel)) <= 0.5;
                @if(rotation && !disc) inside = all(abs(within(print, pixel)) <= vec2f(0.5));
                raise_word(key_slot(at, across), select(0u, key, inside));
            }
            at = select(vec2i(low.x, at.y + 1), vec2i(at.x + 1, at.y), at.x + 1 < high.x);
            if at.y >= high.y {
                break;
            }
        }
    } else if seen {
        atomicStore(&large_out[1], 1u);
        atomicStore(&large_out[4u + atomicAdd(&large_out[0], 6u) / 6u], index);
    }
}

/// A marked tile. It carries the viewport's corner and tiles across, the mask of a key's number,
/// the weights of 1, depth and 1 / depth in what the depth buffer holds, and the view's focus.
struct Tile {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) corner: vec2f,
    @location(1) @interpolate(flat, either) numbers: vec2u,
    @location(2) @interpolate(flat, either) projection: vec4f,
    @if(even_if_unlit) @location(3) @interpolate(flat, either) unlit_color: vec4f,
}

/// What the effects make of the particles, if they all have one colour and are unlit.
fn unlit_color() -> vec4f {
    begin();
    let surface = even_surface();
    return run_effects(surface_pixel(surface, storable(surface.color + surface.emissive), 1.0));
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Tile {
    let tile = index / 6u;
    let across = tile_counts().x;
    let at = vec2u(tile % across, tile / across);
    // A square is marked where its top left corner lies, so it may reach in from the left or from
    // above.
    let before = at - min(at, vec2u(1u));
    let marked = final_word(mark_slot(at))
        | final_word(mark_slot(vec2u(before.x, at.y)))
        | final_word(mark_slot(vec2u(at.x, before.y)))
        | final_word(mark_slot(before));
    let corner = vec2f(at) + square_corner(index % 6u) * f32(marked);
    let uv = min(corner * f32(TILE) / eye.size, vec2f(1.0));
    let camera = eye.camera;
    let in_perspective = vec3f(-1.0, 0.0, camera.far) * camera.near;
    let weights = select(in_perspective, vec3f(camera.far, -1.0, 0.0), camera.orthographic > 0.0);
    var out: Tile;
    out.position = vec4f((uv - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
    out.corner = eye.origin;
    out.numbers = vec2u(across, (1u << births.index_bits) - 1u);
    out.projection = vec4f(weights / (camera.far - camera.near), camera.focus);
    @if(even_if_unlit) out.unlit_color = unlit_color();
    return out;
}

struct Winner {
    index: u32,
    depth: f32,
    stored_depth: f32,
}

/// The nearest particle at a pixel. A fragment with none ends here.
fn winner(in: Tile) -> Winner {
    begin();
    let at = vec2i(in.position.xy - in.corner);
    let key = final_word(key_slot(at, in.numbers.x));
    if key == 0u {
        discard;
    }
    // Up to a million particles leave 12 bits for nearness, which places one to within about a
    // pixel's width.
    @if(crowded) let depth = depths[key & in.numbers.y];
    @if(!crowded) let nearness = ((key & ~in.numbers.y) | (in.numbers.y >> 1u)) >> 1u;
    @if(!crowded) let depth = in.projection.w * (2147483648.0 / f32(bitcast<i32>(nearness)) - 1.0);
    let stored_depth = dot(in.projection.xyz, vec3f(1.0, depth, 1.0 / depth));
    return Winner(key & in.numbers.y, depth, stored_depth);
}

@fragment
fn fragment_main(in: Tile) -> Output {
    let found = winner(in);
    let particle = drawn_particle(found.index);
    let screen = in.position.xy / frame.size;
    let position = unproject(frame.camera, screen, found.depth);
    var surface = plain_surface(position, -frame.camera.forward, screen);
    surface.local = vec3f(within(footprint(particle), in.position.xy), 0.0);
    @if(motes) surface.local = clamp(surface.local, vec3f(-0.5), vec3f(0.5));
    surface.uv = 0.5 + surface.local.xy * vec2f(1.0, -1.0);
    surface.mesh_uv = surface.uv;
    surface.color = particle.color.rgb;
    @if(!motes) surface.alpha = particle.color.a;
    surface.instance = particle.id;
    surface.life = saturate(particle.age / particle.lifetime);
    surface = run_surface(surface);
    var out = store(surface, in.position.xy, found.depth);
    // The driver drops the work for the one that is never chosen.
    @if(even_if_unlit) {
        out.color = select(out.color, stored_texel(in.unlit_color, in.position.xy), surface.unlit);
    }
    @if(motes) {
        let slot = cover_slot(vec2i(in.position.xy - in.corner), in.numbers.x);
        let cover = f32(final_cover(slot)) / WHOLE;
        @if(additive) out.color = vec4f(storable(out.color.rgb * cover), 0.0);
        @if(!additive) out.color *= min(cover, 1.0);
    }
    out.depth = found.stored_depth;
    return out;
}

@fragment
fn fragment_shadow(in: Tile) -> @builtin(frag_depth) f32 {
    return winner(in).stored_depth;
}

struct Picked {
    @location(0) id: u32,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn fragment_pick(in: Tile) -> Picked {
    return Picked(object.id, winner(in).stored_depth);
}
