//! Normals: from normal maps, and under simple deformations.

/// The direction along a surface in which `value` grows fastest, as a unit vector, or zero where it
/// is constant. It uses screen derivatives, so it belongs in `surface` hooks only. See Mikkelsen,
/// "Bump Mapping Unparametrized Surfaces on the GPU" (2010).
fn uphill(value: f32, position: vec3f, normal: vec3f) -> vec3f {
    let across = cross(dpdy(position), normal);
    let down = cross(normal, dpdx(position));
    let gradient = (across * dpdx(value) + down * dpdy(value)) * sign(dot(dpdx(position), across));
    return gradient * inverseSqrt(max(dot(gradient, gradient), 1e-36));
}

/// The tangent-space normal that a normal map's texel stores, with its lean scaled by `strength`.
fn decode_normal(texel: vec3f, strength: f32) -> vec3f {
    // 128, not 127.5, is what image editors write for "flat".
    return vec3f((texel.xy * 255.0 - 128.0) / 127.0 * strength, max(2.0 * texel.z - 1.0, 0.01));
}

/// A normal after each point has risen by a height whose slope in x and z is `slope`.
fn raise_normal(normal: vec3f, slope: vec2f) -> vec3f {
    let raised = normal - vec3f(slope.x, 0.0, slope.y) * normal.y;
    return raised * inverseSqrt(dot(raised, raised));
}
