//! Points on an object, a mesh or a text, for particles.

import package::engine::gbuffer::unpack_normal;
import package::engine::inputs::shape_points;

/// Declare one as `var shape: Shape;`. `shape_is_set` says whether the scene gave one.
struct Shape {
    system_from_shape: mat4x4f,
    first: u32,
    count: u32,
}

struct SurfacePoint {
    position: vec3f,
    normal: vec3f,
}

/// A point and its normal, even by area. One id always gives the same point of the shape.
fn sample_surface(shape: Shape, id: u32) -> SurfacePoint {
    // `count` is a power of two.
    let point = shape_points[shape.first + (id & (shape.count - 1u))];
    let m = shape.system_from_shape;
    let cofactors = mat3x3f(
        cross(m[1].xyz, m[2].xyz),
        cross(m[2].xyz, m[0].xyz),
        cross(m[0].xyz, m[1].xyz),
    );
    let normal = cofactors * unpack_normal(point.w) * sign(dot(m[0].xyz, cofactors[0]));
    return SurfacePoint((m * vec4f(bitcast<vec3f>(point.xyz), 1.0)).xyz, normalize(normal));
}
