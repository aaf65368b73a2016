//! A glyph is relit: a ring bursts from a point, and a crescent with the five signs opens over it for two seconds.
//!
//! Those that were lit before glow, the new one catches fire, and the rest are dark.
//!
//!     [[post]]
//!     use = "rekindle"
//!     map = "../assets/glyphs.png"
//!     center = { object = "traveller/Palm" }
//!     count = 2
//!     age = { keys = [[10, 0], [12.5, 2.5]] }

import package::lib::sdf::{fill, stroke};

/// The stone's carving.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// The point that the crescent opens from.
    center: vec3f, // = [0, 0, 0] range(-100, 100)
    /// How many glyphs are alight, with this one.
    count: f32, // = 1 range(1, 5)
    /// Seconds since it caught. Nothing shows at 0, or after 2.4.
    age: f32, // = 0 range(0, 2.5)
    /// From the point to each sign, as a share of the frame's height.
    radius: f32, // = 0.3 range(0, 1)
    /// Turns the crescent clockwise from upright, in degrees.
    lean: f32, // = 0 range(-180, 180)
    /// Of what is alight.
    color: vec3f, // = "#8ff5e0"
    /// Of the crescent, and of the line round the new sign.
    ink: vec3f, // = "#141c48"
    /// Of a sign that is dark.
    dark: vec3f, // = "#6a72b0"
}

const LASTS = 2.4;
const BETWEEN_SIGNS = radians(27.0);
/// From the crescent's middle to each of its horns, in signs.
const HORN = 4.4;
/// The radius of a sign: in the crescent's radii, and on the stone.
const SIGN = 0.17;
const SIGN_ON_STONE = 0.122;

/// How much of a sign is carved at a place, blurred over `pixel`. The first two are lit out of the stone's order.
fn carved(index: f32, at: vec2f, pixel: f32) -> f32 {
    let row = select(index, 1.0 - index, index < 1.5);
    let place = at * SIGN_ON_STONE + vec2f(0.0, 1.27 - 0.222 * row);
    let uv = vec2f(0.25 + 0.5 * place.x, 1.0 - 0.5 * place.y);
    let texels = pixel * SIGN_ON_STONE * 0.5 * f32(textureDimensions(map).y);
    let ink = textureSampleLevel(map, linear_clamp, uv, max(log2(texels), 0.0)).r;
    return ink * step(length(at), 0.96);
}

/// A point as seen from the place on the crescent at `angle`, where up is outwards.
fn from_sign(p: vec2f, angle: f32) -> vec2f {
    let up = vec2f(sin(angle), cos(angle));
    return vec2f(p.x * up.y - p.y * up.x, dot(p, up) - 1.0);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let age = params.age;
    let seen = project(frame.camera, params.center);
    let swell = 1.0 - exp(-8.0 * age) + 0.05 * age;
    let size = 1.0 / max(params.radius * swell * frame.framed_size.y, 1.0);
    let p = (pixel.uv - seen.xy) * frame.size * vec2f(size, -size);
    let away = length(p);
    if age <= 0.0 || age >= LASTS || seen.z <= 0.0 || away > 2.0 {
        return pixel;
    }
    let lean = radians(params.lean);
    let along = (fract((atan2(p.x, p.y + 1e-6) - lean) / TAU + 0.5) - 0.5) * TAU / BETWEEN_SIGNS;
    let shown = smoothstep(0.0, 0.4, LASTS - age);
    var color = pixel.color;

    let burst_width = 0.08 * saturate(1.0 - age / 0.5);
    color = mix(color, params.color, stroke(away - 1.0 - 1.8 * age, burst_width, size));

    // The crescent thins to its horns, and at the end to nothing.
    let taper = saturate(1.0 - along * along / (HORN * HORN));
    let edge = abs(away - 1.0) - 0.2 * taper * shown;
    color = mix(color, params.ink, 0.8 * fill(edge, size) * step(1e-3, taper));
    color = mix(color, params.color, stroke(edge, 0.016 * taper * shown, size));

    let newest = params.count - 1.0;
    let index = clamp(round(along) + 2.0, 0.0, 4.0);
    let radius = max(SIGN * shown, 1e-4);
    let at = from_sign(p, (index - 2.0) * BETWEEN_SIGNS + lean) / radius;
    let older = carved(index, at, size / radius) * f32(index != newest);
    color = mix(color, select(params.dark, params.color, index < newest), older);

    // The new sign outgrows the crescent, and sends rays outwards.
    let caught = smoothstep(0.1, 0.4, age);
    let lane = (along + 2.0 - newest) * 5.0;
    let tip = 1.2 + caught * shown * (0.8 - 0.1 * abs(round(lane)) - 0.2 * (abs(round(lane)) % 2.0));
    let ray_width = 0.045 * (tip - away) * saturate((away - 1.34) * 20.0);
    let off = abs(lane - round(lane)) * away * BETWEEN_SIGNS / 5.0;
    color = mix(color, params.color, fill(off - ray_width, size) * saturate(2.0 * ray_width / size));

    let grown = radius * (1.0 + 1.1 * caught);
    let on_new = from_sign(p, (newest - 2.0) * BETWEEN_SIGNS + lean) / grown;
    for (var side = 0.0; side < TAU && length(on_new) < 1.0; side += TAU / 8.0) {
        let beside = on_new + 0.07 * vec2f(cos(side), sin(side));
        color = mix(color, params.ink, carved(newest, beside, size / grown));
    }
    let fire = mix(params.dark, mix(params.color, vec3f(1.0), 0.6), caught);
    color = mix(color, fire, carved(newest, on_new, size / grown));

    var out = pixel;
    out.color = color;
    return out;
}
