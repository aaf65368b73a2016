//! Particles are born on an object, a mesh, a text or an image, evenly by area. An image tints
//! them with its colours.
//!
//! position = p + offset · n + spread · b and velocity += speed · n, for a point p of the surface,
//! its normal n and a random point b of the unit ball. With no shape, p is the origin and n is up.

import package::lib::random::random_in_ball;

/// What they are born on.
var shape: Shape;

struct Params {
    /// How far off the surface, along its normal.
    offset: f32, // = 0 range(-1, 1)
    /// The radius within which births are scattered.
    spread: f32, // = 0 range(0, 1)
    /// Speed along the normal at birth, units a second.
    speed: f32, // = 0 range(-5, 5)
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    var point = SurfacePoint(vec3f(0.0), vec3f(0.0, 1.0, 0.0), vec4f(1.0));
    if shape_is_set {
        point = sample_surface(shape, out.id);
    }
    let lifted = point.position + params.offset * point.normal;
    out.position = lifted + params.spread * random_in_ball(out.id, 130u);
    out.velocity += params.speed * point.normal;
    out.color *= vec4f(point.color.rgb, 1.0);
    return out;
}
