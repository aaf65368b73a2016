//! For transitions: a front that sweeps through the picture, turning it from one scene into the
//! next. A point's place in the sweep runs from 0, which turns first, to 1, which turns last.

/// How far a `place` (0 turns first, 1 last) lies ahead of the front at a `progress` of 0 to 1;
/// negative once it has turned. It and `softness`, the front's width, are shares of the way.
fn ahead_of_front(place: f32, progress: f32, softness: f32) -> f32 {
    // The front starts and ends half its softness outside 0 to 1, so neither end jumps.
    let margin = 0.5 * max(softness, 1e-4);
    return place - mix(-margin, 1.0 + margin, progress);
}

/// The share of the next scene, 0 to 1, at a point that is `ahead` of a front whose width is
/// `softness`. Both are in one unit, such as that of `ahead_of_front`.
fn turned(ahead: f32, softness: f32) -> f32 {
    return smoothstep(0.0, 1.0, 0.5 - ahead / max(softness, 1e-4));
}

/// `color` with a glowing line of `edge` (with alpha) where `ahead` is 0; all sRGB-encoded. `width`
/// is in the unit of `ahead`. The line fades in and out at the ends of `progress`, 0 to 1.
fn draw_edge(color: vec3f, ahead: f32, progress: f32, edge: vec4f, width: f32) -> vec3f {
    let off = abs(ahead) / max(width, 1e-6);
    let line = max(1.0 - smoothstep(0.25, 0.75, off), 0.3 * exp(-0.6 * off));
    return mix(color, edge.rgb, edge.a * line * under_way(progress));
}

/// The distance on screen from `center` to `uv`, both screen uvs, as a share of the distance from
/// `center` to the picture's furthest corner.
fn spread_from(center: vec2f, uv: vec2f) -> f32 {
    return length((uv - center) * frame.size) / length(max(center, 1.0 - center) * frame.size);
}

/// The radius in pixels of a round opening at the screen uv `center`. As `progress` goes from 0 to
/// 1, it gathers pace from 0, and ends past the furthest corner.
fn opening(center: vec2f, progress: f32) -> f32 {
    return 1.02 * progress * sqrt(progress) * length(max(center, 1.0 - center) * frame.size);
}

/// 0 at both ends of `progress` (0 to 1), and 1 between: it rises and falls within 0.06 of each.
fn under_way(progress: f32) -> f32 {
    return smoothstep(0.0, 0.06, min(progress, 1.0 - progress));
}

/// The offset in screen uv of `tap` 0 to 3, of the four that a `draft` for `draw_ink` averages.
fn ink_tap(tap: u32) -> vec2f {
    let side = select(vec2f(0.92, 0.38), vec2f(-0.38, 0.92), tap % 2u == 1u);
    return side * select(1.0, -1.0, tap >= 2u) * 0.0016 * frame.framed_size.y / frame.size;
}

/// Both scenes at a screen `uv`, joined by an even line of `ink` (with alpha); all sRGB-encoded.
/// `progress` is 0 to 1. The red of the module's `draft` must be the share that has turned.
fn draw_ink(uv: vec2f, progress: f32, ink: vec4f) -> vec3f {
    // Blurred, that share lies between 0 and 1 only beside the front, whatever the front's shape.
    var share = 0.0;
    for (var i = 0u; i < 4u; i++) {
        share += 0.25 * draft_color(uv + ink_tap(i).yx * frame.size.yx / frame.size).r;
    }
    let color = mix(from_color(uv), to_color(uv), smoothstep(0.3, 0.7, share));
    let line = 1.0 - smoothstep(0.24, 0.44, abs(share - 0.5));
    return mix(color, ink.rgb, ink.a * line * under_way(progress));
}
