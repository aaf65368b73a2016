//! Works out, once a frame, all about each draw that is the same from every eye.

use std::sync::Arc;

use glam::{Mat3, Mat4, UVec2, Vec2, Vec3, Vec4};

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
    /// One of a staging's draws in its place, with nothing bound yet.
    pub fn placed(staging: &'a Staging, index: usize, moment: &Moment<'_>) -> Self {
        let draw = &staging.draws[index];
        let object = &staging.scene.objects[draw.object];
        let is_rigid = |part: &Part| {
            part.skin.is_none() && part.copies.is_empty() && part.mesh.morph_count == 0
        };
        let keeps_its_shape = !draw.deforms && draw.part.as_ref().is_some_and(is_rigid);
        Self {
            draw,
            staging,
            scope: Scope::default(),
            uniform: object_uniform(index, draw, object, moment),
            copies: Vec::new(),
            particles: None,
            may_be_culled: keeps_its_shape && object.system.is_none(),
            silhouette: None,
        }
    }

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

    /// The most pixels that its uv spans from 0 to 1, if its texts are drawn only as large as that.
    fn uv_pixels(&self, moment: &Moment<'_>) -> Option<UVec2> {
        let reach = self.draw.uv_reach.filter(|_| self.keeps_within_bounds())?;
        let camera = &moment.camera;
        let (center, radius) = self.sphere(Mat4::IDENTITY);
        // Out of view it may still cast a shadow, or be about to come in.
        let depth = camera
            .depth(center)
            .max(camera.position.distance(center) / 2.0);
        let view_height = 2.0 * camera.half_size_at((depth - radius).max(0.0)).y;
        let stretch = Mat3::from_mat4(self.matrix(Mat4::IDENTITY)).abs();
        let lengths = Vec2::from(reach.map(|it| (stretch * it).length()));
        Some((lengths * moment.size.y / view_height).ceil().as_uvec2())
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
        let shows = visible[draw.object] && !moment.world.hides(draw.anchor());
        if !shows && extent == Extent::Visible {
            continue;
        }
        let mut thing = Prepared::placed(staging, index, moment);
        if let Some(particles) = set.particles_of(staging, draw.object, moment.clock) {
            let count = particles.bind(recorder, &mut thing.scope);
            thing.particles = Some(count.max(u32::from(extent == Extent::Everything)));
        }
        let values = Values {
            uv_pixels: thing.uv_pixels(moment),
            ..values
        };
        let bits = values.bind(recorder, &draw.stack, &mut thing.scope)?;
        if let (Some(pose), Some(part)) = (moment.world.pose(draw.object), &draw.part) {
            let posing = bind_pose(recorder, &mut thing, part, pose)?;
            thing.may_be_culled &= extent == Extent::Visible;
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
    let node = moment.world.pose(draw.object).zip(draw.part.as_ref());
    ObjectUniform {
        outer: moment.world[draw.object],
        inner: object.within_instance(clock),
        cutoff,
        softness: softness.unwrap_or(0.0),
        id: index as u32 + 1,
        part: node.map_or(Mat4::IDENTITY, |(pose, part)| pose.matrices[part.node]),
        instance_count: instance_count(object, draw),
        ..ObjectUniform::default()
    }
}

fn instance_count(object: &Object, draw: &Draw) -> u32 {
    let instances = object.instances.as_ref().map(|it| it.list.len() as u32);
    let particles = object.system.as_ref().map(|system| system.count);
    let letter = draw.part.as_ref().and_then(|it| it.mesh.letters.first());
    let letters = letter.map_or(1, |letter| letter.count as u32);
    letters.saturating_mul(particles.or(instances).unwrap_or(1))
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
