//! Shows a sea as wires, in a band that spreads from each bounce and is open when the snare falls.
//! The wires bend over the crests of `bounce_rings`, and thicken there, so put it after that.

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
    shade: vec3f, // = "#a898c4"
    /// Of the wires.
    wire: vec3f, // = "#cc88fc"
}

/// Wires that run out from the middle.
const SPOKES = 28.0;
/// Wires that go round it, within one unit. Further out they spread.
const HOOPS = 5.5;
/// The part of a bounce at which the band starts, so that it is open when the snare falls.
const START = 0.36;
/// The width of each edge of the band, over which the wires taper to nothing.
const TAPER = 2.0;

fn wired(surface: Surface, params: Params) -> vec3f {
    let age = fract(params.rate - START);
    let aside = params.sidestep * (side_at(floor(params.rate - START)) - side_at(params.rate));
    let offset = surface.position.xz - params.skipper.xz - vec2f(-STRIDE * (age + START), aside);
    let away = max(length(offset), 1e-3);
    // The band opens as a disc, and then its middle clears.
    let outer = params.reach * age * (1.5 - 0.5 * age) + 1.1;
    let inner = params.reach * 1.6 * max(age - 0.375, 0.0) - 1.0;
    let shown = saturate(min(outer - away, away - inner) / TAPER) * saturate(8.0 * (1.0 - age));

    // A crest leans away from the eye, so that it shows from straight above too.
    let height = surface.metallic;
    let leaning = offset - 0.07 * height * normalize(frame.camera.up.xz + frame.camera.forward.xz);
    let spokes = SPOKES * atan2(leaning.y, leaning.x) / TAU;
    let hoops = HOOPS * sqrt(length(leaning));
    let weight = shown * (0.045 + 0.03 * params.struck) * (1.0 + 0.3 * height);
    let wires = max(engraving(hoops, weight), engraving(spokes, weight * min(4.0 / away, 0.8)));

    let between = mix(surface.color * mix(vec3f(1.0), params.shade, shown), params.wire, wires);
    return mix(between, surface.color, surface.roughness);
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    if params.reach > 0.0 {
        out.color = wired(surface, params);
    }
    return out;
}
