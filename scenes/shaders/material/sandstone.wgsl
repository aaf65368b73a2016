//! Cut stone under the desert's sun: a warm tone, two violets, pits, and hatching in the shade.

import package::lib::edge::above;
import package::lib::stroke::contours;

struct Params {
    /// The direction to the sun.
    towards: vec3f, // = [0.75, 0.65, -0.05] range(-1, 1)
    /// Of what faces it.
    light: vec3f, // = "#f0a888"
    /// Of what is side-on to it.
    half_tone: vec3f, // = "#8860a8"
    /// Of what faces away.
    shade: vec3f, // = "#3c2870"
    /// Of the light that the ground throws up on it.
    bounce: vec3f, // = "#d88888"
    /// The height of that ground.
    ground: f32, // = 0 range(0, 50)
    /// Of the lines.
    ink: vec3f, // = "#281850"
}

/// Strokes of hatching to a metre.
const HATCHES = 16.0;
/// How fast the ground's light fades, for each metre of height.
const FADING = 0.8;

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let facing = dot(surface.normal, normalize(params.towards));
    let pen = frame.framed_size.y / 600.0;
    var color = mix(params.shade, params.half_tone, above(facing + 0.3));
    color *= 1.0 + 0.6 * above(facing - 0.3);
    color = mix(color, params.light, above(facing - 0.8));
    color = mix(color, params.bounce, 0.5 * exp(-FADING * abs(p.y - params.ground)) * saturate(0.7 + facing));
    // Each block has its own tone, which also shifts its grain.
    let tone = surface.color.r;
    color *= 0.25 + 1.1 * tone;

    let along = p.x + p.z;
    let grain = 9.0 * p.y + 0.5 * sin(2.3 * along + 40.0 * tone);
    let is_scored = smoothstep(0.3, 0.9, sin(3.7 * along + 2.4 * round(grain) + 90.0 * tone));
    let worn = saturate(2.0 * sin(1.9 * along + 60.0 * tone) * sin(2.3 * p.y) - 0.3 - facing);
    let marks = max(contours(grain, pen * is_scored), contours(HATCHES * (along + p.y), pen * worn));

    var out = surface;
    out.color = mix(color, params.ink, 0.7 * marks);
    out.outline = vec4f(params.ink, 1.0);
    out.unlit = true;
    return out;
}
