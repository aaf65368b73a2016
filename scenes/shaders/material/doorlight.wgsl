//! The light of an arched door: a carpet along Z that widens to a wall, and climbs it as an arch.
//!
//! The first light's shadows lie in it. For a floor and a wall with `alpha_mode = "mask"`.

import package::lib::stroke::contours;

struct Params {
    /// Of the light.
    color: vec3f, // = "#f4b044"
    /// Of the shadows in it.
    shade: vec3f, // = "#7a2438"
    /// The z of the door, and of the wall.
    ends: vec2f, // = [25, -3] range(-50, 50)
    /// Half the light's width at each.
    half_widths: vec2f, // = [0.75, 8.2] range(0, 20)
    /// The height at which the arch begins to curve.
    spring: f32, // = 11.5 range(0, 20)
}

/// By the door, the floor takes its shadows from this high up, so that they cling to running feet.
const LIFT = 0.14;
/// Multiplies the light where it only grazes the floor.
const GRAZED = vec3f(0.72, 0.46, 0.5);
/// Flagstones across the carpet.
const FLAGS = 7.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let along = saturate((p.z - params.ends.x) / (params.ends.y - params.ends.x));
    let half_width = mix(params.half_widths.x, params.half_widths.y, along);
    let off_middle = length(vec2f(p.x, max(p.y - params.spring, 0.0)));
    let lifted = p + vec3f(0.0, LIFT * (1.0 - along), 0.0);
    let open = shadow(light_at(0u, lifted), lifted);

    // The courses lengthen towards the wall, which keeps them apart on screen.
    let course = 9.0 * log(1.0 + 12.0 * along);
    let flag = 0.5 * (FLAGS * p.x / half_width + floor(course));
    let pen = 2.0 * frame.framed_size.y / 1080.0;
    let joints = max(contours(course, pen), contours(flag, pen));
    let wear = 0.2 * random(u32(course) + 64u * u32(flag + 32.0), 0u);
    let paving = select(vec3f(1.0), GRAZED * (1.0 - 0.4 * joints - wear), surface.normal.y > 0.5);

    var out = surface;
    out.color = mix(params.shade, params.color * paving, smoothstep(0.3, 0.7, open));
    out.alpha = f32(off_middle < half_width);
    out.unlit = true;
    return out;
}
