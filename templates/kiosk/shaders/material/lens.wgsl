//! A lighthouse's lens: rings of glass round two bull's-eyes, which turn with the beams.

struct Params {
    /// Where its flame is.
    lamp: vec3f, // = [0, 0, 0]
    /// How bright it is.
    glow: f32, // = 0.5 range(0, 1)
    /// Turns a second, as in shaders/post/beam.wgsl.
    speed: f32, // = 0.025 range(0, 0.5) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let axis = vec3f(cos(TAU * params.speed), 0.0, sin(TAU * params.speed));
    let rings = 7.0 * acos(min(abs(dot(normalize(surface.position - params.lamp), axis)), 1.0));
    // Each prism is pale at its inner edge and amber at its outer. From afar they melt together.
    let blur = fwidth(rings);
    let prism = min(fract(rings) * fract(rings), (1.0 - fract(rings)) / max(blur, 1e-3));
    let shade = mix(prism, 0.2, saturate(2.0 * blur - 0.5)) * smoothstep(0.9, 1.6, rings);
    let pale = mix(vec3f(1.0, 0.95, 0.7), vec3f(1.0, 0.6, 0.16), saturate(rings / 9.0));
    var out = surface;
    out.color = mix(pale, vec3f(0.42, 0.1, 0.02), shade);
    out.emissive = out.color * params.glow * (0.25 + 2.0 * exp(-0.7 * rings));
    out.unlit = true;
    return out;
}
