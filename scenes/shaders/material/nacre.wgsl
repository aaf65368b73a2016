//! Paints a sphere of radius 1 as the pearl.
//!
//! It is unlit.

import package::lib::pearl::{CREAM, pearl_color};

struct Params {
    /// Of the line round the pearl.
    ink: vec3f, // = "#7a5490"
    /// Light that it gives off beyond its colours, for bloom.
    glow: f32, // = 0.05 range(0, 4)
    /// Times a second that the crescents waver.
    drift: f32, // = 0.1 range(0, 2) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let view = view_direction(surface.position);
    let right = normalize(cross(frame.camera.up, view));
    let disc = vec2f(dot(surface.normal, right), dot(surface.normal, cross(view, right)));
    let p = surface.local;
    let stride = dpdx(surface.position);
    let radii_per_pixel = length(dpdx(p)) * length(cross(stride, view)) / max(length(stride), 1e-9);
    let is_small = smoothstep(0.12, 0.3, radii_per_pixel);

    let waver = 0.025 * sin(3.4 * p.y + 2.6 * p.x + TAU * params.drift);
    let color = mix(pearl_color(disc, waver), CREAM, is_small);

    var out = surface;
    out.unlit = true;
    out.color = saturate(color);
    out.emissive = color * (1.0 + params.glow) - out.color;
    // From afar `glint` draws a larger pearl, through which this line would show.
    out.outline = vec4f(params.ink, 1.0 - smoothstep(0.03, 0.07, radii_per_pixel));
    return out;
}
