//! Sinks a line of footprints in level snow, one at a time. The right foot drags.
//!
//! Each print is a pit with upright walls. The line of sight is followed down to its floor, so the
//! far wall shows from any side, and is lit if it faces the first light. Put it after `snow`.

import package::lib::sdf::{fill, smooth_union, stroke};

struct Params {
    /// The x and z from which the trail is measured.
    start: vec2f, // = [0, 0] range(-20, 20)
    /// The way that it goes.
    heading: vec2f, // = [1, 0] range(-1, 1)
    /// Strides of two steps. The left foot lands at each whole number, and the right half way.
    walked: f32, // = 0 range(0, 20)
    /// The length of a stride.
    stride: f32, // = 0.9 range(0.2, 3)
    /// Where the left foot first lands: ahead of `start`, and to its right.
    left: vec2f, // = [0.25, -0.11] range(-2, 2)
    /// Where the right one does.
    right: vec2f, // = [0.7, 0.11] range(-2, 2)
    /// How far the trail curves to the right before `start`.
    bend: f32, // = 0.075 range(-0.3, 0.3)
    /// Of the pits.
    depth: f32, // = 0.075 range(0, 0.3)
    /// Of their floors.
    deep: vec3f, // = "#4c58ac"
    /// Of their walls, and of the furrow.
    wall: vec3f, // = "#9aa8e6"
    /// Of their rims.
    ink: vec3f, // = "#343a84"
}

/// The distance to a boot's outline. Its toe points along +x.
fn boot(p: vec2f) -> f32 {
    let sole = length((p - vec2f(0.055, 0.0)) * vec2f(0.68, 1.0)) - 0.072;
    let heel = length(p + vec2f(0.095, 0.0)) - 0.052;
    return smooth_union(sole, heel, 0.05);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let ahead = normalize(params.heading);
    let to_trail = mat2x2f(ahead.x, -ahead.y, ahead.y, ahead.x);
    var place = to_trail * (surface.position.xz - params.start);
    let before = min(place.x, 0.0);
    place.y -= params.bend * before * before;
    let pixel = max(length(fwidth(place)) * 0.6, 1e-5);
    let sun = to_trail * light_at(0u, surface.position).direction.xz;

    let is_right = place.y > 0.5 * (params.left.y + params.right.y);
    let first = select(params.left, params.right, is_right);
    let count = round((place.x - first.x) / params.stride);
    let age = params.walked - count - 0.5 * f32(is_right);
    var p = place - first - vec2f(count * params.stride, 0.0);
    p.y -= p.x * select(-0.1, 0.16, is_right);
    let crumbs = 0.004 * sin(70.0 * p.x + count) * sin(55.0 * p.y + 2.0 * count);
    let unmade = 0.2 * saturate(-25.0 * age);
    let rim = boot(p) + crumbs + unmade;

    let view = view_direction(surface.position);
    let down = p - to_trail * view.xz * params.depth / max(view.y, 0.05);
    let on_floor = fill(boot(down) + 0.012, pixel);
    let sunlit = fill(-boot(p - sun * 0.03), pixel) * surface.alpha;
    let pit = mix(params.deep, params.wall, max(0.45 * (1.0 - on_floor), sunlit));

    // The lame foot ploughs a furrow from each print towards the next.
    let along = (place.x - params.right.x) / params.stride;
    let ploughed = saturate(6.0 * (params.walked - 0.5 - along));
    let half_width = 0.04 * (0.7 + 0.6 * abs(2.0 * fract(along) - 1.0)) * ploughed;
    let off = place.y - params.right.y - 0.03 * sin(TAU * along);
    let furrow = fill(off - half_width, pixel) - fill(off + half_width, pixel);
    // Snow that is pushed aside casts a small shadow of its own.
    let heaped = fill(boot(p + sun * 0.03) - 0.022 + 2.0 * crumbs + unmade, pixel);
    let lip = fill(rim - 0.02, pixel);

    var out = surface;
    out.color = mix(out.color, min(out.color, params.wall), heaped * (1.0 - lip));
    out.color = mix(out.color, mix(params.deep, params.wall, 0.6 * fill(off, pixel)), furrow);
    out.color = mix(out.color, pit, fill(rim, pixel));
    out.color = mix(out.color, params.ink, stroke(rim, 0.007, pixel));
    return out;
}
