//! Bends plants in gusts that travel over the ground, each instance a little out of step.
//!
//! A point moves downwind by strength · gust · ((y − base) / height)², where the gust swings
//! between about 0 and 1. Lengths are the object's own, so a larger instance sways further.

struct Params {
    /// The way the wind blows, as the world's x and z.
    direction: vec2f, // = [1, 0.3] range(-1, 1)
    /// How far a full gust moves a point that is `height` above `base`.
    strength: f32, // = 0.15 range(0, 2)
    /// The plant's height.
    height: f32, // = 1 range(0.1, 20)
    /// Nothing below this y moves.
    base: f32, // = 0 range(-5, 5)
    /// Gusts a second.
    speed: f32, // = 0.3 range(0, 3) accumulate(10)
    /// Between gusts, in scene units.
    wavelength: f32, // = 8 range(0.5, 50)
    /// How far instances are out of step, in gusts.
    disorder: f32, // = 0.3 range(0, 1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let heading = vec4f(params.direction.x, 0.0, params.direction.y, 0.0);
    let downwind = heading / max(length(params.direction), 1e-6);
    let place = world * vec4f(vertex.position, 1.0);
    let travelled = dot(downwind, place) / max(params.wavelength, 1e-3);
    let phase = TAU * (params.speed - travelled + params.disorder * random(vertex.instance, 227u));
    // Each rate fits a whole number of times into the ten gusts after which `speed` wraps.
    let gust = 0.5 + 0.35 * sin(phase) + 0.15 * sin(2.3 * phase);
    let sway = gust * downwind + 0.12 * sin(1.7 * phase) * vec4f(-downwind.z, 0.0, downwind.x, 0.0);
    let scale = vec3f(length(world[0]), length(world[1]), length(world[2]));
    let bend = params.strength * (sway * world).xyz / scale;

    let height = max(params.height, 1e-4);
    let up = max(vertex.position.y - params.base, 0.0) / height;
    var out = vertex;
    out.position += bend * up * up;
    let tilt = 2.0 * up / height * dot(bend, vertex.normal);
    out.normal = normalize(vertex.normal - vec3f(0.0, tilt, 0.0));
    return out;
}
