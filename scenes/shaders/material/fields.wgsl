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
    wall: vec3f, // = "#b8902c"
    /// The river and the paddies.
    water: vec3f, // = "#1fa8a0"
    /// Deep water.
    deep: vec3f, // = "#0f7880"
    /// What black shows in shadow.
    dark: vec3f, // = "#0a3444"
    /// What white shows there.
    shade: vec3f, // = "#3ca890"
    /// And in the paler shadows.
    moss: vec3f, // = "#7cb058"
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

/// Four sets of lines, where `value` is whole. From afar they blend to an even tint.
fn rows(value: vec4f, width: vec4f) -> vec4f {
    let per_pixel = max(fwidth(value), vec4f(1e-5));
    let inside = (0.5 * width - abs(value - round(value))) / per_pixel + 0.5;
    let sharp = saturate(min(inside, width / per_pixel));
    return mix(sharp, width, saturate(3.3 * per_pixel - 0.9));
}

fn over(value: f32, edge: f32, per_pixel: f32) -> f32 {
    return saturate((value - edge) / per_pixel + 0.5);
}

/// The rise of the ground along x and z.
fn slope_of(at: vec2f, height: f32) -> vec2f {
    let across = dpdx(vec3f(at, height));
    let down = dpdy(vec3f(at, height));
    let normal = cross(across, down);
    return -normal.xy * normal.z / max(normal.z * normal.z, 1e-20);
}

fn crop(luck: vec3f, district: f32, params: Params) -> vec3f {
    let ripeness = luck.x + 0.22 * district;
    var color = mix(params.ripe, params.straw, 0.15 * luck.z + 0.6 * f32(ripeness > 0.9));
    color = select(color, params.amber, ripeness < 0.16);
    return select(color, params.earth, ripeness < -0.16);
}

