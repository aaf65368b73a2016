//! Prints foliage in three flat tones, with one outline round each clump.
//!
//! The tone follows v, which runs from a crown's underside to its top,
//! and the side that faces `towards`.

struct Params {
    /// Of the underside.
    shade: vec3f, // = "#428385"
    /// Of most of it.
    middle: vec3f, // = "#8fbf7f"
    /// Of the top.
    light: vec3f, // = "#dfe8a6"
    /// Leaves that face this way are lighter.
    towards: vec3f, // = [-0.2, 0.1, 0] range(-1, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let tone = surface.uv.y + dot(surface.normal, params.towards);
    var out = surface;
    out.color = select(select(params.shade, params.middle, tone > 0.12), params.light, tone > 0.47);
    out.unlit = true;
    // Outlines measure steps along the normal. One that is nearly edge-on hides those between
    // single leaves.
    let view = view_direction(surface.position);
    out.normal = normalize(frame.camera.up - view * (dot(frame.camera.up, view) - 0.15));
    return out;
}
