//! The sets and views that a show's shots are using. Each showing of a cue has its own.

use std::collections::HashMap;
use std::path::PathBuf;

use super::moment::Framing;
use super::request::Request;
use super::set::{Set, StepInputs};
use super::view::View;
use crate::diagnostic::Result;
use crate::director::Shot;

/// A shot's `visit`, and its scene's file.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ShowingId(u64, PathBuf);

impl ShowingId {
    fn of(request: &Request<'_>, shot: Shot) -> Self {
        Self(shot.visit, request.show.cues[shot.cue].scene_path.clone())
    }
}

#[derive(Default)]
pub struct Showings {
    sets: HashMap<ShowingId, Set>,
    views: HashMap<ShowingId, View>,
}

/// A set, a look at it, and what it is to be stepped with.
pub struct Showing<'s, 'r> {
    pub set: &'s mut Set,
    pub view: &'s mut View,
    pub inputs: StepInputs<'r>,
}

impl Showings {
    pub fn get<'r>(&mut self, request: &Request<'r>, shot: Shot) -> Result<Showing<'_, 'r>> {
        let framing = Framing {
            size: request.size,
            orbit: request.visitor.orbit,
        };
        let inputs = StepInputs {
            staging: &request.show.loaded(shot.cue)?.staging,
            clock: request.sources.at(shot.clock),
            framing,
            visitor: request.visitor,
            budget: request.effort.visible,
            memory_factor: request.effort.memory_factor,
        };
        let id = ShowingId::of(request, shot);
        let set = self.sets.entry(id.clone()).or_default();
        let view = self.views.entry(id).or_insert_with(|| View::new(framing));
        view.framing = framing;
        Ok(Showing { set, view, inputs })
    }

    /// The sets that a request's picture shows, as far as they exist.
    pub fn visible_sets(&self, request: &Request<'_>) -> impl Iterator<Item = &Set> {
        let ids = request
            .visible_shots()
            .map(|shot| ShowingId::of(request, shot));
        ids.filter_map(|id| self.sets.get(&id))
    }

    /// Drops those that are neither on screen nor next.
    pub fn keep_only_planned(&mut self, request: &Request<'_>) {
        let planned = request.plan.shots().chain(request.plan.upcoming);
        let ids: Vec<ShowingId> = planned.map(|shot| ShowingId::of(request, shot)).collect();
        self.sets.retain(|id, _| ids.contains(id));
        self.views.retain(|id, _| ids.contains(id));
    }
}
