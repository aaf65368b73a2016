//! Joins a sea to a `great_wave` that stands in it. The water climbs to the wave's flank and sinks
//! into a trough before it, the wave's stripes run on across that, and its crash leaves a lace of foam.

import package::lib::barrel::{girth, gleam, off_stripe};
import package::lib::edge::above;
import package::lib::lace::lace;

struct Params {
    /// The wave's position.
    origin: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Its scale.
    size: vec3f, // = [1, 1, 1] range(0.1, 10)
    /// At 0 there is no wave.
    strength: f32, // = 1 range(0, 1)
    /// How far before it the stripes run, in its own size.
    run: f32, // = 2.2 range(0.6, 6)
    /// As the wave's.
    flow: f32, // = 0.3 range(0, 2) accumulate(100)
    /// The middle of the lace (xy, along X and Z) and its radius (z).
    crash: vec3f, // = [0, 0, 0] range(-20, 20)
    /// The darkest stripes.
    dark: vec3f, // = "#1a1f4d"
    /// The broadest stripes.
    middle: vec3f, // = "#263c9a"
    /// The palest stripes.
    light: vec3f, // = "#7cc0e8"
    /// Of the lace.
    foam: vec3f, // = "#f4fcff"
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let p = (vertex.position - params.origin) / params.size.x;
    let near = params.strength * exp(-0.03 * p.x * p.x - 0.22 * p.z * p.z);
    let flank = 0.75 * (1.0 - smoothstep(-2.6, 0.2, p.x)) * exp(-0.5 * p.z * p.z);
    let shoulder = 0.17 * smoothstep(0.8, 3.0, p.x);
    var out = vertex;
    out.position.y += near * (params.origin.y + params.size.y * (flank + shoulder + 0.05) - 0.7 * vertex.position.y);
    out.normal = vertex.normal;
    return out;
}

/// Prints the wave's stripes on the sea.
fn striped(surface: Surface, params: Params) -> Surface {
    // The wave is flat, so its stripes are found where the line of sight meets its plane.
    let offset = surface.position - params.origin;
    let eye = frame.camera.position - params.origin;
    let on_plane = mix(eye, offset, eye.z / max(eye.z - offset.z, 0.5)).xy;
    let before = offset.z / params.size.x;
    let rocked = 0.03 * surface.metallic * saturate(before);
    let p = on_plane / params.size.xy - vec2f(0.0, 1.0 + rocked);
    let radius = max(length(p), 1e-3);
    let turn = atan2(-p.x, -p.y) / TAU;
    let stripe = off_stripe(radius, turn, log(radius), params.flow);

    // They taper to nothing, all round the wave.
    let behind = 1.0 - smoothstep(4.6, 7.5, radius);
    let ahead = 1.0 - smoothstep(-0.2, 2.0, p.x);
    let beyond = smoothstep(-1.2, -0.1, before);
    let near = 1.0 - smoothstep(0.5, params.run, before);
    let left = params.strength * behind * ahead * beyond * near;

    var color = mix(surface.color, params.middle, smoothstep(0.35, 0.7, left));
    color = mix(color, params.dark, above(stripe - 0.52 + 0.22 * left) * saturate(8.0 * left));
    color = mix(color, params.light, above(gleam(turn) * left - stripe) * saturate(8.0 * left));
    var out = surface;
    // They keep within the slope of its back.
    out.color = mix(surface.color, color, above(1.0 + girth(turn) - radius));
    out.roughness *= 1.0 - left;
    return out;
}

/// Covers the lace of the crash. It is thickest at its rim, and its holes grow as it spreads.
fn crashed(place: vec2f, crash: vec3f) -> f32 {
    let spread = (place - crash.xy) / crash.z;
    let out_to_rim = min(length(spread), 1.2);
    let amount = 0.38 + 0.3 * out_to_rim * out_to_rim + 0.5 * exp(-0.3 * crash.z);
    return lace(spread * (2.0 + 0.55 * crash.z), min(amount, 3.0 * (1.1 - out_to_rim)));
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    if params.strength > 0.0 {
        out = striped(surface, params);
    }
    if params.crash.z > 0.0 {
        out.color = mix(out.color, params.foam, crashed(surface.position.xz, params.crash));
    }
    return out;
}
