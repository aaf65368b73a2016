//! Paints a sphere of radius 1 as the Moon, with its seas, its craters and its phase.

import package::lib::bay::moon_radius;
import package::lib::noise::noise;

struct Params {
    /// Degrees that the sun has moved round to the left: 0 is full, 90 is half.
    phase: f32, // = 45 range(-180, 180)
    /// Brightens it.
    glow: f32, // = 0 range(0, 1)
    /// Of the highlands.
    light: vec3f, // = "#f7ecd4"
    /// Of the seas.
    sea: vec3f, // = "#c4b4bc"
    /// Of the night side.
    dark: vec3f, // = "#2b3a86"
}

// The larger seas of the near side, as x, y and radius.
const SEAS = array(
    vec3f(-0.25, 0.53, 0.26), vec3f(0.27, 0.45, 0.18), vec3f(0.48, 0.15, 0.19), vec3f(0.81, 0.3, 0.11),
    vec3f(0.74, -0.13, 0.13), vec3f(-0.68, 0.25, 0.28), vec3f(-0.42, -0.02, 0.2), vec3f(-0.27, -0.34, 0.16),
);

// How craters tilt the ground. Space is cut into cells, and each holds one.
fn craters(point: vec3f) -> vec3f {
    let cell = vec3u(floor(point) + 100.0);
    let id = cell.x + 256u * cell.y + 65536u * cell.z;
    let radius = 0.14 + 0.22 * random(id, 0u);
    let shift = (vec3f(random(id, 1u), random(id, 2u), random(id, 3u)) - 0.5) * (1.0 - 2.7 * radius);
    let outward = (fract(point) - 0.5 - shift) / radius;
    let far = length(outward);
    let wall = smoothstep(0.92, 1.02, far);
    return outward * mix(-far * far, 0.6 * (1.0 - smoothstep(1.0, 1.35, far)), wall);
}

// Flattens it to face the camera, so that a wide lens leaves it round.
fn vertex(vertex: Vertex) -> Vertex {
    let placed = vertex.world_from_object;
    let disc = vertex.position.xy * moon_radius(placed[3].xyz) / length(placed[0].xyz);
    var out = vertex;
    out.position = frame.camera.right * disc.x + frame.camera.up * disc.y;
    out.uv = vertex.position.xy;
    out.normal = -frame.camera.forward;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let disc = surface.uv; // from -1 to 1, as `vertex` set it
    let point = vec3f(disc, sqrt(saturate(1.0 - dot(disc, disc))));
    let rough = noise(4.0 * point) + 0.5 * noise(11.0 * point) + 0.25 * noise(29.0 * point);
    var shore = 1.0;
    for (var index = 0; index < 8; index++) {
        shore = min(shore, distance(point.xy, SEAS[index].xy) - SEAS[index].z + 0.09 * rough);
    }
    let land = 0.55 * smoothstep(-0.05, -0.04, shore) + 0.45 * smoothstep(0.015, 0.025, shore);
    let tilt = craters(4.3 * point) * land + craters(8.7 * point) + 0.7 * craters(17.0 * point);

    let sun = vec3f(-sin(radians(params.phase)), -0.15, cos(radians(params.phase)));
    let facing = dot(point + 0.24 * tilt, sun) + 0.03 * rough;
    let day = 0.35 * smoothstep(0.0, 0.02, facing) + 0.35 * smoothstep(0.12, 0.14, facing)
        + 0.3 * smoothstep(0.15, 0.7, facing);

    var out = surface;
    out.color = mix(params.dark * (0.85 + 0.25 * land), mix(params.sea, params.light, land), day);
    out.emissive = 0.25 * params.glow * out.color;
    out.unlit = true;
    return out;
}
