//! For particle modules: points on an object, a mesh, a text or an image.

import package::engine::gbuffer::unpack_normal;
import package::engine::inputs::shape_points;

/// A parameter for `sample_surface`, declared as `var shape: Shape;`. The constant `shape_is_set`
/// says whether the scene gave one.
struct Shape {
    /// Takes the shape's own space to the particle system's.
    system_from_shape: mat4x4f,
    /// The index of its first point among those of all shapes, for `sample_surface`.
    first: u32,
    /// How many points it has: a power of two.
    count: u32,
}

/// A point on a shape, as `sample_surface` gives it.
struct SurfacePoint {
    /// In the particle system's space, in scene units.
    position: vec3f,
    /// A unit vector in the particle system's space.
    normal: vec3f,
    /// Linear RGB, 0 to 1, with alpha 1 where an image or an emoji has a colour. Anywhere else it
    /// is white, with alpha 0.
    color: vec4f,
}

/// A point of a `shape`, in the particle system's space. Points are spread evenly by area, and one
/// `id`, such as a particle's, always gives the same one.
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
