//! The light of an arched door: a carpet along Z that widens to a wall, and climbs it as an arch.
//!
//! The first light's shadows lie in it. For a floor and a wall with `alpha_mode = "mask"`.

struct Params {
    /// Of the light.
    color: vec3f, // = "#f4b044"
    /// Of the shadows in it.
    shade: vec3f, // = "#1c0f24"
    /// The z of the door, and of the wall.
    ends: vec2f, // = [25, -10.4] range(-50, 50)
    /// Half the light's width at each.
    half_widths: vec2f, // = [0.75, 8.2] range(0, 20)
    /// The height at which the arch begins to curve.
    spring: f32, // = 10.5 range(0, 20)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let along = saturate((p.z - params.ends.x) / (params.ends.y - params.ends.x));
    let half_width = mix(params.half_widths.x, params.half_widths.y, along);
    let off_middle = length(vec2f(p.x, max(p.y - params.spring, 0.0)));
    let open = shadow(light_at(0u, p), p);

    var out = surface;
    out.color = mix(params.shade, params.color, smoothstep(0.3, 0.7, open));
    out.alpha = f32(off_middle < half_width);
    out.unlit = true;
    return out;
}
