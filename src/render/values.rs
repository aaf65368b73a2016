//! Samples a stack's parameters and binds them, with its textures and shapes, as the glue lays them
//! out.

use std::sync::Arc;

use glam::{DVec4, Mat4, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::moment::Moment;
use super::video;
use crate::anim::{Anchor, Clock, Value, color};
use crate::diagnostic::Result;
use crate::gpu::{Reading, Recorder, Scope, Target};
use crate::module::{BindingName, Input, Param, ParamType, Scalar};
use crate::show::{Argument, Entry, ShapePlace, Stack, Texture};
use crate::sound;

/// An object beside or behind the camera is placed on screen no further out than this.
const FURTHEST_UV: f32 = 10.0;

/// A texture, and how it lies in the world.
#[derive(Clone)]
pub struct PlacedTexture {
    pub view: wgpu::TextureView,
    /// Times a world point, they give u, v and what to divide those by.
    pub rows: [Vec4; 3],
}

/// An inner scene as it has been drawn for this frame.
pub struct ScenePicture {
    pub key: u64,
    /// It is linear, and not sRGB-encoded.
    pub is_light: bool,
    pub picture: Arc<Target>,
}

/// One `vec4u` of a stack's values.
pub type Bits = [u32; 4];

fn floats(value: Vec4) -> Bits {
    value.to_array().map(f32::to_bits)
}

#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub moment: &'a Moment<'a>,
    /// One for each of the scene's fields.
    pub fields: &'a [PlacedTexture],
    /// Those that can be seen.
    pub scenes: &'a [ScenePicture],
    /// What values are read on.
    pub clock: Clock<'a>,
    /// A clock that they are blending towards, and its weight.
    pub toward: Option<(Clock<'a>, f64)>,
    /// The space that the hooks work in.
    pub world_from_space: Mat4,
    /// Parameters that are marked `travels` are kept below it.
    pub top_speed: f64,
    /// With this, texts and SVG need no more texels.
    pub uv_pixels: Option<UVec2>,
}

impl<'a> Values<'a> {
    pub fn new(moment: &'a Moment<'a>, fields: &'a [PlacedTexture]) -> Self {
        Self {
            moment,
            fields,
            scenes: &[],
            clock: moment.clock,
            toward: None,
            world_from_space: Mat4::IDENTITY,
            top_speed: f64::MAX,
            uv_pixels: None,
        }
    }

    pub fn with(self, scenes: &'a [ScenePicture]) -> Self {
        Self { scenes, ..self }
    }

    pub fn sample(&self, value: &Value) -> DVec4 {
        let now = self.clock.read(value);
        match self.toward {
            Some((other, weight)) => now + (other.read(value) - now) * weight,
            None => now,
        }
    }

    /// Adds the stack's values and textures to a scope, and returns the values.
    pub fn bind(
        &self,
        recorder: &mut Recorder,
        stack: &Stack,
        scope: &mut Scope<'_>,
    ) -> Result<Vec<Bits>> {
        let mut bits = Vec::new();
        let mut first_point = 0;
        for (entry_index, entry) in stack.entries.iter().enumerate() {
            bits.push(floats(Vec4::Y * self.sample(&entry.opacity).x as f32));
            for (param_index, (param, argument)) in entry.params().enumerate() {
                let end = bits.len() + param.ty.slots();
                match argument {
                    Argument::Value(value) => bits.push(self.bits(entry, param, value)),
                    Argument::List(items) => {
                        bits.extend(items.iter().map(|item| self.bits(entry, param, item)))
                    }
                    Argument::Texture(texture) => {
                        let placed = self.texture(recorder, entry, param, texture)?;
                        let within_space = |row: Vec4| self.world_from_space.transpose() * row;
                        bits.extend(placed.rows.map(within_space).map(floats));
                        scope.set(
                            BindingName::Texture {
                                entry: entry_index,
                                param: param_index,
                            },
                            &placed.view,
                        );
                    }
                    Argument::Text(paragraph) => {
                        let size = self.moment.size.as_uvec2();
                        let uploads = &recorder.gpu.uploads;
                        let reading = reading(entry, param);
                        let set = recorder
                            .lettering
                            .paragraph(uploads, paragraph, size, reading)?;
                        let (entry, param) = (entry_index, param_index);
                        bits.extend(set.measures.map(floats));
                        scope.set(BindingName::Texture { entry, param }, &set.ink);
                        scope.set(BindingName::TextOrder { entry, param }, &set.order);
                    }
                    Argument::Shape(cloud, place) => {
                        let matrix = self.space_from_shape(place);
                        let count = cloud.points.len() as u32;
                        bits.extend(matrix.to_cols_array_2d().map(Vec4::from).map(floats));
                        bits.push([first_point, count, 0, 0]);
                        first_point += count;
                    }
                }
                bits.resize(end, [0; 4]);
            }
        }
        // An array cannot be empty.
        bits.resize(bits.len().max(1), [0; 4]);
        scope.set(Input::Values, recorder.bytes(bytemuck::cast_slice(&bits)));
        if !stack.clouds.is_empty() {
            scope.set(Input::ShapePoints, &shape_points(recorder, stack)?);
        }
        Ok(bits)
    }

    fn bits(&self, entry: &Entry, param: &Param, value: &Value) -> Bits {
        let mut sampled = self.sample(value);
        if param.ty == ParamType::Screen {
            let uv = self.place_on_screen(sampled.as_vec4().xy(), value.anchor);
            return floats(uv.extend(0.0).extend(0.0));
        }
        if let Some(object) = value.anchor {
            let center = self.moment.scene.center(&self.moment.world, object);
            let point = sampled.as_vec4().truncate() + center;
            let within_space = self.world_from_space.inverse().transform_point3(point);
            sampled = within_space.extend(0.0).as_dvec4();
        }
        if param.travels {
            sampled = sampled.map(|speed| speed.clamp(-self.top_speed, self.top_speed));
        }
        match param.ty {
            ParamType::Rate(period) => floats(Vec4::splat(self.clock.wrapped_total(value, period))),
            ParamType::Color(_) if entry.code.is_encoded() => {
                floats(color::encode(sampled).as_vec4())
            }
            ParamType::Color(_) | ParamType::Numbers(Scalar::Float, _) | ParamType::List(_) => {
                floats(sampled.as_vec4())
            }
            ParamType::Numbers(Scalar::Int, _) => sampled.round().as_ivec4().as_uvec4().into(),
            _ => sampled.round().as_uvec4().into(),
        }
    }

    /// The picture's uv of a place in the frame, or of an offset from an object.
    fn place_on_screen(&self, written: Vec2, anchor: Option<Anchor>) -> Vec2 {
        let moment = self.moment;
        let Some(object) = anchor else {
            return moment.frame.place(written);
        };
        let center = moment.scene.center(&moment.world, object);
        let seen = moment.camera.project(center);
        seen.clamp(Vec2::splat(-FURTHEST_UV), Vec2::splat(FURTHEST_UV))
            + written * moment.frame.size
    }

    fn space_from_shape(&self, place: &ShapePlace) -> Mat4 {
        match place {
            ShapePlace::Object(piece) => {
                self.world_from_space.inverse() * self.moment.world.matrix_of(piece)
            }
            ShapePlace::Own(transform) => transform.at(self.clock, Vec3::ZERO),
            ShapePlace::Origin => Mat4::IDENTITY,
        }
    }

    fn texture(
        &self,
        recorder: &mut Recorder,
        entry: &Entry,
        param: &Param,
        texture: &Texture,
    ) -> Result<PlacedTexture> {
        let reading = reading(entry, param);
        let uploads = &recorder.gpu.uploads;
        let view = match texture {
            Texture::Field(index) => return Ok(self.fields[*index].clone()),
            Texture::Picture(picture) => match self.uv_pixels {
                Some(needed) => recorder
                    .lettering
                    .picture(uploads, picture, needed, reading)?,
                None => uploads.picture(picture, reading)?,
            },
            Texture::Video(it) => {
                let picture = video::picture(recorder, it, self.clock, reading)?;
                picture.map_or_else(
                    || recorder.gpu.fixtures.clear.clone(),
                    |it| it.whole.clone(),
                )
            }
            Texture::Scene(scene) => {
                let wanted = (scene.key, reading == Reading::Color);
                let drawn = self
                    .scenes
                    .iter()
                    .find(|it| (it.key, it.is_light) == wanted);
                // It is opaque, for a pick and a shadow too.
                drawn
                    .map_or(&recorder.gpu.fixtures.black, |it| &it.picture.whole)
                    .clone()
            }
            Texture::Sound(name) => {
                let Clock { signals, time, .. } = self.clock;
                let heard = signals.and_then(|signals| signals.sound_texture(name, time));
                recorder.greys(
                    sound::TEXTURE_SIZE,
                    &heard.unwrap_or_else(sound::silent_texture),
                )
            }
        };
        Ok(PlacedTexture {
            view,
            rows: [Vec4::X, Vec4::Z, Vec4::W],
        })
    }
}

pub fn reading(entry: &Entry, param: &Param) -> Reading {
    match param.ty {
        ParamType::Texture { srgb: false } => Reading::Data,
        _ if entry.code.is_encoded() => Reading::Encoded,
        _ => Reading::Color,
    }
}

/// Without binding them.
pub fn wind_videos<'a>(
    recorder: &mut Recorder,
    entries: impl Iterator<Item = &'a Arc<Entry>>,
    clock: Clock<'_>,
) -> Result<()> {
    for entry in entries {
        for (param, argument) in entry.params() {
            if let Argument::Texture(Texture::Video(it)) = argument {
                video::picture(recorder, it, clock, reading(entry, param))?;
            }
        }
    }
    Ok(())
}

fn shape_points(recorder: &Recorder, stack: &Stack) -> Result<wgpu::Buffer> {
    recorder
        .gpu
        .uploads
        .fixed(&stack.clouds, 0, wgpu::BufferUsages::STORAGE, || {
            let points = stack.clouds.iter().flat_map(|cloud| &cloud.points);
            points.copied().collect()
        })
}
