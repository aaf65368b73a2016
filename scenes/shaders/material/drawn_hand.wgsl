//! Her right hand, drawn in ink on a `quad`, as it closes on a ball at the object's origin.
//!
//! Give the object `alpha_mode = "mask"`. Lengths are in the hand's centimetres, and X runs from
//! the wrist to the fingers. Each part is a few tapered bones, painted over the part behind it.

import package::lib::noise::noise;
import package::lib::sdf::fill;

struct Params {
    /// How far each finger has closed, from index to little.
    fingers: vec4f, // = [1, 1, 1, 1] range(0, 1)
    /// How far the thumb has.
    thumb: f32, // = 1 range(0, 1)
    /// Where the hand is, from its hold on the ball.
    offset: vec2f, // = [0, 0]
    /// How far it is raised about the wrist, degrees.
    raised: f32, // = 0 range(-30, 30)
    /// How much it trembles.
    shiver: f32, // = 0 range(0, 1)
    /// Trembles a second.
    pace: f32, // = 6 range(0, 12) accumulate(1)
    /// How far the ball's light reaches.
    glow: f32, // = 6 range(0, 12)
    /// Of her skin.
    skin: vec3f, // = "#f8cdb0"
    /// Of fingertips and knuckles, in the cold.
    raw: vec3f, // = "#f0866c"
    /// Multiplies what is in shadow.
    shade: vec3f, // = "#d0b8d4"
    /// Of the ball's light.
    warm: vec3f, // = "#ffe9b0"
    /// Of the lines.
    ink: vec3f, // = "#6c3450"
}

/// The distance to an edge, and the way that the form leans there, which is 1 long at the edge.
struct Form {
    gap: f32,
    lean: vec2f,
}

struct Digit {
    form: Form,
    /// The distance to the nearest crease, and to the nail.
    crease: f32,
    nail: f32,
    flush: f32,
}

struct Pen {
    at: vec2f,
    to_ball: vec2f,
    pixel: f32,
}

const BALL = 2.7;
const WRIST = vec2f(-9.6, 6.3);
const CARD_LEAST = vec2f(-52.0, -5.0);
const CARD_MOST = vec2f(10.0, 13.0);
/// The way up the forearm.
const ARM = vec2f(-0.97, -0.243);
const LINE = 0.065;
const SNOW = vec3f(0.94, 0.96, 1.0);
const COAT = vec3f(0.86, 0.24, 0.025);
const LINEN = vec3f(0.95, 0.84, 0.68);

fn heading(degrees: f32) -> vec2f {
    return vec2f(cos(radians(degrees)), sin(radians(degrees)));
}

/// `p` along `axis`, and to its left.
fn along(p: vec2f, axis: vec2f) -> vec2f {
    return vec2f(dot(p, axis), axis.x * p.y - axis.y * p.x);
}

/// It is `waist` thinner in its middle than between its joints.
fn bone(p: vec2f, a: vec2f, b: vec2f, radii: vec2f, waist: f32) -> Form {
    let share = saturate(dot(p - a, b - a) / dot(b - a, b - a));
    let radius = mix(radii.x, radii.y, share) - waist * 4.0 * share * (1.0 - share);
    let away = p - mix(a, b, share);
    return Form(length(away) - radius, away / radius);
}

fn joined(a: Form, b: Form, reach: f32) -> Form {
    let share = saturate(0.5 + 0.5 * (b.gap - a.gap) / reach);
    let gap = mix(b.gap, a.gap, share) - reach * share * (1.0 - share);
    return Form(gap, mix(b.lean, a.lean, share));
}

/// The distance to a bowed pen stroke along X, whose ends taper.
fn mark(p: vec2f, reach: f32, bow: f32) -> f32 {
    let share = p.x / reach;
    return abs(p.y - bow * share * share) + 0.5 * LINE * share * share;
}

