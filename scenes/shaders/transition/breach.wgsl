//! Breaks the sea's surface from below. A ragged crown of foam opens at the top of the frame and
//! falls away, with the next scene inside it. What breaks the surface stays in front of it.

import package::lib::froth::to_froth;
import package::lib::sdf::fill;

struct Params {
    /// Of the sheet in front.
    foam: vec3f, // = "#ffffff"
    /// Of the sheet behind it.
    shade: vec3f, // = "#a0d8ec"
    /// Of the line round them.
    ink: vec3f, // = "#16305c"
    /// The depths between which the outgoing scene hides the foam.
    subject: vec2f, // = [5.5, 10] range(0, 50)
}

/// Claws to a radian of the crown. Lengths below are in claws.
const CLAWS = 3.8;
/// Where the crown opens: this many heights of the frame above its top.
const OVERHEAD = 0.08;

/// Lays a sheet, whose edge is `gap` away, over `under`.
fn sheet(under: vec3f, gap: f32, pixel: f32, color: vec3f, ink: vec3f) -> vec3f {
    let line = pixel * max(1.0, frame.framed_size.y / 540.0);
    return mix(mix(under, ink, fill(gap - line, pixel)), color, fill(gap, pixel));
}

/// The distance to the nearest of some scattered drops, which thin out as `density` falls to 0.
fn to_drops(p: vec2f, density: f32) -> f32 {
    let cell = bitcast<vec2u>(vec2i(floor(3.0 * p)));
    let dice = fract(random(cell.x, cell.y) * vec3f(1.0, 17.0, 59.0));
    let offset = fract(3.0 * p) - 0.3 - 0.4 * dice.xy;
    let radius = 0.4 * (density * dice.z - 0.3);
    return select(1.0, (length(offset * vec2f(1.3, 1.0)) - radius) / 3.0, radius > 0.08);
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let shape = vec2f(frame.size.x / frame.size.y, 1.0);
    let place = (uv - vec2f(0.5, -OVERHEAD)) * shape;
    let furthest = length(vec2f(0.5, 1.0 + OVERHEAD) * shape);
    let radius = 0.025 + furthest * (0.8 * progress + pow(progress, 5.0));
    let pixel = CLAWS / (length(place) * frame.size.y);

    // Round the crown, and out from it. Its claws curl away from the middle.
    let angle = atan2(place.x, place.y);
    let lobes = 0.3 * sin(4.0 * angle + 2.0) + 0.12 * sin(9.0 * angle - 4.0 * progress);
    let p = vec2f(CLAWS * angle, CLAWS * log(length(place) / radius) + lobes);
    let outer = to_froth(vec2f(p.x + 0.4 + progress, p.y - 0.7), 1.0, 3u);
    let inner = to_froth(vec2f(1.4 * p.x + progress, 1.4 * p.y - 0.2), 1.0, 5u) / 1.4;
    let torn = to_froth(vec2f(-1.7 * p.x, -1.7 * p.y - 0.3), 1.0, 9u) / 1.7;
    let spray = saturate(1.0 - 0.3 * abs(p.y - 0.3));
    let drops = to_drops(p + vec2f(0.0, 1.5 * progress), spray);

    let before = from_color(uv);
    let depth = from_pixel(uv).depth;
    var color = sheet(before, min(outer, drops), pixel, params.shade, params.ink);
    color = sheet(color, inner, pixel, params.foam, params.ink);
    color = select(color, before, depth > params.subject.x && depth < params.subject.y);
    let beyond = sheet(to_color(uv), min(torn, drops), pixel, params.foam, params.ink);
    let is_open = fill(-torn, pixel);
    return mix(color, beyond, is_open);
}
