//! A rimed stone with snow in its carving. Light runs along the grooves from one point,
//! and a bright front spreads from there and melts the rime.

import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::stroke::contours;

/// The carving, white on black, in the stone's uv.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// Where the light starts.
    center: vec3f, // = [0, 0, 0] range(-10, 10)
    /// How far along the grooves it has run.
    reach: f32, // = 0 range(0, 1)
    /// How far the rime has melted.
    thaw: f32, // = 0 range(0, 10)
    /// Of the light.
    color: vec3f, // = "#8ff5e0"
    /// Of the rime and the snow.
    rime: vec3f, // = "#d6d8fa"
}

/// How deep the snow lies in a groove, in uv.
const LEDGE = vec2f(0.0008, 0.0036);

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position;
    let pen = frame.framed_size.y / 1080.0;
    let away = distance(place, params.center);
    let pixel = max(fwidth(away), 1e-5);
    let carved = smoothstep(0.2, 0.5, textureSample(map, linear_clamp, surface.mesh_uv).r);
    let below = smoothstep(0.2, 0.5, textureSample(map, linear_clamp, surface.mesh_uv + LEDGE).r);
    let ledge = carved * (1.0 - below);

    // Rime is drawn in strokes along the wind, which thicken into a crust at the foot.
    let patches = noise(place * vec3f(2.2, 3.6, 2.2));
    let crust = saturate(patches + 0.75 * saturate(1.0 - place.y) + 0.08);
    let slant = 42.0 * (place.y - 0.45 * place.x + 0.3 * place.z) + 2.0 * patches;
    let strokes = contours(slant, 9.0 * pen * crust) * (1.0 - carved);
    let chisel = contours(30.0 * (place.y + place.x + place.z), 5.0 * pen * saturate(-patches));

    let front = away + 0.12 * patches * saturate(params.thaw) - params.thaw;
    let melted = fill(front, pixel) * saturate(20.0 * params.thaw);
    let rim = melted * (0.8 * fill(-front - 0.014, pixel) + 0.25 * saturate(1.0 + 3.0 * front));
    let halo = 0.5 * params.reach * saturate(1.0 - away / 0.6) * saturate(1.0 - away / 0.6);
    let snow = max(ledge, 0.4 * strokes) * (1.0 - melted);

    var out = surface;
    out.color *= (1.0 - 0.5 * chisel * (1.0 - carved)) * (1.0 - snow);
    out.emissive = mix(out.emissive, params.rime, 0.85 * snow);
    out.emissive += params.color * mix(halo + rim, fill(away - params.reach, pixel), carved);
    return out;
}
