//! Steps a field. Three textures take turns, so that the step before is still there to blend with.

use std::sync::Arc;

use glam::{Mat4, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::moment::Moment;
use super::pointer::Pointer;
use super::uniforms::Grid;
use super::values::{PlacedTexture, Values};
use crate::anim::{STEP, Sources};
use crate::asset::surface;
use crate::diagnostic::Result;
use crate::gpu::{COLOR, Device, Readback, Recorder, STORAGE, Scope, Target};
use crate::limits;
use crate::module::{EntryPoint, Input};
use crate::show::camera::Camera;
use crate::show::{Field, Geometry, Piece, Scene, Stack};

const LABEL: &str = "fields";

/// A pointer that misses the field is this far from it.
const FAR_AWAY: Vec2 = Vec2::splat(-1e6);

/// One copy of an obstacle's mesh, with x and z in cells.
struct Obstacle {
    geometry: Arc<Geometry>,
    cells_from_object: Mat4,
}

impl PartialEq for Obstacle {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.geometry, &other.geometry)
            && self.cells_from_object == other.cells_from_object
    }
}

pub struct Cells {
    newest: Target,
    /// The state one step before the newest.
    earlier: Target,
    spare: Target,
    /// The filterable copy that modules read.
    published: Target,
    obstacle_mask: Target,
    /// What `obstacle_mask` was made for.
    obstacles: Vec<Obstacle>,
}

impl Cells {
    /// How many cells a field has along each side, in a picture of this size.
    pub fn count_for(scene: &Scene, field: &Field, size: UVec2) -> UVec2 {
        field.cells(match &field.over {
            Some(piece) => scene.extent(&scene.place(Sources::none().at(0.0)), piece),
            None => size.as_vec2(),
        })
    }

    pub fn new(device: &Device, count: UVec2) -> Self {
        let target = |format: wgpu::TextureFormat| Target::new(device, count, format, 1);
        let state = || target(STORAGE);
        Self {
            newest: state(),
            earlier: state(),
            spare: state(),
            published: target(COLOR),
            obstacle_mask: target(wgpu::TextureFormat::R32Uint),
            obstacles: Vec::new(),
        }
    }

    /// From the bytes of `read_back`.
    pub fn restored(device: &Device, count: UVec2, bytes: &[u8]) -> Self {
        let cells = Self::new(device, count);
        for target in [&cells.newest, &cells.earlier] {
            target.write(device, bytes);
        }
        cells
    }

    pub fn read_back(&self, recorder: &mut Recorder) -> Readback {
        Readback::start(recorder, &self.newest, None)
    }

    /// The same state, stretched over another number of cells.
    pub fn resampled(&self, recorder: &mut Recorder, stack: &Stack, count: UVec2) -> Result<Self> {
        let new = Self::new(&recorder.gpu.device, count);
        let grid = recorder.uniform(&Grid {
            count: count.as_ivec2(),
            ..Grid::default()
        });
        let mut scope = Scope::default().with(Input::Grid, grid);
        for (from, into) in [(&self.newest, &new.newest), (&self.earlier, &new.earlier)] {
            scope.set(Input::Cells, from.view());
            recorder.fullscreen(
                LABEL,
                &stack.program,
                EntryPoint::Resample,
                &scope,
                into.view(),
            )?;
        }
        Ok(new)
    }

    pub fn count(&self) -> UVec2 {
        self.published.size()
    }

    pub fn clear(&self, recorder: &mut Recorder) -> Result<()> {
        for target in [&self.newest, &self.earlier, &self.published] {
            recorder.clear(LABEL, target.view())?;
        }
        Ok(())
    }

    /// The field as modules see it. `camera` is the one that its set is simulated with.
    pub fn texture(&self, moment: &Moment<'_>, camera: &Camera, field: &Field) -> PlacedTexture {
        let rows = match &field.over {
            Some(piece) => {
                let uv_from_world = world_from_uv(moment, piece).inverse();
                [0, 2, 3].map(|row| uv_from_world.row(row))
            }
            None => {
                let u_from_clip = Vec4::new(0.5, 0.0, 0.0, 0.5);
                let v_from_clip = Vec4::new(0.0, -0.5, 0.0, 0.5);
                [u_from_clip, v_from_clip, Vec4::W]
                    .map(|row| camera.clip_from_world.transpose() * row)
            }
        };
        PlacedTexture {
            view: self.published.view().clone(),
            rows,
        }
    }

