fn effect(pixel: Pixel) -> Pixel {
    var out = pixel;
    out.uv = cover_uv(pixel.uv, frame.size);
    return out;
}