fn digit(p: vec2f, root: vec2f, lengths: vec3f, angles: vec3f, radii: vec4f) -> Digit {
    let first = heading(angles.x);
    let second = heading(angles.y);
    let third = heading(angles.z);
    let middle = root + first * lengths.x;
    let last = middle + second * lengths.y;
    let tip = last + third * lengths.z;
    var form = bone(p, root, middle, radii.xy, 0.0);
    form = joined(form, bone(p, middle, last, radii.yz, 0.0), 0.12);
    form = joined(form, bone(p, last, tip, radii.zw, -0.04), 0.08);

    let at_middle = along(p - middle, normalize(first + second)).yx;
    let at_last = along(p - last, normalize(second + third)).yx;
    let wrinkles = mark(vec2f(at_middle.x - 0.5, abs(at_middle.y) - 0.13), 0.36, -0.05);
    let folds = min(mark(at_middle + vec2f(0.7, 0.0), 0.5, 0.05), mark(at_last + vec2f(0.6, 0.0), 0.4, 0.05));
    let crease = min(min(wrinkles, folds), mark(at_last - vec2f(0.45, 0.0), 0.25, 0.05));
    let at_tip = along(p - tip, third) - vec2f(-0.05, 0.62 * radii.w);
    let nail = length(vec2f(max(abs(at_tip.x) - 0.1, 0.0), at_tip.y)) - 0.5 * radii.w;
    let flush = max(saturate(1.0 - distance(p, tip) / 3.2), 0.45 * saturate(1.0 - distance(p, middle) / 1.5));
    return Digit(form, crease, nail, flush);
}

/// Lays a form over `under`: sky on its back, hatched shadow below, and the ball's light.
/// `sunk` is how deep in shadow it lies.
fn painted(under: vec4f, form: Form, base: vec3f, lines: f32, sunk: f32, pen: Pen, params: Params) -> vec4f {
    let edge = 1.2 * pen.pixel;
    let dark = sunk - dot(form.lean, vec2f(0.3, 0.95));
    let hatch = abs(fract(dot(pen.at, vec2f(2.9, 2.1))) - 0.5) / 3.6;
    let hatched = fill(hatch - 0.075 * min(dark + 0.15, 0.7) + 0.25 * edge, edge) * saturate(8.0 * dark + 1.2);
    var color = base * mix(vec3f(1.0), params.shade, fill(0.1 - dark, edge));
    color *= mix(vec3f(1.0), params.shade * params.shade, 0.6 * hatched);
    color = mix(color, SNOW, 0.7 * fill(dark + 0.72, edge));
    let near = saturate(1.0 - (length(pen.to_ball) - BALL) / params.glow);
    let lit = dot(form.lean, normalize(pen.to_ball)) + 0.75 * near * near - 0.95;
    color = mix(color, mix(params.raw, base, 0.35), fill(-0.2 - lit, edge) * saturate(3.0 * near));
    color = mix(color, params.warm, fill(-lit, edge) * saturate(3.0 * near));
    color = mix(color, params.ink, 0.75 * fill(lines - 0.5 * LINE, edge));
    // The line is heavier underneath.
    color = mix(color, params.ink, fill(-form.gap - LINE * (1.3 - 0.4 * form.lean.y), edge));
    let cover = fill(form.gap, edge);
    return vec4f(mix(under.rgb, color, select(1.0, cover, under.a > 0.5)), max(under.a, cover));
}

fn painted_digit(under: vec4f, digit: Digit, sunk: f32, pen: Pen, params: Params) -> vec4f {
    let flesh = mix(params.skin, params.raw, 0.8 * digit.flush);
    let base = mix(flesh, mix(params.skin, SNOW, 0.5), fill(digit.nail, pen.pixel));
    return painted(under, digit.form, base, min(digit.crease, abs(digit.nail) + 0.015), sunk, pen, params);
}

