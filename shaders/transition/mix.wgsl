//! A cross-fade, or a dissolve through a map.
//!
//! With a map, each pixel turns as progress passes its grey value, black first.

import package::lib::color::luminance;
import package::lib::front::{ahead_of_front, draw_edge, spread_from, turned};

/// The order in which pixels turn. It covers the picture undistorted.
var map: texture_2d<f32>; // = "grey" data

struct Params {
    /// The range of greys that are turning at once.
    softness: f32, // = 0.1 range(0, 1)
    /// White turns first.
    invert: bool, // = false
    /// The share of the order that comes from the distance to `center` instead of the map.
    spread: f32, // = 0 range(0, 1)
    /// The point on screen that it spreads from.
    center: vec2f, // = [0.5, 0.5] range(0, 1)
    /// Magnifies the map about `center`. Key it to fly through the map.
    zoom: f32, // = 1 range(0.25, 256)
    /// Colour of a glowing line where the scenes meet; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// The range of greys that the line covers.
    edge_width: f32, // = 0.01 range(0, 0.2)
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    if !map_is_set {
        return mix(from_color(uv), to_color(uv), progress);
    }
    let zoomed = params.center + (uv - params.center) / max(params.zoom, 1e-3);
    let grey = luminance(textureSample(map, linear_clamp, cover_uv(zoomed, textureDimensions(map))).rgb);
    let place = mix(saturate(select(grey, 1.0 - grey, params.invert)), spread_from(params.center, uv), params.spread);
    let ahead = ahead_of_front(place, progress, params.softness);
    let color = mix(from_color(uv), to_color(uv), turned(ahead, params.softness));
    return draw_edge(color, ahead, progress, params.edge, params.edge_width);
}
