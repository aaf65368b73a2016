//! Fills in the global `frame`. Every entry point that runs a hook calls `begin` first.

import package::engine::screen::corner;

struct Moment {
    camera: Camera,
    size: vec2f,
    time: f32,
    step: f32,
    pointer: vec2f,
    previous_pointer: vec2f,
    ray_origin: vec3f,
    down: u32,
    ray_direction: vec3f,
    background: vec3f,
}

var<uniform> moment: Moment;

fn begin() {
    let pointer = Pointer(
        moment.pointer,
        moment.previous_pointer,
        moment.down != 0u,
        moment.ray_origin,
        moment.ray_direction,
    );
    frame = Frame(moment.time, moment.step, moment.size, moment.camera, pointer);
    @if(perspective) frame.camera.orthographic = 0.0;
}

/// What a fullscreen triangle hands its pixels. A software rasteriser reads a uniform anew for
/// every pixel but a flat varying almost for nothing, and a GPU reads either cheaply.
struct Screen {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) place: vec4f,
    @location(1) @interpolate(flat, either) forward: vec4f,
    @location(2) @interpolate(flat, either) right: vec4f,
    @location(3) @interpolate(flat, either) up: vec4f,
    @location(4) @interpolate(flat, either) sizes: vec4f,
    @location(5) @interpolate(flat, either) background: vec3f,
}

fn screen_corner(index: u32) -> Screen {
    let camera = moment.camera;
    let axes = array(
        vec4f(camera.position, camera.focus),
        vec4f(camera.forward, camera.far),
        vec4f(camera.right, camera.near),
        vec4f(camera.up, moment.time),
    );
    let sizes = vec4f(camera.half_size, moment.size);
    return Screen(corner(index), axes[0], axes[1], axes[2], axes[3], sizes, moment.background);
}

/// `begin`, for a pixel of a fullscreen triangle. Returns the pixel's uv.
fn begin_pixel(in: Screen) -> vec2f {
    begin();
    let rest = frame.camera;
    frame.camera = Camera(
        in.place.xyz, // position
        in.place.w, // focus
        in.forward.xyz,
        in.right.w, // near
        in.right.xyz,
        in.forward.w, // far
        in.up.xyz,
        rest.orthographic,
        in.sizes.xy, // half_size
        rest.clip_from_world,
        rest.world_from_clip,
    );
    frame.time = in.up.w;
    frame.size = in.sizes.zw;
    return in.position.xy / frame.size;
}
