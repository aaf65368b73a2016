//! Where a particle is drawn: between its last two steps, as a mesh or as a square that faces the
//! view.

import package::engine::object::{eye, object};
import package::engine::particle_store::{births, slot_of, read_slot, unpack};

/// One that is dead, or not born yet, has size 0.
fn drawn_particle(index: u32) -> Particle {
    let stored = read_slot(slot_of(index));
    var particle = unpack(stored, births.first_id + index);
    let share = saturate(births.back / clamp(particle.age, 1e-9, frame.step));
    @if(!previous) particle.position -= particle.velocity * births.back;
    @if(previous) {
        // A long jump, such as a wrap round the camera, is not drawn on its way.
        let moved = stored.previous.xyz - particle.position;
        let longest = 0.25 * frame.camera.focus + 2.0 * length(particle.velocity) * frame.step;
        particle.position += moved * select(share, 0.0, length(moved) > longest);
    }
    @if(rotation) {
        let same_side = dot(stored.previous_rotation, particle.rotation) >= 0.0;
        let before = stored.previous_rotation * select(-1.0, 1.0, same_side);
        particle.rotation = normalize(mix(particle.rotation, before, share));
    }
    particle.age -= births.back;
    let alive = particle.age >= 0.0 && particle.age < particle.lifetime;
    particle.size = select(0.0, particle.size, alive);
    return particle;
}

fn turned(q: vec4f, v: vec3f) -> vec3f {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

fn mesh_matrix(particle: Particle) -> mat4x4f {
    let x = turned(particle.rotation, vec3f(particle.size, 0.0, 0.0));
    let y = turned(particle.rotation, vec3f(0.0, particle.size * particle.stretch, 0.0));
    let z = turned(particle.rotation, vec3f(0.0, 0.0, particle.size));
    let own = mat4x4f(vec4f(x, 0.0), vec4f(y, 0.0), vec4f(z, 0.0), vec4f(particle.position, 1.0));
    return object.outer * own;
}

/// The square's top, as a unit vector along the view's right and up.
fn roll(particle: Particle) -> vec2f {
    var top = vec2f(0.0, 1.0);
    @if(rotation) {
        let axis = (object.outer * vec4f(turned(particle.rotation, vec3f(0.0, 1.0, 0.0)), 0.0)).xyz;
        top = normalize(vec2f(dot(axis, eye.camera.right), dot(axis, eye.camera.up) + 1e-9));
    }
    return top;
}

fn side_of(particle: Particle) -> f32 {
    return abs(particle.size) * length(object.outer[0].xyz);
}

/// A light sees the square from further back, or it would shadow half of the one that faces the
/// camera.
fn center_of(particle: Particle) -> vec3f {
    let center = (object.outer * vec4f(particle.position, 1.0)).xyz;
    let setback = eye.casting * side_of(particle) * max(particle.stretch, 1.0);
    return center + eye.camera.forward * setback;
}

fn billboard_matrix(particle: Particle) -> mat4x4f {
    let side = side_of(particle);
    let top = roll(particle) * side;
    let x = eye.camera.right * top.y - eye.camera.up * top.x;
    let y = (eye.camera.right * top.x + eye.camera.up * top.y) * particle.stretch;
    let z = -eye.camera.forward * side;
    return mat4x4f(vec4f(x, 0.0), vec4f(y, 0.0), vec4f(z, 0.0), vec4f(center_of(particle), 1.0));
}

/// The square's width and height in pixels, at a depth along the view axis.
fn size_on_screen(particle: Particle, depth: f32) -> vec2f {
    let view_height = 2.0 * eye.camera.half_size.y * mix(depth, 1.0, eye.camera.orthographic);
    return side_of(particle) * eye.size.y / view_height * vec2f(1.0, particle.stretch);
}

/// The share of a pixel that a mote covers. `offset` is from its middle, along its own axes, and is
/// in pixels, as is `size`. Over all pixels the shares add up to its area, wherever it lies.
fn covered_share(offset: vec2f, size: vec2f) -> f32 {
    let overlap = saturate(min(abs(offset) + 0.5, 0.5 * size) - max(abs(offset) - 0.5, -0.5 * size));
    var share = overlap.x * overlap.y;
    @if(disc) {
        // Under two pixels, only a disc's area tells it from a square.
        let width = min(size.x, size.y);
        let radius = 2.0 * length(offset / max(size, vec2f(1e-6)));
        let inside = saturate(0.5 + 0.5 * width * (1.0 - radius));
        share = mix(share * PI / 4.0, inside, saturate(width - 2.0));
    }
    return share;
}
