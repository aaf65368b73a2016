//! The directions along a surface in which its uvs run.

fn unit_or_zero(v: vec3f) -> vec3f {
    return v * inverseSqrt(max(dot(v, v), 1e-36));
}

/// A texture's right and up, and the normal. Where `tangent` is zero, as with none in the file,
/// they follow the uv's slopes on screen.
fn tangent_frame(surface: Surface, uv: vec2f, tangent: vec4f) -> mat3x3f {
    let n = surface.normal;
    let by_x = cross(dpdy(surface.position), n);
    let by_y = cross(n, dpdx(surface.position));
    let side = sign(dot(by_x, dpdx(surface.position)));
    var right = unit_or_zero(by_x * dpdx(uv.x) + by_y * dpdy(uv.x)) * side;
    var up = unit_or_zero(by_x * dpdx(uv.y) + by_y * dpdy(uv.y)) * -side;
    if tangent.w != 0.0 {
        right = unit_or_zero(tangent.xyz - n * dot(n, tangent.xyz));
        up = cross(n, right) * sign(tangent.w);
    }
    return mat3x3f(right, up, n);
}

/// Tilts a frame's normal by a texel of a normal map.
fn mapped_normal(axes: mat3x3f, texel: vec3f, scale: f32) -> vec3f {
    let lean = 2.0 * texel - 1.0;
    return normalize(axes * vec3f(lean.xy * scale, max(lean.z, 1e-3)));
}
