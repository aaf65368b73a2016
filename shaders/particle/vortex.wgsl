//! A whirlwind round an axis. With `drag`, `pull` holds particles in orbit.
//!
//! dv/dt = exp(−(r / radius)²) · (strength · (axis × d) − pull · d + lift · axis),
//! where r and d are the particle's distance and direction from the axis

struct Params {
    /// A point on the axis.
    center: vec3f, // = [0, 0, 0]
    /// Its direction.
    axis: vec3f, // = [0, 1, 0] range(-1, 1)
    /// Acceleration round the axis: anticlockwise, seen from its tip.
    strength: f32, // = 2 range(-20, 20)
    /// Acceleration towards the axis.
    pull: f32, // = 1 range(-20, 20)
    /// Acceleration along the axis.
    lift: f32, // = 0 range(-20, 20)
    /// The distance from the axis at which all three have fallen to 37%.
    radius: f32, // = 2 range(0.1, 20)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let axis = params.axis / max(length(params.axis), 1e-6);
    let offset = out.position - params.center;
    let across = offset - axis * dot(offset, axis);
    let squared = max(dot(across, across), 1e-8);
    let outward = across * inverseSqrt(squared);
    let swirl = params.strength * cross(axis, outward);
    let acceleration = swirl - params.pull * outward + params.lift * axis;
    let falloff = exp(-squared / max(params.radius * params.radius, 1e-8));
    out.velocity += acceleration * falloff * frame.step;
    return out;
}
