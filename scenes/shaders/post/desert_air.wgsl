//! Dust that pales what is far, and in flat steps what is high; and a wave of light, which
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
    /// The point from which the wave spreads.
    source: vec3f, // = [0, 0, 0]
    /// How far it has spread.
    reach: f32, // = 0 range(0, 500)
    /// Of the wave.
    light: vec3f, // = "#8ff5e0"
}

/// Steps from the lowest tone to the highest.
const STEPS = 7.0;
/// How far from the origin high things pale.
const NEAR = 90.0;
/// The wave's width, as a share of its reach.
const WAVE = 0.22;
/// The reach at which it has faded.
const SPENT = 400.0;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let away = distance(pixel.position, frame.camera.position);
    // Only what stands round the origin pales, in steps that slant a little.
    let level = (pixel.position.y + 0.25 * pixel.position.x) * f32(length(pixel.position.xz) < NEAR);
    let high = floor(STEPS * saturate((level - params.heights.x) / (params.heights.y - params.heights.x))) / STEPS;
    var color = mix(pixel.color, params.dust, 1.0 - exp(-params.density * max(away - params.start, 0.0)));
    color = mix(color, params.sky, params.pallor * high * sqrt(high));

    // The wave is brightest at its front, and dies away behind in three flat bands.
    let behind = (params.reach - distance(pixel.position, params.source)) / max(WAVE * params.reach, 1e-4);
    let passed = f32(behind > 0.0);
    let band = ceil(3.0 * saturate(1.0 - behind)) / 3.0;
    let strength = saturate(params.reach - 1.6) * (1.0 - smoothstep(0.5 * SPENT, SPENT, params.reach));
    var out = pixel;
    out.color = mix(color * (1.0 + 0.15 * passed), params.light, 0.6 * band * band * passed * strength);
    out.color = select(out.color, pixel.color, pixel.sky);
    return out;
}
