//! A sea of cloud, drawn as rows of billows. A row hides whatever lies further away than it does.

import package::lib::color::mix_evenly;
import package::lib::heavens::{angles_of, sky_ray};
import package::lib::sdf::fill;

struct Params {
    /// The y of the cloud tops.
    level: f32, // = -1.5 range(-10, 10)
    /// From the camera to the first row.
    nearest: f32, // = 5 range(1, 20)
    /// Of the nearest row.
    shade: vec3f, // = "#221a66"
    /// Of the furthest row.
    haze: vec3f, // = "#8a5cc8"
    /// Of the crests.
    crest: vec3f, // = "#6a55e6"
    /// Of the crests beneath the first light.
    lit: vec3f, // = "#ff7ed8"
    /// How much of it shows. At 0 it costs nothing.
    strength: f32, // = 1 range(0, 1)
    /// Turns round the viewer each second.
    drift: f32, // = 0.001 range(-0.01, 0.01) accumulate(1)
}

const ROWS = 8;
/// Billows round the first row, and the factors by which distance and that number grow from row to
/// row.
const FIRST_CELLS = 56.0;
const FURTHER = 1.36;
const FINER = 1.3;
/// Rows before the first, which only a tall picture shows, and the billows round the nearest.
const NEAR_ROWS = 3;
const NEAREST_CELLS = 25.0;
/// How much lower they lie, to stay out of the frame.
const SUNK = 0.3;

/// Billows round the next row. The near rows have no say in how the frame's rows look.
fn cells_behind(row: i32, cells: f32) -> f32 {
    return select(round(FINER * cells), FIRST_CELLS, row == -1);
}

/// The distances to one billow from `p` (x), and from `p + lean` (y).
/// A billow is about one unit wide.
fn billow(p: vec2f, lean: vec2f, cell: f32, cells: f32, salt: u32) -> vec2f {
    let luck = random(u32(cell - cells * floor((cell + 0.5) / cells)), salt);
    let radius = 0.56 + 0.4 * luck;
    let swell = 0.6 * sin(TAU * cell * round(cells / 7.0) / cells + 2.4 * f32(salt));
    let offset = p - vec2f(cell + 0.5, swell - 0.65 * radius - 0.3 * fract(17.0 * luck));
    // Below its middle a billow is a column.
    let floor_level = vec2f(-1e3, 0.0);
    let from_middle = length(max(offset, floor_level));
    return vec2f(from_middle, length(max(offset + lean, floor_level))) - radius;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    if params.strength <= 0.0 {
        return pixel;
    }
    let ray = sky_ray(pixel.uv);
    if ray.y > 0.03 {
        return pixel;
    }
    let angles = radians(angles_of(ray.xyz));
    let off_light = angles.x - radians(angles_of(light_at(0u, frame.camera.position).direction).x);
    let crest = mix_evenly(params.crest, params.lit, exp(-10.0 * off_light * off_light));
    let lean = vec2f(-0.07 * clamp(4.0 * off_light, -1.0, 1.0), 0.05);

    // Skip the near rows that lie wholly below this pixel.
    let drop = frame.camera.position.y - params.level;
    var row = -NEAR_ROWS;
    var reach = params.nearest / pow(FURTHER, f32(NEAR_ROWS));
    var cells = NEAREST_CELLS;
    for (; row < ROWS && TAU < (angles.y + drop / reach) * cells; row++) {
        reach *= FURTHER;
        cells = cells_behind(row, cells);
    }

    var color = vec3f(0.0);
    var open = 1.0;
    for (; row < ROWS && open > 0.0 && reach < pixel.depth; row++) {
        let scale = cells / TAU;
        let below = drop + select(0.0, SUNK, row < 0);
        let shift = vec2f(dot(frame.camera.position, frame.camera.right), below) / reach;
        let p = (angles + shift) * scale + vec2f(params.drift * cells, 0.0);
        let cell = floor(p.x);
        let salt = u32(select(row, ROWS - row, row < 0));
        let here = billow(p, lean, cell, cells, salt);
        let left = billow(p, lean, cell - 1.0, cells, salt);
        let right = billow(p, lean, cell + 1.0, cells, salt);
        let gaps = min(here, min(left, right));

        let far = f32(max(row, 0)) / f32(ROWS - 1);
        let body = mix_evenly(params.shade, params.haze, far * sqrt(far));
        let swell = mix_evenly(body, crest, 0.5 * smoothstep(-1.3, 0.9, p.y));
        let lit_side = fill(-gaps.y, ray.w * scale);
        let line = fill(-gaps.x - 0.0012 * scale, ray.w * scale);
        let edge = 0.45 * lit_side + 0.55 * line;
        let cover = open * fill(gaps.x, ray.w * scale);
        color += cover * mix_evenly(swell, crest, edge * mix(0.55, 1.0, far));
        open -= cover;
        reach *= FURTHER;
        cells = cells_behind(row, cells);
    }
    var out = pixel;
    out.color = mix(pixel.color, color + open * pixel.color, params.strength);
    return out;
}
