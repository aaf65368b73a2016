//! A pearl as a comic prints it: a cream ball with crescents of colour at its rim.
//!
//! It is unlit.

import package::lib::edge::above;

struct Params {
    /// Its body, and all of a pearl that is too small to show crescents.
    cream: vec3f, // = "#fff6e0"
    /// The innermost crescent.
    rose: vec3f, // = "#fdd0c8"
    /// The second.
    lilac: vec3f, // = "#cdbcf2"
    /// The outermost.
    mint: vec3f, // = "#a8f0dc"
    /// The warm shade between its highlight and the crescents.
    gold: vec3f, // = "#ffe6bc"
    /// Of the line round the pearl.
    ink: vec3f, // = "#7a5490"
    /// Light that it gives off beyond its colours, for bloom.
    glow: f32, // = 0.05 range(0, 4)
    /// Times a second that the crescents waver.
    drift: f32, // = 0.1 range(0, 2) accumulate(1)
}

/// Where the highlight lies on the disc, which has radius 1.
const HIGHLIGHT = vec2f(-0.42, 0.46);

fn surface(surface: Surface, params: Params) -> Surface {
    let view = view_direction(surface.position);
    let right = normalize(cross(frame.camera.up, view));
    let disc = vec2f(dot(surface.normal, right), dot(surface.normal, cross(view, right)));
    let p = surface.local;
    let stride = dpdx(surface.position);
    let radii_per_pixel = length(dpdx(p)) * length(cross(stride, view)) / max(length(stride), 1e-9);
    let is_small = smoothstep(0.12, 0.3, radii_per_pixel);

    let waver = 0.025 * sin(3.4 * p.y + 2.6 * p.x + TAU * params.drift);
    let from_light = distance(disc, 0.45 * HIGHLIGHT) + waver;
    var color = mix(params.cream, params.gold, smoothstep(0.3, 0.8, from_light));
    color = mix(color, params.rose, smoothstep(0.7, 0.92, from_light));
    color = mix(color, params.lilac, 0.85 * above(from_light - 0.94));
    color = mix(color, params.mint, above(from_light - 1.1));
    color = mix(color, params.cream, above(from_light - 1.2));
    color = mix(color, vec3f(1.2), above(0.2 - distance(disc, HIGHLIGHT)));
    color = mix(color, vec3f(1.2), above(0.07 - distance(disc, vec2f(-0.08, 0.68))));
    color = mix(color, params.cream, is_small);

    var out = surface;
    out.unlit = true;
    out.color = saturate(color);
    out.emissive = color * (1.0 + params.glow) - out.color;
    out.outline = vec4f(params.ink, 1.0 - is_small);
    return out;
}
