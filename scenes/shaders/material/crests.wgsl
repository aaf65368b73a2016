//! Prints a sea as a woodblock does: steps of blue that pale as the water rises, engraved lines
//! that follow its height, and lacy foam. On a beat, a band of it shows the grid that it is made of.
//!
//! It reads what `bounce_rings` leaves, and does its own lighting.

import package::lib::lace::{bites, over, undulation};
import package::lib::stroke::contours;

struct Params {
    /// Of the lines.
    ink: vec3f, // = "#1a1f4d"
    /// Of the troughs, and of the sea between the wires.
    dark: vec3f, // = "#2844a0"
    /// Of the waves' flanks.
    middle: vec3f, // = "#3a68c4"
    /// Of their shoulders.
    light: vec3f, // = "#7cc0e8"
    /// Of their crests.
    foam: vec3f, // = "#f4fcff"
    /// Of the lines on a slope that faces the sun.
    sunlit: vec3f, // = "#ffdcc8"
    /// Of the far sea.
    haze: vec3f, // = "#94b0e8"
    /// Of the wires.
    wire: vec3f, // = "#b0f0ff"
    /// How much of the band shows them.
    wired: f32, // = 0 range(0, 1)
    /// From wire to wire.
    cell: f32, // = 0.3 range(0.2, 4)
}

/// Engraved lines for each unit of height.
const LINES = 7.0;
/// The way to the sun, in X and Z.
const TO_SUN = vec2f(0.7, -0.7);

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local.xz;
    let height = surface.local.y;
    let pen = 3.0 * frame.framed_size.y / 1080.0;
    // The height keeps the lace from stretching on a steep face.
    let face = place - vec2f(0.0, height);
    let lace = bites(1.3 * face) + 0.45 * bites(3.6 * face);
    let crest = surface.roughness + 0.04 * saturate(height - 0.55);

    let flank = over(height + 0.02);
    var color = mix(params.dark, params.middle, flank);
    // Where the water is level, the lines run on with the stream.
    let grain = LINES * height - 1.6 * place.y + 0.5 * undulation(0.11 * place.x + 0.07 * place.y);
    color = mix(color, params.ink, 0.8 * contours(grain, 1.5 * pen));
    let sunward = over(dot(surface.uv, TO_SUN) - 0.55) * flank;
    let gleam = mix(mix(params.middle, params.light, flank * (0.4 + 0.6 * saturate(2.0 * height))), params.sunlit, sunward);
    color = mix(color, gleam, contours(grain + 0.5, pen * (0.8 + 2.0 * saturate(height) + sunward)));

    // The slope pulls the wires towards each crest, so that they bend even from straight above.
    let wire = (place - 0.1 * surface.uv) / params.cell;
    let wires = max(contours(wire.x, pen), contours(wire.y, pen));
    let band = over(surface.metallic - 0.5 * (1.0 - params.wired) - 0.01);
    color = mix(color, mix(params.dark, params.wire, wires), band);

    color = mix(color, params.light, over(crest + 0.1 * lace - 0.85));
    color = mix(color, params.foam, over(crest + 0.17 * lace - 0.98));

    let far = smoothstep(20.0, 100.0, length(surface.position.xz));
    var out = surface;
    out.color = mix(color, params.haze, far);
    out.metallic = 0.0;
    out.unlit = true;
    return out;
}
