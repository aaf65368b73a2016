//! Gives the modules after it the place on screen as their uv.
//!
//! Before a `map` whose texture is a scene with no `size`, it makes the surface a portal.

fn surface(surface: Surface) -> Surface {
    var out = surface;
    out.uv = surface.screen;
    return out;
}
