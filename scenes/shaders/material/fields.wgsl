//! Paints terraces on the smooth hills that `terrace` lifts: crops, paddies, walls and water.
//!
//! The steps are not in the mesh. Each pixel follows its ray on down through the slope, to the
//! tread or the wall that it would meet.

import package::lib::land::{LAKE, STEP, TIP, Ground, ground_at, waves};

/// The stone's inscription, from which four more glyphs are laid out on the hills.
var map: texture_2d<f32>; // = "black" data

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
    wall: vec3f, // = "#dc9428"
    /// The river and the paddies.
    water: vec3f, // = "#1fa8a0"
    /// Deep water.
    deep: vec3f, // = "#0f7880"
    /// What black shows in shadow.
    dark: vec3f, // = "#0c4c5c"
    /// What white shows there.
    shade: vec3f, // = "#2ca096"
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
    /// How many of the other four glyphs have answered it.
    answers: f32, // = 0 range(0, 4)
    /// How far from the tip the wind has spread, flooding the paddies.
    flood: f32, // = 0 range(0, 5000)
    /// How far the land has dimmed round the light.
    dusk: f32, // = 0 range(0, 1)
    /// How far from the glyph the day has come back.
    cleared: f32, // = -100 range(-100, 1000)
    /// Multiplies the land as it dims.
    dimmed: vec3f, // = "#0c4068"
    /// How far the clouds' shadows have drifted along x.
    drift: f32, // = 0 range(-500, 500)
    /// How much of the land they cover: near the glyph, and round the lake.
    /// Below 0, the first lifts the hills' own shadows too.
    overcast: vec2f, // = [0.5, 0.5] range(-1, 3)
    /// Where something cuts the water.
    wake: vec3f, // = [0, 0, 0] range(-1000, 1000)
    /// How far its wake trails along z, either way.
    wake_length: f32, // = 0 range(-100, 100)
    /// Gusts a second.
    gusts: f32, // = 0.5 range(0, 2) accumulate(1)
}

/// The length of a field.
const PLOT = 70.0;
/// The paddies that make up the spiral.
const PADDIES = 30.0;
/// Terraces fade to plain hillside between these distances.
const PLAIN = vec2f(200.0, 620.0);
/// The height of the gate's middle, and its outer radius.
const GATE = vec2f(13.5, 22.0);
/// The middles of the four other glyphs, and the width of each.
const SIGNS_X = vec4f(-186.0, -76.0, 46.0, 156.0);
const SIGNS_Z = vec4f(-84.0, -172.0, -172.0, -84.0);
const SIGN = vec2f(58.0, 100.0);
const SIGN_HEIGHT = 10.0;
/// In `map`: the middle of the first glyph, the step to the next, and the width of one.
const FIRST_SIGN = vec2f(0.25, 0.365);
const NEXT_SIGN = vec2f(0.0, 0.111);
const SIGN_IN_MAP = 0.105;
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
    /// From 0 nearby to 1 where the hills are plain.
    afar: f32,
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
    crop = select(crop, params.earth, ripeness < -0.16);
    crop = mix(crop, crop * params.amber, 0.3 * furrows * saturate(12.0 * place.pixel.x));

    let from_tip = distance(place.at, TIP);
    let gust = abs(2.0 * fract(from_tip / 130.0 + 0.12 * district.x - params.gusts) - 1.0);
    crop = mix(crop, params.straw, 0.5 * crop.g * saturate(6.0 * gust - 4.5));

    let passed = (params.flood - from_tip) / 40.0 + 0.5 * luck.z - 0.5;
    let flash = saturate(6.0 * passed) * saturate(1.6 - passed);
    let banks = smoothstep(50.0, 30.0, place.ground.aside);
    let dryness = luck.y + 0.42 * district.y + 0.005 * place.ground.height + banks;
    let is_flooded = dryness < select(-0.25, 0.05, passed > 0.0) + 0.3 * flash;
    let wet = f32(is_flooded) * (1.0 - blur);
    let glitter = saturate(0.7 * luck.x * luck.x + 0.4 * gust - 0.2 + flash);
    let paddy = mix(mix(params.water, params.light, glitter), params.cream, flash * luck.z);
    let dimmed = mix(crop, params.dimmed * crop.g, params.dusk);
    return mix(dimmed, mix(paddy, 0.5 * params.deep, params.dusk), wet);
}

