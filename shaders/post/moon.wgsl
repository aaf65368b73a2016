//! A drawn moon in the sky, with a phase, inked craters and, if asked, a ring.

import package::lib::heavens::{direction_at, offset_from, sky_ray};
import package::lib::noise::noise;
import package::lib::sdf::{fill, stroke};

struct Params {
    /// Its bearing (degrees right of -Z) and elevation (degrees up).
    place: vec2f, // = [-15, 12] range(-180, 180)
    /// Its radius in degrees.
    size: f32, // = 5 range(0.2, 30)
    /// Of its lit side.
    color: vec3f, // = "#f7ecd8"
    /// Of its dark side and its markings. Alpha below 1 lets the sky through the dark side.
    shade: vec4f, // = "#9a94c4c0"
    /// Of its lines; alpha 0 draws none.
    line: vec4f, // = "#6f6aa8c0"
    /// Degrees that the light has moved round to the right: 0 is full, ±90 half.
    phase: f32, // = 50 range(-180, 180)
    /// Degrees that it is turned, anticlockwise.
    tilt: f32, // = 20 range(-180, 180)
    /// How much of it is marked with craters and seas.
    craters: f32, // = 0.6 range(0, 1)
    /// Outer radius of its ring, in its own radii; 0 draws none.
    ring: f32, // = 0 range(0, 4)
}

/// The markings (x) and their lines (y) at a point of the unit sphere.
fn markings(n: vec3f, amount: f32, pixel: f32, line: f32) -> vec2f {
    let cell = floor(3.5 * n);
    let id = u32(dot(cell + 4.0, vec3f(1.0, 8.0, 64.0)));
    let offset = 3.5 * n - cell - 0.4 - 0.2 * vec3f(random(id, 0u), random(id, 1u), random(id, 2u));
    let radius = 0.38 * saturate(amount * 1.5 - random(id, 3u) * 0.8);
    let crater = (length(offset) - radius) / 3.5;
    let sea = (noise(1.3 * n + 7.0) + 0.25 * noise(4.5 * n) + 0.8 - amount) / 4.0;
    let lit_floor = (length(offset + vec3f(0.3 * radius, 0.0, 0.0)) - radius) / 3.5;
    let hollow = fill(crater, pixel) * (1.0 - 0.6 * fill(lit_floor, pixel));
    let dark = max(0.55 * hollow, 0.25 * fill(sea, pixel));
    let ink = 0.7 * stroke(crater, line, pixel) * smoothstep(0.15, 0.35, n.z);
    return vec2f(dark, ink) * f32(amount > 0.0);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let radius = tan(radians(params.size));
    let turn = vec2f(cos(radians(params.tilt)), sin(radians(params.tilt)));
    let upright = offset_from(direction_at(params.place), ray.xyz) / radius;
    let p = upright * mat2x2f(turn, vec2f(-turn.y, turn.x));
    let size = ray.w / radius;
    let line = 2.0 * size * frame.framed_size.y / 1080.0;

    if !pixel.sky || length(p) > max(params.ring, 1.0) + line + size {
        return pixel;
    }

    let rim = length(p) - 1.0;
    let n = vec3f(p, sqrt(saturate(1.0 - dot(p, p))));
    let marks = markings(n, params.craters, size, line);
    let day = dot(n, vec3f(sin(radians(params.phase)), 0.0, cos(radians(params.phase))));
    let lit = 0.7 * fill(-day, 2.0 * size) + 0.3 * fill(0.22 - day, 2.0 * size);
    let night = mix(pixel.color, params.shade.rgb, params.shade.a);
    let ground = mix(night, params.color, mix(0.1, 1.0, lit) * (1.0 - marks.x));
    var color = mix(pixel.color, ground, fill(rim, size));
    let ink = max(stroke(rim, line, size), marks.y * fill(rim, size));
    color = mix(color, params.line.rgb, params.line.a * ink);

    let squashed = p * vec2f(1.0, 5.0);
    let slope = length(squashed * vec2f(1.0, 5.0)) / max(length(squashed), 1e-6);
    let off_middle = abs(length(squashed) - 0.87 * params.ring);
    let band = (abs(off_middle - 0.075 * params.ring) - 0.055 * params.ring) / slope;
    let shown = select(1.0, 1.0 - fill(rim, size), p.y > 0.0) * f32(params.ring > 0.0);
    color = mix(color, params.color, 0.85 * shown * fill(band, size));
    color = mix(color, params.line.rgb, 0.7 * shown * params.line.a * stroke(band, line, size));
    var out = pixel;
    out.color = color;
    return out;
}
