//! Takes points between the scene and the picture in the window.

use egui::{Pos2, Rect, vec2};
use glam::{UVec2, Vec2, Vec3};

use crate::app::inspector::editing::Editing;
use crate::show::camera::{Camera, Stance};
use crate::show::{Area, World};

pub struct Projection {
    /// Without any black bars.
    pub rect: Rect,
    /// Where the frame lies in that.
    pub frame: Area,
    pub world: World,
    /// The cue's camera as it is written, and as the author has flown it.
    pub scripted: Stance,
    pub flown: Stance,
    pub camera: Camera,
}

impl Projection {
    /// `output` is the picture with its bars, which has `size` pixels.
    pub fn of(editing: &Editing<'_>, output: Rect, size: UVec2) -> Self {
        let picture = editing.show.picture_size(size);
        let share = picture.as_vec2() / size.as_vec2();
        let rect = Rect::from_center_size(output.center(), output.size() * vec2(share.x, share.y));
        let frame = editing.show.frame_in(picture, editing.shot.cue);
        let clock = editing.of_scene().signals.clock();
        let world = editing.scene.place(clock);
        let scripted = editing.scene.stance(editing.cue.camera, &world, clock);
        let flown = scripted.orbited(editing.player.touch.visitor().orbit);
        Self {
            camera: Camera::new(&flown, rect.aspect_ratio(), frame),
            rect,
            frame,
            world,
            scripted,
            flown,
        }
    }

    pub fn at_uv(&self, uv: Vec2) -> Pos2 {
        self.rect.lerp_inside(vec2(uv.x, uv.y))
    }

    pub fn uv_of(&self, at: Pos2) -> Vec2 {
        uv_in(self.rect, at)
    }

    /// `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        let is_in_front = self.camera.depth(point) > self.camera.near;
        is_in_front.then(|| self.at_uv(self.camera.project(point)))
    }

    /// The point at a place in the picture that is as far away as another.
    pub fn abreast_of(&self, other: Vec3, at: Pos2) -> Vec3 {
        self.camera
            .unproject(self.uv_of(at), self.camera.depth(other))
    }

    /// The scene's units in one of the interface's points, at a point.
    pub fn units_per_point(&self, point: Vec3) -> f32 {
        let depth = self.camera.depth(point).max(self.camera.near);
        2.0 * self.camera.half_size_at(depth).y / self.rect.height()
    }

    /// The power of ten that a place near a point is rounded to, which is about a pixel.
    pub fn step_at(&self, point: Vec3) -> f64 {
        let size = f64::from(self.units_per_point(point)).max(1e-9);
        10_f64.powf((size * 3.0).log10().floor())
    }
}

pub fn uv_in(rect: Rect, at: Pos2) -> Vec2 {
    let share = (at - rect.min) / rect.size();
    Vec2::new(share.x, share.y)
}
