//! Works out, once a frame, all about each draw that is the same from every view.

use std::sync::Arc;

use encase::ShaderType;
use glam::{Mat4, Vec3, Vec4};

use super::simulation::Simulation;
use super::values::Values;
use crate::asset::model::{AlphaMode, Material, Part, Pose};
use crate::diagnostic::Result;
use crate::files::hash;
use crate::gpu::{Reading, Recorder, Scope};
use crate::show::{Draw, Geometry, Object, Staging};

/// `Object` in `engine/object.wgsl`.
#[derive(Clone, Copy, Default, ShaderType)]
pub struct Placing {
    pub outer: Mat4,
    pub inner: Mat4,
    pub part: Mat4,
    probe: f32,
    cutoff: f32,
    softness: f32,
    id: u32,
    first_matrix: u32,
    first_weight: u32,
    morph_count: u32,
}

#[derive(Clone, Copy, Default, ShaderType)]
struct SlotRows {
    u: Vec4,
    v: Vec4,
}

/// `Material` in `engine/model.wgsl`.
#[derive(ShaderType)]
struct Factors {
    color: Vec4,
    emissive: Vec3,
    metallic: f32,
    roughness: f32,
    normal_scale: f32,
    occlusion_strength: f32,
    slots: [SlotRows; 5],
}

pub struct Prepared<'a> {
    pub draw: &'a Draw,
    pub staging: &'a Staging,
    pub scope: Scope<'a>,
    pub placing: Placing,
    /// Where GPU instancing repeats the part.
    pub copies: Vec<Mat4>,
    /// How many particles there may be, if it is a system.
    pub particles: Option<u32>,
    /// Whether the mesh's own bounds hold for what is drawn.
    pub bounded: bool,
    pub casts: bool,
    /// Stands for the shape that it covers; `None` if that can change by itself.
    pub shape: Option<u64>,
}

impl<'a> Prepared<'a> {
    pub fn object(&self) -> &'a Object {
        &self.staging.scene.objects[self.draw.object]
    }
}

pub fn prepare<'a>(
    recorder: &mut Recorder,
    staging: &'a Staging,
    values: Values<'_>,
    simulation: &Simulation,
) -> Result<Vec<Prepared<'a>>> {
    let (moment, visible) = (values.moment, staging.scene.visible(values.moment.time));
    let mut prepared = Vec::new();
    for draws in staging.draws.chunk_by(|a, b| a.object == b.object) {
        let (index, object) = (draws[0].object, &staging.scene.objects[draws[0].object]);
        if !visible[index] && !recorder.rehearsing {
            continue;
        }
        let animated = object
            .geometry
            .as_ref()
            .filter(|geometry| geometry.clip.is_some())
            .map(|geometry| geometry.model.pose(geometry.clip, moment.time));
        let placing = Placing {
            outer: moment.world[index],
            inner: if object.ground().is_some() {
                object.transform.at(moment.time, Vec3::ZERO)
            } else {
                Mat4::IDENTITY
            },
            softness: object
                .system
                .as_ref()
                .map_or(0.0, |system| moment.number(&system.softness)),
            id: index as u32 + 1,
            ..Placing::default()
        };
        for draw in draws {
            let mut thing = Prepared {
                draw,
                staging,
                scope: Scope::default(),
                placing,
                copies: Vec::new(),
                particles: None,
                bounded: false,
                casts: false,
                shape: None,
            };
            let slots = values.bind(recorder, &draw.stack, &mut thing.scope)?;
            let material = draw.part.as_ref().and_then(|part| part.material.as_deref());
            thing.placing.cutoff = object
                .alpha_cutoff
                .as_ref()
                .map(|track| moment.number(track))
                .or(material.map(|material| material.alpha_cutoff))
                .unwrap_or(0.5);
            thing.casts = object.cast_shadows && draw.alpha_mode.is_solid();
            thing.particles = object.system.as_ref().map(|_| {
                simulation
                    .bind_particles(recorder, staging, index, &mut thing.scope)
                    .max(recorder.rehearsing.into())
            });
            if let (Some(geometry), Some(part)) = (&object.geometry, &draw.part) {
                let pose = pose(
                    recorder,
                    &mut thing,
                    geometry,
                    part,
                    animated.as_ref().unwrap_or(&geometry.rest),
                )?;
                let Placing {
                    outer,
                    inner,
                    part,
                    cutoff,
                    ..
                } = thing.placing;
                let shaped_by_values = draw.deforms || draw.alpha_mode == AlphaMode::Mask;
                let shape = (
                    Arc::as_ptr(&staging.scene),
                    index,
                    bytemuck::cast::<_, [u32; 48]>([outer, inner, part]),
                    cutoff.to_bits(),
                    pose,
                    shaped_by_values.then_some(slots),
                );
                thing.shape =
                    (thing.particles.is_none() && !moves_by_itself(draw)).then(|| hash(&shape));
            }
            material.map_or(Ok(()), |material| {
                dress(recorder, material, &mut thing.scope)
            })?;
            thing.scope.set("object", recorder.uniform(&thing.placing));
            prepared.push(thing);
        }
    }
    Ok(prepared)
}

