//! One scene that is about to be drawn, and the scenes that are textures within it.

use std::collections::HashMap;

use super::moment::Viewpoint;
use super::pointer::Visitor;
use super::request::Request;
use super::set::{Set, StepInputs};
use super::view::View;
use crate::show::camera::Orbit;
use crate::show::{Area, InnerScene, Signals};

/// A set, a look at it, and what it is to be stepped with.
pub struct Showing<'s, 'r> {
    pub set: &'s mut Set,
    pub view: &'s mut View,
    pub inner: &'s mut InnerScenes,
    pub signals: &'r Signals<'r>,
    pub inputs: StepInputs<'r>,
}

struct Running {
    set: Set,
    view: View,
    inner: InnerScenes,
}

/// Those that run on one clock, by `SceneTexture::key`.
#[derive(Default)]
pub struct InnerScenes(HashMap<u64, Running>);

impl InnerScenes {
    /// `outer` is that of the picture that the scene is part of.
    pub fn get<'r>(
        &mut self,
        request: &Request<'r>,
        key: u64,
        scene: &'r InnerScene,
        signals: &'r Signals<'r>,
        outer: Viewpoint,
    ) -> Showing<'_, 'r> {
        let mut viewpoint = Viewpoint {
            camera: scene.camera,
            ..outer
        };
        let mut visitor = request.visitor.within(request.picture_area());
        if let Some(size) = scene.size {
            viewpoint.orbit = Orbit::default();
            viewpoint.size = size;
            viewpoint.aspect = size.x as f32 / size.y as f32;
            viewpoint.frame = Area::WHOLE;
            visitor = Visitor::default();
        }
        // Its simulations must not change with the render scale.
        let is_scaled = viewpoint.size == request.scene_size() && scene.size.is_none();
        let inputs = StepInputs {
            staging: &scene.staging,
            clock: signals.clock(),
            viewpoint: Viewpoint {
                camera: 0,
                size: if is_scaled {
                    request.picture_size()
                } else {
                    viewpoint.size
                },
                ..viewpoint
            },
            visitor,
            visitor_viewpoint: viewpoint,
            effort: request.effort,
        };
        let Running { set, view, inner } = self.0.entry(key).or_insert_with(|| Running {
            set: Set::default(),
            view: View::new(viewpoint),
            inner: Self::default(),
        });
        view.viewpoint = viewpoint;
        Showing {
            set,
            view,
            inner,
            signals,
            inputs,
        }
    }

    /// Drops those that a reload has taken out of the show.
    pub fn keep_only(&mut self, is_known: &impl Fn(u64) -> bool) {
        self.0.retain(|key, _| is_known(*key));
        for running in self.0.values_mut() {
            running.inner.keep_only(is_known);
        }
    }

    pub fn forget_feedback(&mut self) {
        for running in self.0.values_mut() {
            running.view.feedback = Default::default();
            running.inner.forget_feedback();
        }
    }
}
