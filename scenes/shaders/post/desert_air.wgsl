//! Dust that pales what is far, and leaves the sky as it is.

struct Params {
    /// Of the dust.
    dust: vec3f, // = "#f4b0b8"
    /// Its density, per scene unit.
    density: f32, // = 0.0006 range(0, 0.01)
    /// The air is clear up to this distance.
    start: f32, // = 300 range(0, 1000)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let away = max(distance(pixel.position, frame.camera.position) - params.start, 0.0);
    var out = pixel;
    out.color = mix(pixel.color, params.dust, (1.0 - exp(-params.density * away)) * f32(!pixel.sky));
    return out;
}
