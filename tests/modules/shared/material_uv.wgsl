//! Shows u as red and v as green.

fn surface(surface: Surface) -> Surface {
    var out = surface;
    out.color = vec3f(surface.uv, 0.0);
    return out;
}
