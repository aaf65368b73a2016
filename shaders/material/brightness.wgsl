//! Brightens or dims the surface, and lets each instance differ a little.
//!
//! Colour and emission are multiplied by amount · (1 − variation · r), with r random in 0..1 for
//! each instance. Colour that would pass 1 becomes emission.

struct Params {
    /// The factor; 1 changes nothing.
    amount: f32, // = 1.25 range(0, 4)
    /// How much darker the darkest instance or particle is.
    variation: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let own_share = 1.0 - params.variation * random(surface.instance, 211u);
    let factor = max(params.amount * own_share, 0.0);
    var out = surface;
    out.color = min(surface.color * factor, vec3f(1.0));
    out.emissive = (surface.emissive + surface.color) * factor - out.color;
    return out;
}
