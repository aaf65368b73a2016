//! Draws a splash: rolls a `grid` into a flaring crown about 1 high, and cuts its top into spikes
//! that end in beads. It needs `alpha_mode = "mask"` and `two_sided`.

import package::lib::sdf::smooth_union;

struct Params {
    /// From 0, as the water is struck, to 1, when the crown has fallen back.
    age: f32, // = 0.4 range(0, 1)
    /// At its foot.
    water: vec3f, // = "#5fd0d0"
    /// At its rim.
    foam: vec3f, // = "#fff6e4"
}

const SPIKES = 13.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // The mesh is a `grid`, whose u goes round and whose v goes up.
    let outward = vec3f(sin(TAU * vertex.uv.x), 0.0, cos(TAU * vertex.uv.x));
    let up = vertex.uv.y;
    let spread = sqrt(saturate(params.age));
    let height = max(sin(PI * spread * sqrt(spread)), 0.0);
    var out = vertex;
    out.position = outward * spread * (0.55 + 0.9 * up * up) + vec3f(0.0, up * height, 0.0);
    out.normal = normalize(outward - vec3f(0.0, 1.5 * up, 0.0));
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let around = surface.mesh_uv.x * SPIKES;
    let up = surface.mesh_uv.y;
    let aside = abs(fract(around) - 0.5);
    let tall = 0.66 + 0.24 * random(u32(around), 5u);
    let trough = 0.42 * (1.0 - params.age * params.age);
    let scallop = 1.0 - sqrt(saturate(4.0 * aside * (1.0 - aside)));
    let wall = up - mix(trough, tall, scallop);
    let bead = length(vec2f(0.5 * aside, up - tall - 0.04 * params.age)) - 0.055;
    let gap = smooth_union(wall, bead, 0.04);

    let streak = up - 0.25 - 0.2 * cos(3.0 * TAU * around) + 0.5 * aside;
    let pale = max(gap + 0.07, 0.3 * streak - 0.03);
    var out = surface;
    out.color = mix(params.water, params.foam, saturate(0.5 + pale / max(fwidth(pale), 1e-4)));
    out.alpha = f32(gap < 0.0 && params.age > 0.0 && params.age < 1.0);
    out.unlit = true;
    return out;
}
