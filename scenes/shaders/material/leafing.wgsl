//! Grows her wings from root to tip: each leaf flies in from behind to its place, and swells there.
//!
//! A leaf is known by its colour. Give the object `alpha_mode = "mask"`.

import package::lib::wing_leaf::{alpha_for, leaf_id, trimmed};

struct Params {
    /// 0 while there are no wings, and 1 when the last leaf has landed.
    grown: f32, // = 1 range(0, 1)
}

/// The share of the whole time that one leaf takes to land.
const FLIGHT = 0.2;
/// The size of a loose leaf, beside that of a grown one.
const LOOSE = 0.4;
/// As in the model's `wings.py`: the leaves in each row, and their tones at its root and its tip.
const ROWS = array(
    vec3f(15.0, 0.2, 1.0),
    vec3f(13.0, 0.12, 0.76),
    vec3f(12.0, 0.06, 0.5),
    vec3f(11.0, 0.0, 0.3),
);
/// The colours that those tones run through.
const TONES = array(
    vec3f(0.162, 0.0091, 0.0513),
    vec3f(0.4793, 0.0212, 0.0513),
    vec3f(0.8714, 0.1384, 0.0452),
    vec3f(1.0, 0.5776, 0.0976),
    vec3f(1.0, 0.9216, 0.6867),
);
/// Multiplies every other leaf.
const ALTERNATE = vec3f(1.0, 0.86, 1.0);

/// Where the leaf of this colour belongs: 0 at her shoulder, and 1 at the tip.
fn place_of(color: vec3f) -> f32 {
    var rows = ROWS;
    var tones = TONES;
    var best = vec2f(0.0, 9.0);
    for (var row = 0; row < 4; row++) {
        for (var number = 0.0; number < rows[row].x; number += 1.0) {
            let place = mix(0.01, 1.0, number / (rows[row].x - 1.0));
            let tone = 4.0 * mix(rows[row].y, rows[row].z, place);
            let below = min(u32(tone), 3u);
            let paint = mix(tones[below], tones[below + 1u], tone - f32(below));
            let miss = distance(color, paint * mix(vec3f(1.0), ALTERNATE, number % 2.0));
            best = select(best, vec2f(place, miss), miss < best.y);
        }
    }
    return best.x;
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let id = leaf_id(vertex.color);
    let start = (1.0 - FLIGHT) * place_of(vertex.color.rgb);
    let left = 1.0 - saturate((params.grown - start) / FLIGHT);
    let trailing = vec3f(0.2 * sign(vertex.position.x), 0.8 * random(id, 0u), -0.9);
    var out = vertex;
    out.position += left * left * trailing;
    out.normal = vertex.normal * 0.999;
    let size = mix(1.0, LOOSE, smoothstep(0.0, 0.6, left)) * (1.0 - smoothstep(0.8, 1.0, left));
    out.color.a = alpha_for(size);
    // A leaf flies gold, as the stream does, and takes its own colour as it settles.
    out.color = vec4f(mix(vertex.color.rgb, TONES[3], smoothstep(0.0, 0.45, left)), out.color.a);
    return out;
}

fn surface(surface: Surface) -> Surface {
    return trimmed(surface);
}
