//! A cross-fade, or a dissolve through a map.
//!
//! With a map, each pixel turns as progress passes its grey value, black first.

import package::lib::color::luminance;
import package::lib::front::{ahead_of_front, draw_edge, spread_from, turned, under_way};

/// The order in which pixels turn. It is never distorted.
var map: texture_2d<f32>; // = "grey" data

struct Params {
    /// The range of greys that are turning at once.
    softness: f32, // = 0.1 range(0, 1)
    /// White turns first.
    invert: bool, // = false
    /// The share of the order that comes from the distance to `center` instead of the map.
    spread: f32, // = 0 range(0, 1)
    /// The point on screen that it spreads from.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// Magnifies the map about `center`. Key it to fly through the map.
    zoom: f32, // = 1 range(0.25, 256)
    /// Moves the map across the frame, after `zoom`.
    pan: vec2f, // = [0, 0] range(-1, 1)
    /// What the map covers: the frame, for a word or a logo, or the whole picture, for a pattern.
    covers: u32, // = "frame" one_of("frame", "picture")
    /// Colour of a glowing line where the scenes meet; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// The range of greys that the line covers.
    edge_width: f32, // = 0.01 range(0, 0.2)
    /// Colour of a thin line of even width where the scenes meet; alpha 0 draws none.
    ink: vec4f, // = "#ffffff00"
    /// Colour of a light that lingers on what has just turned; alpha 0 draws none.
    afterglow: vec4f, // = "#ffffff00"
    /// Blurs the map over this share of its height, which rounds the front and drops small islands.
    blur: f32, // = 0 range(0, 0.1)
}

fn grey_at(uv: vec2f, blur: f32) -> f32 {
    if blur <= 0.0 {
        return luminance(textureSample(map, linear_clamp, uv).rgb);
    }
    // Eight taps on a golden spiral, from a level that fills the gaps between them.
    let size = vec2f(textureDimensions(map));
    let radius = blur * size.y;
    var sum = vec3f(0.0);
    for (var i = 0.5; i < 8.0; i += 1.0) {
        let offset = radius * sqrt(i / 8.0) * vec2f(cos(2.4 * i), sin(2.4 * i));
        let level = round(log2(0.5 * radius));
        sum += textureSampleLevel(map, linear_clamp, uv + offset / size, level).rgb;
    }
    return luminance(sum) / 8.0;
}

/// Where a screen uv falls in the map.
fn map_place(uv: vec2f, params: Params) -> vec2f {
    let pan = params.pan * frame.framed_size / frame.size;
    let zoomed = params.center + (uv - pan - params.center) / max(params.zoom, 1e-3);
    if params.covers == 1u {
        return cover_uv(zoomed, textureDimensions(map));
    }
    let fit = frame.framed_size / vec2f(textureDimensions(map));
    return 0.5 + (framed_uv(zoomed) - 0.5) * fit / max(fit.x, fit.y);
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    if !map_is_set {
        return mix(from_color(uv), to_color(uv), progress);
    }
    let grey = grey_at(map_place(uv, params), params.blur);
    let order = saturate(select(grey, 1.0 - grey, params.invert));
    let place = mix(order, spread_from(params.center, uv), params.spread);
    let ahead = ahead_of_front(place, progress, params.softness);
    let pixels = ahead / max(length(vec2f(dpdx(ahead), dpdy(ahead))), 1e-6);
    let on_line = saturate(0.5 + 0.0017 * frame.framed_size.y - abs(pixels));
    let line = params.ink.a * on_line * under_way(progress);
    let midway = smoothstep(0.0, 0.2, min(progress, 1.0 - progress));
    let glow = params.afterglow.a * exp(min(35.0 * ahead, 0.0)) * midway;
    let after = mix(to_color(uv), vec3f(1.0), params.afterglow.rgb * glow);
    let dissolved = mix(from_color(uv), after, turned(ahead, params.softness));
    let color = mix(dissolved, params.ink.rgb, line);
    return draw_edge(color, ahead, progress, params.edge, params.edge_width);
}
