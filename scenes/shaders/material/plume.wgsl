//! Draws a burst of foam or sand on a `quad` of size 2. It springs from the quad's middle in three
//! ranks, one before another, and then wears away from its root. It needs `alpha_mode = "mask"`.

import package::lib::froth::to_froth;
import package::lib::lace::{bites, undulation};
import package::lib::sdf::{fill, stroke};

struct Params {
    /// From 0, as it springs, to 1, when nothing is left.
    age: f32, // = 0.3 range(0, 1)
    /// At 1 its edge is claws, and at 0 billows.
    hook: f32, // = 1 range(0, 1)
    /// Claws or billows on each side.
    count: f32, // = 5 range(2, 12)
    /// Of each rank.
    color: vec3f, // = "#f4fcff"
    /// Of its shadow on the rank behind.
    shade: vec3f, // = "#a0d2f0"
    /// Of the line round it.
    ink: vec3f, // = "#3450ac"
}

const RANKS = 3u;

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.local.xy / (1.0 - 0.92 * exp(-6.0 * params.age));
    let pixel = max(0.7 * length(fwidth(p)), 1e-5);
    let pen = pixel * max(1.0, frame.framed_size.y / 500.0);
    let radius = length(p);
    // From 0 straight up, to 1 level with the ground.
    let lean = abs(atan2(p.x, p.y + 1e-5)) / (0.5 * PI);
    let side = u32(p.x > 0.0);
    let left = radius - 2.0 * params.age + 1.0 + 0.07 * bites(1.3 * params.count * p);

    var color = params.shade;
    var nearest = 1.0;
    for (var rank = 0u; rank < RANKS; rank++) {
        let reach = 0.76 - 0.2 * f32(rank);
        let count = params.count - f32(rank);
        let claw = 1.3 * reach / count;
        let lobes = abs(undulation(0.42 * atan2(p.x, p.y + 1e-5) + 0.31 * f32(rank) + 0.15));
        let edge = reach * (0.8 - 0.12 * lean + 0.22 * lobes);
        let place = vec2f(count * lean - 0.53, (radius - edge) / claw);
        let gap = max(claw * to_froth(place, params.hook, 2u * rank + side), -left);
        let shade = fill(gap - 0.05, pixel) * fill(nearest, pixel);
        color = mix(color, params.shade, shade);
        color = mix(color, params.color, fill(gap, pixel));
        color = mix(color, params.ink, stroke(gap, 0.8 * pen, pixel));
        nearest = min(nearest, gap);
    }
    var out = surface;
    out.color = color;
    out.alpha = fill(nearest - 0.5 * pen, pixel) * f32(lean < 1.15 && params.age > 0.0 && params.age < 1.0);
    out.unlit = true;
    return out;
}
