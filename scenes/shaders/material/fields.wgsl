//! Paints terraces on the smooth hills that `terrace` lifts: crops, paddies, walls and water.
//!
//! The steps are not in the mesh. Each pixel follows its ray on down through the slope, to the
//! tread or the wall that it would meet.

import package::lib::land::{LAKE, STEP, TIP, Ground, ground_at, waves};

struct Params {
    /// Most fields are ripe.
    ripe: vec3f, // = "#f4d63c"
    /// The palest.
    straw: vec3f, // = "#fcea86"
    /// The darkest.
    amber: vec3f, // = "#f0ac2c"
    /// Red crops.
    earth: vec3f, // = "#d9482b"
    /// Walls in the sun.
    wall: vec3f, // = "#c08c28"
    /// The river and the paddies.
    water: vec3f, // = "#1fa8a0"
    /// Deep water.
    deep: vec3f, // = "#0f7880"
    /// What black shows in shadow.
    dark: vec3f, // = "#0a3444"
    /// What white shows there.
    shade: vec3f, // = "#44ac8c"
    /// And in the paler shadows.
    moss: vec3f, // = "#9cb84c"
    /// Paths and glints.
    cream: vec3f, // = "#fff8dc"
    /// Of the glyph, once it is lit.
    light: vec3f, // = "#8ff5e0"
    /// Of the gate, as the lake mirrors it.
    violet: vec3f, // = "#34348c"
    /// Of its lining.
    coral: vec3f, // = "#c87884"
    /// The share of the spiral that water has filled.
    drawn: f32, // = 2 range(0, 2)
    /// The share of it that has caught light, from its tip.
    kindled: f32, // = 0 range(0, 2)
    /// How far from the tip the wind has spread, flooding the paddies.
    flood: f32, // = 0 range(0, 5000)
    /// Gusts a second.
    gusts: f32, // = 0.5 range(0, 2) accumulate(1)
}

/// The length of a field.
const PLOT = 46.0;
/// The height of the gate's middle, and its outer radius.
const GATE = vec2f(13.5, 22.0);
/// How far walls lean back, so that they show from above.
const BATTER = 0.12;

/// A point of the land, as a pixel sees it.
struct Place {
    at: vec2f,
    ground: Ground,
    /// The rise of the ground along x and z.
    slope: vec2f,
    view: vec3f,
    sun: vec3f,
    /// How deep it lies in the hills' shadow.
    gloom: f32,
    /// How much x, z, the height and the gloom change across the pixel.
    pixel: vec4f,
}

/// Four sets of lines, where `value` is whole. From afar they blend to an even tint.
fn rows(value: vec4f, per_pixel: vec4f, width: vec4f) -> vec4f {
    let inside = (0.5 * width - abs(value - round(value))) / per_pixel + 0.5;
    let sharp = saturate(min(inside, width / per_pixel));
    return mix(sharp, width, saturate(3.3 * per_pixel - 0.9));
}

fn over(value: f32, edge: f32, per_pixel: f32) -> f32 {
    return saturate((value - edge) / per_pixel + 0.5);
}

/// One field: its crop, or the water that the wind from the glyph has left in it.
fn field(place: Place, luck: vec3f, furrows: f32, blur: f32, params: Params) -> vec3f {
    let district = place.ground.district;
    let ripeness = luck.x + 0.22 * district.x;
    var crop = mix(params.ripe, params.straw, 0.15 * luck.z + 0.6 * f32(ripeness > 0.9));
    crop = select(crop, params.amber, ripeness < 0.08);
    crop = select(crop, params.earth, ripeness < -0.2);
    crop = mix(crop, crop * params.amber, 0.55 * furrows);

    let from_tip = distance(place.at, TIP);
    let gust = abs(2.0 * fract(from_tip / 130.0 + 0.12 * district.x - params.gusts) - 1.0);
    crop = mix(crop, params.straw, 0.5 * crop.g * saturate(6.0 * gust - 4.5));

    let passed = (params.flood - from_tip) / 40.0 + 0.5 * luck.z - 0.5;
    let flash = saturate(6.0 * passed) * saturate(1.6 - passed);
    let dryness = luck.y + 0.42 * district.y + 0.005 * place.ground.height;
    let is_flooded = dryness < select(-0.25, 0.14, passed > 0.0) + 0.8 * flash;
    let glitter = saturate(0.7 * luck.x * luck.x + 0.4 * gust - 0.2 + flash);
    let paddy = mix(mix(params.water, params.light, glitter), params.cream, flash * luck.z);
    return mix(crop, paddy, f32(is_flooded) * (1.0 - blur));
}

