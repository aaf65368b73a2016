//! A mosaic like the iris of an eye: spirals of diamond tiles round a dark pupil at the origin.

import package::lib::gradient::ramp;
import package::lib::stroke::stroke;

struct Params {
    /// The tiles' colours, from the pupil to the rim.
    stops: array<vec4f, 8>, // = [[0, "#ffe3b0"], [1, "#1f4e66"]]
    stops_count: u32,
    /// Of the pupil, and of the joints.
    dark: vec3f, // = "#0c1c40"
    /// The radii of the pupil and of the rim.
    radii: vec2f, // = [0.7, 1.9] range(0, 5)
}

/// Tiles in each ring.
const ROUND = 40.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local.xz;
    let radius = max(length(place), 1e-3);
    // Equal steps in the angle and in the radius's logarithm keep every tile the same shape.
    let around = ROUND * (atan2(place.x, place.y + 1e-6) / TAU + 1.0);
    let inner = max(params.radii.x, 1e-3);
    let outward = 0.7 * ROUND / TAU * log(radius / inner);
    let spirals = vec2f(around + outward, around - outward);
    let tile = floor(spirals);
    let row = tile.x - tile.y;
    let rows = 1.4 * ROUND / TAU * log(params.radii.y / inner);
    let luck = random(u32(tile.x) % u32(ROUND), u32(abs(row)));
    let glaze = ramp(params.stops, params.stops_count, (row + 1.4 * luck - 0.7) / rows);

    let pixel = max(length(fwidth(place)), 1e-5);
    let to_joint = (0.5 - abs(spirals - tile - 0.5)) * radius * TAU / ROUND;
    let joint = stroke(min(to_joint.x, to_joint.y) / pixel, 0.012 / pixel);
    let pupil = saturate(0.5 + (params.radii.x - radius) / pixel);
    var out = surface;
    out.color = mix(glaze, params.dark, max(0.6 * joint, pupil));
    return out;
}
