//! Paints what `terrace` has folded: crops, paddies, walls, stairs, and shallows with their surf.
//!
//! It draws the shadow of each wall itself, so that it stays sharp from any height.

import package::lib::stroke::stroke;

struct Params {
    /// Most fields are ripe.
    ripe: vec3f, // = "#f4d63c"
    /// The next ripest.
    amber: vec3f, // = "#f2a22e"
    /// Bare earth and red crops.
    earth: vec3f, // = "#d9482b"
    /// Paddies and shallows.
    water: vec3f, // = "#1fa8a0"
    /// The lake beyond the shallows.
    deep: vec3f, // = "#0f7078"
    /// Walls in the sun.
    wall: vec3f, // = "#b5382a"
    /// Walls out of it, and their shadows.
    shade: vec3f, // = "#124650"
    /// Paths, surf and glints.
    cream: vec3f, // = "#fff3d0"
    /// Moves the fields from red (-1) towards yellow (1).
    ripeness: f32, // = 0 range(-1, 1)
    /// The share of the fields that is flooded.
    flooded: f32, // = 0.2 range(0, 1)
    /// The level whose tread is a channel of light; 0 for none.
    channel: f32, // = 0 range(0, 30)
    /// Of that light.
    glow: f32, // = 0 range(0, 1)
    /// Waves a second.
    surf: f32, // = 0.4 range(0, 2) accumulate(1)
}

/// The length of a field and the distance between stairs, in heights of a step.
const PLOT = 11.0;
const STAIRS = 67.0;

/// Lines `width` wide, in the units of `value`, where it is whole. From afar they blend to a tint.
fn rows(value: f32, per_pixel: f32, width: f32) -> f32 {
    let sharp = stroke(abs(value - round(value)) / per_pixel, width / per_pixel);
    return mix(sharp, width, smoothstep(0.2, 0.5, per_pixel));
}

fn over(value: f32, edge: f32, per_pixel: f32) -> f32 {
    return saturate((value - edge) / per_pixel + 0.5);
}

/// `at` is the place along the shore in steps and across the tread, and `pixel` their size.
fn tread(at: vec2f, pixel: vec2f, level: f32, id: u32, params: Params) -> vec3f {
    let size = PLOT * (0.7 + 0.09 * level);
    let plots = at.x / size + 0.37 * level * level;
    let plot = floor(plots);
    let luck = random(id + 64u * u32(level), u32(plot));
    let luckier = fract(luck * vec2f(37.0, 211.0));
    let middle = (plot + 0.5 - 0.37 * level * level) * size;
    let district = sin(vec2f(0.045, 0.07) * middle + vec2f(0.45, -0.6) * level + 2.4 * f32(id));
    let ripeness = 0.6 * district.x + 0.9 * luck - 0.45 + params.ripeness;
    let is_flooded = 0.5 + 0.33 * district.y + 0.4 * luckier.x - 0.2 < params.flooded;

    var color = select(params.earth, params.amber, ripeness > -0.25);
    color = select(color, params.ripe, ripeness > 0.05);
    let crop = select(params.wall, mix(params.amber, params.earth, 0.35), ripeness > 0.05);
    let lengthways = rows(4.0 * at.y, 4.0 * pixel.y, 0.2);
    let crossways = rows(1.6 * at.x, 1.6 * pixel.x, 0.24);
    let sheaves = rows(4.0 * at.y, 4.0 * pixel.y, 0.45) * rows(1.6 * at.x, 1.6 * pixel.x, 0.45);
    let sown = select(select(lengthways, crossways, luckier.y > 0.5), sheaves, luckier.y > 0.72);
    color = mix(color, crop, 0.7 * sown);

    let gleam = rows(0.09 * at.x + 0.3 * at.y + params.surf, 0.09 * pixel.x + 0.3 * pixel.y, 0.09);
    let paddy = mix(mix(params.water, params.cream, 0.06 + 0.22 * luck), params.deep, 0.6 * sheaves);
    color = select(color, mix(paddy, params.cream, 0.8 * gleam), is_flooded);
    return mix(color, params.wall, rows(plots, pixel.x / size, 0.14 / size));
}

