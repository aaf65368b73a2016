//! Tiles, turns, shifts and scrolls the uv for the modules after it.
//!
//! uv = center + turn(scale · (uv − center)) + offset + scroll · time

struct Params {
    /// Starts from the uv so far, or from the world's x and z, which suits ground of any shape.
    source: u32, // = "uv" one_of("uv", "ground")
    /// Tiles across one unit.
    scale: vec2f, // = [1, 1] range(0, 16)
    /// Turns the image anticlockwise, in degrees.
    rotation: f32, // = 0 range(-180, 180)
    /// The uv that scaling and turning leave in place.
    center: vec2f, // = [0, 0] range(0, 1)
    /// Added last.
    offset: vec2f, // = [0, 0] range(-1, 1)
    /// Tiles a second along u.
    scroll_u: f32, // = 0 range(-2, 2) accumulate(1)
    /// Tiles a second along v.
    scroll_v: f32, // = 0 range(-2, 2) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let source = select(surface.uv, surface.position.xz, params.source == 1u);
    let scaled = (source - params.center) * params.scale;
    let angle = radians(params.rotation);
    let turned = scaled * cos(angle) + vec2f(-scaled.y, scaled.x) * sin(angle);
    var out = surface;
    out.uv = params.center + turned + params.offset + vec2f(params.scroll_u, params.scroll_v);
    return out;
}
