//! Blends two finished pictures on one fullscreen triangle.

import package::engine::api::transition::{from_camera, to_camera};
import package::engine::moment::begin;
import package::engine::screen::{corner, dither};
import package::glue::{run_draft, run_transition};

struct Crossing {
    to_camera: Camera,
    draft_size: vec2f,
    progress: f32,
}

var<uniform> crossing: Crossing;

fn begin_crossing() {
    begin();
    from_camera = frame.camera;
    to_camera = crossing.to_camera;
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn draft_main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    begin_crossing();
    return vec4f(dither(run_draft(position.xy / crossing.draft_size, crossing.progress), position.xy), 1.0);
}

@fragment
fn fragment_main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    begin_crossing();
    return vec4f(dither(run_transition(position.xy / frame.size, crossing.progress), position.xy), 1.0);
}
