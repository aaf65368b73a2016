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
    /// For the spiral, the level whose tread is a channel of light.
    channel: f32, // = 0 range(0, 30)
    /// The share of the spiral that has caught light, from its outer end.
    kindled: f32, // = 0 range(0, 1)
    /// Of that light.
    light: vec3f, // = "#8ff5e0"
    /// Waves a second.
    surf: f32, // = 0.4 range(0, 2) accumulate(1)
}

/// The length of a field and the distance between stairs, in heights of a step.
const PLOT = 11.0;
const STAIRS = 67.0;

/// Where a point lies on its wall, tread or shallows.
struct Place {
    /// Along the shore, in heights of a step, and from 0 to 1 across.
    at: vec2f,
    /// The size of a pixel in those units.
    pixel: vec2f,
    level: f32,
    /// How squarely the slope faces the sun; below 0, a shadow's length over its wall's height.
    sunward: f32,
}

/// Four sets of lines, where `value` is whole. From afar they blend to an even tint.
fn rows(value: vec4f, per_pixel: vec4f, width: vec4f) -> vec4f {
    let inside = (0.5 * width - abs(value - round(value))) / per_pixel + 0.5;
    let sharp = saturate(min(inside, width / per_pixel));
    return mix(sharp, width, saturate(3.3 * per_pixel - 0.66));
}

fn over(value: f32, edge: f32, per_pixel: f32) -> f32 {
    return saturate((value - edge) / per_pixel + 0.5);
}

/// Much like a sine of so many turns, for less work.
fn wave(turns: vec2f) -> vec2f {
    let t = 0.5 - fract(turns);
    return t * (8.0 - 16.0 * abs(t));
}

fn tread(place: Place, id: u32, params: Params) -> vec3f {
    let size = PLOT * (0.7 + 0.09 * place.level);
    let stagger = 0.37 * place.level * place.level;
    let plots = place.at.x / size + stagger;
    let luck = fract(random(id + 64u * u32(place.level), u32(plots)) * vec3f(1.0, 37.0, 211.0));
    let middle = (floor(plots) + 0.5 - stagger) * size;
    let drift = vec2f(0.072, -0.095) * place.level + 0.38 * f32(id);
    let district = wave(vec2f(0.0072, 0.011) * middle + drift);
    let ripeness = 0.6 * district.x + 0.9 * luck.x - 0.45 + params.ripeness;
    let is_flooded = 0.3 + 0.33 * district.y + 0.4 * luck.y < params.flooded;

    // Furrows along and across, a gleam on water, and the banks between fields.
    let along = vec4f(0.0, 1.6, 0.09, 1.0 / size);
    let across = vec4f(4.0, 0.0, 0.3, 0.0);
    let is_dotted = is_flooded || luck.z > 0.72;
    let lines = rows(
        along * place.at.x + across * place.at.y + vec4f(0.0, 0.0, params.surf, stagger),
        along * place.pixel.x + across * place.pixel.y,
        vec4f(vec2f(select(0.22, 0.45, is_dotted)), 0.09, 0.14 / size),
    );
    let sown = select(select(lines.x, lines.y, luck.z > 0.5), lines.x * lines.y, is_dotted);

    let unripe = select(params.earth, params.amber, ripeness > -0.25);
    let ripe = mix(params.ripe, mix(params.amber, params.earth, 0.35), 0.7 * sown);
    let dry = select(mix(unripe, params.wall, 0.7 * sown), ripe, ripeness > 0.05);
    let paddy = mix(params.water * (1.0 + 0.5 * luck.x - 0.6 * sown), params.cream, 0.8 * lines.z);
    return mix(select(dry, paddy, is_flooded), params.wall, lines.w);
}

fn wall(place: Place, stair: f32, params: Params) -> vec3f {
    // Joints, courses, hatching that thickens into the shadow, and the steps of a stair.
    let along = vec4f(2.0, 0.0, 2.6, 0.0);
    let across = vec4f(0.0, 4.0, 1.0, 5.0);
    let bond = vec4f(0.37 * floor(4.0 * place.at.y), 0.0, 0.0, 0.0);
    let dark = saturate(0.8 * fract(0.38 * place.level) - 6.0 * (place.sunward + 0.15));
    let lines = rows(
        along * place.at.x + across * place.at.y + bond,
        along * place.pixel.x + across * place.pixel.y,
        vec4f(0.06, 0.1, dark, 0.3),
    );
    let masonry = max(lines.x, lines.y);
    let sunny = mix(params.wall, params.shade, 0.55 * masonry);
    let shady = mix(params.shade, params.deep, 0.8 * masonry);
    let stones = mix(sunny, shady, max(lines.z, saturate(10.0 * dark - 9.0)));
    let color = mix(stones, mix(params.cream, params.wall, lines.w), stair);
    let scallop = 2.0 * fract(1.9 * place.at.x) - 1.0;
    return mix(color, params.ripe, over(place.at.y, 0.8 + 0.12 * scallop * scallop, place.pixel.y));
}

