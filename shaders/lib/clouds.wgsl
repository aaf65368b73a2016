//! Drawn clouds: rings of flat-bottomed banks round the horizon, each two rows of inked puffs.

import package::lib::sdf::{fill, smooth_intersection, stroke};

/// The look of the clouds that `paint_clouds` draws.
struct Clouds {
    /// How much cloud there is, 0 to 1.
    cover: f32,
    /// Their lit side, in linear light.
    color: vec3f,
    /// Their underside and their lines, in linear light.
    shade: vec3f,
    /// The elevation of the highest, in degrees above the horizon. Their size follows it.
    height: f32,
    /// The degrees that they have turned round the horizon. The pattern repeats after 360.
    drift: f32,
    /// Each number picks another set of clouds.
    seed: u32,
}

const RINGS = 4u;
// As shares of `height`: where the first three rings end, and where the last three begin.
const TOPS = vec3f(0.23, 0.44, 0.75);
const BOTTOMS = vec3f(0.11, 0.26, 0.48);

// Distance to a heap of discs, `spacing` apart,
// that is `tall` at its summit and tapers out at ±`reach`.
fn puffs(p: vec2f, reach: f32, tall: f32, spacing: f32, id: u32) -> f32 {
    let summit = (random(id, 3u) - 0.5) * 1.1 * reach;
    var gap = 1e3;
    for (var i = -1.0; i <= 1.0; i += 1.0) {
        let cell = round(p.x / spacing) + i;
        let luck = random(id, u32(cell + 1000.0));
        let x = (cell + 0.4 * fract(luck * 61.0) - 0.2) * spacing;
        let rise = saturate(min((reach + x) / (reach + summit), (reach - x) / (reach - summit)));
        let radius = spacing * (0.65 + 0.5 * luck);
        let top = tall * rise * rise * (0.6 + 0.4 * luck) + 0.12 * rise - 0.02;
        gap = min(gap, length(vec2f(p.x - x, max(p.y - top + radius, 0.0))) - radius);
    }
    return gap;
}

/// The colour `sky` with `clouds` over it, of which the far ones fade to `haze`; all linear light.
/// `angles` is a bearing and an elevation, and `pixel` a pixel's size, all in degrees.
fn paint_clouds(sky: vec3f, haze: vec3f, angles: vec2f, pixel: f32, clouds: Clouds) -> vec3f {
    var color = sky;
    // Only the rings that can reach this elevation are visited, and never more than two do.
    let up = vec3f(angles.y / clouds.height);
    var ring = u32(dot(step(TOPS, up), vec3f(1.0)));
    let end = 1u + u32(dot(step(BOTTOMS, up), vec3f(1.0)));
    loop {
        // Higher rings are nearer: larger, less hazy, and the top ones move twice as fast.
        let near = f32(ring + 1u) / f32(RINGS);
        let unit = clouds.height * (0.07 + 0.15 * near);
        let slots = max(round(360.0 / (11.0 * unit)), 1.0);
        let bearing = angles.x - clouds.drift * f32(1u + ring / 2u);
        let around = fract(bearing / 360.0 + 0.37 * near) * slots;
        let id = u32(around) + 1024u * (ring + RINGS * clouds.seed);
        let present = step(random(id, 0u), clouds.cover + 0.15);
        let bulk = saturate(1.5 * clouds.cover - random(id, 0u) + 0.3) * present;
        let reach = 2.0 + 3.0 * bulk;
        let base = clouds.height * near * near * (0.5 + 0.3 * random(id, 1u));
        let shift = (random(id, 2u) - 0.5) * 2.0 * (5.0 - reach);
        let x = (fract(around) - 0.5) * 360.0 / (slots * unit) + shift;
        let p = vec2f(x, (angles.y - base) / unit);

        let under = 0.05 * saturate(1.0 - x * x / (reach * reach));
        let below_base = -p.y - under + 0.02;
        let back_puffs = puffs(p, reach, 0.3 + 1.1 * bulk, 0.42, id);
        let back = smooth_intersection(back_puffs, below_base, 0.03);
        let front_place = p - vec2f(0.35, 0.0);
        let front_puffs = puffs(front_place, reach - 0.35, 0.1 + 0.4 * bulk, 0.24, id + 512u);
        let front = smooth_intersection(front_puffs, below_base, 0.03);
        let size = pixel / unit;
        let line = 1.6 * size * frame.framed_size.y / 1080.0;
        let lit = mix(clouds.color, clouds.shade, 0.3 * saturate(1.0 - p.y / (0.3 + bulk)));
        let front_color = mix(clouds.shade, clouds.color, saturate(0.25 + p.y));
        var paint = mix(lit, front_color, fill(front, size));
        let ink = 0.9 * stroke(min(back, front) + 0.5 * line, line, size);
        paint = mix(paint, 0.7 * clouds.shade, ink);
        let covered = fill(min(back, front), size) * f32(bulk > 0.0 && clouds.cover > 0.0);
        color = mix(color, mix(haze, paint, 0.45 + 0.55 * near), covered);
        continuing {
            ring++;
            break if ring >= end;
        }
    }
    return color;
}
