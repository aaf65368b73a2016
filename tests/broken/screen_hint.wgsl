struct Params {
    center: vec3f, // = [0, 0, 0] screen
}

fn effect(pixel: Pixel) -> Pixel {
    return pixel;
}