    /// The grid with the pointers' paths over the whole step. Both ends are seen through the present
    /// camera, so a pointer at rest leaves no trail however the camera moves.
    fn grid(&self, moment: &Moment<'_>, field: &Field) -> Grid {
        let plane = match &field.over {
            Some(piece) => Plane::over_object(moment, piece),
            None => Plane::over_screen(moment),
        };
        let extent = plane.extent.max(Vec2::splat(1e-9));
        let mut paths = [Vec4::ZERO; limits::POINTERS];
        for (path, ends) in paths.iter_mut().zip(&plane.pointer_paths) {
            let [start, end] = match *ends {
                [Some(start), Some(end)] => [start * extent, end * extent],
                _ => [FAR_AWAY; 2],
            };
            *path = Vec4::from((start, end - start));
        }
        Grid {
            origin: plane.origin,
            along_u: plane.along_u,
            along_v: plane.along_v,
            count: self.count().as_ivec2(),
            cell_size: extent / self.count().as_vec2(),
            back: 0.0,
            path_count: plane.pointer_paths.len() as u32,
            paths,
        }
    }

    /// The field's own number of substeps, or as many as keep the fastest parameter marked
    /// `travels` within half a cell in each.
    pub fn substeps(&self, moment: &Moment<'_>, field: &Field) -> u32 {
        let speeds = field
            .speeds()
            .map(|speed| moment.clock.read(speed).abs().max_element());
        let fastest = speeds.fold(0.0, f64::max);
        let cell = f64::from(self.grid(moment, field).cell_size.min_element());
        let needed = (2.0 * fastest * STEP / cell).ceil() as u32;
        needed.clamp(field.substeps, limits::SUBSTEPS)
    }

    /// Runs the `seed` hooks, whose result is also the state before.
    pub fn seed(
        &mut self,
        recorder: &mut Recorder,
        values: Values<'_>,
        field: &Field,
        stack: &Stack,
    ) -> Result<()> {
        self.mark_obstacles(recorder, values.moment, field);
        let grid = self.grid(values.moment, field);
        for into in [&self.spare, &self.earlier] {
            self.run(recorder, values, stack, &grid, EntryPoint::Seed, into)?;
        }
        std::mem::swap(&mut self.newest, &mut self.spare);
        Ok(())
    }

    /// Passes the newest state through one of the stack's kinds of hook.
    fn run(
        &self,
        recorder: &mut Recorder,
        values: Values<'_>,
        stack: &Stack,
        grid: &Grid,
        hooks: EntryPoint,
        into: &Target,
    ) -> Result<()> {
        let mut scope = values
            .moment
            .scope(recorder)
            .with(Input::Grid, recorder.uniform(grid))
            .with(Input::Cells, self.newest.view())
            .with(Input::SolidCells, self.obstacle_mask.view());
        values.bind(recorder, stack, &mut scope)?;
        let program = stack.program_for(values.moment.pointers.len());
        recorder.fullscreen(LABEL, program, hooks, &scope, into.view())
    }

    pub fn advance(
        &mut self,
        recorder: &mut Recorder,
        values: Values<'_>,
        field: &Field,
        stack: &Stack,
    ) -> Result<()> {
        let end = values.moment;
        self.mark_obstacles(recorder, end, field);
        let step_grid = self.grid(end, field);
        let substeps = self.substeps(end, field);
        let top_speed = Field::top_speed(step_grid.cell_size.min_element());
        let mut moment = Moment {
            clock: end.clock.at(end.clock.time - STEP),
            step: STEP / f64::from(substeps),
            ..end.clone()
        };
        for substep in 0..substeps {
            moment.clock.time += moment.step;
            let part_of = |path: Vec4| {
                let way = path.zw() / substeps as f32;
                Vec4::from((path.xy() + way * substep as f32, way))
            };
            let grid = Grid {
                paths: step_grid.paths.map(part_of),
                ..step_grid
            };
            let values = Values {
                top_speed,
                ..Values::new(&moment, values.fields)
            };
            self.run(
                recorder,
                values,
                stack,
                &grid,
                EntryPoint::Substep,
                &self.spare,
            )?;
            std::mem::swap(&mut self.newest, &mut self.spare);
            // After the first substep, `spare` holds the state from before this step.
            if substep == 0 {
                std::mem::swap(&mut self.earlier, &mut self.spare);
            }
        }
        Ok(())
    }

    /// Makes the copy that modules read, `back` steps before the newest state.
    pub fn publish(&self, recorder: &mut Recorder, stack: &Stack, back: f64) -> Result<()> {
        let grid = Grid {
            back: back as f32,
            ..Grid::default()
        };
        let scope = Scope::default()
            .with(Input::Grid, recorder.uniform(&grid))
            .with(Input::Cells, self.newest.view())
            .with(Input::EarlierCells, self.earlier.view());
        recorder.fullscreen(
            LABEL,
            &stack.program,
            EntryPoint::Publish,
            &scope,
            self.published.view(),
        )
    }

