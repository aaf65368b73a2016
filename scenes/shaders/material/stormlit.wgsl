//! A figure at night, in two flat tones: cold, and warm on the side that faces a light.
//! Against a strike she turns black, but for her red scarf.

import package::lib::color::luminance;
import package::lib::edge::above;
import package::lib::woodcut::NIGHT;

struct Params {
    /// At 1 she is against a light.
    backlit: f32, // = 0 range(0, 1)
    /// The direction to the light.
    towards: vec3f, // = [0.5, -0.6, 0.6]
    /// Its colour.
    light: vec3f, // = "#e8d0c0"
    /// Of her shadows.
    shade: vec3f, // = "#787ca8"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let is_red = step(10.5, surface.color.r / max(surface.color.g, 1e-3));
    // Skin is pale, and has no print. The light wraps further round it.
    let is_skin = step(0.3, luminance(surface.color)) * f32(all(surface.mesh_uv == vec2f(0.0)));
    let lit = above(dot(surface.normal, normalize(params.towards)) - 0.35 + 0.7 * is_skin);
    // The night deepens what is already dark, such as her hair.
    let deepened = surface.color * mix(0.4, 1.0, smoothstep(0.03, 0.08, luminance(surface.color)));
    let body = mix(deepened * mix(params.shade, params.light, lit), NIGHT, params.backlit);

    var out = surface;
    out.color = mix(body, surface.color * (0.8 + 0.45 * lit), is_red);
    out.unlit = true;
    out.mask = (1.0 - params.backlit) * (1.0 - is_red);
    out.outline = vec4f(NIGHT, 1.0);
    return out;
}
