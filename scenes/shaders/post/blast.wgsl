//! An explosion as a comic prints it: stars within stars, rays, and clouds blown into a ring.

import package::lib::color::mix_evenly;
import package::lib::sdf::{fill, stroke};

struct Params {
    /// Its middle, in the world.
    center: vec3f, // = [0, 0, 0]
    /// Of the ring of clouds, in scene units; 0 draws nothing.
    radius: f32, // = 0 range(0, 50)
    /// The size of the stars, as a share of their fullest.
    heat: f32, // = 1 range(0, 1)
    /// Of the innermost star.
    core: vec3f, // = "#fff6e0"
    /// Of the second.
    inner: vec3f, // = "#ffd9a0"
    /// Of the third, and of the clouds' crests.
    outer: vec3f, // = "#ff7eb3"
    /// Of the rays behind them, and of the clouds.
    rays: vec3f, // = "#5b4bc4"
    /// Of the sky between the rays, and of the nearest clouds.
    dark: vec3f, // = "#150f45"
    /// Times that the rays shoot out each second.
    rush: f32, // = 1.2 range(0, 5) accumulate(1)
}

const CLOUD_ROWS = 3u;
/// The ring of clouds is this much wider than it is high.
const OVAL = 1.4;

/// About the distance to a star of uneven spikes. `polar` is a radius, and an angle in turns.
fn star(polar: vec2f, spikes: f32, least: f32, most: f32, rush: f32, salt: u32) -> f32 {
    let turn = spikes * (polar.y + 0.35 / spikes * sin(TAU * 5.0 * polar.y + f32(salt)));
    let luck = random(u32(turn + spikes) % u32(spikes), salt);
    let thrust = 1.0 + 0.3 * sin(TAU * (rush + 17.0 * luck));
    let long = (most - least) * (0.2 + 0.8 * luck * luck) * thrust;
    let peak = 1.0 - abs(2.0 * fract(turn) - 1.0);
    let slope = 4.0 * long * peak * spikes / (TAU * max(polar.x, 1e-3));
    return (polar.x - least - long * peak * peak) * inverseSqrt(1.0 + slope * slope);
}

/// The distances to a ring of billows (x), to their shaded part (y), in billows' widths.
fn billows(polar: vec2f, radius: f32, count: f32, salt: u32) -> vec2f {
    let p = count * vec2f(polar.y, log(max(polar.x, 1e-3) / radius) / TAU);
    var gaps = vec2f(1e3);
    for (var i = -1.0; i < 2.0; i += 1.0) {
        let cell = floor(p.x) + i;
        let luck = random(u32(cell + count) % u32(count), salt);
        let size = 0.5 + 0.45 * luck;
        let swell = 0.45 * sin(TAU * 7.0 * cell / count + f32(salt));
        let offset = p - vec2f(cell + 0.5, swell + 0.5 * fract(13.0 * luck));
        // Outside its middle a billow is a column.
        let body = length(min(offset, vec2f(1e3, 0.0)));
        let shade = length(min(offset - vec2f(0.08, 0.3), vec2f(1e3, 0.0)));
        gaps = min(gaps, vec2f(body, shade) - size);
    }
    return gaps;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let middle = project(frame.camera, params.center);
    if params.radius <= 0.0 || middle.z <= 0.0 {
        return pixel;
    }
    let scale = 2.0 * frame.camera.half_size * middle.z / params.radius;
    let seen = (pixel.uv - middle.xy) * scale;
    // It keeps level with the world when the camera rolls.
    let up = normalize(vec2f(frame.camera.right.y, frame.camera.up.y + 1e-5));
    let p = vec2f(dot(seen, up.yx), dot(seen, vec2f(-up.x, up.y)));
    let dot_size = scale.y / frame.size.y;
    let pen = 2.0 * dot_size * frame.framed_size.y / 1080.0;
    let polar = vec2f(length(p), 0.5 + atan2(p.y, p.x + 1e-7) / TAU);
    let oval = vec2f(length(p / vec2f(OVAL, 1.0)), polar.y);
    let hot = vec2f(mix(polar.x, oval.x, 0.6) / max(params.heat, 1e-3), polar.y);

    var color = mix_evenly(params.rays, params.dark, saturate(1.1 * hot.x - 0.5));
    if oval.x > 0.3 * params.heat && oval.x < 1.15 {
        let wide = fill(star(hot, 37.0, 0.66, 2.4, params.rush, 1u), dot_size);
        let ray = mix_evenly(params.outer, params.rays, saturate(0.7 * hot.x - 0.1));
        color = mix(color, ray, wide);
        let ripples = abs(fract(7.0 * hot.x - params.rush) - 0.5) / 7.0;
        color = mix(color, params.outer, 0.5 * stroke(ripples, pen, dot_size) * (1.0 - wide));
    }

    color = select(color, params.dark, oval.x > 1.85);
    for (var row = 0u; row < CLOUD_ROWS; row++) {
        let near = f32(row) / f32(CLOUD_ROWS - 1u);
        let radius = 0.9 * exp2(0.3 * f32(row));
        let count = 44.0 - 7.0 * f32(row);
        if oval.x > 0.8 * radius && oval.x < 1.4 * radius {
            let rolled = fract(oval.y + 0.006 * params.radius * (f32(row % 2u) - 0.5));
            let gaps = billows(vec2f(oval.x, rolled), radius, count, row + 5u);
            let step_size = dot_size * count / (TAU * oval.x);
            let body = mix_evenly(params.rays, params.dark, 0.35 + 0.65 * near);
            let lit = mix_evenly(params.outer, params.rays, near + 1.0 - max(params.heat, near));
            let crest = mix_evenly(params.inner, lit, 0.15 + 0.85 * near);
            var cloud = mix(lit, body, fill(gaps.y, step_size));
            cloud = mix(crest, cloud, fill(gaps.x + 0.05, step_size));
            color = mix(color, cloud, fill(gaps.x, step_size));
        }
    }

    if hot.x < 5.0 {
        // Only the tips of this star show, as spears that pierce the clouds.
        let spears = fill(star(hot, 43.0, -2.2, 5.0, params.rush, 9u), dot_size);
        color = mix(color, mix(params.outer, params.rays, saturate(0.5 * hot.x - 0.5)), spears);
    }
    if hot.x < 1.75 {
        let third = star(hot, 23.0, 0.56, 1.45, params.rush, 2u);
        color = mix(color, params.outer, fill(third, dot_size));
        color = mix(color, params.dark, 0.7 * stroke(third, pen, dot_size));
    }
    if hot.x < 1.2 {
        let second = star(hot, 19.0, 0.39, 1.0, params.rush, 3u);
        let first = star(hot, 13.0, 0.24, 0.62, params.rush, 4u);
        color = mix(color, params.inner, fill(second, dot_size));
        color = mix(color, params.core, fill(first, dot_size));
    }

    var out = pixel;
    out.color = mix(color, pixel.color, smoothstep(1.8, 7.0, oval.x));
    return out;
}
