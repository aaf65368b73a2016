//! The window: its event loop, its input, and what is drawn over the show.

mod hud;
mod input;
mod inspector;
mod menu;
mod screen;
mod session;
mod ui;

use std::path::PathBuf;

use glam::UVec2;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;
use crate::player::News;
use session::Session;

pub struct Settings {
    pub path: PathBuf,
    /// In logical pixels.
    pub size: UVec2,
    pub fullscreen: bool,
    pub at: f64,
    pub paused: bool,
    pub bare: bool,
    pub scale: Option<f32>,
}

/// What other threads tell the window.
enum Message {
    News(News),
    Quit,
}

struct App {
    /// Taken when the window opens.
    settings: Option<Settings>,
    proxy: EventLoopProxy<Message>,
    session: Option<Session>,
    outcome: Result<()>,
}

/// Plays until the window closes. Mistakes in the files do not end it; a device that cannot be rebuilt does.
pub fn play(settings: Settings) -> Result<()> {
    if !Files::default().exists(&settings.path) {
        Files::default().bytes(&settings.path)?;
    }
    let event_loop = EventLoop::with_user_event().build().map_err(|_| {
        Diagnostic::new("there is no display to open a window on")
            .hint("`segue render -o still.png` and `segue render -o film.mp4` need none")
    })?;
    let (proxy, on_signal) = (event_loop.create_proxy(), event_loop.create_proxy());
    // An interrupt closes the window as its button does, so that unsaved edits are kept. A second does not wait.
    let mut again = false;
    let _ = ctrlc::set_handler(move || {
        if std::mem::replace(&mut again, true) || on_signal.send_event(Message::Quit).is_err() {
            std::process::exit(1);
        }
    });
    let mut app = App {
        settings: Some(settings),
        proxy,
        session: None,
        outcome: Ok(()),
    };
    event_loop
        .run_app(&mut app)
        .map_err(|error| Diagnostic::new(format!("the window system failed: {error}")))?;
    app.outcome
}

impl App {
    fn settle(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(settings), proxy) = (self.settings.take(), self.proxy.clone()) else {
            return;
        };
        let opened = Session::open(event_loop, settings, move |news| {
            drop(proxy.send_event(Message::News(news)))
        });
        let outcome = opened.map(|session| self.session = Some(session));
        self.settle(event_loop, outcome);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match (message, &mut self.session) {
            (Message::News(news), Some(session)) => session.hear(news),
            (Message::Quit, _) => event_loop.exit(),
            _ => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(session) = &mut self.session else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                let outcome = session.redraw();
                self.settle(event_loop, outcome);
            }
            event => session.handle(&event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.set_control_flow(
            self.session
                .as_mut()
                .and_then(Session::schedule)
                .map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.session.take().into_iter().for_each(Session::close);
    }
}
