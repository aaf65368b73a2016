//! Light drawn round a point of the world: flat rings, and rays that taper.

import package::lib::sdf::fill;

struct Params {
    /// Its middle.
    center: vec3f, // = [0, 0, 0] range(-100, 100)
    /// Of its outermost ring, in scene units. The rays reach twice as far.
    radius: f32, // = 1 range(0, 100)
    /// Of the light. Its alpha is its strength.
    color: vec4f, // = "#ffe2a0"
    /// How many rays there are.
    rays: f32, // = 14 range(0, 40)
    /// The share of `radius` that is left clear in its middle.
    hollow: f32, // = 0 range(0, 1)
    /// How strong the rings are beside the rays.
    rings: f32, // = 1 range(0, 1)
    /// Whatever is this much nearer than its middle hides it.
    clearance: f32, // = 0.5 range(0, 1000)
    /// Turns a second.
    speed: f32, // = 0.02 range(-1, 1) accumulate(1)
}

const RINGS = 3.0;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let seen = project(frame.camera, params.center);
    let view_height = 2.0 * frame.camera.half_size.y * max(seen.z, 1e-3);
    let radius = params.radius * frame.size.y / view_height;
    let offset = (pixel.uv - seen.xy) * frame.size;
    let away = length(offset);
    if seen.z <= 0.0 || away >= 2.0 * radius || pixel.depth < seen.z - params.clearance {
        return pixel;
    }
    let band = RINGS * away / radius;
    let ring = floor(band) - fill(fract(band) * radius / RINGS - 0.5, 1.0);
    let rings = saturate(1.0 - ring / RINGS);
    let lane = fract(atan2(offset.y, offset.x + 1e-6) / TAU + params.speed) * params.rays;
    let along = away / (radius * (1.2 + 0.8 * random(u32(lane), 3u)));
    let start = along - 0.15 - 0.5 * params.hollow;
    let pitch = TAU * away / max(params.rays, 1.0);
    let half_width = 0.3 * pitch * saturate(1.0 - along) * saturate(4.0 * start);
    let off = (fract(lane) - 0.5) * pitch;
    let ray = fill(off - half_width, 1.0) - fill(off + half_width, 1.0);
    let light = max(params.rings * rings * rings, ray) * fill(params.hollow * radius - away, 1.0);
    var out = pixel;
    out.color = mix(pixel.color, params.color.rgb, params.color.a * light);
    return out;
}