fn terraces(place: Place, params: Params) -> vec3f {
    let levels = place.ground.height / STEP;
    let level = floor(levels);
    let rise = levels - level;
    let pixel = place.pixel.z / STEP;
    let blur = max(saturate(3.4 * pixel - 0.45), place.afar);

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
    let day = 1.0 - params.dusk;
    color = mix(color, params.wall, 0.6 * lines.z * day * (1.0 - blur));
    let lip = (1.0 - over(rise, 0.08 * tread, pixel)) * (1.0 - blur);
    color = mix(color, params.cream, 0.5 * lip * day);

    // Walls darken towards their feet, and the crop hangs over their tops.
    let up_wall = mix(saturate((rise - tread) / (1.0 - tread)), 0.5, blur);
    var wall = mix(params.earth * params.wall, params.wall, saturate(0.45 + 1.3 * up_wall));
    wall = mix(wall, params.amber, saturate(0.8 * up_wall * up_wall + 0.35 * blur));
    wall = mix(wall, params.dark, 0.12 * lines.y * (1.0 - up_wall) * (1.0 - blur));
    wall = mix(wall, params.dimmed * wall.g, params.dusk);
    color = mix(color, wall, walled);
    color = mix(color, color * params.amber, 0.3 * day * saturate(0.7 * place.gloom + 1.0));

    // Each wall shades the tread below it, and the hills' shadows break on the steps.
    let backlit = dot(place.slope, place.sun.xz) / place.sun.y;
    let under_wall = over(rise, tread * (1.0 - clamp(1.2 * backlit, 0.0, 0.16)), pixel);
    let stepped = under_wall * saturate(1.0 - 2.0 * blur) * f32(backlit > 0.04);
    let gloom = place.gloom + 1.2 * (rise - 0.5) * (1.0 - blur);
    let shaded = over(gloom, 0.0, place.pixel.w + pixel * (1.0 - blur));
    let hatched = 1.0 - 0.12 * lines.w * saturate(0.5 * gloom);
    let shade = mix(params.shade, params.dimmed, params.dusk);
    let darkest = params.dark * (1.0 - 0.75 * params.dusk);
    let printed = mix(darkest, shade, saturate(1.3 * color.g * hatched + 0.1));
    color = mix(color, color * params.amber, 0.7 * stepped * day);
    color = mix(color, printed, shaded * (1.0 - 0.85 * params.dusk));

    // The glyph's light climbs its banks, a terrace at a time.
    let spill = exp2(-1.6 * level) * f32(place.ground.aside < 30.0) * (1.0 - 0.6 * walled);
    return mix(color, params.water, 0.6 * params.dusk * spill * alight(place.ground.along, params));
}

/// How far a place `along` the spiral has caught light: its paddies do so one by one.
fn alight(along: f32, params: Params) -> f32 {
    return saturate(PADDIES * (params.kindled - 1.0) + floor(PADDIES * along * along));
}

/// 1 on the crests of the wake: nested chevrons, which thin out behind.
fn in_wake(at: vec2f, params: Params) -> f32 {
    let off = at - params.wake.xz;
    let behind = off.y * sign(params.wake_length);
    let age = behind / max(abs(params.wake_length), 1e-3);
    let inside = 0.3 * behind + 0.05 - abs(off.x) + 0.02 * behind * sin(1.3 * at.y);
    let crest = fract(inside * 22.0 / max(abs(params.wake_length), 1e-3));
    return f32(inside > 0.0 && age > 0.0 && crest < 0.6 * (1.0 - age));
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

    color = mix(color, mix(params.light, params.cream, f32(!is_glyph)), in_wake(at, params));

    let plots = PADDIES * place.ground.along * place.ground.along + 0.04 * depth;
    let tint = random(u32(plots), u32(depth > 3.0));
    let flame = mix(params.light, params.cream, 0.7 * tint * tint * f32(depth > 3.0));
    let dyke = f32(fract(plots) < 0.05 || abs(depth - 3.0) < 0.2);
    let glyph = mix(flame, params.water, max(0.7 * dyke, 0.5 * tint * f32(depth < 3.0)));
    color = mix(color, 0.4 * params.dimmed, params.dusk);
    return mix(color, glyph, f32(is_glyph) * alight(place.ground.along, params));
}

