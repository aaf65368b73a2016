//! Samples a stack's parameters and binds them, with its textures and shapes, as the glue lays them out.

use glam::{DVec4, Mat4, Vec3, Vec4};

use super::moment::Moment;
use crate::anim::{Track, color};
use crate::diagnostic::Result;
use crate::director::ShowClock;
use crate::gpu::{Reading, Recorder, Scope};
use crate::module::{Param, ParamType, Scalar, resource_name};
use crate::show::{Argument, Entry, ShapePlace, Stack, Texture};

/// A field as modules see it.
#[derive(Clone)]
pub struct FieldMap {
    pub view: wgpu::TextureView,
    /// Times a world point, they give u, v and what to divide those by.
    pub rows: [Vec4; 3],
}

#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub moment: &'a Moment<'a>,
    pub fields: &'a [FieldMap],
    /// The time that keys are read at.
    pub clock: ShowClock,
    /// The space that the hooks work in.
    pub world_from_space: Mat4,
    /// Parameters that are marked `travels` are kept below it.
    pub top_speed: f64,
}

pub type Slot = [u32; 4];

fn floats(value: Vec4) -> Slot {
    value.to_array().map(f32::to_bits)
}

impl<'a> Values<'a> {
    pub fn new(moment: &'a Moment<'a>, fields: &'a [FieldMap]) -> Self {
        Self {
            moment,
            fields,
            clock: ShowClock {
                time: moment.time,
                toward: None,
            },
            world_from_space: Mat4::IDENTITY,
            top_speed: f64::MAX,
        }
    }

    pub fn at(self, time: f64) -> Self {
        Self {
            clock: ShowClock { time, toward: None },
            ..self
        }
    }

    pub fn sample(&self, track: &Track) -> DVec4 {
        let now = track.at(self.clock.time);
        self.clock
            .toward
            .map_or(now, |(time, weight)| now.lerp(track.at(time), weight))
    }

    fn slot(&self, entry: &Entry, param: &Param, track: &Track) -> Slot {
        let mut value = self.sample(track);
        if let Some(object) = track.anchor {
            let point =
                value.as_vec4().truncate() + self.moment.scene.center(&self.moment.world, object);
            value = self
                .world_from_space
                .inverse()
                .transform_point3(point)
                .extend(0.0)
                .as_dvec4();
        }
        match param.ty {
            ParamType::Rate(period) => floats(Vec4::splat(
                track.total(self.clock.time).rem_euclid(period) as f32,
            )),
            ParamType::Color(_) if entry.part.is_encoded() => {
                floats(color::encode(value).as_vec4())
            }
            _ if param.travels => floats(
                value
                    .clamp(DVec4::splat(-self.top_speed), DVec4::splat(self.top_speed))
                    .as_vec4(),
            ),
            ParamType::Color(_) | ParamType::Numbers(Scalar::Float, _) | ParamType::List(_) => {
                floats(value.as_vec4())
            }
            ParamType::Numbers(Scalar::Int, _) => value.round().as_ivec4().as_uvec4().into(),
            _ => value.round().as_uvec4().into(),
        }
    }

    /// Adds the stack's values and textures to a scope, and returns the values.
    pub fn bind(
        &self,
        recorder: &mut Recorder,
        stack: &Stack,
        scope: &mut Scope<'_>,
    ) -> Result<Vec<Slot>> {
        let (mut slots, mut points) = (Vec::new(), 0);
        for (index, entry) in stack.entries.iter().enumerate() {
            slots.push(floats(self.sample(&entry.opacity).as_vec4()));
            for (param, argument) in entry.given() {
                let end = slots.len() + param.ty.slots();
                match argument {
                    Argument::Track(track) => slots.push(self.slot(entry, param, track)),
                    Argument::List(tracks) => {
                        slots.extend(tracks.iter().map(|track| self.slot(entry, param, track)))
                    }
                    Argument::Texture(texture) => {
                        let map = self.map(recorder, entry, param, texture)?;
                        slots.extend(
                            map.rows
                                .map(|row| floats(self.world_from_space.transpose() * row)),
                        );
                        scope.set(resource_name(index, &param.name), &map.view);
                    }
                    Argument::Shape(cloud, place) => {
                        let matrix = match place {
                            ShapePlace::Object(object) => {
                                self.world_from_space.inverse() * self.moment.world[*object]
                            }
                            ShapePlace::Own(transform) => transform.at(self.clock.time, Vec3::ZERO),
                            ShapePlace::Nowhere => Mat4::IDENTITY,
                        };
                        slots.extend([0, 1, 2, 3].map(|column| floats(matrix.col(column))));
                        slots.push([points, cloud.points.len() as u32, 0, 0]);
                        points += cloud.points.len() as u32;
                    }
                }
                slots.resize(end, [0; 4]);
            }
        }
        slots.resize(slots.len().max(1), [0; 4]);
        scope.set("values", recorder.bytes(bytemuck::cast_slice(&slots)));
        if points > 0 {
            let all = || {
                stack
                    .clouds
                    .iter()
                    .flat_map(|cloud| bytemuck::cast_slice(&cloud.points))
                    .copied()
                    .collect()
            };
            scope.set(
                "shape_points",
                &recorder
                    .gpu
                    .fixed(&stack.clouds, 0, wgpu::BufferUsages::STORAGE, all)?,
            );
        }
        Ok(slots)
    }

    fn map(
        &self,
        recorder: &Recorder,
        entry: &Entry,
        param: &Param,
        texture: &Texture,
    ) -> Result<FieldMap> {
        let reading = match param.ty {
            ParamType::Texture { srgb: true } if entry.part.is_encoded() => Reading::Encoded,
            ParamType::Texture { srgb: true } => Reading::Color,
            _ => Reading::Data,
        };
        match texture {
            Texture::Field(index) => Ok(self.fields[*index].clone()),
            Texture::Picture(picture) => Ok(FieldMap {
                view: recorder.gpu.picture(picture, reading)?,
                rows: [Vec4::X, Vec4::Z, Vec4::W],
            }),
        }
    }
}
