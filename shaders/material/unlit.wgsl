//! Shows the surface's colour and emission as they are, whatever the lights.

fn surface(surface: Surface) -> Surface {
    var out = surface;
    out.unlit = true;
    return out;
}
