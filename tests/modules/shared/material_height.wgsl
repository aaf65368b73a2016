//! Shows the world's y, plus a half, as grey.

fn surface(surface: Surface) -> Surface {
    var out = surface;
    out.color = vec3f(surface.position.y + 0.5);
    return out;
}
