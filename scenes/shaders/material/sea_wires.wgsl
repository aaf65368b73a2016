//! Shows a sea as the grid that it is made of, within a circle. It spares the lines of `bounce_rings`.

import package::lib::lace::over;
import package::lib::stroke::contours;

struct Params {
    /// Of the circle.
    center: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Of the circle. At 0 there are no wires.
    radius: f32, // = 0 range(0, 1000)
    /// From wire to wire.
    cell: f32, // = 0.8 range(0.2, 4)
    /// How fast the sea streams past, towards -X.
    speed: f32, // = 5.2 range(0, 20) accumulate(1000)
    /// Between the wires.
    dark: vec3f, // = "#10164a"
    /// Of the wires.
    wire: vec3f, // = "#4c9ce0"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let pen = 2.4 * frame.framed_size.y / 1080.0;
    let cells = (surface.position.xz + vec2f(params.speed, 0.0)) / params.cell;
    let wires = max(contours(cells.x, pen), contours(cells.y, pen));
    let inside = over(params.radius - distance(surface.position.xz, params.center.xz) - 0.1);
    var out = surface;
    out.color = mix(surface.color, mix(params.dark, params.wire, wires), inside * (1.0 - surface.metallic));
    out.metallic = 0.0;
    return out;
}