fn shallows(out_to_sea: f32, pixel: f32, shore: f32, params: Params) -> vec3f {
    let wavy = out_to_sea + 0.025 * sin(0.45 * shore);
    var color = mix(params.water, params.cream, 0.12);
    color = mix(color, params.water, over(wavy, 0.24, pixel));
    color = mix(color, mix(params.water, params.deep, 0.6), over(wavy, 0.6, pixel));
    let broken = saturate(3.0 * sin(0.21 * shore + 9.0 * out_to_sea) + 1.0);
    let waves = rows(3.0 * wavy + params.surf, 3.0 * pixel, 0.07 * broken * saturate(0.9 - wavy));
    return mix(color, params.cream, max(waves, 1.0 - over(wavy, 0.045, pixel)));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let slope = 2.0 * surface.color.r;
    let rise = 50.0 * surface.color.g;
    let row = surface.uv.y;
    let level = floor(0.5 * (row + 1.0));
    let at = vec2f(surface.uv.x / select(rise, 1.7, params.channel > 0.0), fract(row));
    let pixel = max(fwidth(vec2f(at.x, row)), vec2f(1e-5));
    let depth_pixel = max(fwidth(surface.position.y), 1e-5);
    let is_wall = fract(0.5 * row) >= 0.5;
    let sun = light_at(0u, surface.position).direction;
    let sunward = dot(normalize(surface.normal.xz + 1e-6), sun.xz) / sun.y;
    let line = max(1.6 * frame.framed_size.y / 1080.0, 0.7);
    let stair = rows(at.x / STAIRS + 0.3, pixel.x / STAIRS, 0.9 / STAIRS);

    var color: vec3f;
    if row < 1.0 {
        color = shallows(1.0 - row, pixel.y, surface.uv.x, params);
    } else if is_wall {
        let course = floor(4.0 * at.y);
        let joints = rows(2.0 * at.x + 0.37 * course, 2.0 * pixel.x, 0.06);
        let masonry = max(joints, rows(4.0 * at.y, 4.0 * pixel.y, 0.1));
        let sunny = mix(params.wall, params.shade, 0.55 * masonry);
        let shady = mix(params.shade, params.deep, 0.8 * masonry);
        // Hatching thickens into the shadow.
        let dark = saturate(0.35 + 0.4 * sin(2.4 * level) - 6.0 * (sunward + 0.15));
        let hatching = rows(2.6 * at.x + at.y, 2.6 * pixel.x + pixel.y, dark);
        color = mix(sunny, shady, max(hatching, saturate(10.0 * dark - 9.0)));
        let risers = mix(params.cream, params.wall, rows(5.0 * at.y, 5.0 * pixel.y, 0.3));
        color = mix(color, risers, stair);
        color = mix(color, params.ripe, over(at.y, 0.82 + 0.12 * abs(sin(6.0 * at.x)), pixel.y));
    } else {
        color = tread(at, pixel, level, surface.instance, params);
        color = mix(color, params.cream, max(stair, 0.7 - 0.7 * over(at.y, 0.09, pixel.y)));
        let shadow_edge = 1.0 + min(sunward, 0.0) * slope;
        let shadowed = over(at.y, shadow_edge, pixel.y) * saturate(-20.0 * sunward);
        color = mix(color, mix(params.shade, color * params.water, 0.25), shadowed);
        let ink = stroke(min(at.y, 1.0 - at.y) / pixel.y, 1.5 * line);
        color = mix(color, params.shade, 0.8 * ink * saturate(1.3 - 3.0 * pixel.y));
        if level == params.channel {
            let along = surface.color.b;
            let swell = sin(TAU * (14.0 * along * (0.4 + along) - 2.0 * params.surf));
            let bank = 0.62 + 0.16 * swell - 0.6 * params.glow;
            color = mix(params.water, vec3f(1.0, 0.98, 0.85), over(at.y, bank, pixel.y));
        }
    }
    // What has yet to rise shows through the water, and breaks it in a line of foam.
    let drowned = mix(params.water, params.deep, 0.3 + 0.3 * (level % 2.0));
    let ghost = mix(drowned, params.cream, 0.12 * f32(is_wall));
    let has_risen = select(over(surface.position.y, 0.02, depth_pixel), 1.0, row < 2.0);
    let foam = 1.0 - over(surface.position.y, 0.3, depth_pixel);
    color = mix(ghost, mix(color, params.cream, foam * f32(row >= 2.0)), has_risen);

    var out = surface;
    out.color = color;
    out.unlit = true;
    out.normal = vec3f(0.0, 1.0, 0.0);
    out.outline = vec4f(params.shade, 0.7 * f32(row >= 1.0 && surface.position.y > 0.0));
    return out;
}
