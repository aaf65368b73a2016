//! Light as a comic prints it: flat bands, and shadows in a chosen colour.
//!
//! Under a white sun of π a lit face shows its own colour, and a face in shadow shows that colour
//! times `shadow_color`. The bands lie between the two, close to the terminator, so that ground
//! under a low sun is still fully lit. Ambient and environment light add to both.

import package::lib::color::luminance;
import package::lib::gradient::staircase;

struct Params {
    /// What a white face shows in shadow.
    shadow_color: vec3f, // = "#8088c0"
    /// How far shadows give up the surface's hue for their own,
    /// which keeps warm colours from going grey.
    wash: f32, // = 0.35 range(0, 1)
    /// Steps from shadow to full light.
    bands: u32, // = 2 range(1, 8)
    /// The cosine to the light at which the steps end.
    spread: f32, // = 0.25 range(0.01, 1)
    /// 0 gives bands and cast shadows a hard edge, 1 melts them together.
    softness: f32, // = 0.2 range(0, 1)
    /// How much the flat colours are graded: lit faces by the light's angle, shadows by how they
    /// face the sky.
    grade: f32, // = 0.2 range(0, 1)
    /// Tints the light in the bands between shadow and full light.
    half_tone: vec3f, // = "#ffe2d2"
    /// Brightness of a thin edge of light on the side towards each lamp.
    rim: f32, // = 0 range(0, 2)
    /// How far that edge reaches in.
    rim_width: f32, // = 0.3 range(0, 1)
    /// Brightness of the flat highlight on smooth surfaces.
    gloss: f32, // = 0.5 range(0, 4)
}

fn shade(surface: Surface, params: Params) -> vec3f {
    let normal = surface.normal;
    let view = view_direction(surface.position);
    let soft = clamp(params.softness, 0.02, 1.0);
    let edge = smoothstep(-0.2 * soft, 0.2 * soft, params.rim_width - abs(dot(normal, view)));
    let spot = max(0.25 * pow(surface.roughness, 3.0), 1e-4);

    var direct = vec3f(0.0);
    var sheen = vec3f(0.0);
    var covered = 0.0;
    for (var i = 0u; i < light_count(); i++) {
        let light = light_at(i, surface.position);
        let cosine = dot(normal, light.direction);
        let open = shadow(light, surface.position + normal * light.shadow_offset);
        let facing = saturate(cosine / max(params.spread, 1e-3));
        let unshadowed = smoothstep(-0.15 - 0.35 * soft, 0.15 + 0.35 * soft, open - 0.5);
        let band = staircase(facing, f32(max(params.bands, 1u)), soft) * unshadowed;
        let arriving = light.color / PI * band;
        covered += max(arriving.r, max(arriving.g, arriving.b));
        let tone = mix(params.half_tone, vec3f(1.0), band * band * band);
        direct += arriving * tone * mix(1.0, saturate(cosine), params.grade);

        let halfway = view + light.direction;
        let off_peak = 1.0 - dot(normal, halfway) / max(length(halfway), 1e-6);
        let in_spot = 1.0 - smoothstep(1.0 - soft, 1.0 + soft, off_peak / spot);
        let highlight = in_spot * saturate(1.0 - 1.25 * surface.roughness);
        let rim = light.color / PI * params.rim * edge * smoothstep(-0.35, 0.0, cosine);
        sheen += arriving * params.gloss * highlight + rim;
    }

    let washed = mix(surface.color, vec3f(luminance(surface.color)), params.wash);
    let graded = mix(1.0, 0.5 + 0.5 * normal.y, 2.0 * params.grade - params.grade * params.grade);
    let in_shadow = washed * params.shadow_color * graded;
    let fill = (ambient(normal) + environment_diffuse(normal)) * surface.occlusion;
    // Occlusion only deepens a shadow, which never turns black.
    let shaded = in_shadow * saturate(1.0 - covered) * mix(0.5, 1.0, surface.occlusion);
    let sheen_color = mix(surface.color, vec3f(1.0), 0.5 - 0.5 * surface.metallic);
    return surface.color * (direct + fill) + shaded + sheen * sheen_color + surface.emissive;
}
