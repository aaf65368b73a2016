//! How particles are kept. A member is stored only if one of the system's modules uses it.

import package::engine::texels::{Texels, load_texel};

struct Stored {
    /// Position and age; velocity and lifetime.
    place: vec4f,
    motion: vec4f,
    @if(rotation) rotation: vec4f,
    @if(rotation) previous_rotation: vec4f,
    @if(color) color: vec4f,
    @if(custom) custom: vec4f,
    @if(spawn_color) spawn_color: vec4f,
    @if(origin) origin: vec4f,
    @if(previous) previous: vec4f,
    @if(size) size: f32,
    @if(stretch) stretch: f32,
    @if(spawn_size) spawn_size: f32,
}

/// A run of births, which a pass numbers from 0.
struct Births {
    unread: vec4u,
    first_id: u32,
    first_slot: u32,
    length: u32,
    /// Of the whole system.
    count: u32,
    /// The least and the most of each.
    lifetime: vec2f,
    size: vec2f,
    /// Spawning: births that the rate had earned when the run's first was due, and those of a whole
    /// step.
    surplus: f32,
    per_step: f32,
    /// Drawing: seconds by which the picture lies before the stored step.
    back: f32,
    /// Splatting: how many bits number the run.
    index_bits: u32,
}

var<uniform> births: Births;
@if(simulating) var<storage, read_write> particles: array<Stored>;
@if(!simulating) var<storage> particles: array<Stored>;
/// A software rasteriser stalls on every word that it loads from a buffer. Its particles lie in two
/// textures instead, which take turns.
var particle_texels: Texels;
var particle_texels_out: texture_storage_2d<rgba32uint, write>;
const VECTORS_IN_A_ROW = 4096u;
/// The next to be read or written.
var<private> next_vector: u32;

const GROUP = 256u;
/// A dispatch is laid out in rows of this many threads, as one dimension would not hold the largest
/// systems.
const ROW = 1024u * GROUP;

fn slot_of(index: u32) -> u32 {
    let slot = births.first_slot + index;
    return select(slot, slot - births.count, slot >= births.count);
}

fn go_to_slot(slot: u32) {
    var vectors = 2u;
    @if(rotation) vectors += 2u;
    @if(color) vectors += 1u;
    @if(custom) vectors += 1u;
    @if(spawn_color) vectors += 1u;
    @if(origin) vectors += 1u;
    @if(previous) vectors += 1u;
    @if(size || stretch || spawn_size) vectors += 1u;
    next_vector = slot * vectors;
}

fn next_texel() -> vec2u {
    let texel = vec2u(next_vector % VECTORS_IN_A_ROW, next_vector / VECTORS_IN_A_ROW);
    next_vector += 1u;
    return texel;
}

fn read_vector() -> vec4f {
    return bitcast<vec4f>(load_texel(particle_texels, vec2i(next_texel())));
}

fn write_vector(vector: vec4f) {
    textureStore(particle_texels_out, next_texel(), bitcast<vec4u>(vector));
}

@if(!software)
fn read_slot(slot: u32) -> Stored {
    return particles[slot];
}

@if(software)
fn read_slot(slot: u32) -> Stored {
    go_to_slot(slot);
    var stored: Stored;
    stored.place = read_vector();
    stored.motion = read_vector();
    @if(rotation) stored.rotation = read_vector();
    @if(rotation) stored.previous_rotation = read_vector();
    @if(color) stored.color = read_vector();
    @if(custom) stored.custom = read_vector();
    @if(spawn_color) stored.spawn_color = read_vector();
    @if(origin) stored.origin = read_vector();
    @if(previous) stored.previous = read_vector();
    @if(size || stretch || spawn_size) let sizes = read_vector();
    @if(size) stored.size = sizes.x;
    @if(stretch) stored.stretch = sizes.y;
    @if(spawn_size) stored.spawn_size = sizes.z;
    return stored;
}

@if(!software)
fn write_slot(slot: u32, stored: Stored) {
    particles[slot] = stored;
}

@if(software)
fn write_slot(slot: u32, stored: Stored) {
    go_to_slot(slot);
    write_vector(stored.place);
    write_vector(stored.motion);
    @if(rotation) write_vector(stored.rotation);
    @if(rotation) write_vector(stored.previous_rotation);
    @if(color) write_vector(stored.color);
    @if(custom) write_vector(stored.custom);
    @if(spawn_color) write_vector(stored.spawn_color);
    @if(origin) write_vector(stored.origin);
    @if(previous) write_vector(stored.previous);
    var sizes = vec4f(0.0);
    @if(size) sizes.x = stored.size;
    @if(stretch) sizes.y = stored.stretch;
    @if(spawn_size) sizes.z = stored.spawn_size;
    @if(size || stretch || spawn_size) write_vector(sizes);
}

fn newborn(id: u32) -> Particle {
    let size = mix(births.size.x, births.size.y, random(id, 1u));
    let lifetime = mix(births.lifetime.x, births.lifetime.y, random(id, 0u));
    return Particle(
        vec3f(0.0), // position
        vec3f(0.0), // velocity
        vec3f(0.0), // origin
        vec4f(0.0, 0.0, 0.0, 1.0), // rotation
        size,
        vec4f(1.0), // color
        0.0, // age
        lifetime,
        id,
        vec4f(0.0), // custom
        1.0, // stretch
        size, // spawn_size
        vec4f(1.0), // spawn_color
    );
}

fn unpack(stored: Stored, id: u32) -> Particle {
    var particle = newborn(id);
    particle.position = stored.place.xyz;
    particle.age = stored.place.w;
    particle.velocity = stored.motion.xyz;
    particle.lifetime = stored.motion.w;
    @if(!size) particle.size = births.size.x;
    @if(size) particle.size = stored.size;
    @if(rotation) particle.rotation = stored.rotation;
    @if(color) particle.color = stored.color;
    @if(custom) particle.custom = stored.custom;
    @if(spawn_color) particle.spawn_color = stored.spawn_color;
    @if(origin) particle.origin = stored.origin.xyz;
    @if(stretch) particle.stretch = stored.stretch;
    @if(spawn_size) particle.spawn_size = stored.spawn_size;
    return particle;
}

fn pack(particle: Particle, before: Particle) -> Stored {
    var stored: Stored;
    stored.place = vec4f(particle.position, particle.age);
    stored.motion = vec4f(particle.velocity, particle.lifetime);
    @if(size) stored.size = particle.size;
    @if(rotation) stored.rotation = particle.rotation;
    @if(rotation) stored.previous_rotation = before.rotation;
    @if(color) stored.color = particle.color;
    @if(custom) stored.custom = particle.custom;
    @if(spawn_color) stored.spawn_color = particle.spawn_color;
    @if(origin) stored.origin = vec4f(particle.origin, 0.0);
    @if(previous) stored.previous = vec4f(before.position, 0.0);
    @if(stretch) stored.stretch = particle.stretch;
    @if(spawn_size) stored.spawn_size = particle.spawn_size;
    return stored;
}
