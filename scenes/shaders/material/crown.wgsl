//! Draws a splash: rolls a `grid` into a flaring crown about 1 high, and cuts it into tapered
//! tongues that thin and leave the water. It needs `alpha_mode = "mask"` and `two_sided`.

struct Params {
    /// From 0, as the water is struck, to 1, when the crown has fallen back.
    age: f32, // = 0.4 range(0, 1)
    /// At its foot.
    water: vec3f, // = "#5fd0d0"
    /// At its rim.
    foam: vec3f, // = "#fff6e4"
}

const TONGUES = 19.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // The mesh is a `grid`, whose u goes round and whose v goes up.
    let outward = vec3f(sin(TAU * vertex.uv.x), 0.0, cos(TAU * vertex.uv.x));
    let up = vertex.uv.y;
    let spread = sqrt(saturate(params.age));
    let height = max(sin(PI * spread * sqrt(spread)), 0.0);
    var out = vertex;
    out.position = outward * spread * (0.4 + 0.7 * up * up) + vec3f(0.0, up * height, 0.0);
    out.normal = normalize(outward - vec3f(0.0, 1.5 * up, 0.0));
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let around = surface.mesh_uv.x * TONGUES;
    let up = surface.mesh_uv.y;
    let aside = abs(fract(around) - 0.5);
    let tip = 0.45 + 0.55 * random(u32(around), 5u);
    let root = tip * (1.5 * params.age - 0.5);
    let along = saturate((up - root) / max(tip - root, 1e-3));
    let half_width = 2.8 * along * (1.0 - along) * (1.0 - along) * (1.0 - 0.6 * params.age);
    let gap = aside - half_width;
    let pale = along - 0.3 + aside;
    var out = surface;
    out.color = mix(params.water, params.foam, saturate(0.5 + pale / max(fwidth(pale), 1e-4)));
    out.alpha = f32(gap < 0.0 && params.age > 0.0 && params.age < 1.0);
    out.unlit = true;
    return out;
}
