//! Steps a field. Three textures take turns, so that the step before is still there to blend with.

use encase::ShaderType;
use glam::{IVec2, Mat4, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::moment::{Moment, STEP};
use super::values::{FieldMap, Values};
use crate::asset::surface;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, COLOR, Recorder, Scope, Target};
use crate::limits;
use crate::show::{Field, Scene, Stack};

/// `Grid` in `engine/cells.wgsl`.
#[derive(Clone, Copy, Default, ShaderType)]
struct Grid {
    origin: Vec3,
    along_u: Vec3,
    along_v: Vec3,
    count: IVec2,
    cell_size: Vec2,
    path_start: Vec2,
    path: Vec2,
    back: f32,
}

pub struct Cells {
    /// The newest, the one of the step before, and a spare.
    turns: [Target; 3],
    pub published: Target,
    solid: Target,
    /// The obstacles' meshes and places that `solid` was made for.
    obstacles: Vec<(usize, Mat4)>,
}

/// Takes uv (as x and z) to the world, on top of the object that the field lies on.
fn world_from_uv(moment: &Moment<'_>, object: usize) -> Mat4 {
    let bounds = moment.scene.objects[object]
        .geometry
        .as_ref()
        .map(|geometry| geometry.bounds)
        .unwrap_or_default();
    let extent = (bounds.max - bounds.min).max(Vec3::splat(1e-9)).with_y(1.0);
    moment.world[object]
        * Mat4::from_translation(bounds.min.with_y(bounds.max.y))
        * Mat4::from_scale(extent)
}

impl Cells {
    pub fn count(scene: &Scene, field: &Field, size: UVec2) -> UVec2 {
        field.cells(field.over.map_or(size.as_vec2(), |object| {
            scene.extent(&scene.place(0.0), object)
        }))
    }

    pub fn new(recorder: &Recorder, count: UVec2) -> Self {
        let target = |format| Target::new(&recorder.gpu.device, count, format, 1);
        Self {
            turns: [wgpu::TextureFormat::Rgba32Uint; 3].map(target),
            published: target(COLOR),
            solid: target(wgpu::TextureFormat::R32Uint),
            obstacles: Vec::new(),
        }
    }

    pub fn clear(&self, recorder: &mut Recorder) -> Result<()> {
        let views = [&self.turns[0], &self.turns[1], &self.published].map(Target::view);
        views.into_iter().try_for_each(|view| {
            recorder.pass(
                "fields",
                &Attachment {
                    colors: vec![view],
                    clear_colors: true,
                    ..Attachment::default()
                },
                &[],
            )
        })
    }

    pub fn map(&self, moment: &Moment<'_>, field: &Field) -> FieldMap {
        let rows = match field.over {
            Some(object) => [0, 2, 3].map(|row| world_from_uv(moment, object).inverse().row(row)),
            None => [
                Vec4::new(0.5, 0.0, 0.0, 0.5),
                Vec4::new(0.0, -0.5, 0.0, 0.5),
                Vec4::W,
            ]
            .map(|row| moment.camera.clip_from_world.transpose() * row),
        };
        FieldMap {
            view: self.published.view().clone(),
            rows,
        }
    }

    /// The grid with the pointer's path over the whole step. Both ends are seen through the present
    /// camera, so a pointer at rest leaves no trail however the camera moves.
    fn grid(&self, moment: &Moment<'_>, field: &Field) -> Grid {
        let (count, camera, ends) = (
            self.published.size(),
            &moment.camera,
            [moment.pointer.previous, moment.pointer.uv],
        );
        let (corners, extent, ends) = match field.over {
            Some(object) => {
                let matrix = world_from_uv(moment, object);
                let hit = |uv: Vec2| {
                    let ((origin, direction), inverse) = (camera.ray(uv), matrix.inverse());
                    let (origin, direction) = (
                        inverse.transform_point3(origin),
                        inverse.transform_vector3(direction),
                    );
                    Some(-origin.y / direction.y)
                        .filter(|distance| (0.0..camera.far).contains(distance))
                        .map(|distance| (origin + direction * distance).xz())
                };
                (
                    [matrix.w_axis, matrix.x_axis, matrix.z_axis].map(Vec4::truncate),
                    moment.scene.extent(&moment.world, object),
                    ends.map(hit),
                )
            }
            None => {
                let half = camera.half_size
                    * if camera.orthographic > 0.0 {
                        1.0
                    } else {
                        camera.focus
                    };
                let (u, v) = (2.0 * half.x * camera.right, -2.0 * half.y * camera.up);
                (
                    [
                        camera.position + camera.forward * camera.focus - (u + v) / 2.0,
                        u,
                        v,
                    ],
                    moment.size / moment.size.y,
                    ends.map(Some),
                )
            }
        };
        let ([origin, along_u, along_v], extent) = (corners, extent.max(Vec2::splat(1e-9)));
        let [start, end] = if let [Some(start), Some(end)] = ends {
            [start * extent, end * extent]
        } else {
            [Vec2::splat(-1e6); 2]
        };
        Grid {
            origin,
            along_u,
            along_v,
            count: count.as_ivec2(),
            cell_size: extent / count.as_vec2(),
            path_start: start,
            path: end - start,
            back: 0.0,
        }
    }

