//! Lights the near end of a sheet as if it were level, so that its sloping edge draws no shade.

struct Params {
    /// The world z at which levelling begins, and at which it is complete.
    between: vec2f, // = [7.5, 8.3] range(-20, 20)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let share = smoothstep(params.between.x, params.between.y, surface.position.z);
    var out = surface;
    out.normal = normalize(mix(out.normal, vec3f(0.0, 1.0, 0.0), share));
    return out;
}