/// The back of the hand, with the thumb and the index finger that grow from it.
fn near_side(p: vec2f, params: Params) -> Digit {
    let knuckle = vec2f(-1.5, 6.9);
    let curl = mix(vec3f(-13.0, -40.0, -56.0), vec3f(-34.0, -76.0, -106.0), params.fingers.x);
    let index = digit(p, knuckle, vec3f(4.5, 2.7, 1.85), curl, vec4f(1.25, 1.0, 0.85, 0.7));
    let pinch = mix(vec3f(-46.0, -50.0, -52.0), vec3f(-44.0, -52.0, -30.0), params.thumb);
    let root = vec2f(-7.7, 5.4);
    // The thumb is drawn in a mirror, so that its nail is on the outside.
    let flip = vec2f(1.0, -1.0);
    var thumb = digit(p * flip, root * flip, vec3f(3.7, 2.6, 1.7), -pinch, vec4f(1.65, 1.2, 0.98, 0.8));
    thumb.form.lean *= flip;

    let back = bone(p, WRIST, knuckle - vec2f(0.5, 0.1), vec2f(1.85, 1.3), -0.22);
    let web = bone(p, root + 3.0 * heading(pinch.x), vec2f(-3.2, 5.8), vec2f(1.05, 1.3), 0.0);
    let forearm = bone(p, WRIST, WRIST + 4.0 * ARM, vec2f(1.8, 1.95), 0.0);
    var form = joined(joined(back, forearm, 0.3), index.form, 0.35);
    form = joined(form, joined(web, thumb.form, 0.6), 0.9);
    let pad = 6.5 - 0.8 * params.thumb;
    form = joined(form, bone(p, vec2f(-3.4, pad), vec2f(-0.6, pad), vec2f(0.8), 0.15), 0.8);
    // Inside, the bones merge into one broad plane.
    form.lean *= 1.0 - smoothstep(0.6, 1.25, -form.gap);
    form.lean *= smoothstep(0.4, 1.4, length((p - vec2f(-5.0, 5.7)) * vec2f(0.6, 1.0)));

    let tendon = mark(along(p - vec2f(-4.6, 7.35), heading(3.0)), 2.2, -0.12) + 0.012;
    let dimple = mark(along(p - vec2f(-1.3, 7.2), heading(-55.0)), 0.55, -0.14);
    let fold = mark(along(p - vec2f(-3.9, 4.3), heading(-48.0)), 1.2, 0.2);
    let wrist = mark(along(p - vec2f(-9.5, 5.2), heading(80.0)), 0.8, 0.12);
    let crease = min(min(min(tendon, dimple), min(fold, wrist)), min(index.crease, thumb.crease));
    let flush = max(max(index.flush, thumb.flush), 0.45 * saturate(1.0 - distance(p, knuckle) / 2.0));
    return Digit(form, crease, min(index.nail, thumb.nail), flush);
}