    /// Enough that the fastest parameter marked `travels` crosses at most half a cell in each.
    pub fn substeps(&self, moment: &Moment<'_>, field: &Field) -> u32 {
        let fastest = field
            .speeds()
            .map(|track| track.at(moment.time).abs().max_element())
            .fold(0.0, f64::max);
        ((2.0 * fastest * STEP / f64::from(self.grid(moment, field).cell_size.min_element())).ceil()
            as u32)
            .clamp(1, limits::SUBSTEPS)
    }

    fn mark_obstacles(&mut self, recorder: &mut Recorder, moment: &Moment<'_>, field: &Field) {
        let Some(over) = field.over else { return };
        let count = self.solid.size();
        let cells_from_world = Mat4::from_scale(Vec3::new(count.x as f32, 1.0, count.y as f32))
            * world_from_uv(moment, over).inverse();
        let visible = moment.scene.visible(moment.time);
        let mut places = Vec::new();
        for index in field
            .obstacles
            .iter()
            .copied()
            .filter(|index| visible[*index])
        {
            let object = &moment.scene.objects[index];
            let copies = if object.instances.is_some() {
                object.copies()
            } else {
                vec![Mat4::IDENTITY]
            };
            places.extend(object.geometry.iter().flat_map(|geometry| {
                copies
                    .iter()
                    .map(move |copy| (geometry, cells_from_world * moment.world[index] * *copy))
            }));
        }
        let obstacles: Vec<(usize, Mat4)> = places
            .iter()
            .map(|(geometry, matrix)| (std::sync::Arc::as_ptr(geometry).addr(), *matrix))
            .collect();
        if obstacles == self.obstacles || recorder.rehearsing {
            return;
        }
        let mut solid = vec![0; count.element_product() as usize];
        for (geometry, matrix) in places {
            surface::mark_inside(
                geometry
                    .triangles()
                    .into_iter()
                    .map(|corners| corners.map(|corner| matrix.transform_point3(corner))),
                count,
                matrix.determinant() < 0.0,
                &mut solid,
            );
        }
        // The queue writes before the next submission, and the steps so far need the cells as they were.
        recorder.submit();
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(4 * count.x),
            rows_per_image: None,
        };
        recorder.gpu.queue.write_texture(
            self.solid.texture.as_image_copy(),
            bytemuck::cast_slice(&solid),
            layout,
            self.solid.texture.size(),
        );
        self.obstacles = obstacles;
    }

    pub fn step(
        &mut self,
        recorder: &mut Recorder,
        moment: &Moment<'_>,
        maps: &[FieldMap],
        field: &Field,
        stack: &Stack,
    ) -> Result<()> {
        self.mark_obstacles(recorder, moment, field);
        let (whole, substeps) = (self.grid(moment, field), self.substeps(moment, field));
        let mut moment = Moment {
            time: moment.time - STEP,
            step: STEP / f64::from(substeps),
            ..moment.clone()
        };
        for substep in 0..substeps {
            moment.time += moment.step;
            let path = whole.path / substeps as f32;
            let grid = recorder.uniform(&Grid {
                path,
                path_start: whole.path_start + path * substep as f32,
                ..whole
            });
            let mut scope = moment
                .scope(recorder)
                .with("grid", grid)
                .with("cells", self.turns[0].view())
                .with("solid_cells", self.solid.view());
            Values {
                top_speed: Field::top_speed(whole.cell_size.min_element()),
                ..Values::new(&moment, maps)
            }
            .bind(recorder, stack, &mut scope)?;
            recorder.fullscreen(
                "fields",
                &stack.program,
                "substep",
                &scope,
                self.turns[2].view(),
            )?;
            if substep == 0 {
                self.turns.rotate_right(1)
            } else {
                self.turns.swap(0, 2)
            }
        }
        Ok(())
    }

    /// Makes the copy that modules read, `back` steps before the newest state.
    pub fn publish(&self, recorder: &mut Recorder, stack: &Stack, back: f64) -> Result<()> {
        let grid = recorder.uniform(&Grid {
            back: back as f32,
            ..Grid::default()
        });
        let scope = Scope::default()
            .with("grid", grid)
            .with("cells", self.turns[0].view())
            .with("earlier_cells", self.turns[1].view());
        recorder.fullscreen(
            "fields",
            &stack.program,
            "publish",
            &scope,
            self.published.view(),
        )
    }
}
