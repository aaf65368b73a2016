//! Inlays an eye in paving, round the origin: a pale almond, its lids, and a row of lashes.

import package::lib::almond::{LID, almond};
import package::lib::edge::above;

struct Params {
    /// Half the almond's length, along X, and half its width.
    size: vec2f, // = [4.4, 2.5] range(0.5, 10)
    /// Multiplies the paving in the white of the eye.
    white: vec3f, // = [2, 2.4, 1.3] range(0, 4)
    /// How much of its colour that gives off, to keep it pale at night.
    glow: f32, // = 0 range(0, 1)
    /// Multiplies the paving outside the lids.
    skin: vec3f, // = "#b0b0d8"
    /// Of the lids and the lashes.
    ink: vec3f, // = "#282460"
    /// Of the line that runs along each lid.
    inlay: vec3f, // = "#ee8f7b"
}

/// The length of a lash, and the gap from one lash to the next.
const LASH = 0.5;
const PITCH = 0.3;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = almond(surface.local.xz, params.size);
    let outside = place.x;
    let along = place.y / PITCH;
    let lashes = LID + LASH * (1.0 - 3.0 * abs(fract(along) - 0.5));

    var out = surface;
    out.color *= mix(params.white, params.skin, above(outside));
    out.emissive += params.glow * out.color * above(-outside);
    out.color = mix(out.color, params.ink, above(outside) * above(max(LID, lashes) - outside));
    out.color = mix(out.color, params.inlay, above(0.12 * LID - abs(outside - 0.5 * LID)));
    return out;
}
