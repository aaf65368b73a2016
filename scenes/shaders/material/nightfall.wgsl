//! Fills a disc with night: rings that deepen towards its middle, and stars.

struct Params {
    /// In the middle.
    night: vec3f, // = "#141a52"
    /// At the rim.
    dusk: vec3f, // = "#3a4c9c"
    /// Of the stars.
    star: vec3f, // = "#fff3d0"
    /// Rings that sink inwards each second.
    rate: f32, // = 0.8 range(0, 4) accumulate(1)
}

const RINGS = 7.0;
/// Cells across the disc, each of which may hold a star.
const CELLS = 13.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let ring = 2.0 * RINGS * length(surface.uv - 0.5) + params.rate;
    let stepped = floor(ring) + saturate(fract(ring) / max(fwidth(ring), 1e-4)) - params.rate;
    let color = mix(params.night, params.dusk, pow(saturate(stepped / RINGS - 0.05), 4.0));

    let cells = CELLS * surface.uv;
    let luck = fract(random(u32(cells.x), u32(cells.y)) * vec3f(1.0, 61.0, 577.0));
    let off = sqrt(abs(fract(cells) - 0.25 - 0.5 * luck.xy));
    let size = 0.2 + 0.32 * luck.z * luck.z * luck.z;
    let star = saturate(0.4 * (size - off.x - off.y) / max(fwidth(cells.x), 1e-4) + 0.2);

    var out = surface;
    out.color = mix(color, params.star, star);
    out.unlit = true;
    return out;
}