/// The river, the lake with the gate's reflection, and the spiral with the light that runs in it.
fn stream(at: vec2f, ground: Ground, depth: f32, view: vec3f, params: Params) -> vec3f {
    let pixel = max(fwidth(depth), 1e-4);
    let phases = at.x / vec4f(13.0, 19.0, -61.0, 31.0) + at.y / vec4f(7.0, -3.1, 37.0, 2.9);
    let swell = waves(phases + params.gusts);
    let is_glyph = ground.aside < 20.0;
    let wavelets = saturate(0.2 * swell.y + 0.2 * swell.z - 0.2) * f32(!is_glyph);
    let lines = rows(
        vec4f(at.y / 2.1 + 0.15 * swell.x, depth + params.gusts, ground.aside / 2.3, 0.0),
        vec4f(wavelets, 0.07 * saturate(1.0 - 0.5 * depth), 0.35 * saturate(swell.z), 0.0),
    );
    let tone = 0.5 * over(depth, 0.8, pixel) + 0.5 * over(depth, 2.4, pixel);
    let glance = saturate(1.0 - 2.6 * view.y + 0.04 * swell.y);
    var color = mix(mix(params.water, params.deep, tone), params.light, 0.6 * glance * glance);

    let way = (at.y - LAKE.y) / max(view.z, 0.01);
    let on_gate = vec2f(at.x - way * view.x + 1.1 * swell.w, way * view.y - GATE.x);
    let ring = length(on_gate) / GATE.y;
    let mirrored = f32(way > 0.0 && ring < 1.0 && swell.w + swell.x < 1.5 - 0.05 * on_gate.y);
    let gate = select(params.violet, params.coral, abs(ring - 0.7) < 0.04);
    color = mix(color, gate, 0.9 * mirrored);
    let shore = 1.0 - over(depth, 0.12, pixel);
    color = mix(color, params.cream, 0.8 * max(max(lines.x, lines.y), shore));

    let burning = 14.0 * (params.kindled - 1.0 + ground.along) + 0.1 * depth - 0.7;
    let flame = mix(params.light, params.cream, max(lines.z, f32(burning < 0.5)));
    let glyph = mix(params.dark, flame, over(depth, 2.0, pixel));
    return select(color, glyph, is_glyph && burning > 0.0 && params.kindled > 0.0);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.position.xz;
    let ground = ground_at(at);
    let slope = slope_of(at, ground.height);
    let view = view_direction(surface.position);
    let sun = light_at(0u, surface.position).direction;
    let levels = ground.height / STEP;
    let level = floor(levels);
    let rise = levels - level;
    let pixel = max(fwidth(levels), 1e-4);
    let blur = saturate(2.6 * pixel - 0.55);

    // The wall hides more of the tread, the more squarely the slope faces the eye.
    let facing = -dot(slope, view.xz) / max(view.y + 0.22, 0.1);
    let tread = 1.0 / (1.0 + max(facing + BATTER, 0.06));
    let walled = mix(over(rise, tread, pixel) + 1.0 - over(rise, 0.0, pixel), 1.0 - tread, blur);
    let backlit = dot(slope, sun.xz) / sun.y;

    let bearing = select(vec2f(0.8, 0.6), vec2f(-0.5, 0.86), fract(0.5 * level) > 0.2);
    let plots = dot(at, bearing) / PLOT + 0.37 * level;
    let luck = fract(random(u32(level + 9.0), u32(plots + 999.0)) * vec3f(1.0, 37.0, 211.0));
    let lines = rows(
        vec4f(4.0 * levels, (at.x + 0.7 * at.y) / 0.9, plots, (at.x - at.y) / 1.9),
        vec4f(0.2, 0.28, 0.012, 0.3),
    );

    // The wind spreads from the glyph. It silvers the crops, and leaves the paddies full.
    let from_tip = distance(at, TIP);
    let passed = (params.flood - from_tip) / 40.0 + 0.5 * luck.z - 0.5;
    let flash = saturate(6.0 * passed) * saturate(1.6 - passed);
    let gust = waves(vec4f(from_tip / 130.0 + 0.12 * ground.district.x - params.gusts)).x;
    let wetness = luck.y + 0.42 * ground.district.y + 0.012 * level;
    let is_flooded = wetness < select(-0.25, 0.14, passed > 0.0) + 0.6 * flash;
    var field = crop(luck, ground.district.x, params);
    field = mix(field, field * params.amber, 0.55 * select(lines.x, lines.y, luck.z > 0.7));
    field = mix(field, params.straw, 0.5 * field.g * saturate(5.0 * gust - 3.6));
    let glitter = saturate(0.7 * luck.x * luck.x + 0.25 * gust + flash);
    let paddy = mix(mix(params.water, params.light, glitter), params.cream, flash * luck.z);
    field = mix(field, paddy, f32(is_flooded) * (1.0 - blur));
    field = mix(field, params.wall, lines.z);
    field = mix(field, params.cream, 0.6 * (1.0 - over(rise, 0.1 * tread, pixel)) * (1.0 - blur));

    // Walls darken towards their feet, and the crop hangs over their tops.
    let up_wall = mix(saturate((rise - tread) / (1.0 - tread)), 0.5, blur);
    var wall = mix(params.deep * params.wall, params.wall, saturate(0.25 + 1.3 * up_wall));
    wall = mix(wall, params.amber, saturate(0.8 * up_wall * up_wall + 0.35 * blur));
    wall = mix(wall, params.dark, 0.6 * lines.y * (1.0 - up_wall));
    var color = mix(field, wall, walled * (1.0 - 0.45 * blur));
    // Slopes pale towards the sun, and turn amber away from it.
    color = mix(color, color * params.amber, 0.8 * saturate(0.35 * surface.uv.x + 1.0));
    color = mix(color, params.straw, 0.3 * saturate(-2.0 * backlit - 0.2) * (1.0 - walled));

    // Water follows the pen along the spiral, deepest channel first.
    let dry = saturate(9.0 * (ground.along - params.drawn) + 1.0);
    let depth = -ground.height - 7.0 * dry * dry;
    let wet = over(depth, 0.0, pixel * STEP);
    color = mix(color, stream(at, ground, depth, view, params), wet);

    // Each wall shades the tread below it, and the hills' shadows break on the steps.
    let under_wall = over(rise, tread * (1.0 - saturate(1.5 * backlit)), pixel);
    let stepped = mix(under_wall, saturate(2.0 * backlit), blur) * saturate(12.0 * backlit) * (1.0 - wet);
    let edge = max(fwidth(surface.uv.x), 1e-3);
    let gloom = surface.uv.x + 1.2 * (rise - 0.5) * (1.0 - blur) * (1.0 - wet);
    let shadow = max(stepped, over(gloom, 0.0, edge + pixel) * (1.0 - 0.85 * wet));
    let hatched = 1.0 - 0.3 * lines.w * saturate(0.5 * gloom) * (1.0 - wet);
    // Round the glyph they are pale, so that its water is the darkest thing there.
    let shade = mix(params.moss, params.shade, smoothstep(25.0, 110.0, ground.aside));
    let printed = mix(params.dark, shade, saturate(1.7 * color.g * hatched - 0.08));
    color = mix(color, printed, shadow);

    var out = surface;
    out.color = color;
    out.normal = sun;
    out.roughness = 1.0;
    out.outline = vec4f(params.dark, 0.55);
    return out;
}
