fn effect(pixel: Pixel) -> Pixel {
    var out = pixel;
    out.color = max(pixel.color, pixel.depth);
    return out;
}
