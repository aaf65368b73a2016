//! Blends two finished pictures on one fullscreen triangle.

import package::engine::api::transition::{from_camera, to_camera};
import package::engine::inputs::crossing;
import package::engine::moment::{Screen, begin_pixel, screen_corner};
import package::engine::screen::dither;
import package::glue::{run_draft, run_transition};

fn begin_crossing(in: Screen) -> vec2f {
    let uv = begin_pixel(in);
    from_camera = frame.camera;
    to_camera = crossing.to_camera;
    return uv;
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Screen {
    return screen_corner(index);
}

@fragment
fn draft_main(in: Screen) -> @location(0) vec4f {
    _ = begin_crossing(in);
    let color = run_draft(in.position.xy / crossing.draft_size, crossing.progress);
    return vec4f(dither(color, in.position.xy), 1.0);
}

@fragment
fn fragment_main(in: Screen) -> @location(0) vec4f {
    let uv = begin_crossing(in);
    return vec4f(dither(run_transition(uv, crossing.progress), in.position.xy), 1.0);
}
