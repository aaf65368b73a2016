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
    /// How far it has spread.
    reach: f32, // = 0 range(0, 500)
    /// Of the ring.
    light: vec3f, // = "#8ff5e0"
}

/// Steps from the lowest tone to the highest.
const STEPS = 7.0;
/// Half the ring's width, as a share of its distance from the eye.
const RING = 0.002;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let away = distance(pixel.position, frame.camera.position);
    // The steps slant a little across the stone.
    let level = pixel.position.y + 0.25 * clamp(pixel.position.x, -50.0, 50.0);
    let high = floor(STEPS * saturate((level - params.heights.x) / (params.heights.y - params.heights.x))) / STEPS;
    var color = mix(pixel.color, params.dust, 1.0 - exp(-params.density * max(away - params.start, 0.0)));
    color = mix(color, params.sky, params.pallor * high * sqrt(high));

    let beyond = (distance(pixel.position, params.source) - params.reach) / (RING * away);
    color *= 1.0 + 0.15 * saturate(-beyond);
    color = mix(color, params.light, saturate(3.0 - 2.0 * abs(beyond)) * saturate(params.reach - 1.0));
    var out = pixel;
    out.color = select(color, pixel.color, pixel.sky);
    return out;
}
