//! The next scene shows in a round gate, which swallows the view.
//!
//! The gate's opening is whatever the outgoing scene marks with a `mask` of 0. If the camera is not
//! about to fly through it, a drawn gate comes to meet the camera instead.

struct Params {
    /// The middle of the opening.
    center: vec3f, // = [0, 0, 0]
    /// Its radius.
    radius: f32, // = 1 range(0, 20)
    /// The share of the transition in which the opening clears.
    clearing: f32, // = 0.03 range(0, 1)
    /// Of the drawn gate's stones.
    stone: vec3f, // = "#fff3d0"
    /// Of its inlay.
    inlay: vec3f, // = "#d9482b"
    /// Of its lines.
    ink: vec3f, // = "#124650"
}

const STONES = 19.0;
/// Where the inlay, the ring and its outer course end, in radii of the opening.
const COURSES = vec3f(1.07, 1.32, 1.5);

/// The drawn gate, with its coverage. `at` and `pixel` are in radii of the opening.
fn drawn_gate(at: vec2f, pixel: f32, params: Params) -> vec4f {
    let away = length(at);
    let is_outer = away > COURSES.y;
    let around = STONES * atan2(at.x, 1e-9 - at.y) / TAU + select(0.5, 0.0, is_outer);
    let luck = random(u32(around + STONES), u32(is_outer));
    let is_missing = luck < 0.3;
    let rim = select(COURSES.y, COURSES.z - 0.07 * luck, is_outer && !is_missing);
    let joint = abs(around - round(around)) * TAU * away / STONES;
    let beds = abs(away - vec4f(1.0, COURSES.xy, rim));
    let gap = min(min(min(beds.x, beds.y), min(beds.z, beds.w)), joint);
    let boss = length(vec2f(joint - 0.5 * TAU * away / STONES, away - 1.195)) - 0.045;

    var color = mix(params.stone, params.ink, 0.16 * luck + 0.12 * f32(is_outer));
    color = mix(color, params.inlay, max(f32(away < COURSES.x), saturate(0.5 - boss / pixel)));
    color = mix(color, params.ink, saturate((0.006 - gap) / pixel + 0.8));
    return vec4f(color, saturate((min(away - 1.0, rim - away)) / pixel + 0.5));
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    // Lengths are in heights of the picture.
    let shape = frame.size / frame.size.y;
    let seen = project(from_camera, params.center);
    let from_middle = max(abs(seen.x - 0.5), abs(seen.y - 0.5));
    let is_upon_it = distance(from_camera.position, params.center) < 2.0 * params.radius;
    let in_view = max(saturate(10.0 * (0.5 - from_middle)), f32(is_upon_it));
    let near = in_view * saturate(4.0 - seen.z / (3.0 * params.radius)) * f32(seen.z > 0.0);
    let real = near * params.radius / (2.0 * from_camera.half_size.y * max(seen.z, 1e-3));
    let corner = 0.5 * length(shape);
    let drawn = 1.02 * corner * pow(progress, mix(1.7, 8.0, near));
    let radius = max(max(real, drawn), 1e-4);
    let arrived = smoothstep(0.3, 1.0, radius / corner);
    let center = mix(vec2f(0.5), clamp(seen.xy, vec2f(0.0), vec2f(1.0)), near * (1.0 - arrived));
    let at = (uv - center) * shape;
    let pixel = 1.0 / frame.size.y;

    // A real gate is a window on the next picture. In a drawn one, the picture grows with it.
    let zoom = mix(min(2.0 * radius / min(shape.x, 1.0), 1.0), 1.0, near);
    let beyond = to_color(0.5 + (uv - center) / zoom);
    let clear = saturate(1.0 - (params.clearing - progress) / max(params.clearing, 1e-4));
    let in_real = f32(from_pixel(uv).mask < 0.5) * clear * near;
    var color = mix(from_color(uv), beyond, in_real);

    let shown = saturate((drawn - real) / 0.01);
    color = mix(color, beyond, shown * saturate((radius - length(at)) / pixel + 0.5));
    let gate = drawn_gate(at / radius, pixel / radius, params);
    color = mix(color, gate.rgb, gate.a * shown);
    return mix(color, to_color(uv), smoothstep(0.97, 1.0, progress));
}
