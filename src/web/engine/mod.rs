//! All that the worker calls. Each `now` is in seconds, on the steady clock.

mod obeying;

use std::sync::Arc;

use glam::{UVec2, Vec2};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::editing::{self, PACK};
use super::loading::{Loading, Outcome};
use super::news::{News, Outline, Problem};
use super::orders::Order;
use super::screen::Screen;
use super::speaker::Speaker;
use super::stage::Stage;
use super::video::Browser;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, Memory};
use crate::gpu::Progress;
use crate::limits;
use crate::player::{Loader, Outlook, Subject, Thumbnails};
use crate::show::{Options, Show};

const FASTEST_PACE: f64 = 1.0 / 60.0;
/// A frame is seen about so many seconds after it is begun, and its sound waits as long.
const SEEN_AFTER: f64 = 1.0 / 60.0;

#[wasm_bindgen]
extern "C" {
    /// A panic cannot be caught here, so the worker hears its cause first.
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(cause: &str);
}

#[wasm_bindgen(getter_with_clone)]
pub struct Thumbnail {
    pub cue: usize,
    pub width: u32,
    pub texels: Vec<u8>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Sound {
    /// The audio context's frame at which it begins.
    pub start: f64,
    /// Left and right in turn.
    pub samples: Vec<f32>,
}

#[wasm_bindgen]
pub struct Engine {
    pack: &'static [u8],
    loading: Loading,
    /// `None` while there is no device, and until a show has loaded.
    screen: Option<Screen>,
    stage: Option<Stage>,
    speaker: Speaker,
    /// Those that are being drawn, and what the last ones were of.
    thumbnails: Option<Thumbnails>,
    thumbnails_of: Option<Subject>,
    /// Orders for a show, or a part of one, that has not loaded yet.
    waiting: Vec<Order>,
    news: Vec<News>,
    drawing_error: Option<Diagnostic>,
    start: f64,
    starts_paused: bool,
    fixed_scale: Option<f32>,
    /// Seconds that a frame should take. The resolution is lowered only to hold this.
    wanted_pace: f64,
    reduces_motion: bool,
    pixels: UVec2,
    logical_size: Vec2,
    /// The time on the show's clock that the player has come to.
    ticked_to: f64,
    /// Something has changed since the last frame.
    is_stale: bool,
}

fn files_with(pack: &'static [u8]) -> Files {
    let mut store = Memory::default();
    store.insert(PACK, pack);
    Files::new(store).with_projector(&Browser)
}

fn thrown(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: Vec<u8>, start: f64, is_paused: bool, scale: Option<f32>) -> Self {
        std::panic::set_hook(Box::new(|panic| note_panic(&panic.to_string())));
        // A worker plays one pack for all its life.
        let pack: &'static [u8] = pack.leak();
        let start = start.clamp(0.0, limits::SECONDS);
        let options = Options {
            only_at: Some(start),
            ..Options::default()
        };
        Self {
            pack,
            loading: Loading::new(Loader::new(files_with(pack), PACK.into(), options)),
            screen: None,
            stage: None,
            speaker: Speaker::default(),
            thumbnails: None,
            thumbnails_of: None,
            waiting: Vec::new(),
            news: Vec::new(),
            drawing_error: None,
            start,
            starts_paused: is_paused,
            fixed_scale: scale.map(|scale| scale.clamp(0.1, 2.0)),
            wanted_pace: FASTEST_PACE,
            reduces_motion: false,
            pixels: UVec2::ONE,
            logical_size: Vec2::ONE,
            ticked_to: 0.0,
            is_stale: true,
        }
    }

    /// Gives it its first screen, or one in place of a screen that has failed.
    #[wasm_bindgen(js_name = useScreen)]
    pub fn use_screen(&mut self, mut screen: Screen) {
        if let Some(stage) = &mut self.stage {
            stage.move_to(&mut screen);
        }
        self.screen = Some(screen);
        self.thumbnails = None;
        self.thumbnails_of = None;
        self.loading.begin_again();
        self.is_stale = true;
    }

    /// If the device has failed, lets go of it and says why.
    #[wasm_bindgen(js_name = takeFailure)]
    pub fn take_failure(&mut self) -> Option<String> {
        let cause = self.screen.as_ref()?.gpu().device.check().err()?;
        self.screen = None;
        Some(cause.to_string())
    }

