//! A front that sweeps through the picture, turning it from one scene into the next.

/// How far `place` (0 turns first, 1 last) lies ahead of the front; negative once it has turned.
/// The front starts and ends half its softness outside 0 to 1, so neither end jumps.
fn ahead_of_front(place: f32, progress: f32, softness: f32) -> f32 {
    let margin = 0.5 * max(softness, 1e-4);
    return place - mix(-margin, 1.0 + margin, progress);
}

/// The share of the next scene, `ahead` of a front that is `softness` wide.
fn turned(ahead: f32, softness: f32) -> f32 {
    return smoothstep(0.0, 1.0, 0.5 - ahead / max(softness, 1e-4));
}

/// Draws the front as a line of `width` in a faint glow. Both fade in and out with the transition.
fn draw_edge(color: vec3f, ahead: f32, progress: f32, edge: vec4f, width: f32) -> vec3f {
    let off = abs(ahead) / max(width, 1e-6);
    let line = max(1.0 - smoothstep(0.25, 0.75, off), 0.3 * exp(-0.6 * off));
    return mix(color, edge.rgb, edge.a * line * under_way(progress));
}

/// The distance on screen from `center` to `uv`, where the furthest corner is 1.
fn spread_from(center: vec2f, uv: vec2f) -> f32 {
    return length((uv - center) * frame.size) / length(max(center, 1.0 - center) * frame.size);
}

/// The radius in pixels of a round opening at `center`.
/// It gathers pace, and ends past the furthest corner.
fn opening(center: vec2f, progress: f32) -> f32 {
    return 1.02 * progress * sqrt(progress) * length(max(center, 1.0 - center) * frame.size);
}

/// Rises from 0 to 1 as the transition starts, and falls back as it ends.
fn under_way(progress: f32) -> f32 {
    return smoothstep(0.0, 0.06, min(progress, 1.0 - progress));
}

/// The offset in uv of one of the four taps (0 to 3) that ink is smoothed with.
fn ink_tap(tap: u32) -> vec2f {
    let side = select(vec2f(0.92, 0.38), vec2f(-0.38, 0.92), tap % 2u == 1u);
    return side * select(1.0, -1.0, tap >= 2u) * 0.0016 * frame.framed_size.y / frame.size;
}

/// Joins the scenes under a line of even width, whatever the shape of the front. The draft must
/// hold the share that has turned: blurred, it lies between 0 and 1 only beside the front.
fn draw_ink(uv: vec2f, progress: f32, ink: vec4f) -> vec3f {
    var share = 0.0;
    for (var i = 0u; i < 4u; i++) {
        share += 0.25 * draft_color(uv + ink_tap(i).yx * frame.size.yx / frame.size).r;
    }
    let color = mix(from_color(uv), to_color(uv), smoothstep(0.3, 0.7, share));
    let line = 1.0 - smoothstep(0.24, 0.44, abs(share - 0.5));
    return mix(color, ink.rgb, ink.a * line * under_way(progress));
}
