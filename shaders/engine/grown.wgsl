//! Builds the structs that have gained members from those that they had before. A module's call
//! of `Camera` with 11 arguments, say, goes to `Camera_of_11`.

fn Camera_of_11(
    position: vec3f,
    focus: f32,
    forward: vec3f,
    near: f32,
    right: vec3f,
    far: f32,
    up: vec3f,
    orthographic: f32,
    half_size: vec2f,
    clip_from_world: mat4x4f,
    world_from_clip: mat4x4f,
) -> Camera {
    return Camera(
        position,
        focus,
        forward,
        near,
        right,
        far,
        up,
        orthographic,
        half_size,
        vec2f(0.0), // shift
        clip_from_world,
        world_from_clip,
    );
}

fn Frame_of_5(time: f32, step: f32, size: vec2f, camera: Camera, pointer: Pointer) -> Frame {
    var pointers: array<Pointer, MOST_POINTERS>;
    pointers[0] = pointer;
    return Frame(time, step, size, camera, pointer, pointers, 1u, vec2f(0.0), size);
}
