//! Works out, once a frame, all about each draw that is the same from every eye.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Mat3, Mat4, Vec3, Vec4};

use super::request::Extent;
use super::set::Set;
use super::uniforms::{MapRows, MaterialUniform, ObjectUniform};
use super::values::{Bits, Values};
use crate::anim::Clock;
use crate::asset::Model;
use crate::asset::model::{AlphaMode, Material, Part, Pose};
use crate::diagnostic::Result;
use crate::files::hash;
use crate::gpu::{Reading, Recorder, Scope};
use crate::module::Input;
use crate::show::{Draw, Geometry, Object, Staging};

pub struct Prepared<'a> {
    pub draw: &'a Draw,
    pub staging: &'a Staging,
    pub scope: Scope<'a>,
    pub uniform: ObjectUniform,
    /// Where GPU instancing repeats the part.
    pub copies: Vec<Mat4>,
    /// How many particles there may be, if it is a system.
    pub particles: Option<u32>,
    /// Whether it may be left out where its mesh's bounds are not seen.
    pub may_be_culled: bool,
    /// Stands for the space that it covers; `None` if that can change by itself.
    pub silhouette: Option<u64>,
}

impl<'a> Prepared<'a> {
    pub fn object(&self) -> &'a Object {
        &self.staging.scene.objects[self.draw.object]
    }

    pub fn casts_shadows(&self) -> bool {
        self.object().cast_shadows && self.draw.alpha_mode.is_solid()
    }

    /// The centre and radius of a sphere round it, or round one of its instances.
    pub fn sphere(&self, instance: Mat4) -> (Vec3, f32) {
        let matrix = self.uniform.outer * instance * self.uniform.inner * self.uniform.part;
        let bounds = self
            .draw
            .part
            .as_ref()
            .map(|part| part.mesh.bounds)
            .unwrap_or_default();
        // The longest that any direction can be stretched, shear included.
        let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis];
        let overlaps = axes.map(|a| axes.iter().map(|b| a.dot(*b).abs()).sum::<f32>());
        let stretch = overlaps.into_iter().fold(0.0, f32::max).sqrt();
        (
            matrix.transform_point3(bounds.center()),
            bounds.radius() * stretch,
        )
    }
}

/// Each model's pose at a frame's time, worked out once for all the objects that play the same
/// clip.
#[derive(Default)]
struct Poses(HashMap<(*const Model, usize), Pose>);

impl Poses {
    fn of<'a>(&'a mut self, geometry: &'a Geometry, time: f64) -> &'a Pose {
        let Some(clip) = geometry.clip else {
            return &geometry.rest;
        };
        let model = &geometry.rest.model;
        let known = self.0.entry((Arc::as_ptr(model), clip));
        known.or_insert_with(|| Pose::new(model, Some(clip), time))
    }
}

pub fn prepare<'a>(
    recorder: &mut Recorder,
    staging: &'a Staging,
    values: Values<'_>,
    set: &Set,
    extent: Extent,
) -> Result<Vec<Prepared<'a>>> {
    let moment = values.moment;
    let visible = staging.scene.visible(moment.clock);
    let mut poses = Poses::default();
    let mut things = Vec::new();
    for draw in &staging.draws {
        let object = &staging.scene.objects[draw.object];
        if !visible[draw.object] && extent == Extent::Visible {
            continue;
        }
        let mut thing = Prepared {
            draw,
            staging,
            scope: Scope::default(),
            uniform: object_uniform(draw, object, moment.world[draw.object], moment.clock),
            copies: Vec::new(),
            particles: None,
            may_be_culled: false,
            silhouette: None,
        };
        if let Some(particles) = set.particles_of(staging, draw.object, moment.clock) {
            let count = particles.bind(recorder, &mut thing.scope);
            thing.particles = Some(count.max(u32::from(extent == Extent::Everything)));
        }
        let bits = values.bind(recorder, &draw.stack, &mut thing.scope)?;
        if let (Some(geometry), Some(part)) = (&object.geometry, &draw.part) {
            let posing = bind_pose(
                recorder,
                &mut thing,
                part,
                poses.of(geometry, moment.clock.time),
            )?;
            let keeps_its_shape = !draw.deforms && posing.is_empty() && thing.particles.is_none();
            thing.may_be_culled = keeps_its_shape && extent == Extent::Visible;
            thing.silhouette = silhouette(&thing, &posing, &bits);
        }
        if let Some(material) = draw.material() {
            bind_model_material(recorder, material, &mut thing.scope)?;
        }
        thing
            .scope
            .set(Input::Object, recorder.uniform(&thing.uniform));
        things.push(thing);
    }
    Ok(things)
}

