//! Lets what moves leave a trail that fades, and that may drift, grow, turn and change colour.
//!
//! A seek replays the scene's `memory`, so keep that longer than `length`.

struct Params {
    /// Seconds in which a trail fades to nothing. Light above white lasts up to half as long again.
    length: f32, // = 1 range(0, 4)
    /// `light` leaves trails of what is brighter, for a dark ground, and `dark` of what is darker.
    /// `smear` blurs all that moves, and suits a short `length`.
    mode: u32, // = "light" one_of("light", "dark", "smear")
    /// The colour that a trail turns as it fades. White, or any grey, leaves it its own.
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
/// How much faster a trail fades at its head than at its tail, as a power of e.
const EASE = 2.0;
/// How fast a trail turns to a vivid `tint`, in the same unit.
const TINTING = 12.0;
/// A smaller step could be rounded away as the picture is stored, and leave a stain.
const LEAST_STEP = 0.001;

/// Where what is at a uv was a step ago.
fn origin_of(uv: vec2f, params: Params) -> vec2f {
    let shape = frame.size / frame.size.y;
    let at = (uv - params.center) * shape - params.drift * frame.step;
    let angle = radians(params.turn) * frame.step;
    let turned = mat2x2f(cos(angle), -sin(angle), sin(angle), cos(angle)) * at;
    return params.center + turned * exp2(-params.zoom * frame.step) / shape;
}

/// Trails fade in about the steps that the eye sees. An overlay's colours are in those already.
fn seen(color: vec4f) -> vec4f {
    return select(sqrt(max(color, vec4f(0.0))), color, is_encoded);
}

fn unseen(color: vec4f) -> vec4f {
    return select(color * color, color, is_encoded);
}

fn strength_of(trail: vec4f) -> f32 {
    return max(max(abs(trail.r), abs(trail.g)), max(abs(trail.b), abs(trail.a)));
}

/// Turns a trail towards what `tint` would leave over the picture, were it as strong.
fn tinted(trail: vec4f, now: vec4f, lengths: f32, params: Params) -> vec4f {
    let tint = saturate(seen(vec4f(params.tint, 1.0)));
    let chroma = max(tint.r, max(tint.g, tint.b)) - min(tint.r, min(tint.g, tint.b));
    let goal = (tint - now) * strength_of(trail) / max(strength_of(tint - now), 0.1);
    return mix(goal, trail, exp(-TINTING * chroma * lengths));
}

/// What is left after a step of a trail's difference from the picture. A share of it goes, and a
/// fixed amount too, so that white on black ends after just `length`.
fn faded(trail: vec4f, now: vec4f, params: Params) -> vec4f {
    let lengths = min(frame.step / max(params.length, 1e-4), 2.0);
    let strength = strength_of(trail);
    let rest = 1.0 / (exp(EASE) - 1.0);
    let loss = (exp(EASE * lengths) - 1.0) * max(strength, 1.0);
    let eased = (strength + rest) / (1.0 + loss) - rest;
    let kept = max(min(eased, strength - LEAST_STEP), 0.0) / max(strength, 1e-6);
    return tinted(trail * kept, now, lengths, params);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let origin = origin_of(pixel.uv, params);
    if !has_previous() || any(origin != saturate(origin)) {
        return pixel;
    }
    let now = vec4f(pixel.color, pixel.alpha);
    let before = vec4f(previous_color(origin), previous_alpha(origin));
    var result = unseen(seen(now) + faded(seen(before) - seen(now), seen(now), params));
    if params.mode == DARK {
        // Where the picture is clear, they are compared as if they lay on white.
        let alpha = max(result.a, now.a);
        let on_white = min(result.rgb + 1.0 - result.a, now.rgb + 1.0 - now.a);
        result = vec4f(max(on_white - (1.0 - alpha), vec3f(0.0)), alpha);
    } else if params.mode != SMEAR {
        result = max(result, now);
    }
    var out = pixel;
    out.color = result.rgb;
    out.alpha = result.a;
    return out;
}
