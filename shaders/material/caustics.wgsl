//! Draws on a floor the light that a water field's ripples focus there.
//!
//! A ray that enters where the slope is s lands depth · s / 4 further on, since water's index is
//! 4/3. Brightness is the inverse of how that map stretches an area: 1 / |det(I + depth · H / 4)|,
//! with H the Hessian of the height. Under calm water it is 1, and nothing changes.

/// A field that runs `wave_equation`, as `{ field = "name" }`.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// The water's height in the world. Nothing above it is lit.
    level: f32, // = 0 range(-5, 5)
    /// Colour of the focused light.
    color: vec3f, // = "#fff2d9"
    /// Brightness of the focused light.
    intensity: f32, // = 0.5 range(0, 4)
    /// Light scattered evenly under the water, which lifts the floor out of shadow.
    fill: f32, // = 0 range(0, 1)
    /// Multiplies the depth, so that shallow or quiet water focuses too.
    focus: f32, // = 1 range(0, 8)
    /// Detail smaller than this is lost, in scene units.
    blur: f32, // = 0.02 range(0.005, 0.2)
}

fn slope_at(position: vec3f) -> vec2f {
    return textureSampleLevel(map, linear_clamp, map_uv(position), 0.0).zw;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let depth = max(params.level - surface.position.y, 0.0);
    let ray = refract(-light_at(0u, surface.position).direction, vec3f(0.0, 1.0, 0.0), 0.75);
    let entry = surface.position + ray * (depth / min(ray.y, -0.5));

    let apart = max(params.blur, 1e-4);
    let here = slope_at(entry);
    let lens = 0.25 * depth * params.focus / apart;
    let along_x = vec2f(1.0, 0.0) + lens * (slope_at(entry + vec3f(apart, 0.0, 0.0)) - here);
    let along_z = vec2f(0.0, 1.0) + lens * (slope_at(entry + vec3f(0.0, 0.0, apart)) - here);
    let area = along_x.x * along_z.y - along_x.y * along_z.x;
    // The sun has a size, so a focus is never a point: this peaks at about 4.
    let brightness = sqrt(1.07 / (area * area + 0.07));

    var out = surface;
    out.color *= mix(1.0, min(brightness, 1.0), min(params.intensity, 0.6));
    let focused = params.intensity * max(brightness - 1.0, 0.0);
    out.emissive += out.color * params.color * (focused + params.fill * saturate(8.0 * depth));
    return out;
}