/// Floods the nearest of the four other glyphs with light, from its middle outwards.
fn answer(color: vec3f, at: vec2f, params: Params) -> vec3f {
    let number = u32(dot(step(0.5 * (SIGNS_X.xyz + SIGNS_X.yzw), vec3f(at.x)), vec3f(1.0)));
    let middle = vec2f(SIGNS_X[number], SIGNS_Z[number]);
    // It is slanted against the perspective, so that it stands upright in the picture.
    let seen = middle - frame.camera.position.xz;
    let slant = 0.7 * seen.x / min(seen.y, -1.0);
    let off = (at - middle - vec2f(slant * (at.y - middle.y), 0.0)) / SIGN;
    let uv = FIRST_SIGN + NEXT_SIGN * f32(number) + SIGN_IN_MAP * off;
    let stroke = textureSampleLevel(map, linear_clamp, uv, 1.0).r * f32(all(abs(off) < vec2f(0.5)));
    let reached = f32(length(off) < 0.7 * saturate(params.answers - f32(number)));
    let glow = saturate(1.0 - length(off) / 0.8) * saturate(params.answers - f32(number));
    let lit = color + params.dusk * glow * (9.0 * color.b + 0.1) * params.deep;
    let banked = mix(lit, params.deep, reached * step(0.03, stroke));
    return mix(banked, params.light, reached * smoothstep(0.5, 0.75, stroke));
}

/// How deep a place lies in the shadow of a cloud. They keep clear of the glyph.
fn cloud_shadow(at: vec2f, params: Params) -> f32 {
    let moved = at - vec2f(params.drift, 0.0);
    let across = moved.x / vec4f(330.0, -410.0, 61.0, -47.0);
    let billows = waves(across + moved.y / vec4f(470.0, 260.0, 83.0, 59.0) + 0.3);
    let cover = billows.x + billows.y + 0.2 * (abs(billows.z) + abs(billows.w));
    let overcast = mix(params.overcast.x, params.overcast.y, smoothstep(-400.0, -640.0, at.y));
    return 8.0 * (cover + 3.0 * (overcast - 1.0 - smoothstep(135.0, 70.0, length(at))));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.position.xz;
    let ground = ground_at(at);
    // Round the glyph the hills cast no shadow, so that its water is the darkest thing there.
    let lifted = 12.0 * smoothstep(170.0, 110.0, length(at)) - 40.0 * min(params.overcast.x, 0.0);
    let hills = surface.uv.x - lifted;
    let gloom = max(hills, cloud_shadow(at, params));
    let across = dpdx(vec4f(at, ground.height, gloom));
    let down = dpdy(vec4f(at, ground.height, gloom));
    let upright = cross(across.xyz, down.xyz);
    let slope = -upright.xy * upright.z / max(upright.z * upright.z, 1e-20);
    let sun = light_at(0u, surface.position).direction;
    let pixel = max(abs(across) + abs(down), vec4f(1e-4));
    let view = view_direction(surface.position);
    let afar = smoothstep(PLAIN.x, PLAIN.y, distance(surface.position, frame.camera.position));
    let place = Place(at, ground, slope, view, sun, gloom, afar, pixel);

    // Water follows the pen along the spiral, deepest channel first.
    let dry = saturate(9.0 * (ground.along - params.drawn) + 1.0);
    let depth = -ground.height - 7.5 * dry * dry;

    // The day comes back a terrace at a time.
    var here = params;
    let front = length(at) - params.cleared + 9.0 * floor(max(ground.height, 0.0) / STEP);
    here.dusk *= saturate(front / 3.0);

    var out = surface;
    if depth > 0.0 {
        out.color = stream(place, depth, here);
    } else {
        out.color = terraces(place, here);
    }
    if here.dusk > 0.0 {
        // They are laid out on a level, so that the hills do not twist them.
        let level = at + view.xz * (SIGN_HEIGHT - surface.position.y) / max(view.y, 0.1);
        out.color = answer(out.color, level, here);
    }
    // It faces the sun, so that the lighting adds only the shadows of what flies.
    out.normal = sun;
    out.roughness = 1.0;
    out.unlit = params.dusk > 0.3;
    out.outline = vec4f(params.dark, 0.55);
    return out;
}
