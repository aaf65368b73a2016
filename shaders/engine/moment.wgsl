//! Fills in the global `frame`. Every entry point that runs a hook calls `begin` first.

import package::engine::screen::corner;
import package::glue::pick_up;

struct StoredPointer {
    uv: vec2f,
    previous_uv: vec2f,
    ray_origin: vec3f,
    down: u32,
    ray_direction: vec3f,
}

struct Moment {
    unread: vec4u,
    camera: Camera,
    size: vec2f,
    time: f32,
    step: f32,
    framed_corner: vec2f,
    framed_size: vec2f,
    background: vec3f,
    pointer_count: u32,
    pointers: array<StoredPointer, MOST_POINTERS>,
}

var<uniform> moment: Moment;
/// Some of the stack's values, as a `Screen` has brought them. The glue says which.
var<private> carried: array<vec4u, 5>;

fn pointer_at(index: u32) -> Pointer {
    let stored = moment.pointers[index];
    let down = stored.down != 0u;
    return Pointer(stored.uv, stored.previous_uv, down, stored.ray_origin, stored.ray_direction);
}

fn begin() {
    frame.time = moment.time;
    frame.step = moment.step;
    frame.size = moment.size;
    frame.camera = moment.camera;
    @if(perspective) frame.camera.orthographic = 0.0;
    frame.pointer = pointer_at(0u);
    frame.pointers[0] = frame.pointer;
    frame.pointer_count = 1u;
    @if(fingers) {
        frame.pointer_count = moment.pointer_count;
        // FXC cannot write into a struct's array at an index that varies.
        var pointers = frame.pointers;
        for (var index = 1u; index < moment.pointer_count; index++) {
            pointers[index] = pointer_at(index);
        }
        frame.pointers = pointers;
    }
    frame.framed_corner = moment.framed_corner;
    frame.framed_size = moment.framed_size;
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
    @location(5) @interpolate(flat, either) background: vec4f,
    /// The camera's `shift`, and `framed_size`.
    @location(6) @interpolate(flat, either) framing: vec4f,
    @if(carries1) @location(7) @interpolate(flat, either) values_1: vec4u,
    @if(carries2) @location(8) @interpolate(flat, either) values_2: vec4u,
    @if(carries3) @location(9) @interpolate(flat, either) values_3: vec4u,
    @if(carries4) @location(10) @interpolate(flat, either) values_4: vec4u,
    @if(carries5) @location(11) @interpolate(flat, either) values_5: vec4u,
}

fn screen_corner(index: u32) -> Screen {
    let camera = moment.camera;
    var out: Screen;
    out.position = corner(index);
    out.place = vec4f(camera.position, camera.focus);
    out.forward = vec4f(camera.forward, camera.far);
    out.right = vec4f(camera.right, camera.near);
    out.up = vec4f(camera.up, moment.time);
    out.sizes = vec4f(camera.half_size, moment.size);
    out.background = vec4f(moment.background, 1.0);
    out.framing = vec4f(camera.shift, moment.framed_size);
    pick_up();
    @if(carries1) out.values_1 = carried[0];
    @if(carries2) out.values_2 = carried[1];
    @if(carries3) out.values_3 = carried[2];
    @if(carries4) out.values_4 = carried[3];
    @if(carries5) out.values_5 = carried[4];
    return out;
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
        in.framing.xy, // shift
        rest.aperture,
        rest.sharp_depth,
        rest.clip_from_world,
        rest.world_from_clip,
    );
    frame.time = in.up.w;
    frame.size = in.sizes.zw;
    frame.framed_size = in.framing.zw;
    @if(carries1) carried[0] = in.values_1;
    @if(carries2) carried[1] = in.values_2;
    @if(carries3) carried[2] = in.values_3;
    @if(carries4) carried[3] = in.values_4;
    @if(carries5) carried[4] = in.values_5;
    return in.position.xy / frame.size;
}
