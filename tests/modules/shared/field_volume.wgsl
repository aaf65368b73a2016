//! Green if a water field is disturbed; red by the share of its disturbance that is a change of
//! volume.

/// The field.
var map: texture_2d<f32>; // = "black" data

fn surface(surface: Surface) -> Surface {
    let size = textureDimensions(map);
    var volume = 0.0;
    var disturbance = 0.0;
    for (var i = 0u; i < size.x * size.y; i++) {
        let height = textureLoad(map, vec2u(i % size.x, i / size.x), 0).x;
        volume += height;
        disturbance += abs(height);
    }
    var out = surface;
    out.color = vec3f(abs(volume) / max(disturbance, 1e-6), f32(disturbance > 1e-3), 0.0);
    return out;
}
