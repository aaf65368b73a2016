//! Blurs a panorama for each roughness, and for matte surfaces.
//!
//! The specular levels use Karis's split sum ("Real Shading in Unreal Engine 4", 2013), each sample
//! read from the level that matches its solid angle (Křivánek and Colbert, 2008), so a sun leaves
//! no speckles.

import package::engine::lights::{direction_uv, panorama_map, panorama_sampler};
import package::engine::mesh::tangent_basis;
import package::engine::screen::corner;

struct Level {
    unread: vec4u,
    size: vec2f,
    roughness: f32,
    samples: u32,
}

var<uniform> level: Level;

fn direction_at(uv: vec2f) -> vec3f {
    let turn = (uv.x - 0.5) * TAU;
    return vec3f(sin(turn) * sin(uv.y * PI), cos(uv.y * PI), -cos(turn) * sin(uv.y * PI));
}

/// The panorama's level at which it is this many texels wide.
fn level_of_width(width: f32) -> f32 {
    return max(log2(f32(textureDimensions(panorama_map).x) / width), 0.0);
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn specular(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let normal = direction_at(position.xy / level.size);
    let basis = tangent_basis(normal);
    let alpha2 = max(pow(level.roughness, 4.0), 1e-10);
    let count = f32(level.samples);
    var sum = vec4f(0.0);
    for (var i = 0.0; i < count; i += 1.0) {
        let share = (i + 0.5) / count;
        let cosine2 = (1.0 - share) / (1.0 + (alpha2 - 1.0) * share);
        let around = vec2f(cos(2.39996323 * i), sin(2.39996323 * i));
        let half = basis * (around * sqrt(max(1.0 - cosine2, 0.0))) + normal * sqrt(cosine2);
        let light = reflect(-normal, half);
        let lobe = alpha2 / (1.0 + (alpha2 - 1.0) * share);
        let solid_angle = 4.0 * PI * lobe * lobe / (alpha2 * count);
        let width = min(0.6 * TAU / sqrt(solid_angle), level.size.x);
        let uv = direction_uv(light);
        let texel = textureSampleLevel(panorama_map, panorama_sampler, uv, level_of_width(width));
        sum += vec4f(texel.rgb, 1.0) * max(dot(normal, light), 0.0);
    }
    return vec4f(sum.rgb / sum.a, 1.0);
}

/// The cosine-weighted mean of the whole panorama, summed on a grid of 64 × 32.
@fragment
fn diffuse(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let normal = direction_at(position.xy / level.size);
    var sum = vec4f(0.0);
    for (var i = 0u; i < 2048u; i++) {
        let uv = (vec2f(vec2u(i & 63u, i >> 6u)) + 0.5) / vec2f(64.0, 32.0);
        let weight = max(dot(normal, direction_at(uv)), 0.0) * sin(uv.y * PI);
        let texel = textureSampleLevel(panorama_map, panorama_sampler, uv, level_of_width(64.0));
        sum += vec4f(texel.rgb, 1.0) * weight;
    }
    return vec4f(sum.rgb / sum.a, 1.0);
}
