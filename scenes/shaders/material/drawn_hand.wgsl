//! Her right hand, drawn in ink on a `quad`. It slides behind a ball at the object's origin, with
//! its palm to the lens, and makes a fist round it.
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
    /// How slack it lies, with its fingers drooping.
    limp: f32, // = 0 range(0, 1)
    /// How much it trembles.
    shiver: f32, // = 0 range(0, 1)
    /// Trembles a second.
    pace: f32, // = 6 range(0, 12) accumulate(1)
    /// How much light bursts from the fist.
    blaze: f32, // = 0 range(0, 1)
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
    /// The bone that grows from the palm.
    base: Form,
    /// The two that fold over the ball.
    end: Form,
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

const BALL = 2.43;
/// The height of the ice, on which the hand's edge lies.
const ICE = -2.0;
const WRIST = vec2f(-4.6, 0.6);
const CARD_LEAST = vec2f(-52.0, -9.0);
const CARD_MOST = vec2f(15.0, 15.0);
/// The way up the forearm.
const ARM = vec2f(-0.999, 0.045);
/// How far the ball's light reaches, until the fingers cover it.
const GLOW = 9.0;
const RAYS = 21.0;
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

fn digit(p: vec2f, root: vec2f, middle: vec2f, last: vec2f, tip: vec2f, radii: vec4f) -> Digit {
    let base = bone(p, root, middle, radii.xy, 0.03);
    let end = joined(bone(p, middle, last, radii.yz, 0.0), bone(p, last, tip, radii.zw, -0.03), 0.06);
    let way = normalize(tip - last);
    let crease = min(mark(along(p - middle, way).yx, 0.36, 0.06), mark(along(p - last, way).yx, 0.28, 0.05));
    let at_tip = along(p - tip, way) + vec2f(0.12, 0.0);
    let nail = length(vec2f(max(abs(at_tip.x) - 0.12, 0.0), at_tip.y)) - 0.62 * radii.w;
    return Digit(base, end, crease, nail, saturate(1.0 - distance(p, tip) / 2.6));
}

/// It points `splay` degrees up while open, and curls towards the lens and back over the ball.
fn finger(p: vec2f, root: vec2f, size: f32, splay: f32, closed: f32, params: Params) -> Digit {
    let curl = cos(radians(mix(vec3f(10.0, 18.0, 24.0), vec3f(68.0, 165.0, 180.0), closed)));
    let droop = vec3f(1.0, 8.0, 14.0) + params.limp * vec3f(8.0, 20.0, 32.0);
    let slack = saturate(0.45 + 0.25 * root.y);
    let open = sin(radians(splay - slack * droop));
    // Closed, the fingers converge on the heel of the hand.
    let shut = vec3f(0.05, -0.04, -0.1) - 0.06 * (root.y - 1.0) * vec3f(-0.5, 0.6, 1.0);
    // On the way it hooks, so that it never points straight at the lens.
    let hook = sin(PI * closed) * slack * vec3f(0.15, -0.3, -0.5);
    let rise = mix(open, shut, closed) + hook;
    let middle = root + 3.1 * size * vec2f(curl.x, rise.x);
    let last = middle + (2.0 + 0.5 * closed) * size * vec2f(curl.y, rise.y);
    let tip = last + 1.55 * size * vec2f(curl.z, rise.z);
    let girth = mix(vec4f(0.78, 0.68, 0.57, 0.45), vec4f(0.78, 0.78, 0.68, 0.54), closed);
    return digit(p, root, middle, last, tip, girth * sqrt(size));
}

fn thumb_at(p: vec2f, params: Params) -> Digit {
    let open = vec3f(52.0, 40.0, 44.0) - params.limp * vec3f(6.0, 16.0, 30.0);
    let angles = mix(open, vec3f(50.0, 8.0, -22.0), params.thumb);
    let root = vec2f(-3.2, 1.7);
    let middle = root + 2.8 * heading(angles.x);
    let last = middle + 1.9 * heading(angles.y);
    return digit(p, root, middle, last, last + 1.5 * heading(angles.z), vec4f(1.5, 0.95, 0.76, 0.56));
}

