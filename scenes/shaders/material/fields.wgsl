//! Paints terraces on the smooth hills that `terrace` lifts: crops, paddies, walls and water.
//!
//! The steps are not in the mesh. Each pixel follows its ray on down through the slope, to the
//! tread or the wall that it would meet.

import package::lib::land::{COIL, LAKE, RANGES, TIP, Ground, ground_at, skyline, waves};

struct Params {
    /// Most fields are ripe.
    ripe: vec3f, // = "#f4d63c"
    /// The palest.
    straw: vec3f, // = "#fcea86"
    /// The darkest.
    amber: vec3f, // = "#f0ac2c"
    /// Red crops.
    earth: vec3f, // = "#d9482b"
    /// Young rice.
    green: vec3f, // = "#bcd044"
    /// Walls in the sun.
    wall: vec3f, // = "#d08c28"
    /// Of their lines.
    ink: vec3f, // = "#5c3420"
    /// The river and the paddies.
    water: vec3f, // = "#1fa8a0"
    /// Deep water.
    deep: vec3f, // = "#0f7880"
    /// What black shows in the hills' shadow.
    dark: vec3f, // = "#082c44"
    /// What white shows there.
    shade: vec3f, // = "#30a090"
    /// A wall's shadow.
    lee: vec3f, // = "#4c9c80"
    /// The height of a terrace.
    riser: f32, // = 4.4 range(1, 12)
    /// How far the walls' shadows reach.
    relief: f32, // = 0 range(0, 10)
    /// Paths and glints.
    cream: vec3f, // = "#fff8dc"
    /// Of the glyph, once it is lit.
    light: vec3f, // = "#8ff5e0"
    /// The sky, as water mirrors it.
    sky: vec3f, // = "#84d0dc"
    /// Of the gate, as the lake mirrors it.
    violet: vec3f, // = "#34348c"
    /// Of its lining.
    coral: vec3f, // = "#c87884"
    /// The share of the spiral that water has filled.
    drawn: f32, // = 2 range(0, 2)
    /// The share of it that has caught light, from its tip.
    kindled: f32, // = 0 range(0, 2)
    /// The radius of the ring that goes out from the tip, and reddens the glyph's banks.
    flood: f32, // = 0 range(0, 5000)
    /// How far the hills' own shadows are lifted.
    lifted: f32, // = 0 range(0, 40)
    /// Where something cuts the water.
    wake: vec3f, // = [0, 0, 0] range(-1000, 1000)
    /// How far its wake trails along z.
    wake_length: f32, // = 0 range(0, 100)
    /// Gusts a second.
    gusts: f32, // = 0.5 range(0, 2) accumulate(1)
}

/// The length of a field.
const PLOT = 38.0;
/// The width of a current in the spiral.
const CURRENT = 2.6;
/// Terraces fade to plain hillside between these distances.
const PLAIN = vec2f(240.0, 900.0);
/// Towards the sun, in x and z.
const SUNWARD = vec2f(-0.9, -0.42);
/// The height of the gate's middle, and its outer radius.
const GATE = vec2f(13.5, 22.0);
/// How far a wall's foot stands out from its top, so that it shows from above.
const BATTER = 0.4;
/// Half the width of the ring's strokes.
const RING = 2.4;

