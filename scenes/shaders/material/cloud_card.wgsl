//! Inks and colours a drawn cloud on a card. The object's `alpha_mode` should be `mask`.

/// The cloud's shape in red, its light in green and its lines in blue, all slightly blurred.
var map: texture_2d<f32>; // = "white" data

struct Params {
    /// In the sun.
    lit: vec3f, // = "#fff8e2"
    /// Where the light grazes it.
    warm: vec3f, // = "#f8ecb8"
    /// In shadow.
    shade: vec3f, // = "#9adac6"
    /// In the deepest shadow, which is hatched.
    deep: vec3f, // = "#4fb0ac"
    /// Of the lines.
    ink: vec3f, // = "#38909c"
    /// At 1 the card turns to the camera, and stays upright.
    turning: f32, // = 0 range(0, 1)
}

/// Hatching lines across the card.
const HATCHES = 150.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let towards = normalize(frame.camera.position - world[3].xyz);
    let right = normalize(vec3f(towards.z + 1e-5, 0.0, -towards.x));
    let turned = right * vertex.position.x + cross(towards, right) * vertex.position.y;

    var out = vertex;
    let local = (vec4f(turned, 0.0) * world).xyz / length(world[0].xyz);
    out.position = mix(vertex.position, local, params.turning);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let drawn = textureSample(map, linear_clamp, surface.uv).rgb;
    let soft = max(fwidth(drawn), vec3f(0.01));
    let tones = saturate((drawn.g - vec3f(0.17, 0.5, 0.83)) / soft.g + 0.5);
    let across = HATCHES * (surface.uv.x + 0.6 * surface.uv.y);
    let per_pixel = max(fwidth(across), 1e-4);
    let line = saturate((abs(fract(across) - 0.5) - 0.22) / per_pixel + 0.5);
    let is_small = smoothstep(0.25, 0.5, per_pixel);
    let hatch = mix(line, 0.56, is_small);

    var color = mix(mix(params.shade, params.deep, hatch), params.shade, tones.x);
    color = mix(mix(color, params.warm, tones.y), params.lit, tones.z);
    let inked = mix(saturate((drawn.b - 0.55) / soft.b + 0.5), drawn.b, is_small);
    var out = surface;
    out.color = mix(color, params.ink, 0.85 * inked);
    out.alpha = drawn.r;
    out.unlit = true;
    out.outline = vec4f(params.ink, 0.9);
    return out;
}
