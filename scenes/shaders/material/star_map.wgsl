//! A chart of the sky inlaid round the world's Y axis: circles, meridians and constellations.

import package::lib::sdf::{fill, stroke};

struct Params {
    /// Of the stars.
    stars: vec3f, // = "#ffe9b8"
    /// Of the lines.
    lines: vec3f, // = "#e8a33d"
    /// Is added between them.
    sky: vec3f, // = "#000000"
    /// The chart is alight out to this radius, and dim beyond.
    awake: f32, // = 100 range(0, 100)
    /// Between stars, in scene units.
    spacing: f32, // = 1.5 range(0.2, 5)
    /// Above 0, the chart lines a dome of about this radius instead of a floor.
    dome: f32, // = 0 range(0, 50)
    /// How large the stars are.
    size: f32, // = 1 range(0, 3)
}

fn star_in(cell: vec2f) -> vec3f {
    let id = u32(cell.x + 500.0) + 1024u * u32(cell.y + 500.0);
    let luck = random(id, 1u);
    return vec3f(cell + 0.25 + 0.5 * fract(luck * vec2f(97.0, 991.0)), luck);
}

fn from_segment(p: vec2f, a: vec2f, b: vec2f) -> f32 {
    return distance(p, mix(a, b, saturate(dot(p - a, b - a) / dot(b - a, b - a))));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let flat = surface.position.xz;
    let from_axis = max(length(flat), 1e-4);
    let unrolled = flat / from_axis * params.dome * atan2(from_axis, surface.position.y);
    let place = select(flat, unrolled, params.dome > 0.0);
    let pixel = max(0.55 * length(fwidth(place)), 1e-5);
    let p = place / params.spacing;
    let star = star_in(floor(p));
    let offset = abs(p - star.xy);
    let side = select(vec2f(-1.0), vec2f(1.0), p > star.xy);
    let axis = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), offset.x > offset.y);
    let other = star_in(floor(p) + side * axis);
    let link = from_segment(p, star.xy, other.xy) * params.spacing + f32(star.z + other.z < 1.15);
    let spark = sqrt(offset.x) + sqrt(offset.y) - (0.14 + 0.34 * star.z * star.z) * params.size;
    let stars = fill(0.35 * spark * params.spacing, pixel);

    let radius = length(place);
    let angle = atan2(place.x, place.y + 1e-6) / TAU;
    let circles = abs(fract(radius / 4.0 + 0.5) - 0.5) * 4.0;
    let ticks = abs(fract(angle * 96.0) - 0.5) * TAU * radius / 96.0 + f32(circles > 0.22);
    let meridians = abs(fract(angle * 12.0) - 0.5) * TAU * radius / 12.0;
    let ecliptic = abs(distance(place, vec2f(2.2, 1.0)) - 7.6) - 0.3;
    let bold = stroke(min(abs(circles - 0.22), abs(ecliptic)), 0.05, pixel);
    let fine = stroke(min(min(ticks, meridians), link), 0.025, pixel);

    let light = mix(0.3, 1.0, saturate(params.awake - from_axis));
    var out = surface;
    out.emissive += params.sky + light * max(params.lines * max(bold, 0.7 * fine), params.stars * stars);
    return out;
}
