//! Shows a sea as wires, in a band that spreads from each bounce and is open when the snare falls.
//! The wires bend over the crests of `bounce_rings`, and their knots swell there, so put it after that.

import package::lib::edge::above;
import package::lib::lace::engraving;
import package::lib::skip::{STRIDE, side_at};

struct Params {
    /// Bounces a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(200)
    /// Where the thing that bounces is now.
    skipper: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far to each side it lands.
    sidestep: f32, // = 0 range(0, 5)
    /// How far the band goes. At 0 there are no wires.
    reach: f32, // = 0 range(0, 60)
    /// Thickens the wires.
    struck: f32, // = 0 range(0, 1)
    /// Multiplies the sea between the wires.
    shade: vec3f, // = "#6c70a0"
    /// Of the wires.
    wire: vec3f, // = "#78c0f4"
    /// Of their knots.
    knot: vec3f, // = "#ffb890"
}

/// Wires that run out from the middle.
const SPOKES = 40.0;
/// The part of a bounce at which the band starts, so that it is open when the snare falls.
const START = 0.36;

fn surface(surface: Surface, params: Params) -> Surface {
    let age = fract(params.rate - START);
    let landed = floor(params.rate - START);
    let center = params.skipper.xz + vec2f(-STRIDE * (age + START), params.sidestep * (side_at(landed) - side_at(params.rate)));
    let offset = surface.position.xz - center;
    let height = surface.metallic;
    let away = length(offset);
    let outer = params.reach * age * (1.5 - 0.5 * age) - 0.1;
    let inner = params.reach * 1.6 * max(age - 0.375, 0.0) - 1.0;
    // The wires taper to nothing at both edges of the band.
    let shown = saturate(min(outer + 1.2 - away, away - inner) / 2.0) * saturate(params.reach) * saturate(8.0 * (1.0 - age));

    // A crest leans away from the eye, so that it shows from straight above too.
    let leaning = offset - 0.22 * height * normalize(frame.camera.up.xz + frame.camera.forward.xz);
    let spokes = SPOKES * atan2(leaning.y, leaning.x) / TAU;
    let hoops = 7.5 * sqrt(length(leaning));
    let weight = shown * (0.07 + 0.05 * params.struck);
    let wires = max(engraving(hoops, weight), engraving(spokes, weight * min(4.0 / away, 1.0)));
    let cell = vec2f(TAU * away / SPOKES, sqrt(away) / 3.75);
    let from_knot = length((fract(vec2f(spokes, hoops) + 0.5) - 0.5) * cell);
    let knots = above(shown * min(0.06 + 0.06 * height, 0.3 * cell.x) - 0.01 - from_knot);

    var color = surface.color * mix(vec3f(1.0), params.shade, shown * (1.0 - 0.8 * surface.roughness));
    color = mix(color, params.wire, wires);
    var out = surface;
    out.color = mix(color, params.knot, knots * shown);
    return out;
}
