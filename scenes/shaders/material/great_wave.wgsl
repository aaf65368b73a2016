//! Draws a wave on a `quad` that stands in the sea: it rears, throws its lip towards +X, and breaks.
//! It needs `alpha_mode = "mask"`.
//!
//! The wave winds round a hollow of radius 1, which rests on the origin.

import package::lib::barrel::{girth, gleam, off_stripe};
import package::lib::froth::to_froth;
import package::lib::lace::undulation;
import package::lib::sdf::{fill, stroke};

struct Params {
    /// How far round the hollow the lip has come, in turns from the trough. At 0.87 it meets the sea.
    curl: f32, // = 0.65 range(0.5, 0.95)
    /// How far each instance's lip rocks about that, in its own time.
    rock: f32, // = 0 range(0, 0.1)
    /// The share of the lip that is foam.
    froth: f32, // = 0.5 range(0, 2)
    /// The radius of the mass of foam that bursts up where the lip strikes.
    burst: f32, // = 0 range(0, 3.2)
    /// At 1 it stands in a skirt of foam. At 0 it has none, for a sea with a `hollow`.
    skirt: f32, // = 1 range(0, 1)
    /// How fast the water climbs.
    flow: f32, // = 0.3 range(0, 2) accumulate(100)
    /// The darkest stripes, and the lines.
    dark: vec3f, // = "#1a1f4d"
    /// The broadest stripes.
    middle: vec3f, // = "#3450ac"
    /// The palest stripes, and the shade in the foam.
    light: vec3f, // = "#7cc0e8"
    /// Of the claws.
    foam: vec3f, // = "#f4fcff"
}

/// The corners of the card.
const LOWER_LEFT = vec2f(-5.5, -0.4);
const UPPER_RIGHT = vec2f(3.8, 3.6);
/// The width of the largest claws.
const CLAW = 0.62;
/// Where the lip strikes, from the middle of the hollow.
const STRIKE = vec2f(0.75, -0.95);

/// The distance to one bank of the burst: a fan of billows round `STRIKE`, edged with claws.
fn to_bank(p: vec2f, radius: f32, seed: u32) -> f32 {
    let q = p - STRIKE;
    let angle = atan2(q.x, q.y);
    let billows = 0.76 + 0.2 * abs(sin(3.3 * angle + 1.3 * f32(seed) + 0.5 * radius)) - 0.08 * angle;
    let claw = 0.24 * radius;
    return claw * to_froth(vec2f(4.2 * angle + radius, (length(q) - radius * billows) / claw), 1.0, seed);
}

fn vertex(vertex: Vertex) -> Vertex {
    var out = vertex;
    out.position = vec3f(mix(LOWER_LEFT, UPPER_RIGHT, step(vec2f(0.0), vertex.position.xy)), 0.0);
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = mix(LOWER_LEFT, UPPER_RIGHT, vec2f(surface.mesh_uv.x, 1.0 - surface.mesh_uv.y)) - vec2f(0.0, 1.0);
    let pixel = max(0.7 * length(fwidth(p)), 1e-5);
    let pen = pixel * max(1.0, frame.framed_size.y / 500.0);
    let radius = length(p);
    let turn = 0.5 + atan2(p.x, p.y) / TAU;

    // The lip tapers to its tip.
    let curl = params.curl + params.rock * undulation(0.5 * params.flow + random(surface.instance, 0u));
    let to_tip = curl - turn;
    let along_lip = saturate(to_tip / (curl - 0.3));
    let taper = 1.45 * along_lip / (along_lip + 0.45);
    let inner = 1.0 + 0.3 * smoothstep(0.45, 0.95, turn);
    let thickness = taper * girth(turn);
    let depth = inner + thickness - radius;
    let body = max(max(inner - radius, -depth), -8.0 * to_tip);

    let stripe = off_stripe(radius, turn, log(radius / inner) / (0.3 + 0.7 * taper), params.flow);
    let stripe_pixel = 9.0 * pixel / radius;
    var color = mix(params.dark, params.middle, fill(stripe - 0.3, stripe_pixel));
    color = mix(color, params.light, fill(stripe - gleam(turn), stripe_pixel));
    color = mix(color, params.dark, stroke(body, 2.0 * pen, pixel));

    // The foam rides forward with the lip. It has claws on both edges, which grow towards the tip.
    let behind = max(to_tip, 0.0);
    let claw = CLAW / (1.0 + 2.0 * behind);
    let along = -10.0 * (to_tip + behind * behind) / CLAW - 0.6 + 0.06 * undulation(3.0 * params.flow);
    let cap = min(params.froth * (0.7 * smoothstep(0.3, 0.5, turn) - 0.2), 0.9 * thickness - 0.02);
    let great = claw * to_froth(vec2f(along, -depth / claw - 0.1), 1.0, 7u);
    let top = min(great, 0.45 * claw * to_froth(vec2f(along, -depth / claw - 0.1) / 0.45, 1.0, 3u));
    let hem = 0.52 * claw * to_froth(vec2f(along, (depth - cap) / claw) / 0.52, 1.0, 0u);
    let ends = saturate(-25.0 * to_tip) + saturate(3.0 * (0.37 - turn));
    let foam = max(top, hem) + ends;
    let fold = 0.6 * claw * to_froth(vec2f(along, (depth - 0.4 * cap) / claw) / 0.6, 0.0, 1u);
    let shade = fill(-fold, pixel) * fill(depth - 0.85 * cap, pixel) * fill(fold - 0.07, pixel);
    color = mix(color, mix(params.foam, params.light, 0.6 * shade), fill(foam, pixel));
    color = mix(color, params.dark, 0.8 * stroke(foam, 0.8 * pen, pixel));

    // A skirt of foam joins its foot to the sea.
    let skirt_top = mix(-1.8, -0.72, params.skirt) - 0.035 * (p.x + 1.6) * (p.x + 1.6);
    let skirt = 0.4 * to_froth(vec2f(p.x - params.flow, p.y - skirt_top) / 0.4, 1.0, 5u);
    color = mix(color, mix(params.light, params.foam, fill(-skirt - 0.1, pixel)), fill(skirt, pixel));
    color = mix(color, params.dark, 0.8 * stroke(skirt, 0.8 * pen, pixel));

    // The burst is three banks, one before another, each shaded where the next rises against it.
    var mass = 1.0;
    if params.burst > 0.0 {
        mass = to_bank(p, params.burst, 1u);
        let second = to_bank(p, 0.7 * params.burst, 2u);
        let third = to_bank(p, 0.42 * params.burst, 4u);
        let hollows = max(
            fill(second - 0.06 * params.burst, pixel) * fill(-second, pixel),
            fill(third - 0.05 * params.burst, pixel) * fill(-third, pixel),
        );
        color = mix(color, mix(params.foam, params.light, 0.8 * hollows), fill(mass, pixel));
        color = mix(color, params.dark, 0.8 * stroke(min(abs(mass), min(abs(second), abs(third))), 0.8 * pen, pixel));
    }

    var out = surface;
    out.color = color;
    out.alpha = fill(min(body, min(mass, min(foam, skirt)) - 0.5 * pen), pixel);
    out.unlit = true;
    return out;
}