    fn mark_obstacles(&mut self, recorder: &mut Recorder, moment: &Moment<'_>, field: &Field) {
        let count = self.count();
        let obstacles = obstacles(moment, field, count);
        if obstacles == self.obstacles {
            return;
        }
        let mut obstacle_mask = vec![0; count.element_product() as usize];
        for obstacle in &obstacles {
            let matrix = obstacle.cells_from_object;
            let in_cells =
                |corners: [Vec3; 3]| corners.map(|corner| matrix.transform_point3(corner));
            let triangles = obstacle.geometry.triangles().into_iter().map(in_cells);
            surface::mark_inside(
                triangles,
                count,
                matrix.determinant() < 0.0,
                &mut obstacle_mask,
            );
        }
        // The queue writes before the next submission, and the steps so far need the cells as they
        // were.
        recorder.submit();
        self.obstacle_mask
            .write(&recorder.gpu.device, bytemuck::cast_slice(&obstacle_mask));
        self.obstacles = obstacles;
    }
}

/// A field's obstacles that are visible at a moment.
fn obstacles(moment: &Moment<'_>, field: &Field, count: UVec2) -> Vec<Obstacle> {
    let mut obstacles = Vec::new();
    let Some(over) = &field.over else {
        return obstacles;
    };
    let cells_from_uv = Mat4::from_scale(Vec3::new(count.x as f32, 1.0, count.y as f32));
    let cells_from_world = cells_from_uv * world_from_uv(moment, over).inverse();
    let world = &moment.world;
    let visible = moment.scene.visible(world, moment.clock);
    for piece in &field.obstacles {
        let object = piece.anchor.object;
        if !visible[object] || world.hides(piece.anchor) {
            continue;
        }
        let copies = moment.scene.objects[object].copies();
        for copy in copies.unwrap_or(vec![Mat4::IDENTITY]) {
            obstacles.push(Obstacle {
                geometry: piece.geometry.clone(),
                cells_from_object: cells_from_world * world.matrix_of_copy(piece, copy),
            });
        }
    }
    obstacles
}

/// Takes uv (as x and z) to the world, on top of the object that the field lies on.
fn world_from_uv(moment: &Moment<'_>, piece: &Piece) -> Mat4 {
    let bounds = piece.geometry.bounds;
    let corner = bounds.min.with_y(bounds.max.y);
    let extent = bounds.size().max(Vec3::splat(1e-9)).with_y(1.0);
    moment.world.matrix_of(piece) * Mat4::from_translation(corner) * Mat4::from_scale(extent)
}

/// Where a field lies in the world.
struct Plane {
    origin: Vec3,
    along_u: Vec3,
    along_v: Vec3,
    /// Its size in the units that its speeds have.
    extent: Vec2,
    /// The uv of each pointer a step ago and now; `None` where it misses the plane.
    pointer_paths: Vec<[Option<Vec2>; 2]>,
}

impl Plane {
    fn over_object(moment: &Moment<'_>, piece: &Piece) -> Self {
        let matrix = world_from_uv(moment, piece);
        let uv_from_world = matrix.inverse();
        let hit = |pointer: &Pointer, screen: Vec2| {
            let (origin, direction) = moment.ray(pointer, screen);
            let origin = uv_from_world.transform_point3(origin);
            let direction = uv_from_world.transform_vector3(direction);
            let distance = -origin.y / direction.y;
            if (0.0..moment.camera.far).contains(&distance) {
                Some((origin + direction * distance).xz())
            } else {
                None
            }
        };
        let path_of = |pointer: &Pointer| [pointer.previous, pointer.uv].map(|uv| hit(pointer, uv));
        Self {
            origin: matrix.w_axis.truncate(),
            along_u: matrix.x_axis.truncate(),
            along_v: matrix.z_axis.truncate(),
            extent: moment.scene.extent(&moment.world, piece),
            pointer_paths: moment.pointers.iter().map(path_of).collect(),
        }
    }

    /// It fills the picture at the distance of the camera's target.
    fn over_screen(moment: &Moment<'_>) -> Self {
        let camera = &moment.camera;
        let half_size = camera.half_size_at(camera.focus);
        let along_u = 2.0 * half_size.x * camera.right;
        let along_v = -2.0 * half_size.y * camera.up;
        let path_of = |pointer: &Pointer| [pointer.previous, pointer.uv].map(Some);
        Self {
            origin: camera.unproject(Vec2::ZERO, camera.focus),
            along_u,
            along_v,
            extent: moment.size / (moment.size.y * moment.frame.size.y),
            pointer_paths: moment.pointers.iter().map(path_of).collect(),
        }
    }
}
