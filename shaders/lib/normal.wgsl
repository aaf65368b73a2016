//! Normals: from normal maps, and under simple deformations.

/// The unit vector along a surface in which `value` grows fastest, or zero if it is constant, in
/// the space of `position` and the unit `normal`. It takes derivatives: for `surface` hooks only.
fn uphill(value: f32, position: vec3f, normal: vec3f) -> vec3f {
    // See Mikkelsen, "Bump Mapping Unparametrized Surfaces on the GPU" (2010).
    let across = cross(dpdy(position), normal);
    let down = cross(normal, dpdx(position));
    let gradient = (across * dpdx(value) + down * dpdy(value)) * sign(dot(dpdx(position), across));
    return gradient * inverseSqrt(max(dot(gradient, gradient), 1e-36));
}

/// The tangent-space normal, not of unit length, in a normal map's `texel` (0 to 1, read as
/// `data`). `strength` scales its lean: 0 is flat, and 1 is as stored.
fn decode_normal(texel: vec3f, strength: f32) -> vec3f {
    // 128, not 127.5, is what image editors write for "flat".
    return vec3f((texel.xy * 255.0 - 128.0) / 127.0 * strength, max(2.0 * texel.z - 1.0, 0.01));
}

/// The unit normal after each point of a surface with this `normal` has risen along Y. `slope` is
/// the rise for each unit along X (x) and along Z (y), in the normal's space.
fn raise_normal(normal: vec3f, slope: vec2f) -> vec3f {
    let raised = normal - vec3f(slope.x, 0.0, slope.y) * normal.y;
    return raised * inverseSqrt(dot(raised, raised));
}
