//! Grey waves that roll under a bright sky, one behind another.

struct Params {
    /// Times a second that the whole picture repeats.
    speed: f32, // = 0.25 range(0, 1) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let uv = pixel.uv;
    let glare = (uv - vec2f(0.55, 0.55)) * vec2f(1.5, 2.6);
    var light = 0.16 + 0.8 * exp(-2.0 * dot(glare, glare));
    for (var row = 0.0; row < 6.0; row += 1.0) {
        let along = uv.x * (11.0 - 1.3 * row) + 2.4 * row;
        let roll = sin(along - TAU * params.speed) + 0.4 * sin(1.7 * along + row + TAU * params.speed);
        let below = uv.y - (0.56 + 0.035 * row + 0.007 * row * row + (0.006 + 0.005 * row) * roll);
        let crest = 0.3 + 0.7 * exp(-30.0 * max(below, 0.0));
        let water = (0.08 + 0.5 * exp(-2.0 * glare.x * glare.x)) * exp(-0.3 * row) * crest;
        light = mix(light, water, saturate(0.5 * below * frame.size.y + 0.5));
    }
    var out = pixel;
    out.color = vec3f(light);
    return out;
}
