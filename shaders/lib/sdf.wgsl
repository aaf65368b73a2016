//! Signed distances to simple shapes, negative inside, and ways to combine them.
//!
//! Shapes are centred on the origin. The formulas are those collected by Inigo Quilez.

fn circle(p: vec2f, radius: f32) -> f32 {
    return length(p) - radius;
}

fn rectangle(p: vec2f, half_size: vec2f) -> f32 {
    let beyond = abs(p) - half_size;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0);
}

fn sphere(p: vec3f, radius: f32) -> f32 {
    return length(p) - radius;
}

fn box(p: vec3f, half_size: vec3f) -> f32 {
    let beyond = abs(p) - half_size;
    return length(max(beyond, vec3f(0.0))) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

/// Standing along Y.
fn cylinder(p: vec3f, radius: f32, half_height: f32) -> f32 {
    return rectangle(vec2f(length(p.xz), p.y), vec2f(radius, half_height));
}

/// A ring of `radius` in XZ, made of a tube of radius `tube`.
fn torus(p: vec3f, radius: f32, tube: f32) -> f32 {
    return circle(vec2f(length(p.xz) - radius, p.y), tube);
}

/// Everything within `radius` of the line from `a` to `b`.
fn capsule(p: vec3f, a: vec3f, b: vec3f, radius: f32) -> f32 {
    let along = saturate(dot(p - a, b - a) / max(dot(b - a, b - a), 1e-12));
    return distance(p, mix(a, b, along)) - radius;
}

/// Both shapes, with a fillet where their distances are within `reach` of each other.
fn smooth_union(a: f32, b: f32, reach: f32) -> f32 {
    let overlap = max(reach - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / max(4.0 * reach, 1e-12);
}

/// What the shapes share, rounded likewise.
fn smooth_intersection(a: f32, b: f32, reach: f32) -> f32 {
    return -smooth_union(-a, -b, reach);
}

/// Shape `a` with `b` cut out of it, rounded likewise.
fn smooth_difference(a: f32, b: f32, reach: f32) -> f32 {
    return -smooth_union(-a, b, reach);
}

/// The share of a pixel that a shape covers. `pixel` is the pixel's size in the units of `gap`.
fn fill(gap: f32, pixel: f32) -> f32 {
    return saturate(0.5 - gap / pixel);
}

/// The share of a pixel that a line of `width` along the shape's edge covers.
fn stroke(gap: f32, width: f32, pixel: f32) -> f32 {
    return fill(gap - 0.5 * width, pixel) - fill(gap + 0.5 * width, pixel);
}
