//! What an open window has, and when it next draws.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::UVec2;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window};

use crate::anim::Sources;
use crate::app::audio::Audio;
use crate::app::awake::Awake;
use crate::app::hud::Hud;
use crate::app::input_queue::InputQueue;
use crate::app::inspector::Inspector;
use crate::app::menu::Menu;
use crate::app::monitor;
use crate::app::refinement::Refinement;
use crate::app::reload::{News, Reloader};
use crate::app::screen::Screen;
use crate::app::settings::Settings;
use crate::app::ui::Interface;
use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::director::FramePlan;
use crate::gpu::Target;
use crate::native::inbox::Inbox;
use crate::native::show_clock::ShowClock;
use crate::native::{osc, terminal};
use crate::player::{GestureTracker, Outlook, Picks, Player, Scaler};
use crate::render::{Channel, Copies, Visitor};
use crate::show::{Live, Options, Output, Setting, Show};

/// All that a picture follows from, besides its show.
#[derive(PartialEq)]
pub struct PictureKey {
    pub sources: Arc<Sources>,
    pub live: Arc<Live>,
    pub plan: FramePlan,
    pub size: UVec2,
    pub scale: f32,
    pub visitor: Visitor,
    pub channel: Option<Channel>,
    pub menu: f64,
    pub is_timed: bool,
}

/// The last picture, so that a frame in which only the interface changes is cheap.
pub struct Kept {
    pub show: Arc<Show>,
    pub key: PictureKey,
    pub picture: Arc<Target>,
    /// The pixels that its scenes were drawn with.
    pub scene_size: UVec2,
    /// It was drawn for this frame.
    pub is_fresh: bool,
    pub refinement: Refinement,
    /// The picture with a line round this object.
    pub outlined: Option<(usize, Arc<Target>)>,
}

pub struct Session {
    pub(super) settings: Settings,
    pub(super) reloader: Reloader,
    /// The inspector's drafts as the reloader has them.
    pub(super) sent_drafts: Vec<Arc<Source>>,
    /// The same, for the fixed values that controllers have set.
    pub(super) sent_settings: Vec<Setting>,
    pub(super) sent_outlook: Option<Outlook>,
    pub(super) inbox: Arc<Inbox>,
    pub(super) audio: Audio,
    pub(super) is_muted: bool,
    /// `None` until a show has loaded.
    pub(super) player: Option<Player>,
    /// The player's show as it was loaded, before the inspector retimed it.
    pub(super) loaded: Option<Arc<Show>>,
    /// The reload that comes next is for the inspector's own edits.
    pub(super) awaits_own_edit: bool,
    pub(super) shows_help: bool,
    pub(super) input: InputQueue,
    pub(super) menu: Menu,
    pub(super) hud: Hud,
    pub(super) inspector: Inspector,
    pub(super) pointer: GestureTracker,
    pub(super) picks: Picks,
    /// The cursor has been made to show that it is over a link.
    pub(super) shows_link: bool,
    /// Held while the window fills the screen.
    pub(super) awake: Option<Awake>,
    pub(super) copies: Copies,
    pub(super) copies_due_at: Instant,
    pub(super) modifiers: ModifiersState,
    pub(super) interface: Interface,
    pub(super) screen: Screen,
    pub(super) window: Arc<Window>,
    pub(super) scaler: Scaler,
    pub(super) kept: Option<Kept>,
    /// Of the last picture. To ask the window takes a call to the display.
    pub(super) drawn_size: UVec2,
    /// What the terminal was last told, so that one mistake is reported once.
    reported: Errors,
    /// Why the last frame could not be drawn.
    pub(super) drawing_error: Option<Diagnostic>,
    /// When the device was last rebuilt, a few times over.
    pub(super) rebuilds: Vec<Instant>,
    /// The device is to be closed and opened again on request, which is no fault.
    pub(super) is_restarting: bool,
    pub(super) is_hidden: bool,
    pub(super) clock: Arc<ShowClock>,
    /// The time on that clock that the player has come to.
    pub(super) ticked_to: f64,
    /// When the last frame began and ended, and when one is next wanted.
    pub(super) drawn_at: Instant,
    pub(super) finished_at: Instant,
    pub(super) due_at: Option<Instant>,
    /// Seconds from one refresh of the display to the next.
    pub(super) refresh: f64,
    refresh_due_at: Instant,
}

fn open_window(event_loop: &ActiveEventLoop, settings: &Settings) -> Result<Arc<Window>> {
    let monitor = match &settings.monitor {
        Some(wanted) => Some(monitor::find(event_loop, wanted)?),
        None => None,
    };
    let fullscreen = Fullscreen::Borderless(monitor.clone());
    let mut attributes = Window::default_attributes()
        .with_title("segue")
        .with_inner_size(LogicalSize::new(settings.size.x, settings.size.y))
        .with_fullscreen(settings.fullscreen.then_some(fullscreen));
    if let Some(monitor) = monitor {
        attributes = attributes.with_position(monitor.position());
    }
    match event_loop.create_window(attributes) {
        Ok(window) => Ok(Arc::new(window)),
        Err(error) => Err(Diagnostic::new(format!("cannot open a window: {error}"))),
    }
}

