//! Makes a disc a window on a lake at night: stars, and the last of the dusk.

struct Params {
    /// Overhead.
    night: vec3f, // = "#1c1c60"
    /// Lower in the sky.
    violet: vec3f, // = "#54348e"
    /// At the horizon.
    dusk: vec3f, // = "#d0709c"
    /// Of the stars.
    star: vec3f, // = "#fff3d0"
}

/// Cells across the disc, each of which may hold a star.
const CELLS = 15.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.uv - 0.5;
    let is_water = at.y > 0.0;
    let ripple = 0.012 * sin(150.0 * at.y + 2.0 * sin(9.0 * at.x));
    let height = select(-at.y, 1.5 * at.y + ripple + 0.02, is_water);
    var color = mix(params.dusk, params.violet, smoothstep(0.0, 0.16, height));
    color = mix(color, params.night, smoothstep(0.08, 0.34, height));
    let shore = 0.018 + dot(sin(at.x * vec2f(11.0, 29.0) + 4.0), vec2f(0.012, 0.005));
    let pixel = max(fwidth(at.y), 1e-4);
    color = mix(color, params.night, saturate((shore - abs(at.y)) / pixel + 0.5));

    let cells = CELLS * surface.uv;
    let luck = fract(random(u32(cells.x), u32(cells.y)) * vec3f(1.0, 61.0, 577.0));
    let off = length(fract(cells) - 0.25 - 0.5 * luck.xy);
    let star = saturate((0.07 * luck.z * luck.z - off) / (CELLS * pixel) + 0.4);

    var out = surface;
    out.color = mix(color, params.star, star * f32(at.y < -0.22));
    out.unlit = true;
    return out;
}