/// Her coat's sleeve, with its turned cuff, and rime along the top.
fn clothed(under: vec4f, pen: Pen, params: Params) -> vec4f {
    let q = along(pen.at - WRIST, ARM) * vec2f(1.0, -1.0);
    let up = q.x + 0.09 * q.y * q.y;
    let ragged = 0.2 * noise(vec3f(2.0 * q, 0.0));
    let full = 2.5 + 0.8 * smoothstep(4.0, 9.0, q.x) + 0.12 * sin(1.3 * q.x);
    let fold = 0.3 * q.x + 0.22 * q.y + 0.05 * q.y * q.y;
    let sleeve = Form(max(abs(q.y) - full, 4.0 - q.x), vec2f(0.0, q.y / full + 0.4 * fract(fold) - 0.2));
    let folds = 2.0 * abs(fract(fold + 0.5) - 0.5) + 0.02 * (q.y + 1.0);
    let cloth = mix(COAT, SNOW, fill(0.78 - q.y / full + ragged, pen.pixel));
    let sleeved = painted(under, sleeve, cloth, folds, 0.0, pen, params);

    let half = 2.45 + 0.06 * q.x;
    let corner = vec2f(abs(q.y) - half, abs(up - 3.4) - 1.4) + 0.5;
    let cuff = Form(length(max(corner, vec2f(0.0))) - 0.5, vec2f(0.0, q.y / half));
    let stitches = abs(up - 4.2) + 0.1 * step(0.6, fract(1.8 * q.y)) + 0.015;
    let linen = mix(LINEN, SNOW, fill(0.7 - q.y / half + ragged, pen.pixel));
    return painted(sleeved, cuff, linen, stitches, 0.0, pen, params);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let scale = length(world[0].xyz);
    let to_lens = (frame.camera.position - world[3].xyz) / scale;
    let corner = select(CARD_LEAST, CARD_MOST, vertex.position.xy * vec2f(-1.0, 1.0) > vec2f(0.0));
    let place = corner + params.offset;
    let flat = vec3f(-place.x, 0.0, 0.0) + place.y * normalize(vec3f(0.0, to_lens.z, -to_lens.y));
    var out = vertex;
    // The card stands just before the ball, and is shrunk to make up for that.
    out.position = mix(flat, to_lens, 1.15 * BALL / length(to_lens));
    out.normal = normalize(to_lens);
    out.uv = place;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let turn = heading(params.raised + 0.5 * params.shiver * sin(TAU * params.pace));
    let p = WRIST + along(surface.uv - params.offset - WRIST, turn);
    let pen = Pen(p, along(-surface.uv, turn), max(length(dpdx(surface.uv)), 1e-4));
    let closed = params.fingers;

    let little_curl = mix(vec3f(12.0, -8.0, -24.0), vec3f(-3.0, -40.0, -72.0), closed.w);
    let ring_curl = mix(vec3f(5.0, -20.0, -38.0), vec3f(-14.0, -60.0, -98.0), closed.z);
    let middle_curl = mix(vec3f(-3.0, -29.0, -46.0), vec3f(-26.0, -77.0, -116.0), closed.y);
    let little = digit(p, vec2f(-1.3, 7.3), vec3f(4.2, 2.2, 1.7), little_curl, vec4f(1.05, 0.85, 0.72, 0.6));
    let ring = digit(p, vec2f(-0.9, 7.3), vec3f(4.8, 2.9, 2.0), ring_curl, vec4f(1.15, 0.95, 0.8, 0.66));
    let middle = digit(p, vec2f(-1.0, 7.15), vec3f(5.0, 3.1, 2.1), middle_curl, vec4f(1.25, 1.0, 0.85, 0.7));
    // The hollow of the palm deepens as the thumb closes, and the ball lights it in flat rings.
    let hollow = mix(vec2f(-1.2, 5.9), vec2f(-0.3, 3.2), params.thumb);
    let palm = bone(p, vec2f(-6.5, 5.2), hollow, vec2f(1.4, 1.0 + 2.1 * params.thumb), -0.2);

    let from_ball = length(surface.uv) - BALL;
    let rings = fill(from_ball - 0.07 * params.glow, pen.pixel) + fill(from_ball - 0.16 * params.glow, pen.pixel);
    let flesh = mix(params.raw, params.warm, 0.36 * rings);
    var paint = painted(vec4f(0.0), Form(palm.gap, vec2f(0.0)), flesh, 1.0, -0.3, pen, params);
    paint = painted_digit(paint, little, 0.3, pen, params);
    paint = painted_digit(paint, ring, 0.2, pen, params);
    paint = painted_digit(paint, middle, 0.05, pen, params);
    // All those are behind the ball.
    paint = vec4f(mix(paint.rgb, params.ink, fill(from_ball - 0.5 * LINE, pen.pixel)), paint.a * step(-LINE, from_ball));
    paint = painted_digit(paint, near_side(p, params), -0.18, pen, params);
    paint = clothed(paint, pen, params);

    var out = surface;
    out.color = paint.rgb;
    out.alpha = paint.a;
    out.unlit = true;
    out.outline = vec4f(0.0);
    return out;
}
