//! Flies the instances of a bird along the letters of `lettering`, one to each.
//!
//! The ink follows them. Put it after `flap`, on an object that is neither turned nor scaled.

/// Three rows a path, with time running across: x and y in the word, and a share of `depth`.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// How far along their paths they are.
    progress: f32, // = 0.5 range(0, 1)
    /// As for `lettering`.
    size: f32, // = 0.09 range(0.01, 0.3)
    /// As for `lettering`.
    height: f32, // = 0 range(-1, 1)
    /// How far away they fly as they write.
    depth: f32, // = 8 range(1, 50)
    /// Of a bird.
    scale: f32, // = 0.42 range(0, 2)
}

/// The map's values lie within this of 0.
const REACH = 32.0;
/// The progress by which a bird leads its ink.
const LEAD = 0.035;
/// At this share of `depth` a bird has dwindled to nothing.
const FARTHEST = 4.0;
/// Birds turn their backs this way: to the camera, so that both wings show.
const BANK = vec3f(0.0, 0.3, 0.95);

fn stored(row: u32, time: f32) -> f32 {
    let size = vec2f(textureDimensions(map));
    let texel = vec2f(saturate(time) * (size.x - 1.0), f32(row));
    let before = textureLoad(map, vec2i(texel), 0).rg;
    let after = textureLoad(map, vec2i(ceil(texel)), 0).rg;
    let value = dot(mix(before, after, fract(texel.x)), vec2f(256.0, 1.0)) / 257.0;
    return (2.0 * value - 1.0) * REACH;
}

/// In the camera's space.
fn place_at(path: u32, time: f32, params: Params) -> vec3f {
    let in_word = vec2f(stored(3u * path, time), stored(3u * path + 1u, time));
    let seen = params.size * in_word + vec2f(0.0, params.height);
    return vec3f(seen, -1.0) * params.depth * stored(3u * path + 2u, time);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let paths = max(textureDimensions(map).y / 3u, 1u);
    let path = vertex.instance % paths;
    let time = params.progress + LEAD;
    let here = place_at(path, time, params);
    let travel = place_at(path, time + 0.02, params) - place_at(path, time - 0.02, params);
    // The part of their travel that leads away from the camera is played down.
    let sight = normalize(here);
    let forward = normalize(travel - 0.7 * sight * dot(travel, sight) + vec3f(1e-4, 0.0, 0.0));
    let left = normalize(cross(BANK, forward));
    let camera = frame.camera;
    let view = mat3x3f(camera.right, camera.up, -camera.forward);
    let turn = view * mat3x3f(left, cross(forward, left), forward);

    let present = saturate(FARTHEST - 0.01 - stored(3u * path + 2u, time));
    var out = vertex;
    let body = turn * vertex.position * params.scale * present;
    out.position = camera.position - vertex.world_from_object[3].xyz + view * here + body;
    out.normal = turn * vertex.normal;
    return out;
}