/// Lays a form over `under`: shadow below, and the ball's light on the edges near it.
fn painted(under: vec4f, form: Form, base: vec3f, lines: f32, pen: Pen, params: Params) -> vec4f {
    let edge = 1.2 * pen.pixel;
    var color = base * mix(vec3f(1.0), params.shade, fill(0.45 + dot(form.lean, vec2f(0.2, 0.98)), 2.0 * edge));
    color = mix(color, params.ink, 0.6 * fill(lines - 0.5 * LINE, edge));
    let near = saturate(1.0 - length(pen.to_ball) / GLOW) * (1.0 - params.fingers.z);
    color = mix(color, params.warm, fill(1.05 - near - dot(form.lean, normalize(pen.to_ball)), 2.0 * edge) * saturate(3.0 * near));
    let leak = params.blaze * saturate(1.0 - (length(pen.to_ball) - 0.6 * BALL) / BALL);
    color = mix(color, params.raw, fill(-form.gap - 0.42 * leak, edge));
    color = mix(color, params.warm, fill(-form.gap - 0.2 * leak, edge));
    // The line is heavier underneath, and the light burns it away.
    let ink = mix(params.ink, params.warm, smoothstep(0.15, 0.3, leak));
    color = mix(color, ink, fill(-form.gap - LINE * (1.4 - 0.4 * form.lean.y), edge));
    let cover = fill(form.gap, edge);
    return vec4f(mix(under.rgb, color, select(1.0, cover, under.a > 0.5)), max(under.a, cover));
}

/// The end of a digit, once it has come round in front of the ball. It is dark against the light.
fn folded(under: vec4f, digit: Digit, closed: f32, pen: Pen, params: Params) -> vec4f {
    let flesh = mix(params.skin, params.raw, 0.2 + 0.4 * digit.flush) * mix(vec3f(1.0), params.shade * params.raw, 0.55 * params.blaze);
    let base = mix(flesh, params.skin, fill(digit.nail, pen.pixel));
    let lines = min(abs(digit.nail) + 0.02, digit.crease);
    return select(under, painted(under, digit.end, base, lines, pen, params), closed > 0.45);
}

/// Adds a digit to the one outline of the open hand.
fn grown(hand: Digit, palm: Form, digit: Digit, web: f32) -> Digit {
    let whole = joined(joined(palm, digit.base, web), digit.end, 0.05);
    let form = joined(hand.base, whole, 0.01);
    return Digit(form, form, min(hand.crease, digit.crease), 1.0, max(hand.flush, digit.flush));
}

fn palm_at(p: vec2f) -> Form {
    let upper = bone(p, WRIST, vec2f(1.0, 2.5), vec2f(1.6, 1.6), 0.0);
    let heel = bone(p, vec2f(-2.7, -0.1), vec2f(0.7, -0.2), vec2f(1.75, 1.5), -0.12);
    let pads = bone(p, vec2f(1.5, 2.8), vec2f(1.3, -0.2), vec2f(1.1), -0.2);
    return joined(joined(upper, heel, 0.4), pads, 0.4);
}

/// Tapered shafts of light, of uneven lengths, behind the fist.
fn rays(pen: Pen, params: Params) -> vec4f {
    let turn = RAYS * (atan2(pen.to_ball.y, pen.to_ball.x + 1e-5) / TAU + 0.5);
    let reach = params.blaze * (7.5 + 5.0 * random(u32(turn), 3u));
    let radius = length(pen.to_ball);
    let gap = abs(fract(turn) - 0.5) - 0.24 * (1.0 - radius / max(reach, 1e-3));
    return vec4f(params.warm, f32(gap < 0.0 && pen.to_ball.y < 0.2 * radius));
}

