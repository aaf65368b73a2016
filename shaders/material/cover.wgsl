//! Lays snow, moss or dust on whatever faces up, with a ragged edge.
//!
//! A point is covered where normal.y + climb · (y − height) + ragged · noise(position / size)
//! exceeds `slope`. On level ground, a `slope` near 1 gives patches.

import package::lib::noise::noise;

struct Params {
    /// Of the cover. Its alpha is how far it hides the surface.
    color: vec4f, // = "#eef3f7"
    /// The least upward part of the normal that holds it: 0 is a wall, 1 is level.
    slope: f32, // = 0.5 range(-1, 2)
    /// How far noise moves its edge.
    ragged: f32, // = 0.3 range(0, 2)
    /// Of the noise's features, in scene units.
    size: f32, // = 0.5 range(0.01, 50)
    /// How much more readily it lies with each unit of height, as above a snow line.
    climb: f32, // = 0 range(-2, 2)
    /// The world y at which `climb` adds nothing.
    height: f32, // = 0 range(-100, 100)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position / max(params.size, 1e-4);
    let grain = noise(place) + 0.4 * noise(place * 3.1);
    let climbed = params.climb * (surface.position.y - params.height);
    let depth = surface.normal.y + climbed + params.ragged * grain - params.slope;
    let covered = saturate(0.5 + depth / max(fwidth(depth), 1e-5));
    var out = surface;
    out.color = mix(out.color, params.color.rgb, covered * params.color.a);
    return out;
}
