//! Some of the particles leave the flow to draw the standing stone in contour lines, and then it bursts.

import package::lib::color::mix_evenly;
import package::lib::spline::spring;

/// The stone that they draw.
var shape: Shape;
/// Its glyphs, laid out as on the model.
var glyphs: texture_2d<f32>; // = "white" srgb

struct Params {
    /// The seconds at which they begin to gather, at which they burst, and after which it all repeats.
    times: vec3f, // = [3, 8, 13] range(0, 30)
    /// The share of the particles that take part.
    share: f32, // = 0.6 range(0, 1)
    /// The greatest speed of the burst, units a second.
    speed: f32, // = 9 range(0, 50)
    /// Contour lines in one unit of the model.
    lines: f32, // = 48 range(10, 100)
    /// Colour at the foot.
    foot: vec3f, // = "#5b4bc4"
    /// Colour at the top.
    top: vec3f, // = "#ff7eb3"
    /// Colour between the lines.
    fill: vec3f, // = "#1f1a5e"
    /// Colour of the glyphs and the bevels.
    ink: vec3f, // = "#ffd9a0"
}

const STIFFNESS = 900.0;
const UNMOVED = mat4x4f(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let time = frame.time % params.times.z;
    let flown = max(time - params.times.y, 0.0);
    if time < params.times.x || out.age < flown || random(out.id, 300u) >= params.share {
        return out;
    }
    // Its place in the model's own space, where the stone is 2 high. The back is folded onto the front.
    let point = sample_surface(Shape(UNMOVED, shape.first, shape.count), out.id);
    var place = vec3f(point.position.xy, abs(point.position.z));
    place += vec3f(0.016 * (vec2f(random(out.id, 301u), random(out.id, 303u)) - 0.5), 0.0);
    let texel = textureSampleLevel(glyphs, linear_clamp, vec2f(0.25 + 0.5 * place.x, 1.0 - 0.5 * place.y), 0.0);
    let glyph = step(0.4, texel.r * texel.a);
    let line = round(place.y * params.lines);
    // Large dark motes fill the body, so that the ribbons behind it don't show through the lines.
    let filler = f32(random(out.id, 302u) < 0.3) * (1.0 - glyph);
    place = mix(vec3f(place.x, line / params.lines, place.z), place, max(glyph, filler));
    place *= vec3f(1.0 - 0.05 * filler, 1.0, 1.0 + 0.1 * glyph - 0.2 * filler);

    // The stone builds from its foot up.
    let hold = saturate(0.8 * (time - params.times.x) - 0.3 * place.y) * saturate(2.0 * (out.age - flown));
    let offset = (shape.system_from_shape * vec4f(place, 1.0)).xyz - out.position;
    var arrived = hold * saturate(1.2 - 3.0 * length(offset));
    if flown == 0.0 {
        out.velocity = spring(out.velocity, offset, STIFFNESS * pow(hold, 5.0), 1.0);
        out.size *= 1.0 - 0.6 * saturate(4.0 * hold) * (1.0 - arrived * mix(0.35 + 0.55 * glyph, 2.2, filler));
    } else {
        // A contour has one speed, so it flies out as a ring. The kick dies away in a tenth of a second.
        let away = normalize(vec3f(place.x, 0.0, 1.6 * point.position.z + 1e-4)) + vec3f(0.0, 0.35 * (place.y - 0.8), 0.0);
        let speed = params.speed * (0.15 + 0.85 * pow(sin(0.25 * line), 2.0));
        out.velocity += speed * 10.0 * exp(-10.0 * flown) * frame.step * normalize((shape.system_from_shape * vec4f(away, 0.0)).xyz);
        out.size *= mix(0.65, 1.7 * exp(-20.0 * flown), filler) * saturate(1.0 - 0.25 * flown);
        arrived = hold;
    }
    let body = mix_evenly(params.foot, params.top, saturate(0.6 * place.y - 0.1));
    let paint = mix(body, params.ink, max(glyph, 0.6 * smoothstep(0.3, 0.9, point.normal.x)));
    out.color = vec4f(mix(out.color.rgb, mix(paint, params.fill, filler), arrived), 1.0);
    return out;
}
