//! A drop of water, in which a picture stands upside down as it does in a ball lens.

import package::lib::sdf::fill;

/// What the drop shows. It is square.
var map: texture_2d<f32>; // = "grey" srgb

struct Params {
    /// How much more of the picture crowds towards the rim.
    bulge: f32, // = 0.3 range(0, 1)
    /// Of the rim, where light is turned back.
    rim: vec3f, // = "#16397c"
    /// Of the highlights.
    shine: vec3f, // = "#f8fbff"
    /// Of the neck.
    neck: vec3f, // = "#a8dce8"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let view = view_direction(surface.position);
    let right = normalize(cross(vec3f(0.0, 1.0, 0.0), view));
    let p = vec2f(dot(surface.normal, right), dot(surface.normal, cross(view, right)));
    let reach = length(p);
    let pixel = max(length(fwidth(p)), 1e-5);
    // The picture is laid over the outline, so that it runs on up the neck.
    let disc = vec2f(dot(surface.local, right), dot(surface.local, cross(view, right)));
    let bent = disc * mix(1.0, dot(disc, disc), params.bulge);
    var color = textureSample(map, linear_clamp, 0.5 + bent * vec2f(-0.5, 0.5)).rgb;

    color = mix(color, params.neck, smoothstep(0.75, 1.2, surface.local.y));
    color = mix(color, params.rim, 0.3 * smoothstep(0.8, 0.97, reach));
    color = mix(color, params.rim, fill(0.975 - length(p + vec2f(0.0, 0.02)), pixel));
    // A window of sky at the upper left, and the light that it focuses at the lower right.
    let bearing = atan2(p.y, p.x + 1e-6);
    let window = length(vec2f(max(abs(bearing - 2.5) - 0.22, 0.0), reach - 0.78)) - 0.055;
    let spark = distance(p, vec2f(-0.78, 0.04)) - 0.036;
    let caustic = abs(reach - 0.9) - 0.03 * cos(min(2.0 * abs(bearing + 0.9), PI));
    color = mix(color, params.shine, fill(min(min(window, spark), caustic), pixel));

    var out = surface;
    out.color = color;
    out.unlit = true;
    out.outline = vec4f(params.rim, 1.0);
    return out;
}
