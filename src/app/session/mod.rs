//! One open window: what it has, what it hears from the loader, and when it next draws.

mod control;
mod draw;

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::Settings;
use super::hud::Hud;
use super::input::Input;
use super::inspector::Inspector;
use super::menu::Menu;
use super::screen::Screen;
use super::ui::Interface;
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::player::{Change, News, Player, Reloader, Scaler};
use crate::show::Options;

pub struct Session {
    settings: Settings,
    /// These two have threads that use the device, and go first.
    reloader: Reloader,
    menu: Menu,
    /// `None` until a show has loaded.
    player: Option<Player>,
    hud: Hud,
    inspector: Inspector,
    input: Input,
    interface: Interface,
    screen: Screen,
    window: Arc<Window>,
    scaler: Scaler,
    kept: Option<draw::Kept>,
    /// What the terminal was last told, so that one mistake is reported once.
    reported: Errors,
    /// When the device was last rebuilt, a few times over.
    rebuilds: Vec<Instant>,
    /// The device has been closed on request, which is no fault.
    restarting: bool,
    hidden: bool,
    ticked: Instant,
    /// When the last frame began, and when one is next wanted.
    drawn: Instant,
    due: Option<Instant>,
    /// Seconds from one refresh of the display to the next.
    refresh: f64,
}

impl Session {
    pub fn open(
        event_loop: &ActiveEventLoop,
        settings: Settings,
        tell: impl Fn(News) + Send + 'static,
    ) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("segue")
            .with_inner_size(winit::dpi::LogicalSize::new(
                settings.size.x,
                settings.size.y,
            ))
            .with_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|error| Diagnostic::new(format!("cannot open a window: {error}")))?,
        );
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(
                Box::new(event_loop.owned_display_handle()),
            ));
        let screen = Screen::new(&instance, &window)?;
        let options = Options {
            all_channels: false,
            rows: screen.size().y.next_multiple_of(1080),
            only_at: Some(settings.at),
        };
        let hertz = window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz())
            .filter(|rate| *rate >= 20_000)
            .map_or(60.0, |rate| f64::from(rate) / 1000.0);
        let now = Instant::now();
        Ok(Self {
            reloader: Reloader::start(
                settings.path.clone(),
                options,
                screen.renderer.gpu().clone(),
                tell,
            ),
            menu: Menu::default(),
            player: None,
            hud: Hud::new(),
            inspector: Inspector::default(),
            input: Input::default(),
            interface: Interface::new(&window, &screen),
            scaler: Scaler::new(settings.scale),
            kept: None,
            reported: Errors::default(),
            rebuilds: Vec::new(),
            restarting: false,
            hidden: false,
            ticked: now,
            drawn: now,
            due: Some(now),
            refresh: 1.0 / hertz,
            screen,
            window,
            settings,
        })
    }

    /// Moves the clocks on to now. They do not depend on frames being drawn.
    fn tick(&mut self) {
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.ticked, now)).as_secs_f64();
        self.player
            .iter_mut()
            .for_each(|player| player.tick(seconds));
        self.menu.tick(seconds);
    }

    fn want_frame(&mut self, after: Duration) {
        self.due = self
            .due
            .into_iter()
            .chain(Instant::now().checked_add(after))
            .min();
    }

    /// Asks for a frame if one is due, and otherwise says when to look again.
    pub fn schedule(&mut self) -> Option<Instant> {
        // Where presenting does not wait for the display, this does.
        let due = self
            .due
            .filter(|_| !self.hidden)?
            .max(self.drawn + Duration::from_secs_f64(0.8 * self.refresh));
        if due > Instant::now() {
            return Some(due);
        }
        self.window.request_redraw();
        None
    }

    fn report(&mut self, errors: Errors) {
        if errors != self.reported {
            errors.print();
        }
        self.hud.error = errors.failed().then(|| errors.to_string());
        self.reported = errors;
    }

    pub fn hear(&mut self, news: News) {
        self.tick();
        self.inspector.look_at_files();
        match news {
            News::Stirred if self.inspector.warning().is_none() => return,
            News::Stirred => {}
            News::Failed(errors) => self.report(errors),
            News::Loaded { show, whole } => {
                if self.hud.error.is_some() {
                    eprintln!("The show loads again.\n");
                }
                self.report(if whole {
                    show.warnings.clone()
                } else {
                    Errors::default()
                });
                self.window.set_title(&format!(
                    "{} - segue",
                    show.title.replace(char::is_control, " ")
                ));
                self.inspector.show_changed();
                match &mut self.player {
                    Some(player) => {
                        if player.paused && player.is_whole() {
                            self.screen.renderer.forget_simulations();
                        }
                        player.swap(show);
                    }
                    None => {
                        self.player = Some(Player::new(
                            show,
                            whole,
                            self.settings.at,
                            self.settings.paused,
                        ));
                        self.hud.greet();
                    }
                }
            }
        }
        self.want_frame(Duration::ZERO);
    }

    /// Tells the loader what the inspector has changed.
    fn pass_on_edits(&mut self) {
        self.inspector
            .take_note()
            .into_iter()
            .for_each(|note| self.hud.say(note));
        if let Some((drafts, all_channels)) = self.inspector.take_changes() {
            self.reloader.send(Change::Drafts(drafts));
            self.reloader.send(Change::AllChannels(all_channels));
        }
    }

    pub fn close(mut self) {
        self.inspector.keep_unsaved();
    }
}
