//! For material, lighting and post modules: lights, shadows and the environment.

import package::engine::glass::{behind_glass, glass_tint};
import package::engine::inputs::occlusion;
import package::engine::lights::{
    lights, panorama_uv, environment_map, environment_diffuse_map, panorama_map, panorama_sampler,
};
import package::engine::shadows::{offset_scale, receiver_normal, shadow_lookup, tint_lookup};
import package::glue::LIGHT_COUNT;

/// A sun, point or spot light as it arrives at one point. `light_at` gives it.
struct Light {
    /// Towards the light: a unit vector in world space.
    direction: vec3f,
    /// The linear light on a face turned to it, before `shadow`: π shows a white matte face as
    /// white.
    color: vec3f,
    /// The index of its shadow map, or -1 if it casts no shadows.
    shadow_map: i32,
    /// Scene units by which to lift a point along its normal before `shadow`, so that it does not
    /// shadow itself.
    shadow_offset: f32,
}

/// How many sun, point and spot lights the scene has. Suns come first.
fn light_count() -> u32 {
    return LIGHT_COUNT;
}

/// Light number `index`, from 0, as it arrives at a `position` in world space, through any glass in
/// its way. Past the last light it is black.
fn light_at(index: u32, position: vec3f) -> Light {
    let lamp = lights.lamps[index];
    var light = Light(-lamp.direction, lamp.color, lamp.shadow_map, lamp.shadow_offset);
    // With a branch on the kind of light, a software rasteriser takes twice as long.
    @if(local_lights) {
        // Falloff and cone as recommended by glTF's KHR_lights_punctual.
        let is_local = lamp.range > 0.0;
        let offset = lamp.position - position;
        let squared = max(dot(offset, offset), 1e-4);
        let reach = squared / max(lamp.range * lamp.range, 1e-12);
        light.direction = select(light.direction, offset * inverseSqrt(squared), is_local);
        let cone = saturate(dot(-light.direction, lamp.direction) * lamp.cone.x + lamp.cone.y);
        light.color *= select(1.0, saturate(1.0 - reach * reach) * cone * cone / squared, is_local);
        @if(lamp_shadows) light.shadow_offset *= select(1.0, sqrt(squared), is_local);
    }
    @if(cascades) if light.shadow_map >= 0 {
        light.shadow_offset *= offset_scale(light.shadow_map, position);
    }
    light.color *= shadow_tint(light, position);
    return light;
}

/// The share of a `light`'s red, green and blue, each 0 to 1, that glass lets through to a
/// `position` in world space. `light_at` has it in the light's colour already.
fn shadow_tint(light: Light, position: vec3f) -> vec3f {
    var share = vec3f(1.0);
    @if(tinted_shadows && !glass) if light.shadow_map >= 0 {
        // Never quite 0, so that a module can divide by it.
        share = max(tint_lookup(light.shadow_map, position), vec3f(1e-4));
    }
    return share;
}

/// The tangent of half the angle that a `light` fills, seen from a `position` in world space. It is
/// 0 unless the light has shadows and a `size`.
fn light_spread(light: Light, position: vec3f) -> f32 {
    var spread = 0.0;
    @if(soft_shadows) if light.shadow_map >= 0 {
        let map = &lights.shadow_maps[light.shadow_map];
        let away = max(distance(lights.lamps[light.shadow_map].position, position), 1e-4);
        spread = (*map).light_radius / mix(1.0, away, (*map).perspective);
    }
    return spread;
}

/// The share of a `light` that reaches a `position` in world space: 0 in full shadow, 1 in none.
fn shadow(light: Light, position: vec3f) -> f32 {
    var share = 1.0;
    @if(shadows) if light.shadow_map >= 0 {
        var is_reached = true;
        @if(lamp_shadows) {
            let faces_it = dot(receiver_normal, light.direction) >= 0.0;
            is_reached = faces_it && any(light.color != vec3f(0.0));
        }
        share = shadow_lookup(light.shadow_map, position, is_reached);
    }
    return share;
}

/// The share of ambient light, 0 to 1, that the scene's `ambient_occlusion` leaves at a `position`
/// in world space; 1 if nothing solid is there. `shade` gets it in `Surface.occlusion` already.
fn ambient_occlusion(position: vec3f) -> f32 {
    var sum = vec2f(1e-3);
    @if(occluded) {
        // Of the four nearest texels, only those count that lie at the point's own depth.
        let seen = project(frame.camera, position);
        let size = vec2i(textureDimensions(occlusion));
        let at = seen.xy * vec2f(size) - 0.5;
        for (var i = 0; i < 4; i++) {
            let corner = vec2i(floor(at)) + vec2i(i & 1, i >> 1u);
            let texel = textureLoad(occlusion, clamp(corner, vec2i(0), size - 1), 0);
            let nearness = 1.05 - abs(vec2f(corner) - at);
            let likeness = saturate(1.0 - 25.0 * abs(texel.g - seen.z) / seen.z);
            sum += vec2f(texel.r, 1.0) * nearness.x * nearness.y * likeness;
        }
    }
    return sum.x / sum.y;
}

/// For a lighting: the linear light from behind a glass `surface`, bent, blurred, absorbed and
/// tinted, but not yet weighted by `transmission` or reflection. Black for any other surface.
fn transmitted(surface: Surface) -> vec3f {
    @if(glass) return behind_glass(surface).rgb * glass_tint(surface);
    @if(!glass) return vec3f(0.0);
}

/// The linear light that a white matte face shows under the ambient lights. `normal` is a unit
/// vector in world space.
fn ambient(normal: vec3f) -> vec3f {
    @if(hemisphere) return mix(lights.ambient_below, lights.ambient_above, 0.5 + 0.5 * normal.y);
    @if(ambient && !hemisphere) return lights.ambient_above;
    @if(!ambient) return vec3f(0.0);
}

/// The environment's linear light from a `direction`, a unit vector in world space, blurred for a
/// `roughness` of 0 to 1. Black if the scene has none.
fn environment(direction: vec3f, roughness: f32) -> vec3f {
    var radiance = vec3f(0.0);
    @if(environment) {
        let level = roughness * lights.environment_levels;
        let uv = panorama_uv(direction);
        let texel = textureSampleLevel(environment_map, panorama_sampler, uv, level);
        radiance = texel.rgb * lights.environment_intensity;
    }
    return radiance;
}

/// The linear light that a white matte face shows under the environment. `normal` is a unit vector
/// in world space. Black if the scene has none.
fn environment_diffuse(normal: vec3f) -> vec3f {
    var radiance = vec3f(0.0);
    @if(environment) {
        let uv = panorama_uv(normal);
        let texel = textureSampleLevel(environment_diffuse_map, panorama_sampler, uv, 0.0);
        radiance = texel.rgb * lights.environment_intensity;
    }
    return radiance;
}

/// The environment's linear light at full sharpness, for backgrounds, from a `direction` that is a
/// unit vector in world space. It follows `exposure` but not `intensity`.
fn panorama(direction: vec3f) -> vec3f {
    var radiance = vec3f(0.0);
    @if(environment) {
        let texel = textureSampleLevel(panorama_map, panorama_sampler, panorama_uv(direction), 0.0);
        radiance = texel.rgb * lights.environment_exposure;
    }
    return radiance;
}
