//! No light at all: every surface shows its colour plus its emission.

fn shade(surface: Surface) -> vec3f {
    return surface.color + surface.emissive;
}
