//! Draws frames one after another, and keeps the sets and views that they use.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::copies::Copies;
use super::drawings::Drawings;
use super::pacing::Batches;
use super::pick::Pick;
use super::replay::{Due, Replay};
use super::request::{Effort, Request};
use super::set::Set;
use super::showing::Showing;
use super::showings::Showings;
use super::{frame, outline};
use crate::diagnostic::{Diagnostic, Result};
use crate::director::FramePlan;
use crate::gpu::{Gpu, Progress, Recorder, Target};
use crate::show::camera::Orbit;
use crate::show::{Conditions, Draw, Field};

/// Steps of feedback in one paused frame.
const MOST_REPLAYED: u64 = 16;

pub struct Renderer {
    pub recorder: Recorder,
    showings: Showings,
    /// Of the output and of the scenes, in the last frame.
    sizes: [UVec2; 2],
    replay: Replay,
    look: Option<Look>,
    /// What a paused frame shows while its feedback is replayed.
    held: Option<(FramePlan, Arc<Target>)>,
}

/// When this changes in a paused frame, its feedback is of another picture.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    /// Its address.
    show: usize,
    size: UVec2,
    orbit: Orbit,
}

impl Look {
    fn of(request: &Request<'_>) -> Self {
        Self {
            show: std::ptr::from_ref(request.show).addr(),
            size: request.size,
            orbit: request.visitor.orbit,
        }
    }
}

impl Renderer {
    pub fn new(gpu: Arc<Gpu>) -> Self {
        Self {
            recorder: Recorder::new(gpu),
            showings: Showings::default(),
            sizes: [UVec2::ZERO; 2],
            replay: Replay::default(),
            look: None,
            held: None,
        }
    }

    pub fn gpu(&self) -> &Arc<Gpu> {
        &self.recorder.gpu
    }

