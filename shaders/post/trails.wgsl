//! Lets what moves leave a trail that fades, and that may drift, grow, turn and change colour.
//!
//! A seek replays the scene's `memory`, so keep that longer than `length`.

struct Params {
    /// Seconds in which a trail fades to nothing.
    length: f32, // = 1 range(0, 4)
    /// `light` leaves trails of what is brighter, for a dark ground, and `dark` of what is darker.
    /// `smear` blurs all that moves.
    mode: u32, // = "light" one_of("light", "dark", "smear")
    /// What is left of each channel as it fades: those that are lower go sooner.
    tint: vec3f, // = "#ffffff"
    /// Heights of the picture a second, right and down.
    drift: vec2f, // = [0, 0] range(-1, 1)
    /// Doublings in size a second.
    zoom: f32, // = 0 range(-2, 2)
    /// Degrees a second, clockwise.
    turn: f32, // = 0 range(-180, 180)
    /// What it zooms and turns about.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
}

const DARK = 1u;
const SMEAR = 2u;
/// What is left of white after `length`.
const UNSEEN = 0.002;

/// Where what is at a uv was a step ago.
fn origin_of(uv: vec2f, params: Params) -> vec2f {
    let shape = frame.size / frame.size.y;
    let at = (uv - params.center) * shape - params.drift * frame.step;
    let angle = radians(params.turn) * frame.step;
    let turned = mat2x2f(cos(angle), -sin(angle), sin(angle), cos(angle)) * at;
    return params.center + turned * exp2(-params.zoom * frame.step) / shape;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let origin = origin_of(pixel.uv, params);
    let is_known = has_previous() && all(origin == saturate(origin));
    let lengths = frame.step / max(params.length, 1e-4);
    let per_length = UNSEEN * max(params.tint * params.tint, vec3f(1e-4));
    let kept = pow(vec4f(per_length, UNSEEN), vec4f(lengths)) * f32(is_known);

    let now = vec4f(pixel.color, pixel.alpha);
    var result = mix(now, vec4f(previous_color(origin), previous_alpha(origin)), kept);
    if params.mode == DARK {
        result = vec4f(min(result.rgb, now.rgb), max(result.a, now.a));
    } else if params.mode != SMEAR {
        result = max(result, now);
    }
    var out = pixel;
    out.color = result.rgb;
    out.alpha = result.a;
    return out;
}
