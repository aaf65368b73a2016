//! Signed distances to simple shapes, negative inside, and ways to combine them.
//!
//! Shapes are centred on the origin. The formulas are those collected by Inigo Quilez.

/// The distance from `p` to a circle of `radius` round the origin; negative inside. All are in one
/// unit, of your choice.
fn circle(p: vec2f, radius: f32) -> f32 {
    return length(p) - radius;
}

/// The distance from `p` to a rectangle that reaches `half_size` each way from the origin; negative
/// inside. All are in one unit, of your choice.
fn rectangle(p: vec2f, half_size: vec2f) -> f32 {
    let beyond = abs(p) - half_size;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0);
}

/// The distance from `p` to a sphere of `radius` round the origin; negative inside. All are in one
/// unit, of your choice.
fn sphere(p: vec3f, radius: f32) -> f32 {
    return length(p) - radius;
}

/// The distance from `p` to a box that reaches `half_size` each way from the origin; negative
/// inside. All are in one unit, of your choice.
fn box(p: vec3f, half_size: vec3f) -> f32 {
    let beyond = abs(p) - half_size;
    return length(max(beyond, vec3f(0.0))) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

/// The distance from `p` to a cylinder of `radius` that reaches `half_height` each way along Y from
/// the origin; negative inside. All are in one unit, of your choice.
fn cylinder(p: vec3f, radius: f32, half_height: f32) -> f32 {
    return rectangle(vec2f(length(p.xz), p.y), vec2f(radius, half_height));
}

/// The distance from `p` to a ring of `radius` round the origin in XZ, made of a tube of radius
/// `tube`; negative inside. All are in one unit, of your choice.
fn torus(p: vec3f, radius: f32, tube: f32) -> f32 {
    return circle(vec2f(length(p.xz) - radius, p.y), tube);
}

/// The distance from `p` to all that is within `radius` of the line from `a` to `b`; negative
/// inside. All are in one unit, of your choice.
fn capsule(p: vec3f, a: vec3f, b: vec3f, radius: f32) -> f32 {
    let along = saturate(dot(p - a, b - a) / max(dot(b - a, b - a), 1e-12));
    return distance(p, mix(a, b, along)) - radius;
}

/// The signed distance to two shapes together, from the distances `a` and `b` to each. A fillet
/// joins them where those are within `reach` of each other. All are in one unit.
fn smooth_union(a: f32, b: f32, reach: f32) -> f32 {
    let overlap = max(reach - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / max(4.0 * reach, 1e-12);
}

/// The signed distance to what two shapes share, from the distances `a` and `b` to each. It is
/// rounded where those are within `reach` of each other. All are in one unit.
fn smooth_intersection(a: f32, b: f32, reach: f32) -> f32 {
    return -smooth_union(-a, -b, reach);
}

/// The signed distance to the shape at distance `a`, with the shape at distance `b` cut out of it.
/// The cut's edge is rounded over `reach`. All are in one unit.
fn smooth_difference(a: f32, b: f32, reach: f32) -> f32 {
    return -smooth_union(-a, b, reach);
}

/// The share of a pixel, 0 to 1, that a shape covers. `gap` is the signed distance to the shape,
/// and `pixel` is a pixel's size in the unit of `gap`.
fn fill(gap: f32, pixel: f32) -> f32 {
    return saturate(0.5 - gap / pixel);
}

/// The share of a pixel, 0 to 1, that a line along a shape's edge covers. `gap` is the signed
/// distance to the shape; the line's `width` and a `pixel`'s size are in the unit of `gap`.
fn stroke(gap: f32, width: f32, pixel: f32) -> f32 {
    return fill(gap - 0.5 * width, pixel) - fill(gap + 0.5 * width, pixel);
}
