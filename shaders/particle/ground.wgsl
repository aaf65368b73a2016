//! A level floor on which particles settle or bounce.
//!
//! Below `height`, a particle is put back on it and its fall v becomes −bounce · v. It loses
//! `friction` times that change from its sideways speed (Coulomb's law), so a light wind leaves it
//! lying still.

struct Params {
    /// The floor's y.
    height: f32, // = 0 range(-10, 10)
    /// The share of its falling speed with which a particle rebounds. At 0 it settles.
    bounce: f32, // = 0 range(0, 1)
    /// The floor's grip: at 0 it is ice.
    friction: f32, // = 1 range(0, 10)
    /// Each particle rests up to this far above the floor, so that flat ones lie in layers.
    pile: f32, // = 0 range(0, 0.2)
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let rest = params.height + params.pile * random(out.id, 190u);
    if out.position.y < rest {
        let kick = (1.0 + params.bounce) * max(-out.velocity.y, 0.0);
        let slide = vec3f(out.velocity.x, 0.0, out.velocity.z);
        let lost = slide * saturate(params.friction * kick / max(length(slide), 1e-6));
        out.velocity += vec3f(0.0, kick, 0.0) - lost;
        // Takes back this step's slide too, or resting particles would creep.
        out.position -= lost * frame.step;
        out.position.y = rest;
    }
    return out;
}
