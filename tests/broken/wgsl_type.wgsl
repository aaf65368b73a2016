fn effect(pixel: Pixel) -> Pixel {
    var out = pixel;
    out.color = vec2f(1.0);
    return out;
}
