//! A leaf of her wings that shrinks and grows. Its size goes from hook to hook in its alpha.

/// The model stores u divided by this.
const REPEATS = 32.0;

/// A number for the leaf of this colour.
fn leaf_id(color: vec4f) -> u32 {
    return u32(997.0 * color.g) + 1024u * u32(997.0 * color.b);
}

/// The alpha that stands for a size from 0 to 1. It stays above the mask's cutoff.
fn alpha_for(size: f32) -> f32 {
    return 0.505 + 0.495 * size;
}

/// Cuts the leaf down to the size that its alpha stands for.
fn trimmed(surface: Surface) -> Surface {
    let size = 2.0 * surface.alpha - 1.0;
    let along = (surface.mesh_uv.y - 0.5) / size + 0.5;
    let half_width = (0.25 + 0.9 * size) * 4.0 * along * (1.0 - along);
    let across = abs(2.0 * REPEATS * surface.mesh_uv.x - 1.0);
    var out = surface;
    out.alpha = f32(across < half_width * step(0.05, size) || size > 0.97);
    return out;
}
