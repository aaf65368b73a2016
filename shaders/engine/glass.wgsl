//! What passes through glass, after `KHR_materials_transmission`, `volume` and `dispersion`.
//!
//! The line of sight bends once, at the surface, and goes on for the `thickness`. What it meets is
//! taken from the picture so far, where that point lies on screen.

import package::engine::gbuffer::stored_depth;
import package::engine::inputs::{behind_color, solid_depth};
import package::engine::shadows::shadow_sampler;

/// In a frame of this many rows, the blur's level is even in the roughness.
const ROWS = 768.0;
const MOST_HALVINGS = 5;

/// A thin wall of index 1 bends nothing, and blurs nothing however rough it is.
fn blur_level(surface: Surface) -> f32 {
    let roughness = surface.roughness * saturate(2.0 * surface.ior - 2.0);
    // Any wider, it would be nearly the picture's mean, whatever stands behind the glass.
    let pixels = min(pow(ROWS, roughness), ROWS / 8.0) - 1.0;
    return log2(1.0 + pixels * frame.framed_size.y / ROWS);
}

/// Whether the picture shows, round a uv, something solid that is nearer than a surface and lies
/// before its plane.
fn stands_before(surface: Surface, uv: vec2f) -> bool {
    let camera = frame.camera;
    let start = unproject(camera, uv, 0.0);
    let approach = dot(unproject(camera, uv, 1.0) - start, surface.normal);
    let of_plane = dot(surface.position - start, surface.normal) / min(approach, -1e-6);
    let own = dot(surface.position - camera.position, camera.forward);
    let limit = stored_depth(max(min(own, of_plane), camera.near), camera);
    return textureSampleCompareLevel(solid_depth, shadow_sampler, uv, limit) < 0.99;
}

/// What such a thing hides is not in the picture, so there the line of sight bends only as far as
/// its edge, which halving finds.
fn clear_of_things(surface: Surface, exit: vec2f) -> vec2f {
    var clear = surface.screen;
    var hidden = exit;
    var tried = exit;
    for (var halvings = 0; ; halvings++) {
        let is_hidden = stands_before(surface, tried);
        hidden = select(hidden, tried, is_hidden);
        clear = select(tried, clear, is_hidden);
        if all(clear == exit) || halvings == MOST_HALVINGS {
            break;
        }
        tried = 0.5 * (clear + hidden);
    }
    return clear;
}

fn seen_through(surface: Surface, ior: f32) -> vec4f {
    let view = view_direction(surface.position);
    let inside = refract(-view, surface.normal, 1.0 / max(ior, 1.0));
    let exit = project(frame.camera, surface.position + inside * surface.thickness).xy;
    let uv = clear_of_things(surface, exit);
    var level = 0.0;
    @if(frosted) level = blur_level(surface);
    return textureSampleLevel(behind_color, linear_clamp, uv, level);
}

/// The picture behind a surface, with its alpha.
fn behind_glass(surface: Surface) -> vec4f {
    var seen = seen_through(surface, surface.ior);
    @if(dispersion) {
        let spread = (surface.ior - 1.0) * 0.025 * surface.dispersion;
        seen.r = seen_through(surface, surface.ior - spread).r;
        seen.b = seen_through(surface, surface.ior + spread).b;
    }
    return seen;
}

/// The share of each colour that is left on the far side, by Beer's law.
fn glass_tint(surface: Surface) -> vec3f {
    let absorbs = surface.attenuation_distance > 0.0;
    let lengths = select(0.0, surface.thickness / surface.attenuation_distance, absorbs);
    return surface.color * pow(max(surface.attenuation_color, vec3f(1e-6)), vec3f(lengths));
}

/// The share of light that enters, on a line at this cosine to the normal.
fn entering_share(surface: Surface, cosine: f32) -> f32 {
    let root = (surface.ior - 1.0) / (surface.ior + 1.0);
    let away = 1.0 - saturate(cosine);
    let reflected = mix(root * root, 1.0, away * away * away * away * away);
    return surface.transmission * (1.0 - surface.metallic) * (1.0 - reflected);
}

/// What glass takes from a light. Where it is met at a slant it bends the light aside, which gives
/// even clear glass a shadow with a dark rim.
fn taken_from_light(surface: Surface, to_light: vec3f) -> vec3f {
    let cosine = abs(dot(surface.normal, to_light));
    let slant = 1.0 - cosine * cosine;
    let bends = saturate(2.0 * surface.ior - 2.0) * f32(surface.thickness > 0.0);
    let unbent = 1.0 - 0.8 * bends * slant * slant;
    return 1.0 - glass_tint(surface) * entering_share(surface, cosine) * unbent;
}
