//! Mother-of-pearl as a comic prints it: swirling bands of flat colour that slide with the view.
//!
//! It is unlit. Parts of the mesh that are not white, such as a gold setting, keep their colour.

import package::lib::stroke::contours;

struct Params {
    /// The widest band, and all of a pearl that is too small to show bands.
    cream: vec3f, // = "#fdf0d8"
    /// The second band.
    rose: vec3f, // = "#fbbcc8"
    /// The third.
    lilac: vec3f, // = "#cdbcf2"
    /// The fourth.
    mint: vec3f, // = "#b4ead8"
    /// Of the lines between bands, and round the pearl.
    ink: vec3f, // = "#a8709c"
    /// Light that it gives off beyond its colours, for bloom.
    glow: f32, // = 0.05 range(0, 4)
    /// Times a second that the bands pass.
    drift: f32, // = 0.1 range(0, 2) accumulate(1)
}

/// Where the highlight lies on the disc, which has radius 1.
const HIGHLIGHT = vec2f(-0.36, 0.42);

/// 1 where `value` is above 0, with a smooth edge.
fn above(value: f32) -> f32 {
    return saturate(0.5 + value / max(fwidth(value), 1e-5));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let view = view_direction(surface.position);
    let right = normalize(cross(frame.camera.up, view));
    let disc = vec2f(dot(surface.normal, right), dot(surface.normal, cross(view, right)));
    let p = surface.local;
    let wave = sin(3.4 * p.y + 2.6 * p.x + 1.5 * sin(3.0 * p.z));
    let swirl = 0.16 * wave + 0.07 * sin(6.0 * p.x - p.z);
    let from_light = distance(disc, HIGHLIGHT);
    let band = 4.0 * (1.2 * (from_light + swirl) - params.drift);
    let per_pixel = max(fwidth(band), 1e-5);
    let stride = dpdx(surface.position);
    let radii_per_pixel = length(dpdx(p)) * length(cross(stride, view)) / max(length(stride), 1e-9);
    let is_small = smoothstep(0.1, 0.25, radii_per_pixel);

    // A band's colour is faded into the next one's over a pixel.
    var colors = array(params.cream, params.rose, params.lilac, params.mint);
    let nearest = round(band);
    let next = u32(nearest + 64.0);
    let share = saturate(0.5 + (band - nearest) / per_pixel);
    var color = mix(colors[(next + 3u) % 4u], colors[next % 4u], share);
    color = mix(color, params.ink, 0.7 * contours(band, frame.framed_size.y / 500.0));
    color = mix(color, params.cream, is_small);
    let core = above(0.4 + 0.4 * swirl - from_light);
    color = mix(color, params.cream, core);
    let rim = above(distance(disc, 0.3 * HIGHLIGHT) - 1.03);
    let spark = above(0.07 - distance(disc, vec2f(-0.02, 0.68)));
    color = mix(color, vec3f(1.2), max(max(rim, spark), above(0.19 - from_light)));

    let is_nacre = surface.color.b > 0.5;
    let setting = surface.color * mix(0.62, 1.15, above(disc.y - disc.x + 0.3));
    let shown = select(setting, color, is_nacre);
    var out = surface;
    out.unlit = true;
    out.color = saturate(shown);
    out.emissive = shown * (1.0 + params.glow) - out.color;
    out.outline = vec4f(select(surface.color * 0.3, params.ink, is_nacre), 1.0 - is_small);
    return out;
}
