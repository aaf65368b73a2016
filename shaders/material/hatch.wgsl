//! Draws pen lines that thicken where the surface turns from the first light.
//!
//! The lines are where evenly spaced planes cut the object, so they follow its form and move with
//! it. They keep one width on screen, and fade with distance before they crowd.

import package::lib::noise::noise;
import package::lib::stroke::contours;

struct Params {
    /// Colour of the ink. Its alpha is the ink's strength.
    color: vec4f, // = "#2b2850a0"
    /// The normal of the cutting planes, in the object's space.
    axis: vec3f, // = [0.5, 1, 0.3] range(-1, 1)
    /// Between planes, in the object's units.
    spacing: f32, // = 0.04 range(0.005, 1)
    /// In pixels at 1080 rows.
    width: f32, // = 1.5 range(0, 8)
    /// 1 draws only on the side away from the light, 0 everywhere.
    shading: f32, // = 1 range(0, 1)
    /// How much the lines wander and break, as if drawn by hand.
    wobble: f32, // = 0.5 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local / max(params.spacing, 1e-5);
    let axis = params.axis / max(length(params.axis), 1e-6);
    let line = dot(place, axis) + 2.0 * params.wobble * noise(place * 0.09);
    // Each line has its own run of noise, so neighbours break at different places.
    let waver = noise(place * 0.12 + round(line) * 7.31);
    let pressure = saturate(1.0 - params.wobble * (1.0 + 4.0 * waver));
    let facing = dot(surface.normal, light_at(0u, surface.position).direction);
    let dark = mix(1.0, 1.0 - smoothstep(-0.15, 0.45, facing), params.shading);
    let ink = contours(line, params.width * frame.framed_size.y / 1080.0 * dark * pressure);
    var out = surface;
    out.color = mix(out.color, params.color.rgb, ink * params.color.a);
    return out;
}
