//! The pearl as a comic prints it: a cream ball with crescents of colour at its rim.

import package::lib::edge::above;

/// Its colours, from the highlight outwards.
const CREAM = vec3f(1.0, 0.922, 0.745);
const GOLD = vec3f(1.0, 0.791, 0.503);
const ROSE = vec3f(0.982, 0.631, 0.578);
const LILAC = vec3f(0.610, 0.503, 0.888);
const MINT = vec3f(0.392, 0.871, 0.716);
const WHITE = vec3f(1.2);

/// Where the highlight lies on the disc.
const HIGHLIGHT = vec2f(-0.42, 0.46);

/// Its colour at a point of its disc, which has radius 1. `waver` shifts the crescents.
fn pearl_color(disc: vec2f, waver: f32) -> vec3f {
    let from_light = distance(disc, 0.45 * HIGHLIGHT) + waver;
    var color = mix(CREAM, GOLD, smoothstep(0.3, 0.8, from_light));
    color = mix(color, ROSE, smoothstep(0.7, 0.92, from_light));
    color = mix(color, LILAC, 0.85 * above(from_light - 0.94));
    color = mix(color, MINT, above(from_light - 1.1));
    color = mix(color, CREAM, above(from_light - 1.2));
    color = mix(color, WHITE, above(0.2 - distance(disc, HIGHLIGHT)));
    return mix(color, WHITE, above(0.07 - distance(disc, vec2f(-0.08, 0.68))));
}