fn terraces(place: Place, params: Params) -> vec3f {
    let levels = place.ground.height / STEP;
    let level = floor(levels);
    let rise = levels - level;
    let pixel = place.pixel.z / STEP;
    let blur = saturate(2.6 * pixel - 0.55);

    // The wall hides more of the tread, the more squarely the slope faces the eye.
    let facing = -dot(place.slope, place.view.xz) / max(place.view.y + 0.22, 0.1);
    let tread = 1.0 / (1.0 + max(facing + BATTER, 0.06));
    let on_wall = over(rise, tread, pixel) + 1.0 - over(rise, 0.0, pixel);
    let walled = mix(on_wall, 0.4 - 0.4 * tread, blur);

    // Furrows along and across, the banks between fields, and hatching.
    let bearing = select(vec2f(0.8, 0.6), vec2f(-0.5, 0.86), fract(0.5 * level) > 0.2);
    let plots = dot(place.at, bearing) / PLOT + 0.37 * level;
    let luck = fract(random(u32(level + 9.0), u32(plots + 999.0)) * vec3f(1.0, 37.0, 211.0));
    let span = 0.7 * (place.pixel.x + place.pixel.y);
    let lines = rows(
        vec4f(4.0 * levels, dot(place.at, vec2f(1.1, 0.8)), plots, 0.5 * (place.at.x - place.at.y)),
        vec4f(4.0 * pixel, span, span / PLOT, 0.5 * span),
        vec4f(0.22 * saturate(6.0 * pixel), 0.28, 0.012, 0.3),
    );
    var color = field(place, luck, select(lines.x, lines.y, luck.z > 0.55), blur, params);
    color = mix(color, params.wall, lines.z);
    color = mix(color, params.cream, 0.6 * (1.0 - over(rise, 0.1 * tread, pixel)) * (1.0 - blur));

    // Walls darken towards their feet, and the crop hangs over their tops.
    let up_wall = mix(saturate((rise - tread) / (1.0 - tread)), 0.5, blur);
    var wall = mix(params.deep * params.wall, params.wall, saturate(0.25 + 1.3 * up_wall));
    wall = mix(wall, params.amber, saturate(0.8 * up_wall * up_wall + 0.35 * blur));
    wall = mix(wall, params.dark, 0.6 * lines.y * (1.0 - up_wall));
    color = mix(color, wall, walled);
    color = mix(color, color * params.amber, 0.55 * saturate(0.7 * place.gloom + 1.0));

    // Each wall shades the tread below it, and the hills' shadows break on the steps.
    let backlit = dot(place.slope, place.sun.xz) / place.sun.y;
    let under_wall = over(rise, tread * (1.0 - clamp(1.2 * backlit, 0.0, 0.34)), pixel);
    let stepped = under_wall * saturate(1.0 - 2.0 * blur) * f32(backlit > 0.04);
    let gloom = place.gloom + 1.2 * (rise - 0.5) * (1.0 - blur);
    let shaded = over(gloom, 0.0, place.pixel.w + pixel * (1.0 - blur));
    let hatched = 1.0 - 0.3 * lines.w * saturate(0.5 * gloom);
    // Round the glyph shadows are pale, so that its water is the darkest thing there.
    let outlying = smoothstep(25.0, 70.0, place.ground.aside);
    let shade = mix(params.moss, params.shade, shaded * outlying);
    let printed = mix(params.dark, shade, saturate(1.9 * color.g * hatched - 0.1));
    return mix(color, printed, max(stepped, shaded));
}

