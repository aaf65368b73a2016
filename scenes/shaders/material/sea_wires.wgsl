//! Shows a sea as a net of wires, in a band that spreads from a bounce half a bounce after it, where the
//! snare falls. The wires bend, thicken and pale over the crests of `bounce_rings`, so put it after that.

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
    /// Between the wires.
    dark: vec3f, // = "#161c58"
    /// Of the wires in a trough.
    low: vec3f, // = "#3454b8"
    /// On level water.
    middle: vec3f, // = "#5ca8e8"
    /// On a crest.
    high: vec3f, // = "#fff0dc"
    /// Of the line that runs before them.
    rim: vec3f, // = "#ff9e7a"
}

/// Wires that wind out each way from the middle.
const WIRES = 60.0;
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
    let within = min(outer - away, away - inner);

    let around = WIRES * atan2(offset.y, offset.x) / TAU;
    let outwards = 7.0 * sqrt(away) + 0.22 * height;
    let weight = (0.1 + 0.07 * params.struck) * (1.0 + 0.6 * height) * saturate(0.5 * away);
    let wires = max(engraving(outwards + around, weight), engraving(outwards - around, weight));
    let ink = mix(mix(params.low, params.middle, above(height + 0.1)), params.high, above(height - 0.4));
    var net = mix(params.dark, ink, wires);
    net = mix(net, params.rim, above(0.1 - outer + away));

    var out = surface;
    out.color = mix(surface.color, net, above(within));
    out.metallic = 0.0;
    return out;
}