fn shallows(place: Place, params: Params) -> vec3f {
    let pixel = place.pixel.y;
    let swell = wave(vec2f(0.16, 0.08) * place.at.x + vec2f(0.0, 1.4 * place.at.y));
    let offshore = 1.0 - place.at.y + 0.025 * swell.x;
    let depth = 0.3 * over(offshore, 0.24, pixel) + 0.45 * over(offshore, 0.6, pixel);
    let color = mix(1.3 * params.water, params.deep, depth);
    let width = 0.024 * saturate(3.0 * swell.y + 1.0) * saturate(0.9 - offshore);
    let off_crest = (fract(3.0 * offshore + params.surf) - 0.5) / 3.0;
    let breaker = stroke(off_crest / pixel, width / pixel);
    return mix(color, params.cream, max(breaker, 1.0 - over(offshore, 0.045, pixel)));
}

/// The spiral's crest, down which light runs in pulses.
fn channel(place: Place, along: f32, params: Params) -> vec3f {
    let pulse = wave(vec2f(14.0 * along * (0.4 + along) - 2.0 * params.surf)).x;
    let bank = 0.5 + 0.2 * pulse;
    return mix(params.ripe, params.cream, over(place.at.y, bank, place.pixel.y));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let slope = 2.0 * surface.color.r;
    let row = surface.uv.y;
    let at = vec2f(surface.uv.x, fract(row));
    let pixel = max(fwidth(vec3f(surface.uv, surface.position.y)), vec3f(1e-5));
    let sun = light_at(0u, surface.position).direction;
    let sunward = dot(surface.normal.xz, sun.xz) / sun.y;
    let place = Place(at, pixel.xy, floor(0.5 * (row + 1.0)), sunward);
    let is_wall = fract(0.5 * row) >= 0.5;
    let stair = stroke((fract(at.x / STAIRS - 0.2) - 0.5) * STAIRS / pixel.x, 0.9 / pixel.x);

    var color = tread(place, surface.instance, params);
    color = mix(color, params.cream, max(stair, 0.7 - 0.7 * over(at.y, 0.09, pixel.y)));
    let shadowed = over(at.y, 1.0 + sunward * slope, pixel.y) * saturate(-20.0 * sunward);
    color = mix(color, mix(params.shade, color * params.water, 0.25), shadowed);
    let line = max(2.4 * frame.framed_size.y / 1080.0, 1.0);
    let ink = stroke(min(at.y, 1.0 - at.y) / pixel.y, line) * saturate(1.3 - 3.0 * pixel.y);
    color = mix(color, params.shade, 0.8 * ink);
    let is_channel = params.channel > 0.0 && place.level == params.channel;
    color = select(color, channel(place, surface.color.b, params), is_channel);
    color = select(color, wall(place, stair, params), is_wall);
    color = select(color, shallows(place, params), row < 1.0);

    // The light runs inwards along the crest, and spills down the terraces behind its tip.
    let burning = saturate(6.0 * (1.2 * params.kindled - 1.0 + surface.color.b));
    let from_crest = 2.0 * params.channel + 1.0 - row;
    let is_alight = params.channel > 0.0 && from_crest < 5.0 * burning;
    let flame = mix(params.light, vec3f(1.0), 1.0 - over(from_crest, 0.6, pixel.y));
    color = select(color, select(flame, params.deep, from_crest > 4.0), is_alight);

    // What has yet to rise shows through the water, and breaks it in gold.
    let ghost = mix(params.water, params.cream, f32(is_wall));
    let foamy = mix(params.ripe, color, over(surface.position.y, 0.3, pixel.z));
    let rising = mix(ghost, foamy, over(surface.position.y, 0.02, pixel.z));

    var out = surface;
    out.color = select(color, rising, params.channel > 0.0 && row >= 2.0);
    out.unlit = true;
    out.normal = vec3f(0.0, 1.0, 0.0);
    out.outline = vec4f(params.shade, 0.7 * f32(surface.position.y > 0.0 && !is_alight));
    return out;
}
