//! A blast tears motes from wherever earlier modules have put them, and shoots them out as comets.

import package::lib::color::mix_evenly;
import package::lib::random::{random_direction, random_in_cloud};

struct Params {
    /// Where it starts.
    center: vec3f, // = [0, 0, 0]
    /// Seconds since it started.
    flown: f32, // = 0 range(0, 5)
    /// Of a comet's head.
    head: vec3f, // = "#fff0c8"
    /// Of its tail.
    tail: vec3f, // = "#ff7eb3"
}

const COMETS = 97u;
/// Units a second.
const SHOCK = 9.0;

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    if params.flown > 0.0 {
        let offset = out.position - params.center;
        let since = max(params.flown - length(offset) / SHOCK, 0.0);
        let comet = out.id % COMETS;
        let lag = random(out.id, 320u);
        let heading = normalize(random_direction(comet, 321u) + vec3f(-0.1, -0.25, 0.45));
        let reach = (5.0 + 9.0 * random(comet, 322u)) * sqrt(since) * (1.0 - 0.55 * lag * lag);
        let spray = 0.012 * lag * lag * random_in_cloud(out.id, 323u);
        let flying = saturate(3.0 * since);
        out.position = params.center + offset * (1.0 - flying) + (heading + spray) * reach;
        out.color = mix(out.color, vec4f(mix_evenly(params.head, params.tail, lag), 1.0), flying);
        // Motes that pass the lens stay small, and so cheap.
        out.size *= saturate(distance(out.position, frame.camera.position) / 7.0);
    }
    return out;
}
