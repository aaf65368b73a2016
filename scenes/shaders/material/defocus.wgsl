//! Focus as a print has it: what is out of it loses its lines, and flattens towards one ink.
//!
//! It follows the camera's `focus`. Put it last in the stack.

struct Params {
    /// That ink. Its alpha is how far it covers the surface.
    color: vec4f, // = "#3f86c480"
    /// It is sharp up to the first of these, and flat from the second, in doublings of the depth.
    span: vec2f, // = [0.5, 1.2]
}

fn surface(surface: Surface, params: Params) -> Surface {
    let depth = max(project(frame.camera, surface.position).z, 1e-4);
    let doublings = abs(log2(depth / frame.camera.sharp_depth));
    let lost = smoothstep(params.span.x, params.span.y, doublings);
    let cover = lost * params.color.a;
    var out = surface;
    out.color *= 1.0 - cover;
    out.emissive = mix(surface.emissive, params.color.rgb, cover);
    out.outline.a *= 1.0 - lost;
    return out;
}
