//! Executes frame plans. `frame.rs` reads as the order of a frame, and each other file is one pass or service.

mod camera;
mod effects;
mod environment;
mod field;
mod frame;
mod geometry;
mod inspect;
mod lights;
mod meshes;
mod moment;
mod particles;
mod prepare;
mod present;
mod shadows;
mod simulation;
mod splat;
mod transition;
mod values;

use std::collections::HashSet;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::director::{Crossing, FramePlan, Playhead, Shot, ShowClock};
use crate::gpu::{Gpu, Recorder, Target};
use crate::show::Show;

pub use camera::{Orbit, stance};
pub use inspect::Channel;
pub use present::{present, shrink};

/// Not a power of two: llvmpipe compiles separate code for such textures, and few real pictures would run it.
const REHEARSAL_SIZE: UVec2 = UVec2::splat(24);

/// What somebody at the window is doing to the show. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    pub orbit: Orbit,
    pub pointer: Vec2,
    pub down: bool,
    /// How far `pointer` replaces the scripted one.
    pub weight: f32,
}

/// How many cells and particles one frame may step. Simulations that need more fall behind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// `None` for as many as it takes.
    pub visible: Option<u64>,
    /// For making the next cue ready.
    pub ahead: u64,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub show: &'a Show,
    pub plan: FramePlan,
    pub size: UVec2,
    pub hand: Hand,
    pub effort: Effort,
    /// Shown in place of the picture.
    pub channel: Option<Channel>,
    pub overlays: bool,
    /// How far the scene menu's filter has come in.
    pub menu: f64,
}

impl<'a> Request<'a> {
    /// The frame that follows from the files and the time alone.
    pub fn at(show: &'a Show, time: f64, size: UVec2) -> Self {
        let plan = Playhead::at(&show.timeline, time).plan(&show.timeline);
        Self {
            show,
            plan,
            size,
            hand: Hand::default(),
            effort: Effort {
                visible: None,
                ahead: 0,
            },
            channel: None,
            overlays: true,
            menu: 0.0,
        }
    }
}

/// What one showing of a cue keeps from frame to frame.
struct Visit {
    /// The shot's `visit`, and its scene's file.
    id: (u64, std::path::PathBuf),
    simulation: simulation::Simulation,
    shadows: shadows::Shadows,
}

pub struct Renderer {
    pub recorder: Recorder,
    visits: Vec<Visit>,
    size: UVec2,
    behind: bool,
}

impl Renderer {
    pub fn new(gpu: Arc<Gpu>) -> Self {
        Self {
            recorder: Recorder::new(gpu),
            visits: Vec::new(),
            size: UVec2::ZERO,
            behind: false,
        }
    }

    pub fn gpu(&self) -> &Arc<Gpu> {
        &self.recorder.gpu
    }

    /// Records a frame and returns its finished picture. `recorder.end_frame` submits it.
    pub fn draw(&mut self, request: &Request<'_>) -> Result<Arc<Target>> {
        self.check_size(request.size)?;
        if std::mem::replace(&mut self.size, request.size) != request.size {
            self.recorder.forget_targets();
        }
        frame::draw(self, request)
    }

    /// Refuses a picture that the device could not hold or read back.
    pub fn check_size(&self, size: UVec2) -> Result<()> {
        let (side, bytes) = (
            self.gpu().limits.max_texture_dimension_2d,
            self.gpu().limits.max_buffer_size,
        );
        if size.max_element() > side || 16 * u64::from(size.x) * u64::from(size.y) > bytes {
            return Err(Diagnostic::new(format!(
                "a picture of {}×{} is past this device's limit of {side} pixels a side and {} in all",
                size.x,
                size.y,
                bytes / 16
            )));
        }
        Ok(())
    }

    /// Whether a simulation in the last frame had not reached its moment yet.
    pub fn is_behind(&self) -> bool {
        self.behind
    }

    /// The next frame simulates its moment anew.
    pub fn forget_simulations(&mut self) {
        self.visits.clear();
    }

    /// Uploads all that a show needs and draws once with each pipeline that is new, so that no real frame has to.
    pub fn rehearse(gpu: &Arc<Gpu>, show: &Show) -> Result<(), Errors> {
        let (mut errors, mut done) = (Errors::default(), HashSet::new());
        for (index, cue) in show.cues.iter().enumerate() {
            if done.insert((
                Arc::as_ptr(&cue.staging),
                cue.transition
                    .as_ref()
                    .map(|stack| Arc::as_ptr(&stack.program)),
            )) {
                Self::rehearse_cue(gpu, show, index).unwrap_or_else(|error| errors.push(error));
            }
        }
        if errors.failed() { Err(errors) } else { Ok(()) }
    }

    fn rehearse_cue(gpu: &Arc<Gpu>, show: &Show, cue: usize) -> Result<()> {
        let mut renderer = Self::new(gpu.clone());
        renderer.recorder.rehearsing = true;
        let from = Shot {
            cue,
            visit: 0,
            clock: 0.5,
        };
        for scripted in [true, false] {
            let crossing = Some(Crossing {
                to: from,
                fraction: 0.5,
                progress: 0.5,
                scripted,
            });
            let plan = FramePlan {
                from,
                crossing,
                upcoming: None,
                clock: ShowClock {
                    time: 0.0,
                    toward: None,
                },
            };
            let effort = Effort {
                visible: Some(0),
                ahead: 0,
            };
            renderer.draw(&Request {
                plan,
                effort,
                menu: 0.5,
                ..Request::at(show, 0.0, REHEARSAL_SIZE)
            })?;
        }
        Ok(())
    }
}