/// A point of the land, as a pixel sees it.
struct Place {
    at: vec2f,
    ground: Ground,
    /// The rise of the ground along x and z.
    slope: vec2f,
    view: vec3f,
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

/// Covers what is within a pen's width of a line, so many `pixels` away.
fn pen(pixels: f32) -> f32 {
    return saturate(0.6 + frame.framed_size.y / 750.0 - abs(pixels));
}

/// The sky as still water shows it: paler towards the horizon, and crossed by flat clouds.
fn mirrored_sky(place: Place, params: Params) -> vec3f {
    let up = place.view.y;
    let overhead = (place.at - 260.0 * place.view.xz / (up + 0.15)) / 420.0;
    let across = overhead.x * vec4f(1.0, -0.7, 3.1, 0.0);
    let billows = waves(across + overhead.y * vec4f(0.6, 1.3, 2.3, 0.0));
    let is_cloud = billows.x + billows.y + 0.4 * billows.z > 0.7;
    let sky = mix(params.water, params.sky, saturate(1.25 - 1.4 * up + 0.3 * f32(is_cloud)));
    return mix(sky, params.cream, saturate(1.0 - 4.0 * up));
}

/// One field: its crop in rows, or water.
fn field(place: Place, luck: vec3f, furrows: f32, params: Params) -> vec3f {
    let district = place.ground.district;
    let is_bank = place.ground.aside < 21.0;
    let ripeness = luck.x + 0.24 * district.x + 0.25 * f32(is_bank);
    let is_red = ripeness < -0.07 && place.ground.aside > 110.0;
    var crop = mix(params.ripe, params.straw, 0.2 * luck.z + 0.6 * f32(ripeness > 0.85));
    crop = select(crop, params.green, ripeness > 0.98 && !is_bank);
    crop = select(crop, params.amber, ripeness < 0.14);
    crop = select(crop, params.earth, is_red);
    crop = mix(crop, crop * params.wall, 0.4 * furrows * f32(luck.y < 0.3 || is_red));

    let drained = 0.002 * place.ground.height + 1.2 * smoothstep(42.0, 22.0, place.ground.aside);
    let dryness = 0.4 * luck.y + 0.3 * district.y + drained;
    let seedlings = 0.35 * luck.z + 0.4 * furrows * luck.x;
    let paddy = mix(mirrored_sky(place, params), params.water, seedlings);
    return select(crop, paddy, dryness < -0.1);
}

fn terraces(place: Place, params: Params) -> vec3f {
    let levels = place.ground.height / params.riser;
    let level = floor(levels);
    let rise = levels - level;
    let pixel = place.pixel.z / params.riser;
    let blur = max(saturate(4.0 * pixel - 0.5), place.afar);

    // The wall hides more of the tread, the more squarely the slope faces the eye.
    let facing = -dot(place.slope, place.view.xz) / max(place.view.y + 0.75, 0.1);
    let tread = 1.0 / (1.0 + max(facing + BATTER * length(place.slope) / params.riser, 0.0));
    let on_wall = over(rise, tread, pixel) + 1.0 - over(rise, 0.0, pixel);
    let walled = mix(on_wall, 0.5 - 0.5 * tread, blur);

    // Furrows along and across, the banks between fields, and hatching.
    let bearing = select(vec2f(0.8, 0.6), vec2f(-0.5, 0.86), fract(0.5 * level) > 0.2);
    let plots = dot(place.at, bearing) / PLOT + 0.37 * level + 0.1 * place.ground.district.y;
    let luck = fract(random(u32(level + 9.0), u32(plots + 999.0)) * vec3f(1.0, 37.0, 211.0));
    let span = 0.7 * (place.pixel.x + place.pixel.y);
    let lines = rows(
        vec4f(4.0 * levels, 0.7 * dot(place.at, bearing), plots, 0.5 * (place.at.x - place.at.y)),
        vec4f(4.0 * pixel, 0.7 * span, span / PLOT, 0.5 * span),
        vec4f(min(0.25, 5.0 * pixel), 0.3, min(0.01, 1.2 * span / PLOT), 0.3),
    );
    var color = field(place, luck, select(lines.x, lines.y, luck.z > 0.6), params);
    // From above, the lower terraces are the deeper gold.
    let lowest = params.amber * mix(params.wall, vec3f(1.0), 0.6);
    let tier = mix(lowest, params.ripe, saturate(0.1 + 0.5 * level));
    let top = mix(tier, params.straw, saturate(0.7 * (level - 2.0)) * step(level, 4.0));
    let is_dry = step(color.b, color.r);
    color = mix(color, top, 0.55 * is_dry);
    // Behind the ring the glyph's banks redden, so that its light has something to shine against.
    let has_passed = distance(place.at, TIP) < params.flood && place.ground.aside < 19.0;
    color = mix(color, params.earth, f32(has_passed) * saturate(1.0 - 0.15 * level * level));
    color = mix(color, params.ripe, 0.7 * blur * mix(place.afar, 1.0, is_dry));
    color = mix(color, params.ink, 0.3 * lines.z * (1.0 - blur));

    // In shadow, the walls are closer in tone to the treads.
    let wall = mix(params.wall, params.ink, 0.4 * lines.y * luck.z * saturate(facing));
    let contrast = 1.0 - 0.4 * saturate(place.gloom);
    color = mix(color, mix(params.water, wall, is_dry), walled * contrast);

    // A line runs along the top of each wall, and is the first thing to fade.
    let inked = pen(min(rise, 1.0 - rise) / pixel) * pow(1.0 - 0.999 * blur, 4.0);
    color = mix(color, mix(params.ripe, params.ink, is_dry), 0.7 * inked);

    // Each tread is palest at its lip, and the slopes that face away from the sun are duller.
    let leeward = dot(place.slope, SUNWARD);
    let sharp = (1.0 - blur) * is_dry;
    let nook = rise * rise * rise * saturate(params.relief - 2.0);
    color = mix(color, params.wall, 0.4 * nook * sharp);
    color = mix(color, params.lee, 0.3 * saturate(2.0 * leeward - 0.4) * sharp);
    let sunny = saturate(0.3 - 2.0 * leeward);
    let lip = pen(rise / pixel - 1.5) * sunny * saturate(1.0 - 7.0 * pixel);
    color = mix(color, params.cream, 0.7 * lip * sharp);

    // Each wall shades the tread below it, and is darker than its shadow.
    let reach = params.relief * (max(leeward, 0.0) + 0.12 * length(place.slope));
    let thrown = min(reach / params.riser, 0.66);
    let in_lee = over(rise, 1.0 - thrown, 0.7 * pixel) * saturate(thrown / pixel);
    let is_face = over(rise, 1.0 - 0.4 * thrown, 0.7 * pixel);
    let lee = mix(params.lee, params.dark, 0.3 * saturate(1.0 - 0.3 * level) + 0.65 * is_face);
    color = mix(color, lee, in_lee * sharp);

    // The hills' shadows break on the steps, and are hatched.
    let gloom = place.gloom + 0.35 * (rise - 0.5) * (1.0 - blur);
    let shaded = over(gloom, 0.0, place.pixel.w + pixel * (1.0 - blur));
    let hatched = 1.0 - 0.18 * lines.w * step(3.0, gloom);
    let tone = hatched * dot(color, vec3f(0.2, 0.85, 0.6));
    // Even there, the treads are warmer than the walls.
    let cool = mix(params.dark, params.shade, tone);
    let dim = mix(cool, params.green, 0.3 * (1.0 - walled) * is_dry);
    return mix(color, dim, shaded);
}

/// A white cut, and ripples that peel away from it and thin to nothing.
fn waked(color: vec3f, at: vec2f, pixel: f32, params: Params) -> vec3f {
    let off = at - params.wake.xz;
    let age = saturate(off.y / max(params.wake_length, 1e-3));
    let fading = saturate(14.0 * age) * (1.0 - age);
    let scallops = fract(at.y / 5.0 + 0.3 * sign(off.x));
    let arm = abs(abs(off.x) - off.y * (0.1 + 0.07 * scallops));
    let ripple = over(0.4 * fading * sin(PI * scallops), arm, pixel);
    let cut = over(fading * (0.4 + 0.12 * sin(1.7 * at.y)), abs(off.x), pixel);
    let marked = mix(mix(color, params.light, ripple), params.cream, cut);
    return mix(color, marked, saturate(20.0 * fading));
}

/// The spiral: long currents, which catch light from its tip.
fn glyph(place: Place, depth: f32, params: Params) -> vec3f {
    let along = place.ground.along;
    let outwards = length(place.at) - COIL.x - COIL.y * COIL.z * along;
    let currents = outwards / CURRENT + 0.5 * sin(41.0 * along) + 16.5;
    let luck = random(u32(currents), 3u);
    let span = 0.7 * (place.pixel.x + place.pixel.y);
    let swell = sin(TAU * ((7.0 + 5.0 * luck) * along * along + 9.0 * luck - params.gusts));
    let off = abs(fract(currents) - 0.5) * CURRENT;
    let streak = over(1.5 * swell - 0.6, off, 0.6 * span);

    // The light runs up each current as a white tongue, and settles to mint.
    let since = params.kindled - 1.0 + along * along - 0.1 * luck - 0.04 * off;
    let shine = mix(params.light, params.cream, max(saturate(1.3 - 5.0 * since), streak));
    let bed = mix(params.water, params.deep, 0.7 * over(depth, 5.5, place.pixel.z));
    let ripple = over(0.3 * swell, off, 0.6 * span) * saturate(4.0 * swell);
    let unlit = mix(bed, params.sky, 0.3 * ripple);
    let color = select(unlit, shine, since > 0.0 && params.kindled > 0.0);
    // A darker ditch parts it from the gold.
    let moat = mix(params.dark, params.deep, over(depth, 1.8, place.pixel.z));
    return mix(moat, color, over(depth, 3.3, place.pixel.z));
}

/// How far the nearest ring of peaks rises above what the water mirrors here, in its radii.
fn mirrored_peaks(place: Place) -> f32 {
    let level = max(length(place.view.xz), 1e-3);
    let way = -place.view.xz / level;
    let start = (place.at - RANGES.xy) / RANGES.z;
    let ahead = dot(start, way);
    let reach = sqrt(max(ahead * ahead + 1.0 - dot(start, start), 0.0)) - ahead;
    let foot = start + reach * way;
    return skyline(atan2(foot.x, foot.y) / TAU, 0.0) - abs(reach) * place.view.y / level;
}

/// The river and the lake, which mirror the peaks and the gate.
fn stream(place: Place, depth: f32, params: Params) -> vec3f {
    let at = place.at;
    let view = place.view;
    let pixel = place.pixel.z;
    // The wavelets lie along the valley, so that they streak past as she flies down it.
    let phases = at.x / vec4f(7.0, -3.1, 37.0, 2.9) + params.gusts;
    let swell = waves(phases + at.y / vec4f(13.0, 19.0, -61.0, 31.0));
    let rate = place.pixel.x;
    // They thin near the lens, and the water is still before the gate.
    let ruffled = saturate(1.5 - 2.0 * rate) * smoothstep(50.0, 90.0, distance(at, LAKE));
    let crests = saturate(0.2 * swell.y + 0.2 * swell.z - 0.18);
    let wavelets = crests * ruffled * saturate(0.3 + 5.0 * rate) * saturate(1.0 - 3.0 * view.y);
    let lines = rows(
        vec4f(at.x / 2.1 + 0.03 * swell.x, depth + params.gusts, 0.0, 0.0),
        vec4f(rate / 2.1, pixel, 1.0, 1.0),
        vec4f(wavelets, 0.07 * saturate(1.0 - 0.5 * depth), 0.0, 0.0),
    );
    let tone = 0.5 * over(depth, 0.8, pixel) + 0.5 * over(depth, 2.4, pixel);
    // The sky's light comes in flat bands, whose edges ripple.
    let ripple = 0.012 * swell.y * saturate(1.0 - rate) + 0.0018 * sin(800.0 * view.y);
    let glance = saturate(1.0 - 2.6 * (view.y + ripple));
    let band = floor(5.0 * glance) / 4.0;
    var color = mix(params.deep, params.water, max(1.0 - tone, saturate(1.6 * band)));
    color = mix(color, params.sky, band * band * (0.3 + 0.7 * place.afar));
    if place.afar > 0.05 && glance > 0.2 {
        let sky = mix(params.sky, params.cream, band * band);
        let peaks = mix(params.water, params.sky, 0.25);
        let mirrored = select(sky, peaks, mirrored_peaks(place) > ripple);
        let calm = saturate(3.0 * place.afar - 0.15 + 20.0 * ripple);
        color = mix(color, mirrored, ceil(3.0 * calm) / 3.0);
    }

    let way = (at.y - LAKE.y) / max(view.z, 0.01);
    let lapping = at.y / vec2f(2.9, 7.0) + at.x / vec2f(31.0, 13.0) + params.gusts;
    let lap = waves(lapping.xyxy);
    let on_gate = vec2f(at.x - way * view.x + 1.1 * lap.x, way * view.y - GATE.x);
    let ring = length(on_gate) / GATE.y;
    let is_mirrored = way > 0.0 && ring < 1.0 && lap.x + lap.y < 1.0 - 0.07 * on_gate.y;
    let gate = select(params.violet, params.coral, abs(ring - 0.7) < 0.04);
    color = mix(color, gate, 0.75 * f32(is_mirrored));
    let shore = 1.0 - over(depth, min(0.12, 2.0 * pixel), pixel);
    color = mix(color, params.cream, 0.8 * max(max(lines.x, lines.y), shore));
    return waked(color, at, place.pixel.x, params);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.position.xz;
    let ground = ground_at(at);
    let view = view_direction(surface.position);
    // How far outside the ring this is. It lies on the water's level, so the hills do not bend it.
    let on_level = at - view.xz * surface.position.y / max(view.y, 0.1);
    let spread = distance(on_level, TIP) - params.flood;
    // Round the glyph the hills cast no shadow, so that its water is the darkest thing there.
    let cleared = params.lifted + 12.0 * smoothstep(150.0, 100.0, length(at));
    let gloom = surface.uv.x - cleared;
    let across = dpdx(vec4f(at, ground.height, gloom));
    let down = dpdy(vec4f(at, ground.height, gloom));
    let upright = cross(across.xyz, down.xyz);
    let slope = -upright.xy * upright.z / max(upright.z * upright.z, 1e-20);
    let pixel = max(abs(across) + abs(down), vec4f(1e-4));
    let afar = smoothstep(PLAIN.x, PLAIN.y, distance(surface.position, frame.camera.position));
    let place = Place(at, ground, slope, view, gloom, afar, pixel);

    // Water follows the pen along the spiral, deepest channel first.
    let is_glyph = ground.aside < 20.0;
    let dry = saturate(9.0 * (ground.along - params.drawn) + 1.0) * f32(is_glyph);
    let depth = 3.6 * f32(is_glyph) - ground.height - 11.1 * dry * dry;

    var out = surface;
    if depth <= 0.0 {
        out.color = terraces(place, params);
    } else if is_glyph {
        out.color = glyph(place, depth, params);
    } else {
        out.color = stream(place, depth, params);
    }
    // The ring is a gust of tapered strokes, which thin as they go out.
    let from_tip = on_level - TIP;
    let lane = floor(spread / (4.0 * RING));
    let bearing = atan2(from_tip.y, from_tip.x + 1e-4);
    let stroke = sin((5.0 - 2.0 * lane) * bearing + 2.4 * lane + 0.02 * params.flood);
    let is_gust = lane < 0.0 && lane > -4.0 && params.flood > 0.0;
    let width = RING * (stroke + 0.25 * lane) * saturate(1.5 - params.flood / 220.0);
    let off_lane = abs(spread - 4.0 * RING * (lane + 0.5));
    let gust = over(width, off_lane, pixel.x + pixel.y) * saturate(4.0 * width) * f32(is_gust);
    out.color = mix(out.color, params.cream, gust);
    // It faces the sun, so that the lighting adds only the shadows of what flies.
    out.normal = light_at(0u, surface.position).direction;
    out.roughness = 1.0;
    out.outline = vec4f(params.dark, 0.55);
    return out;
}