fn object_uniform(draw: &Draw, object: &Object, world: Mat4, clock: Clock<'_>) -> ObjectUniform {
    let cutoff = match &object.alpha_cutoff {
        Some(cutoff) => clock.number(cutoff),
        None => draw
            .material()
            .map_or(0.5, |material| material.alpha_cutoff),
    };
    let softness = object
        .system
        .as_ref()
        .map(|system| clock.number(&system.softness));
    ObjectUniform {
        outer: world,
        inner: object.within_instance(clock),
        cutoff,
        softness: softness.unwrap_or(0.0),
        id: draw.object as u32 + 1,
        ..ObjectUniform::default()
    }
}

/// Binds a part's node, its skin or copies, and its morph weights. Returns the last two, as the
/// shader gets them.
fn bind_pose(
    recorder: &mut Recorder,
    thing: &mut Prepared<'_>,
    part: &Part,
    pose: &Pose,
) -> Result<Vec<Vec4>> {
    let mesh = &part.mesh;
    thing.uniform.part = pose.matrices[part.node];
    thing.uniform.probe = mesh.probe;
    thing.uniform.morph_count = mesh.morph_count as u32;
    let matrices = pose.matrices_of(part);
    let mut vectors: Vec<Vec4> = bytemuck::cast_slice(&matrices).to_vec();
    let first_weight = vectors.len() as u32;
    for target in 0..mesh.morph_count {
        let weight = pose.weights[part.node].get(target).copied();
        vectors.push(Vec4::splat(weight.unwrap_or(0.0)));
    }
    if !vectors.is_empty() {
        let slice = recorder.bytes(bytemuck::cast_slice(&vectors));
        thing.uniform.first_matrix = slice.offset / size_of::<Vec4>() as u32;
        thing.uniform.first_weight = thing.uniform.first_matrix + first_weight;
        thing.scope.set(Input::Poses, slice);
        thing
            .scope
            .set(Input::Morphs, &recorder.gpu.uploads.mesh(mesh)?.morphs);
    }
    if part.skin.is_none() {
        thing.copies = matrices;
    }
    Ok(vectors)
}

fn silhouette(thing: &Prepared<'_>, posing: &[Vec4], values: &[Bits]) -> Option<u64> {
    let draw = thing.draw;
    if thing.particles.is_some() || draw.moves_by_itself {
        return None;
    }
    let ObjectUniform {
        outer,
        inner,
        part,
        cutoff,
        ..
    } = thing.uniform;
    let is_shaped_by_values = draw.deforms || draw.alpha_mode == AlphaMode::Mask;
    Some(hash(&(
        Arc::as_ptr(&thing.staging.scene),
        draw.object,
        bytemuck::bytes_of(&[outer, inner, part]),
        cutoff.to_bits(),
        bytemuck::cast_slice::<Vec4, u8>(posing),
        if is_shaped_by_values { values } else { &[] },
    )))
}

fn bind_model_material(
    recorder: &mut Recorder,
    material: &Material,
    scope: &mut Scope<'_>,
) -> Result<()> {
    // In the order of `maps` in `engine/model.wgsl`.
    let maps = [
        (&material.color_map, Input::ColorMap, Input::ColorMapSampler),
        (&material.metal_map, Input::MetalMap, Input::MetalMapSampler),
        (
            &material.normal_map,
            Input::NormalMap,
            Input::NormalMapSampler,
        ),
        (
            &material.occlusion_map,
            Input::OcclusionMap,
            Input::OcclusionMapSampler,
        ),
        (
            &material.emissive_map,
            Input::EmissiveMap,
            Input::EmissiveMapSampler,
        ),
    ];
    let mut uniform = MaterialUniform {
        color: material.color,
        emissive: material.emissive,
        metallic: material.metallic,
        roughness: material.roughness,
        normal_scale: material.normal_scale,
        occlusion_strength: material.occlusion_strength,
        maps: Default::default(),
    };
    for ((map, texture, sampler), rows) in maps.into_iter().zip(&mut uniform.maps) {
        let Some(map) = map else { continue };
        let matrix = Mat3::from(map.transform);
        *rows = MapRows {
            u: matrix.row(0).extend(map.uses_uv1.into()),
            v: matrix.row(1).extend(0.0),
        };
        let reading = match texture {
            Input::ColorMap | Input::EmissiveMap => Reading::Color,
            _ => Reading::Data,
        };
        scope.set(
            texture,
            &recorder.gpu.uploads.picture(&map.picture, reading)?,
        );
        scope.set(sampler, recorder.gpu.fixtures.sampler(map.sampling));
    }
    scope.set(Input::Material, recorder.uniform(&uniform));
    Ok(())
}
