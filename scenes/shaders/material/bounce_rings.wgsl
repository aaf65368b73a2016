//! The rings of something that skips over a sea. Each landing starts its own, as does the pointer.
//! Their heights are summed, and the sum lifts the water and chooses its ink. Each landing's first
//! crest is one bold line of foam, and the crests that follow it are fine and faint.
//!
//! Put it after the sea's colour. For later modules it leaves the sum in `metallic`, its slope in
//! `normal`, and the cover of the foam in `roughness`.

import package::lib::edge::above;
import package::lib::noise::waves;
import package::lib::skip::{STRIDE, side_at};

struct Params {
    /// Bounces a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(200)
    /// Where the thing is now, at sea level.
    skipper: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far to each side it lands.
    sidestep: f32, // = 0 range(0, 5)
    /// Of one young crest.
    height: f32, // = 0.27 range(0, 2)
    /// Of the troughs.
    trough: vec3f, // = "#2c4cb4"
    /// Of level water.
    level: vec3f, // = "#3258c0"
    /// Of raised water.
    water: vec3f, // = "#3a66cc"
    /// Of the highest.
    light: vec3f, // = "#447ad6"
    /// Of the crests' lines.
    line: vec3f, // = "#68a4e8"
    /// Of the foam on each first crest.
    foam: vec3f, // = "#f4fcff"
}

/// From crest to crest.
const WAVELENGTH = 2.1;
/// How far a ring runs in a bounce, and how much further in its first rush.
const RUN = 5.2;
const RUSH = 2.6;
/// How far the pointer's rings reach.
const TOUCH_REACH = 8.0;
/// Half the width of a first crest's foam, in wavelengths. Near the eye it is `PEN` times the distance.
const THICKEST = 0.11;
const PEN = 0.011;
/// The width of the other lines, as a share of that.
const FINE = 0.2;
/// The age in bounces at which the foam has worn away.
const LASTS = 2.1;
/// The sums at which `trough` ends, and `water` and `light` begin.
const LEVELS = vec3f(-0.3, 0.15, 0.68);

/// The rings at one place. Each vector holds the last three landings, and then the pointer.
struct Rings {
    /// Crests, counted inwards from the first, which is at a half.
    crests: vec4f,
    strength: vec4f,
    /// Of their sum.
    height: f32,
    slope: vec2f,
}

/// Where the pointer touches the sea (xy), and whether that is near enough to ring (z).
fn touch() -> vec3f {
    let pointer = frame.pointer;
    let descent = min(pointer.ray_direction.y, -1e-3);
    let center = (pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent).xz;
    return vec3f(center, 1.0 - smoothstep(24.0, 34.0, length(center)));
}

fn rings_at(place: vec2f, params: Params) -> Rings {
    let touched = touch();
    let ages = fract(params.rate) + vec3f(0.0, 1.0, 2.0);
    let sides = side_at(floor(params.rate)) * vec3f(1.0, -1.0, 1.0) - side_at(params.rate);
    let x = place.x - vec4f(params.skipper.x - STRIDE * ages, touched.x);
    let z = place.y - vec4f(params.skipper.z + params.sidestep * sides, touched.y);
    let away = sqrt(x * x + z * z) + 1e-3;

    // Each crest is lower than the one before it.
    let fronts = RUN * ages + RUSH * (1.0 - exp(-5.0 * ages)) + 1.0;
    let crests = vec4f((fronts - away.xyz) / WAVELENGTH, 2.0 * params.rate - 1.7 * away.w / WAVELENGTH);
    let left = 1.55 * exp(-0.5 * ages) * saturate(3.0 - ages);
    let landed = left * saturate(2.5 * crests.xyz) * exp(-0.1 * abs(crests.xyz));
    let strength = vec4f(landed, 0.8 * touched.z * saturate(1.0 - away.w / TOUCH_REACH));
    let slopes = strength * PI * waves(crests) / (WAVELENGTH * away);
    return Rings(crests, strength, dot(strength, waves(crests + 0.25)), vec2f(dot(slopes, x), dot(slopes, z)));
}

/// The share of a pixel under four lines. It lies `off` their middles, and they reach `widths` to each side.
fn under_lines(off: vec4f, widths: vec4f, pixel: vec4f) -> f32 {
    let shared_width = min(off + 0.5 * pixel, widths) - max(off - 0.5 * pixel, -widths);
    return saturate(dot(saturate(shared_width / pixel), vec4f(1.0)));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    var out = vertex;
    out.position.y += params.height * rings_at(vertex.position.xz, params).height;
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let rings = rings_at(surface.position.xz, params);
    let off = abs(fract(rings.crests) - 0.5);
    let pixel = max(fwidth(rings.crests), vec4f(1e-5));
    let boldest = min(THICKEST, PEN * distance(surface.position, frame.camera.position));
    let cover = under_lines(off, FINE * boldest * min(rings.strength, vec4f(1.0)), pixel);
    // All of the pointer's crests have foam, as it has no first.
    let ages = fract(params.rate) + vec3f(0.0, 1.0, 2.0);
    let fresh = vec4f(saturate(1.0 - ages / LASTS), 0.4 * rings.strength.w);
    let foam = under_lines(vec4f(abs(rings.crests.xyz - 0.5), off.w), boldest * fresh, pixel);

    // The rings smooth away what was printed on the sea before them.
    var color = mix(surface.color, params.level, saturate(1.6 * dot(rings.strength, vec4f(1.0)) - 0.3));
    color = mix(color, params.trough, above(LEVELS.x - rings.height));
    color = mix(color, params.water, above(rings.height - LEVELS.y));
    color = mix(color, params.light, above(rings.height - LEVELS.z));
    color = mix(mix(color, params.line, cover), params.foam, foam);

    var out = surface;
    out.color = color;
    out.metallic = rings.height;
    out.roughness = foam;
    out.normal = normalize(vec3f(-rings.slope.x, 2.0, -rings.slope.y));
    return out;
}
