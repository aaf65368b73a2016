//! Lights some of a tower's panes and leaves the others dark. Each has its number in its uv.

struct Params {
    /// Of the brightest panes.
    color: vec3f, // = "#e8ff70"
    /// Of the dimmest that are lit.
    dim: vec3f, // = "#8fb880"
    /// The share that are lit.
    share: f32, // = 0.45 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let side = u32(dot(round(2.3 * surface.normal.xz) + 3.0, vec2f(1.0, 7.0)));
    let pane = u32(round(255.0 * surface.mesh_uv.x));
    let luck = random(pane + 256u * side, surface.instance) / max(params.share, 1e-3);
    let near = 1.0 - smoothstep(150.0, 280.0, distance(surface.position, frame.camera.position));
    let lamp = mix(params.color, params.dim, luck);
    var out = surface;
    out.color = mix(surface.color, lamp, near * step(luck, 1.0));
    return out;
}