/// Whether a hook that shapes the draw reads anything besides its own values.
fn moves_by_itself(draw: &Draw) -> bool {
    let hooks: &[&str] = if draw.alpha_mode == AlphaMode::Mask {
        &["vertex", "surface"]
    } else {
        &["vertex"]
    };
    draw.stack.entries.iter().any(|entry| {
        let mut shaping = hooks.iter().filter_map(|hook| entry.part.module.hook(hook));
        shaping.any(|hook| {
            entry.reads_a_field() || hook.mentions(&["frame", "view_direction", "light_at"])
        })
    })
}

/// Binds a part's node, skin and morph weights, and returns a number that stands for the last two.
fn pose(
    recorder: &mut Recorder,
    thing: &mut Prepared<'_>,
    geometry: &Geometry,
    part: &Part,
    pose: &Pose,
) -> Result<u64> {
    let (mesh, matrices) = (&part.mesh, geometry.model.matrices(part, pose));
    thing.bounded = !thing.draw.deforms
        && matrices.is_empty()
        && mesh.morph_count == 0
        && thing.particles.is_none();
    thing.placing = Placing {
        part: pose.matrices[part.node],
        probe: mesh.probe,
        morph_count: mesh.morph_count as u32,
        ..thing.placing
    };
    let weights = (0..mesh.morph_count)
        .map(|target| Vec4::splat(pose.weights[part.node].get(target).copied().unwrap_or(0.0)));
    let rows: Vec<Vec4> = matrices
        .iter()
        .flat_map(|matrix| [0, 1, 2, 3].map(|column| matrix.col(column)))
        .chain(weights)
        .collect();
    if !rows.is_empty() {
        let slice = recorder.bytes(bytemuck::cast_slice(&rows));
        thing.placing.first_matrix = slice.offset / 16;
        thing.placing.first_weight = slice.offset / 16 + 4 * matrices.len() as u32;
        thing.scope.set("poses", slice);
        thing.scope.set("morphs", &recorder.gpu.mesh(mesh)?.morphs);
    }
    thing.copies = if part.skin.is_some() {
        Vec::new()
    } else {
        matrices
    };
    Ok(hash(&bytemuck::cast_slice::<Vec4, u8>(&rows)))
}

fn dress(recorder: &mut Recorder, material: &Material, scope: &mut Scope<'_>) -> Result<()> {
    let mut slots = [SlotRows::default(); 5];
    for (((name, srgb), slot), rows) in Material::SLOTS
        .into_iter()
        .zip(&material.slots)
        .zip(&mut slots)
    {
        let Some(slot) = slot else { continue };
        let matrix = glam::Mat3::from(slot.transform);
        *rows = SlotRows {
            u: matrix.row(0).extend(slot.uv_set.min(1) as f32),
            v: matrix.row(1).extend(0.0),
        };
        scope.set(
            name,
            &recorder.gpu.picture(
                &slot.picture,
                if srgb { Reading::Color } else { Reading::Data },
            )?,
        );
        scope.set(
            format!("{name}_sampler"),
            recorder.gpu.sampler(slot.sampling),
        );
    }
    let Material {
        color,
        emissive,
        metallic,
        roughness,
        normal_scale,
        occlusion_strength,
        ..
    } = *material;
    scope.set(
        "material",
        recorder.uniform(&Factors {
            color,
            emissive,
            metallic,
            roughness,
            normal_scale,
            occlusion_strength,
            slots,
        }),
    );
    Ok(())
}
