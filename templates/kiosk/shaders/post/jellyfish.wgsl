//! Deep water with glassy jellyfish, raymarched through the scene's camera. Use it as a `background`.
//!
//! To draw another creature, change `shape` and `skin`.

import package::lib::noise::noise;

struct Params {
    /// Each as [x, y, z, size].
    jellies: array<vec4f, 8>, // = [[0, 0, 0, 1]]
    jellies_count: u32,
    /// Opens the bells, and brightens their rims.
    swell: f32, // = 0.5 range(0, 1)
    /// The water, looking down.
    deep: vec3f, // = "#050b26"
    /// The water, looking up.
    shallow: vec3f, // = "#0d4660"
    /// Of the bells.
    glass: vec3f, // = "#6fb8f0"
    /// Of the lights round their rims.
    rim: vec3f, // = "#8ff0c0"
    /// Of their hearts.
    heart: vec3f, // = "#ff8a70"
    /// Sways a second.
    sway: f32, // = 0.166 range(0, 1) accumulate(1)
}

// Bends space, so that a straight jellyfish sways. Its rim lies at y = 0.
fn bent(point: vec3f, params: Params) -> vec3f {
    let below = max(-point.y, 0.0);
    let wave = TAU * params.sway + 1.9 * point.y;
    let drift = 0.075 * below * vec2f(sin(wave + 1.5 * point.z), cos(wave + 1.5 * point.x));
    let flare = 0.16 * (params.swell - 0.5) * exp(-2.0 * abs(point.y));
    let girth = 1.0 + flare - 0.42 * smoothstep(-0.25, 1.5, -point.y);
    let level = (point.xz + drift) / girth;
    return vec3f(level.x, point.y, level.y);
}

// About how far a point is from the surface, and below 0 inside: a dome that runs on down as a tube.
fn shape(point: vec3f) -> f32 {
    return 0.55 * (length(vec3f(point.x, max(point.y, 0.0) / 0.8, point.z)) - 1.0);
}

// The light that the surface gives off. Its ribs run on below the rim as tentacles.
fn skin(point: vec3f, ray: vec3f, blur: f32, params: Params) -> vec3f {
    let normal = normalize(vec3f(point.x, max(point.y, 0.0) / 0.64, point.z));
    let grazing = 1.0 - abs(dot(normal, ray));
    let turn = (atan2(point.z, point.x + 1e-6) / TAU + 0.5) * 44.0;
    let luck = random(u32(turn), 0u);
    let curl = 0.3 * saturate(-point.y) * sin(4.0 * point.y + TAU * (luck + params.sway));
    let aside = (fract(turn) - 0.5 + curl) * length(point.xz) * TAU / 44.0;
    let width = 0.004 + blur / max(1.0 - grazing, 0.2);
    let thread = exp(-aside * aside / (width * width)) * 0.008 / width;

    let height = point.y - 0.025 * cos(TAU * turn / 4.0);
    let bell = smoothstep(-blur, blur, height);
    let glass = 0.025 + 0.7 * pow(max(grazing, 1e-4), 3.0) + 0.22 * exp(-9.0 * abs(height));
    let ribs = 0.7 * thread * (1.0 - smoothstep(0.55, 0.76, point.y));
    let tentacles = thread * saturate(1.0 + point.y / (1.2 + 2.6 * luck));
    let bead = exp(-length(vec2f(aside, height)) / 0.016) * (2.0 + 5.0 * params.swell);
    let heart = 0.55 * smoothstep(0.5, 0.8, point.y) * (0.5 + ribs);
    return params.glass * mix(tentacles, glass + ribs, bell) + params.rim * bead + params.heart * heart;
}

// The distances at which a ray enters and leaves the upright cylinder round a jellyfish. A miss gives 0.
fn bounds(origin: vec3f, ray: vec3f) -> vec2f {
    let slant = max(dot(ray.xz, ray.xz), 1e-4);
    let middle = -dot(origin.xz, ray.xz) / slant;
    let nearest = origin + middle * ray;
    let room = 1.4 - dot(nearest.xz, nearest.xz);
    let is_met = room > 0.0 && nearest.y < 1.5 && nearest.y > -4.5;
    return f32(is_met) * (middle + vec2f(-1.0, 1.0) * sqrt(max(room, 0.0) / slant));
}

// Steps along a ray, and gives the distances at which it passes into the skin and out again. A miss gives 0.
fn march(origin: vec3f, ray: vec3f, params: Params) -> vec2f {
    let span = bounds(origin, ray);
    var travelled = span.x;
    var before = shape(bent(origin + travelled * ray, params));
    var hits = vec2f(0.0);
    for (var count = 0; count < 32 && travelled < span.y && hits.x == 0.0; count++) {
        let stride = max(1.5 * abs(before), 0.12);
        let after = shape(bent(origin + (travelled + stride) * ray, params));
        if before * after < 0.0 {
            hits = vec2f(hits.y, travelled + stride * before / (before - after));
        }
        travelled += stride;
        before = after;
    }
    return hits;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let eye = frame.camera.position;
    let ray = normalize(unproject(frame.camera, pixel.uv, 1.0) - eye);
    let shafts = noise(vec3f(9.0 * ray.x / (1.4 - ray.y), 0.3 * sin(TAU * params.sway), 0.5));
    let up = smoothstep(-0.3, 0.9, ray.y);
    var color = mix(params.deep, params.shallow, up * up * (1.0 + 0.6 * shafts));

    // Marching is costly, so do it only for the first jellyfish that the ray comes near.
    var jelly = params.jellies[0];
    for (var index = 1u; index < params.jellies_count && bounds((eye - jelly.xyz) / jelly.w, ray).y <= 0.0; index++) {
        jelly = params.jellies[index];
    }
    let origin = (eye - jelly.xyz) / jelly.w;
    let hits = march(origin, ray, params);
    if hits.x > 0.0 {
        let blur = 0.45 * hits.x / frame.framed_size.y;
        let front = skin(bent(origin + hits.x * ray, params), ray, blur, params);
        let back = skin(bent(origin + hits.y * ray, params), ray, blur, params);
        color += (front + 0.4 * back) * exp(-0.13 * max(distance(eye, jelly.xyz) - 7.0, 0.0));
    }

    var out = pixel;
    out.color = select(pixel.color, color, pixel.sky);
    return out;
}