    /// What a request's signals follow from, with their past as this renderer has drawn it.
    pub fn conditions<'r>(&self, request: &Request<'r>) -> Conditions<'r> {
        self.showings.conditions(request)
    }

    /// Records a frame and returns its finished picture. `recorder.end_frame` submits it.
    pub fn draw(&mut self, request: &Request<'_>) -> Result<Arc<Target>> {
        if request.drawings.is_none() {
            self.recorder.age();
        }
        let look = Look::of(request);
        let before = self.look.replace(look);
        let has_changed = before != Some(look);
        // An edit may have changed the size of an inner scene, whose old targets would stay.
        let mut cues = request.show.cues.iter().flat_map(|cue| &cue.loaded);
        if before.is_some_and(|it| it.show != look.show) && cues.any(|cue| !cue.inner.is_empty()) {
            self.recorder.forget_targets();
        }
        let Effort {
            visible: Some(budget),
            is_playing: false,
            ..
        } = request.effort
        else {
            self.held = None;
            return self.draw_step(request);
        };
        if has_changed {
            self.replay.drawn_to = None;
        }
        self.held
            .take_if(|(plan, _)| has_changed || *plan != request.plan);
        let steps = budget / u64::from(request.scene_size().element_product());
        self.draw_paused(request, steps.clamp(1, MOST_REPLAYED) as i64)
    }

    /// Feedback that a seek has left out is replayed some `steps` at a time. Meanwhile the frame
    /// shows without it.
    fn draw_paused(&mut self, request: &Request<'_>, steps: i64) -> Result<Arc<Target>> {
        let is_far_behind = self.due(request).is_some_and(|it| it.steps_left > steps);
        if self.held.is_some() || !is_far_behind {
            for _ in 0..steps {
                if let Some(earlier) = self.step_due(request) {
                    self.draw_step(&earlier)?;
                }
            }
        }
        let held = self.held.take();
        if self.due(request).is_none() {
            return self.draw_step(request);
        }
        let picture = match held {
            Some((_, picture)) => picture,
            None => {
                self.showings.forget_feedback();
                let picture = self.draw_step(request)?;
                self.replay.drawn_to = None;
                picture
            }
        };
        self.held = Some((request.plan, picture.clone()));
        self.recorder.is_behind = true;
        Ok(picture)
    }

    /// A replay would wipe out what a visitor has put into a field.
    fn due<'r>(&self, request: &Request<'r>) -> Option<Due<'r>> {
        let mut sets = self.showings.visible_sets(request);
        let due = self.replay.due(request);
        due.filter(|_| !sets.any(Set::has_touched_fields))
    }

    fn draw_step(&mut self, request: &Request<'_>) -> Result<Arc<Target>> {
        self.begin(request)?;
        let picture = frame::draw(&mut self.recorder, &mut self.showings, request)?;
        let tick = request.tick();
        if tick.counts && (request.effort.is_playing || !self.recorder.is_behind) {
            self.replay.drawn_to = Some(tick.step);
        }
        Ok(picture)
    }

    /// The first earlier step that a request's feedback still lacks.
    fn step_due<'r>(&mut self, request: &Request<'r>) -> Option<Request<'r>> {
        let due = self.due(request)?;
        if due.starts_anew {
            self.showings.forget_feedback();
        }
        Some(due.request)
    }

    /// Records the next of a frame's drawings.
    pub fn draw_sample(&mut self, request: &Request<'_>, drawings: &mut Drawings) -> Result<()> {
        if drawings.next.index == 0 {
            self.recorder.age();
        }
        self.begin(request)?;
        frame::draw_sample(&mut self.recorder, &mut self.showings, request, drawings)
    }

    fn begin(&mut self, request: &Request<'_>) -> Result<()> {
        let sizes = [request.size, request.scene_size()];
        self.check_size(request.size.max(request.scene_size()))?;
        if self.sizes != sizes {
            if self.sizes[0] != request.size {
                self.recorder.lettering.forget_paragraphs();
            }
            self.sizes = sizes;
            self.recorder.forget_targets();
        }
        self.recorder.is_behind = false;
        self.recorder.videos.program = Some(request.show.tools.blur.clone());
        self.recorder.videos.waits = request.effort.visible.is_none();
        Ok(())
    }

    /// Brings the simulations and the feedback to a request's time, a little in each poll, so that
    /// `draw` has little to record.
    pub fn replay(&mut self, request: &Request<'_>, batches: &mut Batches) -> Result<Progress<()>> {
        let earlier = self.step_due(request);
        if !self.replay_simulations(earlier.as_ref().unwrap_or(request), batches)? {
            let Some(earlier) = earlier else {
                return Ok(Progress::Done(()));
            };
            self.draw_step(&earlier)?;
        }
        Ok(Progress::Waiting(self.recorder.end_frame()))
    }

    /// Takes one batch of steps. Returns whether more are left.
    fn replay_simulations(&mut self, request: &Request<'_>, batches: &mut Batches) -> Result<bool> {
        self.begin(request)?;
        self.showings.keep_only_planned(request);
        for (side, shot) in request.visible_shots().enumerate() {
            let signals = self.conditions(request).of(shot);
            let Showing { set, inputs, .. } = self.showings.get(request, &signals)?;
            if set.replay_batch(&mut self.recorder, inputs, batches.steps_for(side))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Starts to find the draw that shows at a uv of the output, among the draws that count.
    pub fn pick(
        &mut self,
        request: &Request<'_>,
        uv: Vec2,
        counts: impl Fn(&Draw) -> bool,
    ) -> Result<Pick> {
        Pick::start(&mut self.recorder, &mut self.showings, request, uv, counts)
    }

    /// A request's finished picture, with a line round an object of the shot that has more of it.
    pub fn outlined(
        &mut self,
        request: &Request<'_>,
        picture: &Target,
        object: usize,
    ) -> Result<Arc<Target>> {
        outline::draw(
            &mut self.recorder,
            &mut self.showings,
            request,
            picture,
            object,
        )
    }

    /// Starts to copy the fields of a request's picture off the device. Returns their bytes.
    pub fn copy_fields(&mut self, request: &Request<'_>, copies: &mut Copies) -> u64 {
        copies.start(&mut self.recorder, &self.showings, request)
    }

    /// On a new device, fields go on from the copies that were made on the old one.
    pub fn restore_fields(&mut self, copies: &mut Copies) {
        copies.restore(&mut self.showings);
    }

    /// In one picture.
    pub fn most_pixels(&self) -> u64 {
        const BYTES_PER_GBUFFER_TEXEL: u64 = 16;
        self.gpu().device.limits.max_buffer_size / BYTES_PER_GBUFFER_TEXEL
    }

    /// Refuses a picture that the device could not hold or read back.
    pub fn check_size(&self, size: UVec2) -> Result<()> {
        let most_side = self.gpu().device.limits.max_texture_dimension_2d;
        let most_pixels = self.most_pixels();
        let UVec2 {
            x: width,
            y: height,
        } = size;
        if size.max_element() > most_side || u64::from(width) * u64::from(height) > most_pixels {
            return Err(Diagnostic::new(format!(
                "a picture of {width}×{height} is past this device's limit of {most_side} \
                 pixels a side and {most_pixels} in all"
            )));
        }
        Ok(())
    }

    /// Notes how long the last frame of a playing show took, which sets how far the next works ahead.
    pub fn note_pace(&mut self, seconds: f64) {
        self.showings.forethought.note(seconds);
    }

    /// Whether a simulation, a video or feedback in the last frame had not reached its moment yet.
    pub fn is_behind(&self) -> bool {
        self.recorder.is_behind
    }

    /// The fields in a request's picture of whose past a seek has left some out.
    pub fn forgetful_fields(&self, request: &Request<'_>) -> Vec<&Field> {
        self.showings
            .visible_sets(request)
            .flat_map(Set::forgetful_fields)
            .collect()
    }

    /// The next frame smooths signals and sums rates anew.
    pub fn forget_signals(&mut self) {
        self.showings.memory = Arc::default();
    }

    /// The next frame simulates its moment anew.
    pub fn forget_simulations(&mut self) {
        self.showings = Showings::default();
        self.replay = Replay::default();
    }
}
