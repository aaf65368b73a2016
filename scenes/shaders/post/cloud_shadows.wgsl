//! Slides the shadows of drawn clouds over whatever lies low, as a print in two inks.

import package::lib::color::luminance;

/// A cloud seen from above, in red.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// What black shows in the shadow.
    dark: vec3f, // = "#093c4c"
    /// What white shows.
    light: vec3f, // = "#35aca4"
    /// How much of a surface's own colour is lost.
    strength: f32, // = 0.85 range(0, 1)
    /// Across one shadow.
    size: f32, // = 200 range(1, 1000)
    /// From one to the next, in x and z.
    spacing: vec2f, // = [400, 300] range(1, 2000)
    /// The middle of one of them.
    center: vec2f, // = [0, 0] range(-1000, 1000)
    /// Spacings that they drift along x each second.
    drift: f32, // = 0.01 range(-0.1, 0.1) accumulate(1)
    /// Nothing nearer to the camera than this, or higher than `ceiling`, is shadowed.
    clear: f32, // = 15 range(0, 100)
    /// See `clear`.
    ceiling: f32, // = 60 range(0, 500)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let sun = light_at(0u, pixel.position).direction;
    let ground = pixel.position.xz - sun.xz / sun.y * pixel.position.y;
    var cell = (ground - params.center) / params.spacing;
    let row = round(cell.y);
    cell.x += 0.5 * row - params.drift;
    let flip = 1.0 - 2.0 * abs(row % 2.0);
    let uv = flip * (cell - round(cell)) * params.spacing / params.size + 0.5;
    let cover = textureSampleLevel(map, linear_clamp, uv, 0.0).r;
    let soft = 0.03 + 300.0 * pixel.depth / (params.size * frame.size.y);
    let is_under = !pixel.sky && pixel.depth > params.clear && pixel.position.y < params.ceiling;
    let shadow = saturate((cover - 0.5) / min(soft, 1.0) + 0.5) * f32(is_under);
    let printed = mix(params.dark, params.light, luminance(pixel.color));
    var out = pixel;
    out.color = mix(pixel.color, mix(pixel.color * params.light, printed, params.strength), shadow);
    return out;
}
