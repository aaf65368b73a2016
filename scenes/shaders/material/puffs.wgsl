//! Heaps the instances of a sphere into a cloud that is seen from above, in two flat tones.

struct Params {
    /// Half its width and length.
    size: vec2f, // = [20, 40] range(0, 200)
    /// The radius of the puffs in its middle. Those at its edge are smaller.
    puff: f32, // = 10 range(0, 50)
    /// In the sun.
    lit: vec3f, // = "#fffbe8"
    /// Out of it.
    shade: vec3f, // = "#d0ecdc"
}

/// The golden angle, which spreads the puffs evenly.
const TURN = 2.39996;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let index = f32(vertex.instance);
    let luck = random(vertex.instance, 5u);
    let outwards = sqrt(index / f32(instance_count()));
    let angle = TURN * index;
    let lobes = 1.0 + 0.1 * sin(5.0 * angle);
    let at = params.size * outwards * lobes * vec2f(cos(angle), sin(angle));
    let radius = params.puff * (1.2 - 0.8 * outwards) * (0.6 + 0.7 * luck);

    var out = vertex;
    out.position = vec3f(at.x, 0.0, at.y) + vertex.position * radius * vec3f(1.0, 0.3, 1.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sun = light_at(0u, surface.position).direction;

    var out = surface;
    out.color = select(params.shade, params.lit, dot(surface.normal, sun) > 0.8);
    out.unlit = true;
    return out;
}