    pub fn obey(&mut self, order: &str, now: f64) {
        self.tick(now);
        match serde_json::from_str(order) {
            Ok(order) => self.take_order(order, now),
            Err(error) => self.report(Diagnostic::new(format!("an order is dropped: {error}"))),
        }
    }

    /// Moves the clocks on. They do not depend on frames being drawn.
    pub fn tick(&mut self, now: f64) {
        let seconds = (self.speaker.clock(now) - self.ticked_to).max(0.0);
        self.ticked_to += seconds;
        if let Some(stage) = &mut self.stage {
            stage.tick(seconds, self.reduces_motion);
        }
    }

    #[wasm_bindgen(getter, js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.screen.is_some() && (self.is_preparing() || self.thumbnails.is_some())
    }

    /// Whether the next piece of work should wait until the GPU has done the last.
    #[wasm_bindgen(getter, js_name = waitsForGpu)]
    pub fn waits_for_gpu(&self) -> bool {
        self.loading.is_rehearsing() || !self.is_preparing()
    }

    /// The latest seek whose picture has been drawn; `None` until there has been any picture.
    #[wasm_bindgen(getter, js_name = shownSeek)]
    pub fn shown_seek(&self) -> Option<u32> {
        self.stage.as_ref()?.shown_seek
    }

    /// Does a piece of loading or, with none left, of drawing the menu's thumbnails.
    pub fn work(&mut self, now: f64) -> Option<Thumbnail> {
        self.tick(now);
        if !self.is_preparing() {
            return self.draw_thumbnail();
        }
        let outlook = self.outlook();
        let gpu = self.screen.as_ref()?.gpu();
        let outcome = self.loading.work(gpu, outlook.as_ref());
        self.take_back_refused();
        match outcome? {
            Outcome::Loaded {
                show,
                is_edited,
                hold,
            } => {
                self.take_show(show, is_edited, now);
                drop(hold);
            }
            Outcome::Rehearsed(_, Ok(())) => {
                self.tick(now);
                self.is_stale = true;
            }
            Outcome::Rehearsed(cue, Err(errors)) => {
                self.stage.as_mut()?.player.wings.refuse(cue);
                self.tick(now);
                self.news.push(News::Failed {
                    problems: Problem::of_each(&errors),
                });
            }
            Outcome::Failed(errors) => self.news.push(News::Failed {
                problems: Problem::of_each(&errors),
            }),
        }
        None
    }

    /// Out of sight, it only draws what somebody is waiting for.
    #[wasm_bindgen(js_name = wantsFrame)]
    pub fn wants_frame(&self, is_seen: bool) -> bool {
        let (Some(stage), Some(screen)) = (&self.stage, &self.screen) else {
            return false;
        };
        stage.owes_a_picture() || (is_seen && (self.is_stale || stage.is_moving(screen)))
    }

    /// `pace` is the seconds since the last frame, unless there was a rest between them.
    pub fn draw(&mut self, now: f64, pace: Option<f64>) {
        self.tick(now);
        let is_preparing = self.is_preparing();
        let (Some(stage), Some(screen)) = (&mut self.stage, &mut self.screen) else {
            return;
        };
        // A frame that is late because of a load says nothing of what drawing costs.
        if let Some(seconds) = pace.filter(|_| !is_preparing) {
            screen.renderer.note_pace(seconds.max(self.wanted_pace));
            stage.note_pace(seconds, self.wanted_pace);
        }
        let before = stage.player.controls.live.clone();
        let error = stage.draw(screen, screen.fit(self.pixels)).err();
        // A move that has just ended leaves a picture that was not drawn in full.
        self.is_stale = stage.player.is_moving() || stage.player.controls.live != before;
        for warning in screen.gpu().uploads.take_warnings() {
            self.report(warning);
        }
        if let Some(new) = &error
            && error != self.drawing_error
        {
            self.report(new.clone());
        }
        self.drawing_error = error;
    }

    pub fn mix(&mut self, now: f64) -> Option<Sound> {
        self.tick(now);
        let is_preparing = self.is_preparing();
        let player = &mut self.stage.as_mut()?.player;
        self.speaker.strike(player.take_struck());
        let score = player.score(self.pixels);
        let seen_at = self.ticked_to + SEEN_AFTER;
        let mixed = (self.speaker).mix(now, &score, seen_at, is_preparing)?;
        for fault in std::mem::take(&mut self.speaker.soundtrack.mixer.faults).to_vec() {
            self.report(fault.warning());
        }
        Some(Sound {
            start: mixed.start as f64,
            samples: mixed.frames.into_flattened(),
        })
    }

    /// All since the last call, and then the status.
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(&mut self) -> Result<String, JsError> {
        let mut news = std::mem::take(&mut self.news);
        if let Some(stage) = &mut self.stage {
            if stage.player.take_refused_seek() {
                news.push(News::SeekRefused { id: stage.seek });
            }
            news.push(News::Status(stage.status()));
        }
        Ok(serde_json::to_string(&news)?)
    }

    /// What an editor can change.
    pub fn texts(&self) -> Result<String, JsError> {
        let texts = editing::texts(&mut files_with(self.pack)).map_err(thrown)?;
        Ok(serde_json::to_string(&texts)?)
    }

    /// With these drafts, as `Order::Edit` has them.
    #[wasm_bindgen(js_name = packWith)]
    pub fn pack_with(&self, drafts: &str) -> Result<Vec<u8>, JsError> {
        let drafts = editing::drafts(&serde_json::from_str::<Vec<_>>(drafts)?);
        editing::pack_with(&files_with(self.pack), &drafts).map_err(thrown)
    }
}

