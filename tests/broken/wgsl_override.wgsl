override level: f32;
fn effect(pixel: Pixel) -> Pixel {
    var out = pixel;
    out.color.x = level;
    return out;
}
