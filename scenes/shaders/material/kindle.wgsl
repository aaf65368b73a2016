//! A stone with snow in its carving. Light runs along the grooves from one point,
//! and branches from there over the stone, melting the snow as it goes.

import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::stroke::contours;

/// The carving, white on black, in the stone's uv.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// Where the light starts.
    center: vec3f, // = [0, 0, 0] range(-10, 10)
    /// The radius of the lit part of the carving.
    reach: f32, // = 0 range(0, 1)
    /// How far the snow has melted.
    thaw: f32, // = 0 range(0, 10)
    /// Of the light.
    color: vec3f, // = "#8ff5e0"
    /// Of the snow.
    rime: vec3f, // = "#d6d8fa"
}

/// How deep the snow lies in a groove, in uv.
const LEDGE = vec2f(0.0008, 0.0036);
/// How far the lit part's middle lies above `center`, as a share of its radius.
const RISE = 0.36;
/// The level direction along the carved face.
const ALONG_FACE = vec3f(0.81, 0.0, 0.59);

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position;
    let pen = frame.framed_size.y / 1080.0;
    let away = distance(place, params.center);
    let pixel = max(fwidth(away), 1e-5);
    let carved = smoothstep(0.2, 0.5, textureSample(map, linear_clamp, surface.mesh_uv).r);
    let below = smoothstep(0.2, 0.5, textureSample(map, linear_clamp, surface.mesh_uv + LEDGE).r);
    let ledge = carved * (1.0 - below);

    let patches = noise(place * vec3f(2.2, 3.6, 2.2));

    let front = away + 0.12 * patches * saturate(params.thaw) - params.thaw;
    let melted = fill(front, pixel) * saturate(20.0 * params.thaw);
    // The branches taper to the front, and fade when all has thawed.
    let offset = place - params.center;
    let bearing = atan2(abs(dot(offset, ALONG_FACE)) + 1e-5, offset.y) / PI;
    let bough = bearing + 0.32 * sqrt(away);
    let beside_glyphs = smoothstep(0.12, 0.2, abs(dot(offset, ALONG_FACE)));
    let vigour = pen * smoothstep(0.2, 0.3, away) * saturate(3.4 - params.thaw);
    let limbs = contours(7.0 * bough, 10.0 * vigour * saturate(-2.5 * front));
    let twigs = contours(21.0 * bough, 3.5 * vigour * saturate(-2.5 * front - 0.3));
    let branches = max(limbs, 0.6 * twigs * smoothstep(0.32, 0.5, away)) * beside_glyphs;
    let halo = 0.9 * params.reach * saturate(1.0 - away / 0.6) * saturate(1.0 - away / 0.6);
    let snow = ledge * (1.0 - melted);

    var out = surface;
    out.color *= 1.0 - snow;
    out.emissive = mix(out.emissive, params.rime, 0.85 * snow);
    let kindled = fill(distance(offset, vec3f(0.0, RISE * params.reach, 0.0)) - params.reach, pixel);
    out.emissive += params.color * mix(halo + 0.8 * branches, kindled, carved);
    return out;
}
