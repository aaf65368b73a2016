//! Looks a point up in the shadow atlas.
//!
//! Suns, spots and points take one path, with no branch: each is a depth along an axis, and a
//! square across it. Soft shadows follow Fernando, "Percentage-Closer Soft Shadows" (2005): the
//! distance to what blocks the light gives the width of the blur.

import package::engine::lights::lights;
import package::engine::screen::gradient_noise;

var shadow_atlas: texture_depth_2d;
/// The same, to be loaded.
var shadow_atlas_texels: texture_2d<f32>;
var shadow_sampler: sampler_comparison;
/// The share of each colour that glass takes.
var shadow_tints: texture_2d<f32>;

/// Of the surface that is being shaded, or zero. Wide blurs follow its slope.
var<private> receiver_normal: vec3f;

/// Texels along a side of a tile of the atlas.
const TILE_SIDE = 1024.0;
const GOLDEN_ANGLE = 2.39996323;
/// Each of these is a share of half a map's side. A cascade gives way to the next wider between the
/// first two, and the widest fades out between the last two.
const CASCADE_CORE = 0.7;
const CASCADE_EDGE = 0.85;
const FADE_START = 0.9;
const BORDER = 0.98;
const WIDEST_BLUR = 0.25;

const SEARCH_TAPS = 16;
const FEWEST_TAPS = 8.0;
const MOST_TAPS = 40.0;
const TINT_TAPS = 12;

/// A point in one of a light's maps.
struct Place {
    /// From -1 to 1 across the map.
    at: vec2f,
    /// Along the map's axis, in scene units, and as the map would hold it.
    depth: f32,
    stored_depth: f32,
    /// Half the map's side at that depth, in scene units.
    half_side: f32,
    /// The middle of the map in the atlas, and half its side, in texels.
    middle: vec2f,
    half_texels: f32,
    /// The receiver's normal along the map's axes, and its cosine to the light's way.
    normal: vec3f,
    facing: f32,
}

fn noise_at(position: vec3f) -> f32 {
    let pixel = floor(project(frame.camera, position).xy * frame.size);
    return fract(gradient_noise(pixel) + lights.pattern_turn);
}

/// The narrowest cascade that has a point within this share of its own half side.
fn cascade_of(index: i32, across: vec2f, share: f32) -> vec4f {
    var found = vec4f(0.0, 0.0, lights.shadow_maps[index].cascades[0].z, 0.0);
    @if(cascades) for (var i = 1; i < 4; i++) {
        let cascade = lights.shadow_maps[index].cascades[i].xyz;
        let is_within = all(abs(across - cascade.xy) < vec2f(share * cascade.z));
        found = select(found, vec4f(cascade, f32(i)), is_within);
    }
    return found;
}

/// A vector along the axes of a cube's face. Faces 0 to 5 look along +X, -X, +Y, -Y, +Z and -Z.
fn on_face(v: vec3f, face: u32) -> vec3f {
    let turned = select(select(v, v.zxy, face < 4u), v.yzx, face < 2u);
    let side = select(-1.0, 1.0, (face & 1u) == 0u);
    return turned * vec3f(-side, 1.0, side);
}

fn face_of(v: vec3f) -> u32 {
    let size = abs(v);
    let of_y_or_z = select(4u + u32(v.z < 0.0), 2u + u32(v.y < 0.0), size.y >= size.z);
    return select(of_y_or_z, u32(v.x < 0.0), size.x >= max(size.y, size.z));
}

/// Tiles lie in blocks of 2 × 2, four blocks to a row.
fn corner_of(tile: u32) -> vec2f {
    let block = vec2u((tile >> 2u) & 3u, tile >> 4u);
    return vec2f(vec2i(2u * block + (vec2u(tile, tile >> 1u) & vec2u(1u))));
}

