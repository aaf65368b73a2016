//! Water between the eye and the scene: far things dissolve into it, and flat shafts of sunlight
//! hang in it, all running to one point overhead. A ring of light can spread through it.

import package::lib::color::mix_evenly;
import package::lib::depths::water_color;
import package::lib::heavens::sky_ray;

struct Params {
    /// The water under foot, straight ahead and overhead.
    below: vec3f, // = "#04242e"
    level: vec3f, // = "#2fa59b"
    above: vec3f, // = "#0f6b70"
    /// The water is clear up to the first distance, and hides 63% of what lies at the second.
    reach: vec2f, // = [10, 50] range(0, 200)
    /// Of the shafts. Its alpha is their strength.
    shafts: vec4f, // = "#7fe0c840"
    /// How far their meeting point lies from the zenith, along X and Z.
    lean: vec2f, // = [0, 0] range(-1, 1)
    /// Times a second that they sway to and fro.
    sway: f32, // = 0.05 range(0, 1) accumulate(1)
    /// A point on the axis of one broad, upright beam.
    beam_at: vec3f, // = [0, 0, 0] range(-50, 50)
    /// Of the beam. Its alpha is its strength.
    beam: vec4f, // = "#7fe0c800"
    /// Where the ring starts.
    source: vec3f, // = [0, 0, 0] range(-50, 50)
    /// How far it has gone. It is drawn on whatever lies that far from `source`.
    ring: f32, // = 0 range(0, 100)
    /// Of the ring.
    ring_color: vec3f, // = "#8ff5e0"
}

/// Half the ring's width, for each unit of distance from the eye.
const RING_WIDTH = 0.005;

/// How much light a fan of `count` shafts, hanging `away` from the eye, adds to a line of sight.
fn fan(bearing: f32, height: f32, size: f32, span: f32, count: f32, away: f32, sway: f32) -> f32 {
    let around = count * fract(bearing + 0.1 / count * sin(TAU * (sway + 3.0 * bearing)));
    let id = u32(around + 100.0 * count);
    let half_width = 0.04 + 0.3 * random(id, 0u) + 0.04 * sin(TAU * (2.0 * sway + random(id, 1u)));
    let inside = saturate((half_width - abs(fract(around) - 0.5)) / (count * size) + 0.5);
    let end = 0.5 * random(id, 2u) - 0.75;
    return inside * smoothstep(end, end + 0.8, height) * (1.0 - 0.5 * smoothstep(0.4, 0.7, height))
        * smoothstep(away, 2.5 * away, span);
}

/// The beam's radius at `beam_at`, how much it widens for each unit below, and its least radius.
const BEAM = vec3f(2.6, 0.17, 1.1);

/// How much of the beam a line of sight crosses, in three flat steps.
fn in_beam(ray: vec4f, span: f32, axis: vec3f) -> f32 {
    let to_axis = axis - frame.camera.position;
    let away = max(dot(to_axis.xz, ray.xz) / max(dot(ray.xz, ray.xz), 1e-4), 1e-3);
    let nearest = away * ray.xyz - to_axis;
    let inside = max(BEAM.x - BEAM.y * nearest.y, BEAM.z) * vec3f(0.55, 1.0, 1.5) - length(nearest.xz);
    let steps = dot(saturate(inside / (away * ray.w)), vec3f(0.35, 0.4, 0.25));
    return steps * smoothstep(away, 1.5 * away, span) * smoothstep(-14.0, 2.0, nearest.y);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let span = select(distance(pixel.position, frame.camera.position), 1e3, pixel.sky);
    let depth = max(span - params.reach.x, 0.0) / max(params.reach.y - params.reach.x, 1e-3);
    let water = water_color(ray.xyz, params.below, params.level, params.above);
    let hidden = select(1.0 - exp(-depth), 0.0, pixel.sky);

    let across = ray.xz - params.lean * ray.y;
    let bearing = atan2(across.x, across.y + 1e-9) / TAU;
    let size = ray.w / (TAU * max(length(across), 0.01));
    let near = fan(bearing, ray.y, size, span, 17.0, 14.0, params.sway);
    let far = fan(bearing, ray.y, size, span, 43.0, 28.0, -params.sway);
    let light = params.shafts.a * (near + 0.7 * far);

    let off_ring = abs(distance(pixel.position, params.source) - params.ring) / span;
    let ring = saturate((RING_WIDTH - off_ring) / ray.w) * f32(params.ring > 0.0 && !pixel.sky);

    var out = pixel;
    out.color = mix_evenly(pixel.color, water, hidden);
    out.color = mix_evenly(out.color, max(out.color, params.shafts.rgb), saturate(light));
    out.color = mix_evenly(out.color, params.beam.rgb, params.beam.a * in_beam(ray, span, params.beam_at));
    out.color = mix(out.color, params.ring_color, ring);
    return out;
}
