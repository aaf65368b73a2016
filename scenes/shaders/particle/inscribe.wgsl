//! Each particle flies along a curve from where it was born to its own place in an image,
//! and stays.
//!
//! The image faces the viewer. It lies on screen where the post module `image` would put it.

import package::lib::random::random_in_cloud;
import package::lib::spline::spring;

/// What they draw: its alpha.
var map: texture_2d<f32>; // = "white" srgb

struct Params {
    /// Where the image's centre goes in the frame, from (0, 0) top left to (1, 1).
    position: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// Scales it about that point.
    size: f32, // = 1 range(0, 2)
    /// The share of the image's height, about its middle, that holds anything.
    band: f32, // = 1 range(0, 1)
    /// How far the curves swing out sideways and down, in scene units.
    swing: vec2f, // = [2.6, 0.9] range(-5, 5)
    /// Seconds in flight.
    flight: f32, // = 1.5 range(0.1, 5)
    /// How firmly they keep to their way. At 0 they fly free.
    strength: f32, // = 900 range(0, 2000)
}

/// Keeps each mote's place in `custom`, as an offset from the image's middle, with its alpha in z.
fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    for (var i = 0u; i < 24u && out.custom.z < 0.5; i++) {
        let luck = vec2f(random(out.id, 400u + i), random(out.id, 430u + i));
        let place = (luck - 0.5) * vec2f(1.0, params.band);
        out.custom = vec4f(place, textureSampleLevel(map, linear_clamp, place + 0.5, 0.0).a, 0.0);
    }
    return out;
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let camera = frame.camera;
    let texels = vec2f(textureDimensions(map));
    let fit = frame.framed_size / texels;
    let pixels = params.size * max(fit.x, fit.y) * texels;
    let uv = params.position + out.custom.xy * pixels / frame.size;
    // A few settle beside the strokes, as dust.
    let stray = 0.3 * pow(random(out.id, 460u), 24.0) * random_in_cloud(out.id, 461u);
    let place = unproject(camera, uv, project(camera, out.origin).z) + stray;

    // A cubic Bézier curve, which they share at first, and along which they slow down.
    let left = pow(saturate(1.0 - out.age / params.flight), 1.5);
    let gone = 1.0 - left;
    let swing = params.swing.x * sign(out.custom.x) * camera.right - params.swing.y * camera.up;
    let bend = mix(out.origin + swing, place + vec3f(0.0, -0.5, 0.0), gone);
    let goal = left * left * left * out.origin
        + 3.0 * left * gone * bend
        + gone * gone * gone * place;
    out.velocity = spring(out.velocity, goal - out.position, params.strength, 1.0);

    // Most travel unseen, and swell as they arrive.
    let seen = 0.65 * step(random(out.id, 465u), 0.06 + 0.8 * left * left);
    out.size *= mix(seen, 1.0, smoothstep(0.95, 1.0, gone)) * step(0.5, out.custom.z);
    return out;
}
