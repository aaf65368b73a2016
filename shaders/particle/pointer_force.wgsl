//! Each pointer pushes, pulls or stirs the particles near its line of sight.
//!
//! dv/dt = (1 − (r / radius)²)² · (strength · d + swirl · (d × ray) + lift · Y) within `radius`,
//! where r and d are the particle's distance and direction from the pointer's ray

struct Params {
    /// Acceleration away from the ray; below 0, towards it.
    strength: f32, // = 10 range(-50, 50)
    /// How far from the ray it reaches, in scene units.
    radius: f32, // = 0.6 range(0.05, 5)
    /// Acceleration round the ray: anticlockwise on screen.
    swirl: f32, // = 0 range(-50, 50)
    /// Acceleration upward, to raise what lies on the ground.
    lift: f32, // = 0 range(-50, 50)
    /// Acts only while the button is held or the screen touched.
    while_down: bool, // = false
}

fn acceleration(position: vec3f, pointer: Pointer, params: Params) -> vec3f {
    let ray = pointer.ray_direction;
    let offset = position - pointer.ray_origin;
    let across = offset - ray * max(dot(offset, ray), 0.0);
    let squared = max(dot(across, across), 1e-8);
    let outward = across * inverseSqrt(squared);
    let near = saturate(1.0 - squared / max(params.radius * params.radius, 1e-8));
    let fullest = params.strength * outward
        + params.swirl * cross(outward, ray)
        + vec3f(0.0, params.lift, 0.0);
    let idle = params.while_down && !pointer.down;
    return fullest * select(near * near, 0.0, idle);
}

fn update(particle: Particle, params: Params) -> Particle {
    var sum = acceleration(particle.position, frame.pointer, params);
    for (var index = 1u; index < frame.pointer_count; index++) {
        sum += acceleration(particle.position, frame.pointers[index], params);
    }
    var out = particle;
    out.velocity += sum * frame.step;
    return out;
}
