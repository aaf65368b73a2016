//! Points on an object, a mesh, a text or an image, for particles.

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
    /// Alpha is 1 where an image or an emoji has a colour. Anywhere else it is 0, with white.
    color: vec4f,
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
    var position = bitcast<vec3f>(point.xyz);
    var normal = unpack_normal(point.w);
    var color = vec4f(1.0, 1.0, 1.0, 0.0);
    let is_of_an_image = (point.w >> 31u) != 0u;
    if is_of_an_image {
        let texel = unpack4x8unorm(point.z);
        position = vec3f(bitcast<vec2f>(point.xy), 0.0);
        normal = vec3f(0.0, 0.0, 1.0);
        color = vec4f(to_linear(texel.rgb), texel.a);
    }
    normal = cofactors * normal * sign(dot(m[0].xyz, cofactors[0]));
    return SurfacePoint((m * vec4f(position, 1.0)).xyz, normalize(normal), color);
}
