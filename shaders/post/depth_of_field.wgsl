//! Blurs what is nearer or further than the focus, as a lens does.
//!
//! If the camera has an `aperture`, a point spreads over a circle whose diameter on the plane of
//! focus is aperture · |1 - focus / depth|, up to a radius of `limit`. If it has none, the radius
//! is blur · |1 - focus / depth|, up to `blur`.

// The circle is the thin lens's of Potmesil and Chakravarty, "A Lens and Aperture Camera Model for
// Synthetic Image Generation" (1981). Each pixel gathers the circles that reach it, from taps on a
// golden spiral, and sorts them by depth, after Jorge Jimenez, "Next Generation Post Processing in
// Call of Duty: Advanced Warfare" (2014).
//
// A tap reads the blur level that fills the gap to the next one. Where that would mix unlike
// depths, and so smear a subject into its background, it reads a single pixel instead.
//
// Radii are in pixels, and negative in front of the focus, so they sort as depths do.

import package::lib::color::peak;

struct Params {
    /// With no aperture: the depth that is sharp; 0 follows the camera.
    focus: f32, // = 0 range(0, 100)
    /// With no aperture: radius of the blur far away, and its limit nearby, in pixels at 1080 rows.
    blur: f32, // = 8 range(0, 40)
    /// With no aperture: depths within this distance of the focus stay sharp.
    sharp_range: f32, // = 0 range(0, 50)
    /// With an aperture: the largest radius of the blur, in pixels at 1080 rows.
    limit: f32, // = 64 range(8, 128)
}

struct Lens {
    focus: f32,
    sharp_range: f32,
    far_radius: f32,
    largest_radius: f32,
}

/// The radii in a part of the picture.
struct Radii {
    mean: f32,
    variance: f32,
}

struct Spiral {
    /// Between the taps in its middle.
    gap: f32,
    /// Further out, the gap nears this share of the distance.
    growth: f32,
    radius: f32,
    /// It covers one surface with no highlights, so depths need not be read.
    is_plain: bool,
}

/// Of a tap on the spiral.
struct Place {
    direction: vec2f,
    away: f32,
    gap: f32,
}

struct Tap {
    color: vec4f,
    radius: f32,
    /// How far its light lies from the pixel.
    away: f32,
    gap: f32,
}

/// Taps at about one depth.
struct Layer {
    sum: vec4f,
    weight: f32,
    /// The share of the pixel that they cover.
    share: f32,
}

struct Layers {
    front: Layer,
    own: Layer,
    behind: Layer,
}

const GOLDEN_ANGLE = 2.39996323;
/// Turns a direction by that angle.
const TURN = mat2x2f(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE));
/// The largest sifted radius, whose powers must fit a half float. It is added to the radii, because
/// `sift` stores nothing negative.
const LARGEST = 8.0;
/// The weights of an ordinary pixel and of the strongest highlight, where radii are averaged.
const ORDINARY = 0.01;
const STRONGEST = 900.0;
/// A foreground is found if it makes up this share of a blur.
const FAINTEST = 0.002;

fn lens_of(params: Params) -> Lens {
    let camera = frame.camera;
    let scale = frame.framed_size.y / 1080.0;
    if camera.aperture > 0.0 {
        let view_height = max(2.0 * camera.half_size.y * camera.sharp_depth, 1e-9);
        let far_radius = 0.5 * camera.aperture * frame.size.y / view_height;
        return Lens(camera.sharp_depth, 0.0, far_radius, usable(params.limit * scale));
    }
    let focus = select(camera.sharp_depth, params.focus, params.focus > 0.0);
    let radius = usable(params.blur * scale);
    return Lens(focus, params.sharp_range, radius, radius);
}

/// A radius that can be divided by, and whose spiral comes to an end.
fn usable(radius: f32) -> f32 {
    return clamp(radius, 0.01, 512.0);
}

fn radius_at(depth: f32, lens: Lens) -> f32 {
    let defocus = max(abs(depth - lens.focus) - lens.sharp_range, 0.0) / max(depth, 1e-9);
    return sign(depth - lens.focus) * min(lens.far_radius * defocus, lens.largest_radius);
}

/// The unit of sifted radii.
fn unit_of(lens: Lens) -> f32 {
    return lens.largest_radius / LARGEST;
}

fn level_of(width: f32) -> f32 {
    return log2(max(width, 1.0));
}

fn level_filling(gap: f32) -> f32 {
    return level_of(0.6 * gap + 0.2);
}

