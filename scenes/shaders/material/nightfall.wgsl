//! Makes a disc a window on a lake at night: stars, the last of the dusk, and the standing stone.

import package::lib::sdf::rectangle;

struct Params {
    /// Overhead.
    night: vec3f, // = "#161444"
    /// Lower in the sky.
    violet: vec3f, // = "#54348e"
    /// At the horizon.
    dusk: vec3f, // = "#d0709c"
    /// Of the stars.
    star: vec3f, // = "#fff3d0"
}

/// Cells across the disc, each of which may hold a star.
const CELLS = 15.0;
/// Where the horizon is, down the disc.
const HORIZON = 0.71;

/// The distance to the silhouettes of the stone on its basin, an arch, and two columns.
fn to_ruins(at: vec2f) -> f32 {
    let stone = rectangle(at - vec2f(0.0, -0.01), vec2f(0.012 + 0.1 * at.y, 0.06)) - 0.026;
    let basin = 0.025 * (length((at - vec2f(0.0, 0.08)) / vec2f(0.15, 0.025)) - 1.0);
    let arch = max(abs(distance(at, vec2f(-0.27, -0.01)) - 0.07) - 0.02, at.y - 0.035);
    let columns = rectangle(vec2f(abs(at.x - 0.27) - 0.04, at.y + 0.04), vec2f(0.012, 0.075));
    let lintel = rectangle(at - vec2f(0.27, -0.115), vec2f(0.066, 0.012));
    return min(min(stone, basin), min(arch, min(columns, lintel)));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.uv - vec2f(0.5, HORIZON);
    let is_water = at.y > 0.0;
    let ripple = 0.012 * sin(150.0 * at.y + 2.0 * sin(9.0 * at.x));
    let height = select(-at.y, 2.5 * at.y + ripple + 0.1, is_water);
    var color = mix(params.dusk, params.violet, smoothstep(0.03, 0.2, height));
    color = mix(color, params.night, smoothstep(0.12, 0.36, height));
    let shore = 0.03 + dot(sin(at.x * vec2f(11.0, 29.0) + 4.0), vec2f(0.012, 0.005));
    let pixel = max(fwidth(at.y), 1e-4);
    let hills = mix(params.violet, params.night, 0.5);
    color = mix(color, hills, saturate((shore - abs(at.y + 0.02)) / pixel + 0.5));
    color = mix(color, params.night, saturate(0.5 - to_ruins(at) / pixel));

    let cells = CELLS * surface.uv;
    let luck = fract(random(u32(cells.x), u32(cells.y)) * vec3f(1.0, 61.0, 577.0));
    let off = length(fract(cells) - 0.25 - 0.5 * luck.xy);
    let star = saturate((0.07 * luck.z * luck.z - off) / (CELLS * pixel) + 0.4);

    var out = surface;
    out.color = mix(color, params.star, star * f32(at.y < -0.28));
    out.unlit = true;
    return out;
}
