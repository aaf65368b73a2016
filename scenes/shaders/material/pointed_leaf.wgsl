//! Cuts a pointed leaf with a midrib, like those of her wings, from a card with `alpha_mode = "mask"`.

struct Params {
    /// Multiplies the midrib and the edge.
    ink: vec3f, // = "#d87850"
    /// Half the leaf's width, as a share of its length.
    width: f32, // = 0.15 range(0, 0.5)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let along = surface.mesh_uv.y;
    let across = surface.mesh_uv.x - 0.5 - 0.3 * (along - 0.5) * (along - 0.5);
    let inside = params.width * sin(0.5 * TAU * along) - abs(across);
    var out = surface;
    out.color *= select(vec3f(1.0), params.ink, min(inside, 2.0 * abs(across)) < 0.02);
    out.alpha = step(0.0, inside);
    return out;
}