impl Engine {
    fn report(&mut self, trouble: Diagnostic) {
        self.news.push(News::trouble(&trouble));
    }

    fn outlook(&self) -> Option<Outlook> {
        Some(self.stage.as_ref()?.player.outlook())
    }

    /// Whether a show is loading, or a cue is being made ready.
    fn is_preparing(&self) -> bool {
        self.loading.is_busy(self.outlook().as_ref())
    }

    /// Starts the loads and the thumbnails that the stage has come to need.
    fn follow_stage(&mut self) {
        let (Some(stage), Some(screen)) = (&self.stage, &self.screen) else {
            return;
        };
        let player = &stage.player;
        let settings = player.controls.fixed_settings(&player.show);
        self.loading
            .change(|loader| loader.set_by_controllers(settings));
        let are_current = (self.thumbnails_of.as_ref()).is_some_and(|it| it.is_of(player));
        if stage.is_menu_open && !are_current {
            let subject = self.thumbnails_of.insert(Subject::of(player));
            self.thumbnails = Some(Thumbnails::new(screen.gpu().clone(), subject.clone()));
        }
    }

    fn take_back_refused(&mut self) {
        let Some(refusal) = self.loading.loader.refusal.take() else {
            return;
        };
        for setting in &refusal.settings {
            if let Some(stage) = &mut self.stage {
                stage.player.controls.take_back(setting);
            }
            let message = format!("`{}` cannot be set: {}", setting.name, refusal.cause);
            self.report(Diagnostic::new(message));
        }
    }

    fn take_show(&mut self, show: Arc<Show>, is_edited: bool, now: f64) {
        let is_whole = show.is_fully_loaded();
        self.news.push(News::Loaded {
            outline: Outline::of(&show),
            problems: match is_whole {
                true => Problem::of_each(&show.warnings),
                false => Vec::new(),
            },
        });
        match (&mut self.stage, &mut self.screen) {
            (Some(stage), Some(screen)) => {
                // A paused picture is replayed, so that it shows what an edit does to the
                // simulations.
                if stage.player.paused && is_edited {
                    screen.renderer.forget_simulations();
                }
                stage.player.swap(show);
            }
            _ => {
                let mut stage = Stage::new(show, self.start, self.starts_paused, self.fixed_scale);
                if let Some(screen) = &self.screen {
                    stage.player.play_on(screen.gpu());
                }
                self.stage = Some(stage);
            }
        }
        self.is_stale = true;
        for order in std::mem::take(&mut self.waiting) {
            self.take_order(order, now);
        }
        self.follow_stage();
    }

    /// The show's own frames report whatever keeps it from being drawn.
    fn draw_thumbnail(&mut self) -> Option<Thumbnail> {
        match self.thumbnails.as_mut()?.poll() {
            Ok(Progress::Waiting(_)) => None,
            Ok(Progress::Done(Some((cue, picture)))) => Some(Thumbnail {
                cue,
                width: picture.width(),
                texels: picture.into_raw(),
            }),
            Ok(Progress::Done(None)) | Err(_) => {
                self.thumbnails = None;
                None
            }
        }
    }
}
