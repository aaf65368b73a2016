//! Wraps particles into a box that travels with the viewer, so that a few thousand make endless
//! snow or dust.
//!
//! position −= size · round((position − c) / size), where c lies `ahead` of the camera.
//! Emit them throughout a box of the same size, anywhere.

struct Params {
    /// The box's sides along X, Y and Z. An axis with 0 does not wrap.
    size: vec3f, // = [10, 10, 10] range(0, 50)
    /// From the camera to the middle of the box.
    ahead: f32, // = 4 range(0, 25)
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let offset = out.position - frame.camera.position - params.ahead * frame.camera.forward;
    out.position -= params.size * round(offset / max(params.size, vec3f(1e-6)));
    return out;
}

fn spawn(particle: Particle, params: Params) -> Particle {
    return constrain(particle, params);
}