/// A virtual display may give no rate, or an absurd one.
fn refresh_seconds(window: &Window) -> f64 {
    match window
        .current_monitor()
        .and_then(|monitor| monitor.refresh_rate_millihertz())
    {
        Some(millihertz @ 20_000..) => 1000.0 / f64::from(millihertz),
        _ => 1.0 / 60.0,
    }
}

impl Session {
    pub fn open(
        event_loop: &ActiveEventLoop,
        mut settings: Settings,
        inbox: Inbox,
        tell: impl Fn(News) + Send + 'static,
    ) -> Result<Self> {
        let inbox = Arc::new(inbox);
        let audio = Audio::open(&settings, &inbox)?;
        let inspector = Inspector::new(settings.osc.is_some() || settings.midi.is_some());
        if let Some(socket) = settings.osc.take() {
            osc::listen(socket, inbox.clone())?;
        }
        let window = open_window(event_loop, &settings)?;
        let screen = Screen::new(&event_loop.owned_display_handle(), &window)?;
        let options = Options {
            rows: screen.size().y.next_multiple_of(1080),
            only_at: Some(settings.at),
            output: Output {
                is_for_software: screen.device().takes_software_programs(),
                ..Output::default()
            },
            settings: settings.set.clone(),
            ..Options::default()
        };
        let now = Instant::now();
        Ok(Self {
            reloader: Reloader::start(settings.path.clone(), options, screen.shared.clone(), tell)?,
            sent_drafts: Vec::new(),
            sent_settings: Vec::new(),
            sent_outlook: None,
            inbox,
            audio,
            is_muted: settings.mute,
            player: None,
            loaded: None,
            awaits_own_edit: false,
            shows_help: false,
            input: InputQueue::default(),
            menu: Menu::default(),
            hud: Hud::new(),
            inspector,
            pointer: GestureTracker::default(),
            picks: Picks::default(),
            shows_link: false,
            awake: None,
            copies: Copies::default(),
            copies_due_at: now,
            modifiers: ModifiersState::default(),
            interface: Interface::new(&window, &screen),
            scaler: Scaler::new(settings.scale),
            kept: None,
            drawn_size: screen.size(),
            reported: Errors::default(),
            drawing_error: None,
            rebuilds: Vec::new(),
            is_restarting: false,
            is_hidden: false,
            clock: Arc::new(ShowClock::new()),
            ticked_to: 0.0,
            drawn_at: now,
            finished_at: now,
            due_at: Some(now),
            refresh: refresh_seconds(&window),
            refresh_due_at: now,
            screen,
            window,
            settings,
        })
    }

    /// Keeps what is unsaved, and tells the other threads to stop.
    pub fn close(&mut self) {
        self.inspector.editor.keep_unsaved();
        self.reloader.stop();
        self.audio = Audio::default();
        self.awake = None;
        self.menu = Menu::default();
    }

    /// Moves the clocks on to now. They do not depend on frames being drawn.
    pub(super) fn tick(&mut self) {
        let seconds = (self.clock.now() - self.ticked_to).max(0.0);
        self.ticked_to += seconds;
        if let Some(player) = &mut self.player {
            // An author who is looking at values is not sent home.
            if self.inspector.open {
                player.notice();
            }
            player.wings.lets_nothing_go = self.inspector.open;
            player.tick(seconds);
        }
        self.menu.tick(seconds);
    }

    pub(super) fn want_frame(&mut self, after: Duration) {
        let Some(wanted) = Instant::now().checked_add(after) else {
            return;
        };
        self.due_at = Some(self.due_at.map_or(wanted, |due| due.min(wanted)));
    }

    /// Wayland names no display before the first frame, and says nothing of a move to another.
    pub(super) fn read_refresh_now_and_then(&mut self) {
        if Instant::now() >= self.refresh_due_at {
            self.refresh = refresh_seconds(&self.window);
            self.refresh_due_at = Instant::now() + Duration::from_secs(1);
        }
    }

    /// Where presenting does not wait for the display, no frame begins before this.
    fn earliest_frame(&self) -> Instant {
        self.drawn_at + Duration::from_secs_f64(0.8 * self.refresh)
    }

    /// While a window is dragged, Windows runs no timers and never lets the event loop rest. So a
    /// frame that is followed at once asks for that next one itself.
    pub(super) fn chain_next_frame(&self) {
        let earliest = self.earliest_frame();
        if !self.is_hidden && self.due_at.is_some_and(|due| due <= Instant::now()) {
            std::thread::sleep(earliest.saturating_duration_since(Instant::now()));
            self.window.request_redraw();
        }
    }

    /// Asks for a frame if one is due, and otherwise says when to look again.
    pub fn schedule(&mut self) -> Option<Instant> {
        if self.is_hidden {
            return self.go_on_unseen();
        }
        let due = self.due_at?.max(self.earliest_frame());
        if due > Instant::now() {
            return Some(due);
        }
        self.window.request_redraw();
        None
    }

    /// Shows a load's errors in the terminal and, unless they are only warnings, in the banner.
    pub(super) fn report(&mut self, errors: Errors) {
        if errors != self.reported {
            terminal::report_all(&errors);
        }
        self.hud.error = errors.failed().then(|| errors.to_string());
        self.reported = errors;
    }
}
