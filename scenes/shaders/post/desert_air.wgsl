//! Dust that pales what is far, and in flat steps what is high; and a thin ring of light, which
//! spreads over everything and leaves it brighter.

struct Params {
    /// Of the dust near the ground.
    dust: vec3f, // = "#f4b0b8"
    /// Its density, per scene unit.
    density: f32, // = 0.0006 range(0, 0.01)
    /// The air is clear up to this distance.
    start: f32, // = 300 range(0, 1000)
    /// The colour that high things pale into.
    sky: vec3f, // = "#c4c8e0"
    /// The heights between which they pale.
    heights: vec2f, // = [70, 330] range(0, 500)
    /// The most that they pale.
    pallor: f32, // = 0.7 range(0, 1)
    /// The point from which the ring spreads.
    source: vec3f, // = [0, 0, 0]
    /// The height of the ground there.
    ground: f32, // = 0 range(0, 50)
    /// How far it has spread.
    reach: f32, // = 0 range(0, 500)
    /// Of the ring.
    light: vec3f, // = "#8ff5e0"
}

/// Steps from the lowest tone to the highest.
const STEPS = 7.0;
/// How far from the origin high things pale.
const NEAR = 90.0;
/// Half the ring's width, as a share of its distance from the eye.
const RING = 0.003;
/// The reach at which it has faded.
const SPENT = 400.0;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let away = distance(pixel.position, frame.camera.position);
    // Only what stands round the origin pales, in steps that slant a little.
    let level = (pixel.position.y + 0.25 * pixel.position.x) * f32(length(pixel.position.xz) < NEAR);
    let high = floor(STEPS * saturate((level - params.heights.x) / (params.heights.y - params.heights.x))) / STEPS;
    var color = mix(pixel.color, params.dust, 1.0 - exp(-params.density * max(away - params.start, 0.0)));
    color = mix(color, params.sky, params.pallor * high * sqrt(high));

    // Above the ground the ring lies in the source's upright plane, so that it stays round.
    let ray = camera_ray(frame.camera, pixel.uv);
    let on_plane = ray.origin + ray.direction * (params.source.z - ray.origin.z) / min(ray.direction.z, -1e-3);
    let point = select(pixel.position, on_plane, on_plane.y > params.ground);
    let beyond = (distance(point, params.source) - params.reach) / (RING * distance(point, ray.origin));
    color = select(color * (1.0 + 0.15 * saturate(-beyond)), pixel.color, pixel.sky);

    let strength = saturate(params.reach - 1.0) * (1.0 - smoothstep(0.8 * SPENT, SPENT, params.reach));
    var out = pixel;
    out.color = mix(color, params.light, saturate(3.0 - 2.0 * abs(beyond)) * strength);
    return out;
}
