//! One white sun and one shadow colour, with a hard edge between them: `toon` at its plainest.

struct Params {
    /// What a white face shows in shadow.
    shadow_color: vec3f, // = "#309ca8"
    /// What a black one shows.
    darkest: vec3f, // = "#08303c"
}

fn shade(surface: Surface, params: Params) -> vec3f {
    let sun = light_at(0u, surface.position);
    let open = shadow(sun, surface.position + surface.normal * sun.shadow_offset);
    let lit = saturate(4.0 * open - 1.5) * saturate(12.0 * dot(surface.normal, sun.direction));
    let shaded = mix(params.darkest, params.shadow_color, mix(surface.color, surface.color.ggg, 0.6));
    return mix(shaded, surface.color, lit) + surface.emissive;
}
