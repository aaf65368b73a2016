//! Prints a calm sea in two blues, with a clean line on each ring and the path of a low sun. On a
//! beat it can show the grid that it is made of.
//!
//! It reads what `bounce_rings` leaves, and does its own lighting.

import package::lib::heavens::direction_at;
import package::lib::lace::{over, undulation};
import package::lib::stroke::contours;

struct Params {
    /// Of the troughs, and of the sea between the wires.
    dark: vec3f, // = "#243690"
    /// Of the backs of the waves.
    middle: vec3f, // = "#2e4cb0"
    /// Of the fringe of a ring, and of the wires.
    light: vec3f, // = "#5cb4ec"
    /// Of a ring's crest.
    foam: vec3f, // = "#eefaff"
    /// Of water that mirrors the sun.
    sunlit: vec3f, // = "#ff9e7a"
    /// The sun's bearing and elevation, degrees.
    sun: vec2f, // = [0, 5] range(-180, 180)
    /// The point round which the grid shows.
    center: vec3f, // = [0, 0, 0] range(-20, 20)
    /// It shows between these two distances.
    wired: vec2f, // = [0, 0] range(0, 100)
    /// From wire to wire.
    cell: f32, // = 0.8 range(0.2, 4)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local.xz;
    let height = surface.local.y;
    let sight = surface.position - frame.camera.position;
    let far = smoothstep(25.0, 110.0, length(sight));
    var color = mix(params.dark, params.middle, max(over(height - 0.035), far));

    // The sun's path lies in level dashes, which shorten towards the eye.
    let aside = distance(normalize(sight.xz), direction_at(vec2f(params.sun.x, 0.0)).xz);
    let dip = sqrt(max(-normalize(sight).y, 0.0));
    let dash = undulation(26.0 * dip + 0.3 * height) + 0.4 * undulation(9.7 * dip);
    color = mix(color, params.sunlit, over(0.17 + 0.07 * dash - 0.55 * dip - aside));

    // The slope pulls the wires towards each crest, so that they bend even from straight above.
    let away = distance(place, params.center.xz);
    let wired = over(away - params.wired.x) * over(params.wired.y - away);
    let wire = (place - 0.3 * surface.uv) / params.cell;
    let width = 4.5 * frame.framed_size.y / 1080.0;
    let wires = max(contours(wire.x, width), contours(wire.y, width));
    color = mix(color, mix(0.3 * params.dark, params.light, wires), wired);

    let crest = max(surface.roughness, 0.4);
    color = mix(color, params.light, over(crest - 0.78));
    var out = surface;
    out.color = mix(color, params.foam, over(crest - 0.89));
    out.unlit = true;
    return out;
}