fn place_of(index: i32, position: vec3f) -> Place {
    let map = &lights.shadow_maps[index];
    var local = ((*map).light_from_world * vec4f(position, 1.0)).xyz;
    var normal = ((*map).light_from_world * vec4f(receiver_normal, 0.0)).xyz;
    var tile = (*map).first_tile;
    @if(point_shadows) {
        let is_cube = (*map).face_count > 1u;
        let face = face_of(local);
        local = select(local, on_face(local, face), is_cube);
        normal = select(normal, on_face(normal, face), is_cube);
        tile += select(0u, face, is_cube);
    }
    var share = 1.0;
    @if(cascades) share = mix(CASCADE_CORE, CASCADE_EDGE, noise_at(position));
    let cascade = cascade_of(index, local.xy, share);
    tile += 4u * u32(cascade.w);

    var place: Place;
    place.depth = local.z;
    place.stored_depth = max(1.0 - local.z * (*map).depth_scale, 0.0);
    place.half_side = cascade.z;
    place.half_texels = TILE_SIDE;
    place.normal = normal;
    place.facing = normal.z;
    @if(lamp_shadows) {
        let is_lamp = (*map).perspective > 0.0;
        let depth = max(local.z, 1e-6);
        place.stored_depth = select(place.stored_depth, (*map).depth_scale / depth, is_lamp);
        place.half_side *= select(1.0, depth, is_lamp);
        place.half_texels *= select(1.0, 0.5, is_lamp);
        place.facing = select(normal.z, dot(normal, local) / depth, is_lamp);
    }
    place.at = (local.xy - cascade.xy) / place.half_side;
    place.middle = corner_of(tile) * TILE_SIDE + place.half_texels;
    return place;
}

/// How much further than in its widest cascade, or at a distance of 1, a point must be lifted.
fn offset_scale(index: i32, position: vec3f) -> f32 {
    let map = &lights.shadow_maps[index];
    let local = ((*map).light_from_world * vec4f(position, 1.0)).xyz;
    return cascade_of(index, local.xy, CASCADE_CORE).z / (*map).cascades[0].z;
}

/// Where a point of the map lies in the atlas, in texels.
fn texel_of(place: Place, at: vec2f) -> vec2f {
    let inside = clamp(at, vec2f(-BORDER), vec2f(BORDER));
    return place.middle + inside * vec2f(1.0, -1.0) * place.half_texels;
}

fn atlas_uv(texel: vec2f) -> vec2f {
    return texel / vec2f(textureDimensions(shadow_atlas));
}

fn compare(texel: vec2f, stored_depth: f32) -> f32 {
    return textureSampleCompareLevel(shadow_atlas, shadow_sampler, atlas_uv(texel), stored_depth);
}

/// A tent of 3 × 3 filtered comparisons one texel apart. It covers 4 × 4 texels, which are read in
/// four blocks. Where the light does not reach, one of those is enough.
fn plain_share(place: Place, is_reached: bool) -> f32 {
    let texel = texel_of(place, place.at) - 0.5;
    let beyond = fract(texel);
    let last_block = select(0u, 3u, is_reached);
    var sum = vec2f(0.0);
    for (var block = 0u; ; block++) {
        let is_high = (vec2u(block) & vec2u(1u, 2u)) != vec2u(0u);
        let uv = atlas_uv(floor(texel) + select(vec2f(0.0), vec2f(2.0), is_high));
        let shares = textureGatherCompare(shadow_atlas, shadow_sampler, uv, place.stored_depth);
        // The weights of the block's first and second column, and row.
        let first = select(1.0 - beyond, 1.0 + beyond, is_high);
        let second = select(2.0 - beyond, beyond, is_high);
        let weights = vec4f(first.x, second.xx, first.x) * vec4f(second.yy, first.yy);
        sum += vec2f(dot(shares, weights), dot(vec4f(1.0), weights));
        if block == last_block {
            break;
        }
    }
    return sum.x / sum.y;
}

/// The same tent, with its taps `softness` texels apart.
fn spread_share(index: i32, place: Place) -> f32 {
    let texel = texel_of(place, place.at);
    var share = 0.0;
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            let weight = f32((2 - abs(x)) * (2 - abs(y))) / 16.0;
            let offset = vec2f(f32(x), f32(y)) * lights.shadow_maps[index].softness;
            share += weight * compare(texel + offset, place.stored_depth);
        }
    }
    return share;
}

/// The stored depth of the receiver's own plane at an offset in the map, raised in a shallow cone
/// so that a curved receiver does not shadow itself.
fn plane_depth(index: i32, place: Place, offset: vec2f) -> f32 {
    let map = &lights.shadow_maps[index];
    let of_lamp = place.stored_depth / max(place.depth, 1e-6);
    let per_unit = mix((*map).depth_scale, of_lamp, (*map).perspective) * place.half_side;
    let is_known = any(place.normal != vec3f(0.0));
    let rise = dot(place.normal.xy, offset) / min(place.facing, -0.1);
    return place.stored_depth + per_unit * (rise + select(1.0, 0.15, is_known) * length(offset));
}