/// Her coat's sleeve, with its turned cuff, and rime along the top.
fn clothed(under: vec4f, pen: Pen, params: Params) -> vec4f {
    let q = along(pen.at - WRIST, ARM) * vec2f(1.0, -1.0) + vec2f(1.9, 0.0);
    let up = q.x + 0.09 * q.y * q.y;
    let ragged = 0.2 * noise(vec3f(2.0 * q, 0.0));
    let full = 2.3 + 0.7 * smoothstep(4.0, 9.0, q.x) + 0.12 * sin(1.3 * q.x);
    let fold = 0.3 * q.x + 0.22 * q.y + 0.05 * q.y * q.y;
    let sleeve = Form(max(abs(q.y) - full, 4.0 - q.x), vec2f(0.0, q.y / full + 0.4 * fract(fold) - 0.2));
    let folds = 2.0 * abs(fract(fold + 0.5) - 0.5) + 0.02 * (q.y + 1.0);
    let cloth = mix(COAT, SNOW, fill(0.78 - q.y / full + ragged, pen.pixel));
    let sleeved = painted(under, sleeve, cloth, folds, pen, params);

    let half = 2.15 + 0.06 * q.x;
    let corner = vec2f(abs(q.y) - half, abs(up - 3.4) - 1.4) + 0.5;
    let cuff = Form(length(max(corner, vec2f(0.0))) - 0.5, vec2f(0.0, q.y / half));
    let stitches = abs(up - 4.2) + 0.1 * step(0.6, fract(1.8 * q.y)) + 0.015;
    let linen = mix(LINEN, SNOW, fill(0.7 - q.y / half + ragged, pen.pixel));
    return painted(sleeved, cuff, linen, stitches, pen, params);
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
    let turn = heading(1.1 * params.shiver * sin(TAU * params.pace));
    let held = WRIST + along(surface.uv - params.offset - WRIST, turn);
    // A slack hand rolls on to its back, and so looks narrower.
    let p = vec2f(held.x, ICE + (held.y - ICE) * (1.0 + 0.22 * params.limp));
    let pen = Pen(held, -surface.uv, max(length(dpdx(surface.uv)), 1e-4));
    let closed = params.fingers;

    let index = finger(p, vec2f(1.9, 3.4), 0.96, 17.0, closed.x, params);
    let middle = finger(p, vec2f(2.2, 1.9), 1.04, 8.0, closed.y, params);
    let ring = finger(p, vec2f(2.0, 0.42), 0.97, 0.0, closed.z, params);
    let little = finger(p, vec2f(1.6, -0.98), 0.76, -6.0, closed.w, params);
    let thumb = thumb_at(p, params);

    let palm = palm_at(p);
    let life_line = mark(along(p - vec2f(-1.3, 0.8), heading(43.0)), 1.6, 0.7);
    let heart_line = mark(along(p - vec2f(0.7, 0.5), heading(80.0)), 1.6, -0.3);
    var hand = Digit(palm, palm, min(life_line, heart_line), 1.0, 0.0);
    hand = grown(grown(hand, palm, index, 0.3), palm, middle, 0.3);
    hand = grown(grown(hand, palm, ring, 0.3), palm, little, 0.3);
    hand = grown(hand, palm, thumb, 0.7);
    // Inside, the bones merge into one broad plane, and only its lower edge is shaded.
    hand.base.lean *= 1.0 - smoothstep(0.4, 1.0, -hand.base.gap);

    let from_ball = length(surface.uv) - BALL;
    let halo = fill(from_ball - 0.5, pen.pixel) + fill(from_ball - 1.2, pen.pixel);
    let flesh = mix(mix(params.skin, params.raw, 0.75 * hand.flush), params.warm, 0.35 * halo);
    var paint = painted(rays(pen, params), hand.base, flesh, hand.crease, pen, params);
    paint = clothed(paint, pen, params);
    // All that is behind the ball.
    paint = vec4f(mix(paint.rgb, params.ink, fill(from_ball - LINE, pen.pixel)), paint.a * step(-LINE, from_ball));
    paint = folded(paint, little, closed.w, pen, params);
    paint = folded(paint, ring, closed.z, pen, params);
    paint = folded(paint, middle, closed.y, pen, params);
    paint = folded(paint, index, closed.x, pen, params);
    // The thumb grows out of the palm with no line across it.
    paint = mix(paint, folded(paint, thumb, params.thumb, pen, params), smoothstep(-1.9, -1.0, p.x));

    var out = surface;
    out.color = paint.rgb;
    out.alpha = paint.a;
    out.unlit = true;
    out.outline = vec4f(0.0);
    return out;
}
