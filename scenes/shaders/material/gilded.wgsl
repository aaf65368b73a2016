//! Lets the sun through the traveller's wings: they pale towards their roots, and so stand clear of
//! her cloak.

struct Params {
    /// At the roots.
    root: vec3f, // = "#fff3c0"
    /// Half way out.
    gold: vec3f, // = "#f8d040"
}

const SHOULDERS = vec3f(0.0, 1.1, 0.25);

fn surface(surface: Surface, params: Params) -> Surface {
    let reach = distance(surface.local, SHOULDERS);
    let pale = mix(params.root, params.gold, smoothstep(0.35, 1.1, reach));
    var out = surface;
    out.color = mix(surface.color, pale, 0.8 - 0.8 * smoothstep(0.6, 1.6, reach));
    out.unlit = true;
    return out;
}
