//! One step of a particle system: `advance` moves the living, and `spawn` adds those born during
//! the step.

import package::engine::moment::begin;
import package::engine::particle_store::{
    GROUP, ROW, births, newborn, pack, read_slot, slot_of, unpack, write_slot,
};
import package::glue::{run_constrain, run_spawn, run_update};

fn stepped(before: Particle) -> Particle {
    var particle = before;
    particle.age += frame.step;
    particle = run_update(particle);
    particle.position += particle.velocity * frame.step;
    return run_constrain(particle);
}

@compute @workgroup_size(GROUP)
fn advance(@builtin(global_invocation_id) thread: vec3u) {
    let index = thread.x + thread.y * ROW;
    let wanted = index < births.length;
    begin();
    let slot = slot_of(select(0u, index, wanted));
    let before = unpack(read_slot(slot), births.first_id + index);
    var after = stepped(before);
    // Whatever a hook does to the age or the lifetime, the dead stay dead.
    after.lifetime = select(after.lifetime, 0.0, before.age >= before.lifetime);
    let stored = pack(after, before);
    if wanted {
        write_slot(slot, stored);
    }
}

@compute @workgroup_size(GROUP)
fn spawn(@builtin(global_invocation_id) thread: vec3u) {
    let index = thread.x + thread.y * ROW;
    if index >= births.length {
        return;
    }
    begin();
    var born = run_spawn(newborn(births.first_id + index));
    born.origin = born.position;
    born.spawn_size = born.size;
    born.spawn_color = born.color;
    // Each lives through the part of the step after its birth, so a stream has no clumps.
    frame.step = max(frame.step * saturate((births.surplus - f32(index)) / births.per_step), 1e-6);
    write_slot(slot_of(index), pack(stepped(born), born));
}
