//! An explosion as an engraver cuts it: a ball of fine rays, and comets that rush out.

struct Params {
    /// Its middle, in the world.
    center: vec3f, // = [0, 0, 0]
    /// Of the ball, in scene units; 0 draws nothing.
    radius: f32, // = 0 range(0, 50)
    /// Of its middle.
    core: vec3f, // = "#fff6e0"
    /// Of the shortest rays.
    inner: vec3f, // = "#ffd9a0"
    /// Of the longer ones.
    outer: vec3f, // = "#ff7eb3"
    /// Of the longest.
    rays: vec3f, // = "#5b4bc4"
    /// Of the sky between them.
    dark: vec3f, // = "#0e1030"
    /// Comets that pass along a ray each second.
    rush: f32, // = 1.3 range(0, 5) accumulate(1)
}

/// Which of `count` rays an angle is in, as a random number (x), and how far from its spine (y).
fn ray_at(turns: f32, count: f32) -> vec2f {
    let lane = turns * count;
    return vec2f(random(u32(lane), u32(count)), abs(2.0 * fract(lane) - 1.0));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    if params.radius <= 0.0 {
        return pixel;
    }
    let middle = project(frame.camera, params.center);
    let scale = 2.0 * frame.camera.half_size * max(middle.z, 0.1) / params.radius;
    let p = (pixel.uv - middle.xy) * scale;
    let radius = max(length(p), 1e-4);
    let turns = 0.5 + atan2(p.y, p.x + 1e-7) / TAU;
    // Pixels in one turn, at this radius.
    let girth = TAU * radius * frame.size.y / scale.y;

    // Fine rays fray the edges of broad ones.
    let broad = ray_at(turns, 23.0);
    let fine = ray_at(turns, 190.0);
    let throb = abs(2.0 * fract(params.rush + 7.0 * broad.x) - 1.0);
    let tongue = (0.25 + broad.x * throb) * (1.0 - broad.y) * (1.0 - broad.y);
    let fray = (0.2 + fine.x * fine.x) * (1.0 - fine.y) * saturate(girth / 700.0);
    let cooled = radius / (0.55 + 0.7 * tongue + 0.6 * fray);
    let edges = vec4f(0.17, 0.34, 0.64, 1.05);
    let within = saturate(0.5 + (edges / cooled - 1.0) * girth / 190.0);
    var color = mix(params.dark, 0.25 * params.rays, saturate(1.8 - cooled));
    color = mix(color, params.rays, within.w);
    color = mix(color, params.outer, within.z);
    color = mix(color, params.inner, within.y);
    color = mix(color, params.core, within.x);

    let lane = ray_at(turns, 97.0);
    let along = saturate(2.6 * fract(0.7 * log(radius) - params.rush + 31.0 * lane.x) - 1.6);
    let width = (0.1 + 0.5 * lane.x * lane.x) * along * sqrt(saturate(14.0 - 14.0 * along));
    let comet = saturate((width - lane.y) * girth / 194.0 + 0.5) * saturate(20.0 * width);
    let over_dark = select(params.outer, params.inner, lane.x < 0.5);
    color = mix(color, mix(over_dark, params.core, within.z), comet);
    color = mix(color, pixel.color, smoothstep(1.3, 2.8, radius));

    var out = pixel;
    out.color = color;
    return out;
}
