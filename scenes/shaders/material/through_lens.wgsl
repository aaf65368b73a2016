//! Shows a surface only where it is seen through a round lens. It wants `alpha_mode = "mask"`.

struct Params {
    /// The middle of the lens, in the world. It faces along Z.
    lens: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Of the lens.
    radius: f32, // = 1 range(0, 5)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sight = view_direction(surface.position);
    let crossing = surface.position + sight * (params.lens.z - surface.position.z) / sight.z;
    var out = surface;
    out.alpha *= f32(distance(crossing, params.lens) < params.radius);
    return out;
}
