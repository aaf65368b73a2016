//! The sets and views that a show's shots are using.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::feedback::Feedback;
use super::pacing::Forethought;
use super::request::Request;
use super::set::{Set, StepInputs};
use super::showing::{InnerScenes, Showing};
use super::view::View;
use crate::diagnostic::Result;
use crate::director::Shot;
use crate::show::{Conditions, Memory, Signals};

/// A shot's `visit`, and its scene's file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SetId(u64, PathBuf);

impl SetId {
    pub fn of(request: &Request<'_>, shot: Shot) -> Self {
        Self(shot.visit, request.show.cues[shot.cue].scene_path.clone())
    }

    /// Two shots of one set give it once.
    pub fn of_each(request: &Request<'_>, shots: impl Iterator<Item = Shot>) -> Vec<Self> {
        let mut ids: Vec<Self> = shots.map(|shot| Self::of(request, shot)).collect();
        ids.dedup();
        ids
    }
}

#[derive(Default)]
pub struct Showings {
    pub sets: HashMap<SetId, Set>,
    /// By set and camera.
    views: HashMap<(SetId, usize), View>,
    inner: HashMap<SetId, InnerScenes>,
    /// By the identities of their clocks.
    layers: HashMap<u64, Layer>,
    pub forethought: Forethought,
    pub memory: Arc<Memory>,
    /// The file of the show whose signals that is the memory of.
    remembered: PathBuf,
}

/// What one list of overlays, or one transition, keeps from frame to frame.
#[derive(Default)]
pub struct Layer {
    /// The set that it ends with, if any.
    visit: Option<u64>,
    pub inner: InnerScenes,
    pub feedback: Feedback,
}

impl Showings {
    /// What a request's signals follow from.
    pub fn conditions<'r>(&self, request: &Request<'r>) -> Conditions<'r> {
        let picture = request.picture_size().as_vec2();
        Conditions {
            show: request.show,
            sources: request.sources,
            live: request.live,
            memory: self.memory.clone(),
            aspect: picture.x / picture.y,
        }
    }

    /// For the shot that sees these signals.
    pub fn get<'r>(
        &mut self,
        request: &Request<'r>,
        signals: &'r Signals<'r>,
    ) -> Result<Showing<'_, 'r>> {
        let shot = signals.shot;
        let viewpoint = request.viewpoint(shot.cue)?;
        let id = SetId::of(request, shot);
        // Of two shots of one set, a visitor points into the one that has more of the picture.
        let main_shot = request.plan.main_shot();
        let pointed_at = if SetId::of(request, main_shot) == id {
            main_shot
        } else {
            shot
        };
        let inputs = StepInputs {
            staging: &request.show.loaded(shot.cue)?.staging,
            clock: signals.clock(),
            viewpoint: request.set_viewpoint(shot.cue)?,
            visitor: request.visitor.within(request.picture_area()),
            visitor_viewpoint: request.viewpoint(pointed_at.cue)?,
            effort: request.effort,
        };
        let set = self.sets.entry(id.clone()).or_default();
        let inner = self.inner.entry(id.clone()).or_default();
        let view = self.views.entry((id, viewpoint.camera));
        let view = view.or_insert_with(|| View::new(viewpoint));
        view.viewpoint = viewpoint;
        Ok(Showing {
            set,
            view,
            inner,
            signals,
            inputs,
        })
    }

    /// For what runs on the clock of these signals.
    pub fn layer(&mut self, signals: &Signals<'_>) -> &mut Layer {
        let layer = self.layers.entry(signals.clock().identity()).or_default();
        layer.visit = signals.visit();
        layer
    }

    pub fn forget_feedback(&mut self) {
        let of_views = self.views.values_mut().map(|view| &mut view.feedback);
        for feedback in of_views.chain(self.layers.values_mut().map(|it| &mut it.feedback)) {
            *feedback = Feedback::default();
        }
        self.inner_scenes().for_each(InnerScenes::forget_feedback);
    }

    fn inner_scenes(&mut self) -> impl Iterator<Item = &mut InnerScenes> {
        let of_layers = self.layers.values_mut().map(|layer| &mut layer.inner);
        self.inner.values_mut().chain(of_layers)
    }

    /// The sets that a request's picture shows, as far as they exist.
    pub fn visible_sets(&self, request: &Request<'_>) -> impl Iterator<Item = &Set> {
        let ids = SetId::of_each(request, request.visible_shots());
        ids.into_iter().filter_map(|id| self.sets.get(&id))
    }

    /// Drops the sets that are neither on screen nor able to come next, and views not on screen.
    pub fn keep_only_planned(&mut self, request: &Request<'_>) {
        let plan = request.plan;
        if self.remembered != request.show.file.path {
            self.remembered.clone_from(&request.show.file.path);
            self.memory = Arc::default();
        }
        self.memory.begin(&plan, request.live);
        let planned = plan.shots().chain(plan.upcoming_shots());
        let sets = SetId::of_each(request, planned);
        self.sets.retain(|id, _| sets.contains(id));
        self.inner.retain(|id, _| sets.contains(id));

        let is_on_screen = |visit: u64| plan.shots().any(|shot| shot.visit == visit);
        self.layers
            .retain(|_, layer| layer.visit.is_none_or(is_on_screen));
        let cues = || plan.shots().flat_map(|shot| request.show.loaded(shot.cue));
        let is_known = |key: u64| cues().any(|cue| cue.inner.contains_key(&key));
        for scenes in self.inner_scenes() {
            scenes.keep_only(&is_known);
        }

        let view_of = |shot: Shot| {
            let camera = request.show.loaded(shot.cue).ok()?.camera;
            Some((SetId::of(request, shot), camera))
        };
        let views: Vec<(SetId, usize)> = plan.shots().filter_map(view_of).collect();
        self.views.retain(|id, _| views.contains(id));
    }
}