/// The radius of the blur, in the map, of something that stands at a depth.
fn penumbra(index: i32, place: Place, depth: f32) -> f32 {
    let map = &lights.shadow_maps[index];
    let gap = max(place.depth - depth, 0.0);
    let widening = gap / mix(1.0, max(depth, 1e-6), (*map).perspective);
    return min((*map).light_radius * widening / place.half_side, WIDEST_BLUR);
}

fn turned(direction: vec2f) -> vec2f {
    let turn = vec2f(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE));
    return turn * direction.x + vec2f(-turn.y, turn.x) * direction.y;
}

/// The mean penumbra of the things nearby that hide some of the light; 0 if none does. The taps
/// crowd towards the middle, where thin things touch the ground.
fn blocked_radius(index: i32, place: Place, noise: f32) -> f32 {
    let map = &lights.shadow_maps[index];
    let nearest = mix(place.depth - 2.0 * place.half_side, 0.3 * place.depth, (*map).perspective);
    let reach = penumbra(index, place, nearest);
    var direction = vec2f(cos(TAU * noise), sin(TAU * noise));
    var sum = vec2f(0.0);
    for (var i = 0; i < SEARCH_TAPS; i++) {
        let share = f32(i) / f32(SEARCH_TAPS - 1);
        let distance = reach * share * share;
        let offset = direction * distance;
        let texel = vec2i(texel_of(place, place.at + offset));
        let stored = textureLoad(shadow_atlas_texels, texel, 0).x;
        let of_lamp = (*map).depth_scale / max(stored, 1e-20);
        let depth = mix((1.0 - stored) / (*map).depth_scale, of_lamp, (*map).perspective);
        let radius = penumbra(index, place, depth);
        let blocks = stored > plane_depth(index, place, offset) && 1.5 * radius >= distance;
        sum += vec2f(radius, 1.0) * f32(blocks);
        direction = turned(direction);
    }
    return sum.x / max(sum.y, 1.0);
}

/// Filtered comparisons on a spiral, which turns from pixel to pixel so that no copies show.
fn soft_share(index: i32, place: Place, noise: f32) -> f32 {
    let least = 1.5 * lights.shadow_maps[index].softness / place.half_texels;
    let radius = max(blocked_radius(index, place, noise), least);
    let count = floor(clamp(4.0 * radius * place.half_texels, FEWEST_TAPS, MOST_TAPS));
    var direction = vec2f(cos(TAU * noise), sin(TAU * noise));
    var share = 0.0;
    for (var i = 0.0; i < count; i += 1.0) {
        let offset = direction * radius * sqrt((i + 0.5) / count);
        share += compare(texel_of(place, place.at + offset), plane_depth(index, place, offset));
        direction = turned(direction);
    }
    return share / count;
}

/// Shadows fade out towards the border of a light's widest map.
fn fading(place: Place) -> f32 {
    return smoothstep(FADE_START, BORDER, max(abs(place.at.x), abs(place.at.y)));
}

fn shadow_lookup(index: i32, position: vec3f, is_reached: bool) -> f32 {
    let place = place_of(index, position);
    @if(soft_shadows) let share = soft_share(index, place, noise_at(position));
    @if(spread_shadows) let share = spread_share(index, place);
    @if(!soft_shadows && !spread_shadows) let share = plain_share(place, is_reached);
    return mix(share, 1.0, fading(place));
}

fn taken_at(place: Place, offset: vec2f) -> vec3f {
    let uv = atlas_uv(texel_of(place, place.at + offset));
    return textureSampleLevel(shadow_tints, linear_clamp, uv, 0.0).rgb;
}

/// The share of each colour of a light that the glass in its way lets through.
fn tint_lookup(index: i32, position: vec3f) -> vec3f {
    let place = place_of(index, position);
    @if(!soft_shadows) let taken = taken_at(place, vec2f(0.0));
    @if(soft_shadows) var taken = vec3f(0.0);
    @if(soft_shadows) {
        let map = &lights.shadow_maps[index];
        let least = 1.5 * (*map).softness / place.half_texels;
        let radius = max(penumbra(index, place, place.depth - (*map).glass_distance), least);
        let angle = TAU * noise_at(position);
        var direction = vec2f(cos(angle), sin(angle));
        for (var i = 0; i < TINT_TAPS; i++) {
            let distance = radius * sqrt((f32(i) + 0.5) / f32(TINT_TAPS));
            taken += taken_at(place, direction * distance) / f32(TINT_TAPS);
            direction = turned(direction);
        }
    }
    return 1.0 - taken * (1.0 - fading(place));
}
