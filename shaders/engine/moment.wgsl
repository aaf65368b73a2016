//! Fills in the global `frame`. Every entry point that runs a hook calls `begin` first.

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
    let pointer = Pointer(moment.pointer, moment.previous_pointer, moment.down != 0u, moment.ray_origin, moment.ray_direction);
    frame = Frame(moment.time, moment.step, moment.size, moment.camera, pointer);
}
