//! Curls two instances of a `grid` into the sheets of water that a keel throws up, along -Z.
//! Their rims break into fingers, so the object needs `alpha_mode = "mask"`.

struct Params {
    /// The width, height and length of the sheet towards +X.
    size: vec3f, // = [2.1, 1.15, 1.7] range(0, 20)
    /// The share of that width and height that the other sheet has.
    lesser: f32, // = 0.35 range(0, 1)
    /// At the foot of a sheet.
    water: vec3f, // = "#58d0c0"
    /// Half way up.
    thin: vec3f, // = "#b0f4e0"
    /// At its rim.
    foam: vec3f, // = "#fff8e8"
    /// Fingers that pass in a second.
    rate: f32, // = 9 range(0, 30) accumulate(8)
}

/// Along a rim.
const FINGERS = 12.0;
/// The radians that a sheet turns through, from its foot to its rim.
const CURL = 2.3;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let behind = vertex.uv.x;
    let angle = CURL * vertex.uv.y;
    let side = select(vec2f(1.0), vec2f(-params.lesser, params.lesser), vertex.instance == 1u);
    let arc = vec2f(0.6 * (1.0 - cos(angle)) + 0.15 * behind, sin(angle));
    let swell = vec2f(pow(behind + 1e-4, 0.7), sin(2.2 * behind));

    var out = vertex;
    out.position = params.size * vec3f(side * swell * arc, -behind);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let along = FINGERS * surface.uv.x - params.rate;
    let across = 2.0 * fract(along) - 1.0;
    let finger = sqrt(1.0 - across * across) * (0.65 + 0.35 * sin(0.375 * TAU * floor(along)));
    let up = surface.uv.y - 0.5 * finger;

    var out = surface;
    out.color = select(select(params.water, params.thin, up > -0.1), params.foam, up > 0.2);
    out.alpha = f32(up < 0.48);
    out.unlit = true;
    return out;
}