/// Stores the moments of the radius, and a high power of it for the foreground. A highlight
/// outweighs all round it, so that its circle has its own size and not the background's.
fn sift(pixel: Pixel, params: Params) -> vec4f {
    let lens = lens_of(params);
    let around = input_blurred(pixel.uv, level_of(0.6 * lens.largest_radius));
    let contrast = max(peak(pixel.color) / (peak(around) + 0.01) - 3.0, 0.0);
    let weight = min(ORDINARY * (1.0 + contrast * contrast * contrast), STRONGEST);
    let radius = radius_at(pixel.depth, lens) / unit_of(lens);
    let squared = radius * radius;
    let foreground = select(0.0, squared * squared * min(1.0 + contrast, 14.0), radius < 0.0);
    return vec4f(weight * vec3f(1.0, radius + LARGEST, squared), foreground);
}

fn radii_in(sums: vec4f, lens: Lens) -> Radii {
    let unit = unit_of(lens);
    let mean = unit * (sums.y / sums.x - LARGEST);
    let mean_square = unit * unit * sums.z / sums.x;
    return Radii(mean, max(mean_square - mean * mean, 0.0));
}

/// Below 1, the radii count as those of one surface.
fn unevenness(radii: Radii) -> f32 {
    return radii.variance / (0.02 * radii.mean * radii.mean + 0.25);
}

/// The radius of what shows through a blurred edge: that of a second surface which would explain
/// the moments round the pixel.
fn background_radius(uv: vec2f, own_radius: f32, lens: Lens) -> f32 {
    let radii = radii_in(sifted(uv, level_of(0.7 * abs(own_radius))), lens);
    let step = max(radii.mean - own_radius, 0.0);
    let further = step + step * radii.variance / (step * step + 0.1);
    return min(own_radius + further, lens.largest_radius) * f32(abs(own_radius) > 0.7);
}

/// How far to look: over the circles of the pixel and its background, and to any foreground that
/// may reach it.
fn search_radius(uv: vec2f, own_radius: f32, lens: Lens) -> f32 {
    var radius = max(abs(own_radius), background_radius(uv, own_radius, lens));
    for (var within = lens.largest_radius; within > max(radius, 1.0); within *= 0.5) {
        let foreground = sifted(uv, level_of(0.7 * within)).w;
        let at_most = unit_of(lens) * sqrt(sqrt(max(foreground, 0.0) / FAINTEST));
        radius = max(radius, min(at_most, within));
    }
    return radius;
}

/// One surface with no highlights takes about 14 taps. Otherwise they are dense in the middle,
/// where small circles are found, and their number grows with the logarithm of the radius.
fn spiral_at(uv: vec2f, own_radius: f32, lens: Lens) -> Spiral {
    let search = search_radius(uv, own_radius, lens);
    let sums = sifted(uv, level_of(0.6 * search));
    let highlights = saturate(sums.x / ORDINARY - 1.2);
    let detail = max(highlights, saturate(8.0 * unevenness(radii_in(sums, lens)) - 0.8));
    let gap = mix(0.5 * abs(own_radius), min(0.3 * search, 1.8), detail);
    // A highlight on the rim is spread over taps beyond it.
    let radius = select(abs(own_radius), search * (1.0 + 0.35 * highlights), detail > 0.0);
    return Spiral(max(gap, 1.0), 0.27 * detail, radius, detail == 0.0);
}

/// The place of the next tap, when those so far stand for this area.
fn place_after(area: f32, direction: vec2f, spiral: Spiral) -> Place {
    let cell = spiral.gap * spiral.gap + spiral.growth * spiral.growth * area / PI;
    return Place(TURN * direction, sqrt((area + 0.5 * cell) / PI), sqrt(cell));
}

/// An offset within ±½ that differs most between neighbours: Martin Roberts's R2 sequence.
fn jitter_at(uv: vec2f) -> vec2f {
    return fract(uv * frame.size * mat2x2f(0.7548777, 0.5698403, 0.5698403, 0.2451223)) - 0.5;
}

/// How many gaps beyond a tap a highlight lies, from the weights half a gap apart across the tap.
/// A blur level spreads it nearly as a Gaussian, whose logarithm slopes in proportion to the
/// distance. Knowing this keeps the rim of its circle sharp.
fn highlight_shift(inner: f32, outer: f32) -> f32 {
    let slope = log(outer / inner);
    return select(0.8 * slope, max(0.6 * slope, -0.7), slope < 0.0);
}

