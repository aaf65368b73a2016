//! The outline of an eye: two arcs of circles, each of whose middles lies beyond the other arc.

/// The width of a lid.
const LID = 0.24;

/// How far a point lies outside the almond, and how far along its edge from the middle of a lid.
/// `size` is half its length, along x, and half its width.
fn almond(point: vec2f, size: vec2f) -> vec2f {
    let radius = 0.5 * dot(size, size) / size.y;
    let place = abs(point) + vec2f(0.0, radius - size.y);
    return vec2f(length(place) - radius, radius * atan2(place.x, place.y));
}
