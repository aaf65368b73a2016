fn effect(pixel: Pixel) -> Pixel {
    var out = pixel;
    out.color = max(pixel.color, 0.0);
    return out;
}
