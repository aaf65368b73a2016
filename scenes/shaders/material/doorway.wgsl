//! Sets the mask so that a `mask` transition opens this scene as a tall arched door, which parts
//! in the middle and then grows past the edges of the picture.

/// In heights of the frame, from the place that the door grows out of.
const CENTER = vec2f(0.5, 0.449);
const HALF_WIDTH = 0.129;
const SILL = 0.205;
const SPRING = 0.2149;
/// The share of the transition in which it parts.
const PARTING = 0.3;
/// The natural logarithm of its last size.
const GROWTH = 2.7;

/// How many times the door must grow to reach a place.
fn size_at(p: vec2f) -> f32 {
    let excess = SPRING * SPRING - HALF_WIDTH * HALF_WIDTH;
    let root = sqrt(max(SPRING * SPRING * p.y * p.y - excess * dot(p, p), 0.0));
    let in_head = p.y * HALF_WIDTH > abs(p.x) * SPRING;
    let by_sides = max(abs(p.x) / HALF_WIDTH, -p.y / SILL);
    return select(by_sides, (SPRING * p.y - root) / excess, in_head);
}

fn surface(surface: Surface) -> Surface {
    let aspect = frame.framed_size.x / frame.framed_size.y;
    let p = (framed_uv(surface.screen) - CENTER) * vec2f(aspect, -1.0);
    let size = size_at(p);
    let grown = mix(PARTING, 1.0, sqrt(saturate(log(max(size, 1.0)) / GROWTH)));
    var out = surface;
    out.mask = select(grown, PARTING * abs(p.x) / HALF_WIDTH, size < 1.0);
    return out;
}
