//! Lays an image or a text over the picture, for titles and logos.

/// What to show. Its alpha lets the picture through.
var map: texture_2d<f32>; // = "clear" srgb

struct Params {
    /// Multiplies the image, and its alpha.
    tint: vec4f, // = "#ffffffff"
    /// Where its centre goes in the frame, from (0, 0) top left to (1, 1).
    position: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// Scales it about that point.
    size: f32, // = 1 range(0, 2)
    /// At size 1, "cover" fills the frame and "contain" shows all of the image. Neither distorts.
    fit: u32, // = "cover" one_of("cover", "contain")
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let texels = vec2f(textureDimensions(map));
    let ratio = frame.framed_size / texels;
    let fitted = select(max(ratio.x, ratio.y), min(ratio.x, ratio.y), params.fit == 1u);
    let pixels = max(params.size, 1e-6) * fitted * texels;
    let offset = (pixel.uv - params.position) * frame.size / pixels;
    let inside = saturate((0.5 - abs(offset)) * pixels + 0.5);
    // This may run in a draw that has discarded the pixels beside this one, and their derivatives.
    let across = vec2f(1.0 / pixels.x, 0.0);
    let down = vec2f(0.0, 1.0 / pixels.y);
    let paint = textureSampleGrad(map, linear_clamp, offset + 0.5, across, down) * params.tint;
    let cover = paint.a * inside.x * inside.y;
    var out = pixel;
    out.color = mix(pixel.color, paint.rgb, cover);
    out.alpha = mix(pixel.alpha, 1.0, cover);
    return out;
}
