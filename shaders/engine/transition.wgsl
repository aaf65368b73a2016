//! Blends two finished pictures on one fullscreen triangle.

import package::engine::api::transition::{from_camera, to_camera};
import package::engine::inputs::crossing;
import package::engine::matte::{backdrop, matted};
import package::engine::moment::{Screen, begin_pixel, screen_corner};
import package::engine::screen::finished_texel;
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
    let uv = in.position.xy / crossing.draft_size;
    var color = vec4f(run_draft(uv, crossing.progress), 1.0);
    @if(alpha) {
        backdrop = 1.0;
        color = matted(color.rgb, run_draft(uv, crossing.progress));
    }
    return finished_texel(color, in.position.xy);
}

@fragment
fn fragment_main(in: Screen) -> @location(0) vec4f {
    let uv = begin_crossing(in);
    var color = vec4f(run_transition(uv, crossing.progress), 1.0);
    @if(alpha) {
        backdrop = 1.0;
        color = matted(color.rgb, run_transition(uv, crossing.progress));
    }
    return finished_texel(color, in.position.xy);
}
