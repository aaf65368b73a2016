//! Arithmetic that a software rasteriser does faster this way than by WGSL's own functions.

/// `normalize`, with one division in place of three.
fn unit(vector: vec3f) -> vec3f {
    return vector * inverseSqrt(dot(vector, vector));
}
