//! Some of the particles leave the flow to coat the standing stone in fine stipple, and then burst
//! from it.

import package::lib::color::mix_evenly;
import package::lib::spline::spring;

/// The stone that they settle on.
var shape: Shape;
/// Its glyphs, laid out as on the model.
var glyphs: texture_2d<f32>; // = "white" srgb

struct Params {
    /// The seconds at which they begin to gather, at which they burst,
    /// and after which it all repeats.
    times: vec3f, // = [3, 8, 13] range(0, 30)
    /// The share of the particles that take part.
    share: f32, // = 0.4 range(0, 1)
    /// The greatest speed of the burst, units a second.
    speed: f32, // = 4 range(0, 50)
    /// Colour at the foot.
    foot: vec3f, // = "#9a5cdc"
    /// Colour at the top.
    top: vec3f, // = "#ff7eb3"
    /// Colour of the darkest motes.
    shade: vec3f, // = "#7a4cd0"
    /// Colour of the glyphs.
    ink: vec3f, // = "#fff0d0"
}

const STIFFNESS = 900.0;
const UNMOVED = mat4x4f(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

/// Keeps each mote's place in `custom`, in the model's own space, where the stone is 2 high.
/// Its w is 2 on a glyph, and elsewhere how far the surface turns from the front.
fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    // A quarter of them try several places, which crowds the glyphs.
    let tries = select(1u, 8u, random(out.id, 302u) < 0.25);
    for (var i = 0u; i < tries && out.custom.w < 2.0; i++) {
        let point = sample_surface(Shape(UNMOVED, shape.first, shape.count), out.id + 7919u * i);
        let jitter = vec2f(random(out.id, 310u + i), random(out.id, 320u + i)) - 0.5;
        let place = point.position.xy + 0.008 * jitter;
        let uv = vec2f(0.25 + 0.5 * place.x, 1.0 - 0.5 * place.y);
        let texel = textureSampleLevel(glyphs, linear_clamp, uv, 0.0);
        let turn = 1.0 - abs(point.normal.z);
        let glyph = step(0.6, texel.r * texel.a - turn);
        // The back is folded onto the front, except at the sides.
        let z = select(abs(point.position.z) + 0.015 + 0.01 * glyph, point.position.z, turn > 0.5);
        out.custom = vec4f(place, z, max(2.0 * glyph, turn));
    }
    return out;
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let time = frame.time % params.times.z;
    let flown = max(time - params.times.y, 0.0);
    if time < params.times.x || out.age < flown || random(out.id, 300u) >= params.share {
        return out;
    }
    let place = out.custom.xyz;
    let glyph = step(1.5, out.custom.w);

    // The stone builds from its foot up.
    let built = saturate(0.8 * (time - params.times.x) - 0.3 * place.y);
    let hold = built * saturate(2.0 * (out.age - flown));
    let offset = (shape.system_from_shape * vec4f(place, 1.0)).xyz - out.position;
    var arrived = hold * saturate(1.2 - 3.0 * length(offset));
    if flown == 0.0 {
        out.velocity = spring(out.velocity, offset, STIFFNESS * pow(hold, 5.0), 1.0);
        out.position += 0.6 * arrived * offset;
        // They are finest in flight, and the coat thins towards the foot.
        let coat = step(random(out.id, 305u), 0.6 * place.y * place.y + out.custom.w);
        let held_size = out.spawn_size * mix(0.2, 0.38 * coat, arrived);
        out.size = mix(out.size, held_size, saturate(4.0 * hold));
    } else {
        // Each slice has one speed, so it flies out as a ring. The flow no longer carries it.
        let unfolded_z = 1.6 * place.z * sign(random(out.id, 303u) - 0.5) + 1e-4;
        let outward = normalize(vec3f(place.x, 0.0, unfolded_z));
        let away = outward + vec3f(0.0, 0.35 * (place.y - 0.8), 0.0);
        let speed = params.speed * (0.15 + 0.85 * pow(sin(0.25 * round(48.0 * place.y)), 2.0));
        let heading = normalize((shape.system_from_shape * vec4f(away, 0.0)).xyz);
        out.velocity = speed * exp(-1.8 * flown) * heading;
        out.size = 0.45 * out.spawn_size * saturate(1.0 - 0.45 * flown);
        arrived = hold;
    }
    let speckle = 0.25 * random(out.id, 301u);
    let light = saturate(0.4 * place.y + speckle + 1.5 * out.custom.w + 0.1 + 3.0 * flown);
    let lit_color = mix_evenly(params.foot, params.top, saturate(0.6 * place.y - 0.1));
    let body = mix_evenly(params.shade, lit_color, light);
    out.color = vec4f(mix(out.color.rgb, mix(body, params.ink, glyph), arrived), 1.0);
    return out;
}
