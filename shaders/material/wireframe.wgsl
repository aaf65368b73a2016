//! Draws the edges of the mesh's triangles, everywhere or in a ring that can sweep over it.
//!
//! The lines come from `Surface.edge`, so they follow any deformation and keep one width on screen.
//! Where triangles shrink to a few pixels, they give way to the even tone that they add up to.

import package::lib::stroke::stroke;

struct Params {
    /// Colour of the lines. Its alpha is their strength.
    color: vec4f, // = "#1a1f4d"
    /// In pixels at 1080 rows.
    width: f32, // = 1.5 range(0, 8)
    /// Light that the lines give off, as a multiple of `color`.
    glow: f32, // = 0 range(0, 10)
    /// Multiplies the alpha between the lines; 0 with an `alpha_mode` leaves only the wires.
    fill: f32, // = 1 range(0, 1)
    /// The world point that `reach` is measured from.
    center: vec3f, // = [0, 0, 0] range(-10, 10)
    /// Lines are drawn between these two distances. Key it to make them sweep.
    reach: vec2f, // = [0, 1000000] range(0, 50)
    /// Distance outside `reach` over which they fade.
    softness: f32, // = 0.5 range(0, 10)
}

/// The radii of triangles, in pixels, between which lines turn into a tone.
const CROWDED = vec2f(1.0, 2.2);

fn surface(surface: Surface, params: Params) -> Surface {
    let radius = distance(surface.position, params.center);
    let outside = max(params.reach.x - radius, radius - params.reach.y);
    let shown = 1.0 - smoothstep(0.0, max(params.softness, 1e-5), outside);
    let width = params.width * frame.framed_size.y / 1080.0;
    // What the lines leave of a triangle has its shape, and a radius less by half their width.
    let bare = saturate(1.0 - 0.5 * width / triangle_radius());
    let distinct = smoothstep(CROWDED.x, CROWDED.y, triangle_radius());
    let cover = mix(1.0 - bare * bare, stroke(surface.edge, width), distinct);
    let ink = cover * params.color.a * shown;
    var out = surface;
    out.color = mix(out.color, params.color.rgb, ink);
    out.emissive += params.color.rgb * params.glow * ink;
    out.alpha *= mix(params.fill, 1.0, ink);
    return out;
}
