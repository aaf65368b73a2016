//! A drop of water swells into a lens. The next scene ripples out in it, upside down, and turns
//! upright as the lens fills the picture and flattens.

import package::lib::sdf::fill;

struct Params {
    /// Where the drop hangs.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// Its radius at first, in heights of the frame.
    radius: f32, // = 0.2 range(0.01, 0.5)
    /// Of its rim.
    rim: vec3f, // = "#16397c"
    /// Of its highlights.
    shine: vec3f, // = "#f8fbff"
}

fn turned(p: vec2f, angle: f32) -> vec2f {
    return p * cos(angle) + vec2f(-p.y, p.x) * sin(angle);
}

fn mirrored(uv: vec2f) -> vec2f {
    return 1.0 - abs(1.0 - abs(uv));
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let shape = frame.size / frame.framed_size.y;
    let home = clamp(params.center, vec2f(0.0), vec2f(1.0));
    // A drop that is out of the picture comes in from its edge, as a bead.
    let is_seen = all(home == params.center);
    let first = select(0.002, params.radius, is_seen);
    let center = mix(home, vec2f(0.5), smoothstep(0.0, 0.6, progress));
    let rush = pow(saturate((progress - 0.4) / 0.6), 2.0);
    let swollen = mix(first, 0.44, smoothstep(0.0, 0.5, progress));
    let radius = mix(swollen, 0.56 * length(shape), rush);
    let wobble = 0.05 * sin(3.0 * TAU * progress) * sin(PI * progress);
    let p = (uv - center) * shape * vec2f(1.0 + wobble, 1.0 - wobble) / radius;
    let reach = length(p);
    let pixel = 1.0 / (radius * frame.framed_size.y);

    // Round the drop, the old picture is pushed aside.
    let push = (radius - first) / max(reach * reach, 1.0);
    let pushed = center + (uv - center) * (1.0 - push / (radius * max(reach, 1.0)));
    let outside = from_color(mirrored(pushed + (home - center) / max(reach, 1.0) * f32(is_seen)));

    let turn = PI * smoothstep(0.05, 0.7, progress);
    let flat = smoothstep(0.6, 1.0, progress);
    let opened = 1.25 * smoothstep(0.18, 0.72, progress);
    let ripple = exp(-90.0 * (reach - opened) * (reach - opened)) * sin(PI * saturate(opened));
    let bent = p * (1.0 + 0.07 * ripple * sin(60.0 * (reach - opened)));
    let old = from_color(home + turned(bent, turn) * 0.88 * max(first, 0.2 * progress) / shape);
    let lens = mix(0.5 * mix(1.0, reach * reach, 0.4), radius, flat);
    let fresh = to_color(mirrored(0.5 + turned(bent, turn - PI) * lens / shape));
    var inside = mix(old, fresh, fill(reach - opened + pixel, pixel));
    let crest = fill(abs(reach - opened) - 0.008, pixel) * smoothstep(0.0, 0.1, opened);
    inside = mix(inside, params.shine, crest);

    let bearing = atan2(-p.y, p.x + 1e-6);
    let window = length(vec2f(max(abs(bearing - 2.5) - 0.22, 0.0), reach - 0.82)) - 0.035;
    let caustic = abs(reach - 0.92) - 0.018 * cos(min(2.0 * abs(bearing + 0.9), PI));
    inside = mix(inside, params.rim, 0.35 * smoothstep(0.8, 1.0, reach) * (1.0 - flat));
    inside = mix(inside, params.shine, fill(min(window, caustic), pixel) * (1.0 - flat));
    inside = mix(inside, params.rim, fill(0.975 - reach, pixel));
    return mix(outside, inside, fill(reach - 1.0, pixel) * smoothstep(0.0, 0.12, progress));
}
