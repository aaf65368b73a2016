fn effect(pixel: Pixel) -> Pixel {
    var out = pixel;
    out.uv = mod(pixel.uv, 0.5);
    return out;
}