/// The river, the lake with the gate's reflection, and the spiral with the light that runs in it.
fn stream(place: Place, depth: f32, params: Params) -> vec3f {
    let at = place.at;
    let view = place.view;
    let pixel = place.pixel.z;
    let phases = at.x / vec4f(13.0, 19.0, -61.0, 31.0) + at.y / vec4f(7.0, -3.1, 37.0, 2.9);
    let swell = waves(phases + params.gusts);
    let is_glyph = place.ground.aside < 20.0;
    let wavelets = saturate(0.2 * swell.y + 0.2 * swell.z - 0.2) * f32(!is_glyph);
    let lines = rows(
        vec4f(at.y / 2.1 + 0.15 * swell.x, depth + params.gusts, 0.6 * depth + params.gusts, 0.0),
        vec4f(place.pixel.y / 2.1, pixel, 0.6 * pixel, 1.0),
        vec4f(wavelets, 0.07 * saturate(1.0 - 0.5 * depth), 0.4 * saturate(swell.z), 0.0),
    );
    let tone = 0.5 * over(depth, 0.8, pixel) + 0.5 * over(depth, 2.4, pixel);
    let glance = saturate(1.0 - 2.6 * view.y + 0.04 * swell.y);
    var color = mix(mix(params.water, params.deep, tone), params.light, 0.6 * glance * glance);
    color = mix(color, params.water, lines.z * f32(is_glyph));

    let way = (at.y - LAKE.y) / max(view.z, 0.01);
    let on_gate = vec2f(at.x - way * view.x + 1.1 * swell.w, way * view.y - GATE.x);
    let ring = length(on_gate) / GATE.y;
    let is_mirrored = way > 0.0 && ring < 1.0 && swell.w + swell.x < 1.0 - 0.07 * on_gate.y;
    let gate = select(params.violet, params.coral, abs(ring - 0.7) < 0.04);
    color = mix(color, gate, 0.75 * f32(is_mirrored));
    let shore = 1.0 - over(depth, 0.12, pixel);
    color = mix(color, params.cream, 0.8 * max(max(lines.x, lines.y), shore));

    let burning = 14.0 * (params.kindled - 1.0 + place.ground.along) + 0.1 * depth - 0.7;
    let flame = mix(params.light, params.cream, max(lines.z, f32(burning < 0.5)));
    let glyph = mix(params.dark, flame, over(depth, 2.0, pixel));
    return select(color, glyph, is_glyph && burning > 0.0 && params.kindled > 0.0);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.position.xz;
    let ground = ground_at(at);
    let across = dpdx(vec4f(at, ground.height, surface.uv.x));
    let down = dpdy(vec4f(at, ground.height, surface.uv.x));
    let upright = cross(across.xyz, down.xyz);
    let slope = -upright.xy * upright.z / max(upright.z * upright.z, 1e-20);
    let sun = light_at(0u, surface.position).direction;
    let pixel = max(abs(across) + abs(down), vec4f(1e-4));
    let view = view_direction(surface.position);
    let place = Place(at, ground, slope, view, sun, surface.uv.x, pixel);

    // Water follows the pen along the spiral, deepest channel first.
    let dry = saturate(9.0 * (ground.along - params.drawn) + 1.0);
    let depth = -ground.height - 7.5 * dry * dry;

    var out = surface;
    if depth > 0.0 {
        out.color = stream(place, depth, params);
    } else {
        out.color = terraces(place, params);
    }
    // It faces the sun, so that the lighting adds only the shadows of what flies.
    out.normal = sun;
    out.roughness = 1.0;
    out.unlit = depth > 0.0 && ground.aside < 20.0 && params.kindled > 0.0;
    out.outline = vec4f(params.dark, 0.55);
    return out;
}
