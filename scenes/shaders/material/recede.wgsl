//! Colours plants by their distance: dark beside the lens, and paler layer by layer.
//!
//! The mesh's own grey moves each leaf a little nearer or further.

struct Params {
    /// Beside the lens.
    near: vec3f, // = "#123844"
    /// Half way.
    middle: vec3f, // = "#3f8f7c"
    /// Furthest off.
    far: vec3f, // = "#c4dc8c"
    /// The depths of `near` and `far`.
    between: vec2f, // = [1.6, 11] range(0.1, 50)
    /// How much paler it is where v is 1.
    tips: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let depth = max(distance(surface.position, frame.camera.position), 1e-3);
    let layer = log(depth / params.between.x) / log(params.between.y / params.between.x);
    let tone = layer + 0.4 * (surface.color.g - 0.7) + params.tips * (surface.mesh_uv.y - 0.5);
    var out = surface;
    out.color = mix(params.near, params.middle, saturate(2.0 * tone));
    out.color = mix(out.color, params.far, saturate(2.0 * tone - 1.0));
    out.unlit = true;
    return out;
}