fn tap_at(center: vec2f, place: Place, jitter: vec2f, lens: Lens) -> Tap {
    let outwards = place.direction / frame.size;
    let uv = center + place.away * outwards;
    let level = level_filling(place.gap);
    let inner = sifted(uv - 0.25 * place.gap * outwards, level);
    let outer = sifted(uv + 0.25 * place.gap * outwards, level);
    let radii = radii_in(inner + outer, lens);
    let is_even = unevenness(radii) < 1.0;
    let shift = highlight_shift(inner.x, outer.x) * min(place.gap, abs(radii.mean));
    let point = (floor(uv * frame.size + place.gap * jitter) + 0.5) / frame.size;
    return Tap(
        input_with_alpha(select(point, uv, is_even), select(0.0, level, is_even)),
        select(radius_at(pixel_at(point).depth, lens), radii.mean, is_even),
        place.away + select(0.0, shift, is_even),
        place.gap,
    );
}

/// The area that a tap stands for, within a circle round the pixel.
fn area_within(radius: f32, tap: Tap) -> f32 {
    return tap.gap * tap.gap * saturate(2.0 * (abs(radius) - tap.away) / tap.gap + 0.5);
}

fn share_of(radius: f32, tap: Tap) -> f32 {
    return area_within(radius, tap) / max(PI * radius * radius, 1.0);
}

fn added(layer: Layer, color: vec4f, weight: f32, share: f32) -> Layer {
    return Layer(layer.sum + weight * color, layer.weight + weight, layer.share + share);
}

/// How well a tap stands in for what a blurred edge hides. The nearest do it best, and a highlight
/// does it only within its own circle.
fn likeness(tap: Tap, own_radius: f32) -> f32 {
    let reach = max(max(tap.radius * tap.radius, tap.away * tap.away), 1.0);
    let glare = max(peak(tap.color.rgb), 1.0);
    let borrowed = area_within(own_radius, tap) / (glare * glare * glare);
    return max(area_within(tap.radius, tap), borrowed) / (reach * reach);
}

fn with_tap(layers: Layers, tap: Tap, own_radius: f32) -> Layers {
    let lead = (own_radius - tap.radius) / (1.0 + 0.1 * abs(own_radius));
    let in_front = saturate(lead - 0.5);
    let behind = saturate(-lead - 0.5);
    let front_share = in_front * share_of(tap.radius, tap);
    let own_share = (1.0 - in_front - behind) * share_of(tap.radius, tap);

    let behind_weight = behind * likeness(tap, own_radius);
    return Layers(
        added(layers.front, tap.color, front_share, front_share),
        added(layers.own, tap.color, own_share, own_share),
        added(layers.behind, tap.color, behind_weight, behind * share_of(own_radius, tap)),
    );
}

fn is_on(spiral: Spiral, place: Place) -> bool {
    return place.away - 0.25 * place.gap < spiral.radius;
}

fn gather(pixel: Pixel, lens: Lens) -> Layers {
    let radius = radius_at(pixel.depth, lens);
    let spiral = spiral_at(pixel.uv, radius, lens);
    var jitter = 0.7 * jitter_at(pixel.uv);

    var layers = Layers();
    let own_share = 1.0 / max(PI * radius * radius, 1.0);
    layers.own = added(layers.own, vec4f(pixel.color, pixel.alpha), own_share, own_share);
    var area = 1.0;
    var place = place_after(area, vec2f(1.0, 0.0), spiral);
    // Two loops and no `if`, because a software renderer runs both sides of a branch.
    while spiral.is_plain && is_on(spiral, place) {
        let uv = pixel.uv + place.away * place.direction / frame.size;
        let color = input_with_alpha(uv, level_filling(place.gap));
        let share = share_of(radius, Tap(color, radius, place.away, place.gap));
        layers.own = added(layers.own, color, share, share);
        area += place.gap * place.gap;
        place = place_after(area, place.direction, spiral);
    }
    while is_on(spiral, place) {
        layers = with_tap(layers, tap_at(pixel.uv, place, jitter, lens), radius);
        area += place.gap * place.gap;
        // Left as it is, the jitter would move the whole circle.
        jitter = vec2f(-jitter.y, jitter.x);
        place = place_after(area, place.direction, spiral);
    }
    return layers;
}

fn color_of(layer: Layer) -> vec4f {
    return layer.sum / max(layer.weight, 1e-30);
}

fn composite(layers: Layers) -> vec4f {
    // The part of the circle that the front hides goes to the larger of the other layers. Shared in
    // proportion, it would brighten the middle of a highlight beside a subject.
    let seen = layers.own.share + layers.behind.share;
    let claim = smoothstep(0.4, 1.0, layers.own.share / seen);
    let own_share = saturate(layers.own.share + claim * (1.0 - seen));
    let back = mix(color_of(layers.behind), color_of(layers.own), own_share);
    return mix(back, color_of(layers.front), saturate(layers.front.share));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let blurred = composite(gather(pixel, lens_of(params)));
    var out = pixel;
    out.color = blurred.rgb;
    out.alpha = blurred.a;
    return out;
}
