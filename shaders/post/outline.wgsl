//! Inks silhouettes and creases, in the colour that each object's `outline` material gives it.
//!
//! A pixel is compared with four others, one line width away. Two pixels lie on separate surfaces
//! if each is off the other's tangent plane, which flat ground never is, at any angle. The nearer
//! one takes the ink; at a crease, the one that faces further down. So every line is drawn once.

struct Params {
    /// In pixels at 1080 rows. A line thinner than a pixel is drawn fainter.
    width: f32, // = 2 range(0, 12)
    /// The smallest step between surfaces that is inked, as a share of the view's height there.
    depth_threshold: f32, // = 0.01 range(0.001, 0.2)
    /// The gentlest crease that is inked, as 1 - cos(angle): 0.2 is 37 degrees, 2 inks none.
    normal_threshold: f32, // = 0.2 range(0.01, 2)
    /// Lines fade away towards this depth; 0 keeps them all.
    fade_distance: f32, // = 0 range(0, 500)
    /// How far dark inks deepen in shadow, so that they stay darker than the surface. Pale inks are
    /// left alone.
    deepen: f32, // = 0 range(0, 1)
}

/// Nearly up, but tilted so that two walls never tie.
const ABOVE = vec3f(0.13, 1.0, 0.07);

/// `per_step` and `per_bend` are 1 over the least step and bend that are inked.
fn ink_towards(here: Pixel, offset: vec2f, per_step: f32, per_bend: f32) -> f32 {
    let border = 0.5 / frame.size;
    let there = pixel_at(clamp(here.uv + offset, border, 1.0 - border));
    let between = there.position - here.position;
    let gap = 0.5 * (abs(dot(here.normal, between)) + abs(dot(there.normal, between)));
    let apart = saturate(2.0 * gap * per_step - 2.0);
    let bent = saturate(2.0 * (1.0 - dot(here.normal, there.normal)) * per_bend - 2.0);
    let crease = select(0.0, bent, dot(there.normal - here.normal, ABOVE) > 0.0);
    return select(mix(crease, f32(there.depth > here.depth), apart), 1.0, there.sky);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let width = params.width * frame.framed_size.y / 1080.0;
    let whole = max(ceil(width - 0.35), 1.0);
    let reach = whole / frame.size;
    let view_scale = mix(pixel.depth, 1.0, frame.camera.orthographic);
    let view_height = 2.0 * frame.camera.half_size.y * view_scale;
    let threshold = params.depth_threshold * frame.framed_size.y / frame.size.y;
    let per_step = 1.0 / ((threshold + reach.y) * view_height);
    let per_bend = 1.0 / max(params.normal_threshold, 1e-4);

    let right = ink_towards(pixel, vec2f(reach.x, 0.0), per_step, per_bend);
    let left = ink_towards(pixel, vec2f(-reach.x, 0.0), per_step, per_bend);
    let below = ink_towards(pixel, vec2f(0.0, reach.y), per_step, per_bend);
    let above = ink_towards(pixel, vec2f(0.0, -reach.y), per_step, per_bend);
    let ink = max(max(right, left), max(below, above));
    let fade = saturate(1.25 - 1.25 * pixel.depth / params.fade_distance);
    let near = select(1.0, fade, params.fade_distance > 0.0);
    let strength = select(ink * near * pixel.outline.a * saturate(width / whole), 0.0, pixel.sky);
    let dark = params.deepen * saturate(3.0 - 10.0 * pixel.outline.g);
    let surface_color = pixel.color / max(pixel.alpha, 1e-3);
    let line_color = mix(pixel.outline.rgb, min(pixel.outline.rgb, 0.45 * surface_color), dark);
    var out = pixel;
    out.color = mix(pixel.color, line_color, strength);
    out.alpha = mix(pixel.alpha, 1.0, strength);
    return out;
}
