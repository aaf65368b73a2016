//! Shows one cell of a sheet of sprites: a random one for each instance, or each in turn.
//!
//! Cells count along the rows from the top left. The cell multiplies the surface's colour and
//! alpha, so give the object an `alpha_mode`.

/// The sheet.
var map: texture_2d<f32>; // = "white" srgb

struct Params {
    /// Columns and rows of the sheet.
    cells: vec2u, // = [2, 2] range(1, 16)
    /// Starts each instance or particle on a random cell instead of the first.
    shuffle: bool, // = true
    /// Times that a particle runs through the sheet in its life.
    cycles: f32, // = 0 range(0, 8)
    /// Times that the sheet plays each second, on the scene's clock.
    speed: f32, // = 0 range(0, 8) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let cells = max(vec2f(params.cells), vec2f(1.0));
    let start = select(0.0, random(surface.instance, 223u), params.shuffle);
    let through = fract(start + params.cycles * min(surface.life, 0.9999) + params.speed);
    let index = floor(through * cells.x * cells.y);
    let row = floor((index + 0.5) / cells.x);
    let uv = (vec2f(index - row * cells.x, row) + saturate(surface.uv)) / cells;
    let texel = textureSample(map, linear_clamp, uv);
    var out = surface;
    out.color *= texel.rgb;
    out.alpha *= texel.a;
    return out;
}
