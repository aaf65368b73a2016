fn effect(pixel: Pixel) -> Pixel {
    var out = pixel;
    out.color.xy *= 2.0;
    return out;
}
