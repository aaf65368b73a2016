//! Works out, once a frame, all about each draw that is the same from every eye.

use std::sync::Arc;

use glam::{Mat4, Vec3, Vec4};

use super::model_material;
use super::moment::Moment;
use super::request::Extent;
use super::set::Set;
use super::uniforms::ObjectUniform;
use super::values::{Bits, Values};
use crate::asset::Bounds;
use crate::asset::model::{AlphaMode, Part, Pose};
use crate::diagnostic::Result;
use crate::files::hash;
use crate::gpu::{Recorder, Scope};
use crate::module::Input;
use crate::show::camera::Camera;
use crate::show::{Draw, Object, Staging};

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

    pub fn tints_shadows(&self) -> bool {
        self.object().cast_shadows && self.draw.alpha_mode == AlphaMode::Glass
    }

    /// Of its mesh, in that mesh's own space.
    pub fn bounds(&self) -> Bounds {
        let part = self.draw.part.as_ref();
        part.map(|part| part.mesh.bounds).unwrap_or_default()
    }

    /// Takes its mesh to the world, for one of its instances.
    pub fn matrix(&self, instance: Mat4) -> Mat4 {
        self.uniform.outer * instance * self.uniform.inner * self.uniform.part
    }

    /// Whether it stands once, and within its mesh's bounds.
    pub fn keeps_within_bounds(&self) -> bool {
        self.may_be_culled && self.object().instances.is_none()
    }

    pub fn may_be_seen_by(&self, camera: &Camera) -> bool {
        let (center, radius) = self.sphere(Mat4::IDENTITY);
        !self.keeps_within_bounds() || camera.sees(center, radius)
    }

    /// The centre and radius of a sphere round it, or round one of its instances.
    pub fn sphere(&self, instance: Mat4) -> (Vec3, f32) {
        let matrix = self.matrix(instance);
        let bounds = self.bounds();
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

pub fn prepare<'a>(
    recorder: &mut Recorder,
    staging: &'a Staging,
    values: Values<'_>,
    set: &Set,
    extent: Extent,
) -> Result<Vec<Prepared<'a>>> {
    let moment = values.moment;
    let visible = staging.scene.visible(&moment.world, moment.clock);
    let mut things = Vec::new();
    for (index, draw) in staging.draws.iter().enumerate() {
        let object = &staging.scene.objects[draw.object];
        let shows = visible[draw.object] && !moment.world.hides(draw.anchor());
        if !shows && extent == Extent::Visible {
            continue;
        }
        let mut thing = Prepared {
            draw,
            staging,
            scope: Scope::default(),
            uniform: object_uniform(index, draw, object, moment),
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
        if let (Some(pose), Some(part)) = (moment.world.pose(draw.object), &draw.part) {
            let posing = bind_pose(recorder, &mut thing, part, pose)?;
            let keeps_its_shape = !draw.deforms && posing.is_empty() && thing.particles.is_none();
            thing.may_be_culled = keeps_its_shape && extent == Extent::Visible;
            thing.silhouette = silhouette(&thing, &posing, &bits, pose);
            model_material::bind(recorder, draw, pose, &thing.uniform, &mut thing.scope)?;
        }
        thing
            .scope
            .set(Input::Object, recorder.uniform(&thing.uniform));
        things.push(thing);
    }
    Ok(things)
}

/// `index` is the draw's.
fn object_uniform(
    index: usize,
    draw: &Draw,
    object: &Object,
    moment: &Moment<'_>,
) -> ObjectUniform {
    let clock = moment.clock;
    let cutoff = match (
        &object.alpha_cutoff,
        draw.material(),
        moment.world.pose(draw.object),
    ) {
        (Some(cutoff), ..) => clock.number(cutoff),
        (None, Some(material), Some(pose)) => pose.number(material.alpha_cutoff),
        _ => 0.5,
    };
    let softness = object
        .system
        .as_ref()
        .map(|system| clock.number(&system.softness));
    ObjectUniform {
        outer: moment.world[draw.object],
        inner: object.within_instance(clock),
        cutoff,
        softness: softness.unwrap_or(0.0),
        id: index as u32 + 1,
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
    thing.uniform.more_weight_count = mesh.more_weight_count as u32;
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
        let buffers = recorder.gpu.uploads.mesh(mesh)?;
        thing.scope.set(Input::Morphs, &buffers.morphs);
        thing.scope.set(Input::MoreWeights, &buffers.more_weights);
    }
    if part.skin.is_none() {
        thing.copies = matrices;
    }
    Ok(vectors)
}

fn silhouette(thing: &Prepared<'_>, posing: &[Vec4], values: &[Bits], pose: &Pose) -> Option<u64> {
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
    let is_shaped_by_values =
        draw.deforms || matches!(draw.alpha_mode, AlphaMode::Mask | AlphaMode::Glass);
    let of_model: &[Bits] = bytemuck::cast_slice(&pose.values);
    Some(hash(&(
        Arc::as_ptr(&thing.staging.scene),
        thing.uniform.id,
        bytemuck::bytes_of(&[outer, inner, part]),
        cutoff.to_bits(),
        bytemuck::cast_slice::<Vec4, u8>(posing),
        is_shaped_by_values.then_some([values, of_model]),
    )))
}
