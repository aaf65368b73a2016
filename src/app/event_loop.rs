//! Hands the window system's events to the session.

use std::time::Duration;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::reload::News;
use super::session::Session;
use super::settings::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::inbox::Inbox;
use crate::native::{terminal, thread};

/// How long quitting waits for the threads that use the device.
const GRACE: Duration = Duration::from_secs(1);

/// What other threads tell the window.
enum Message {
    News(News),
    /// A controller has sent something.
    Control,
    Quit,
}

struct App {
    /// Taken when the window opens.
    settings: Option<Settings>,
    proxy: EventLoopProxy<Message>,
    session: Option<Session>,
    outcome: Result<()>,
}

/// Plays until the window closes. Mistakes in the files do not end it; a device that cannot be
/// rebuilt does.
pub fn play(settings: Settings) -> Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| {
        let error = Diagnostic::new("there is no display to open a window on");
        error.hint("`segue render -o still.png` and `segue render -o film.mp4` need none")
    })?;
    quit_on_interrupt(event_loop.create_proxy());
    let mut app = App {
        settings: Some(settings),
        proxy: event_loop.create_proxy(),
        session: None,
        outcome: Ok(()),
    };
    // winit panics if the display goes away during a call, and what is unsaved must still be kept.
    let ran = thread::catching("the window", || event_loop.run_app(&mut app));
    let failure = |error| Diagnostic::new(format!("the window system failed: {error}"));
    if let Err(error) = ran.and_then(|ran| ran.map_err(failure)) {
        app.outcome = Err(error);
    }
    app.close();
    app.outcome
}

/// An interrupt closes the window as its button does. A second does not wait for that.
fn quit_on_interrupt(proxy: EventLoopProxy<Message>) {
    let mut is_second = false;
    // With no handler, an interrupt just ends the program.
    let _ = ctrlc::set_handler(move || {
        if is_second || proxy.send_event(Message::Quit).is_err() {
            thread::exit_now(1);
        }
        is_second = true;
    });
}

impl App {
    fn exit_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }

    fn recover(&mut self, cause: Diagnostic) -> Result<()> {
        let recovered = self.session.take().map(|session| session.recover(cause));
        self.session = recovered.transpose()?;
        Ok(())
    }

    fn close(&mut self) {
        let mut session = self.session.take();
        if let Some(session) = &mut session {
            session.close();
        }
        // A driver that is still compiling would hold up dropping the session, for any time.
        if !thread::background_ends_within(GRACE) {
            if let Err(error) = &self.outcome {
                terminal::report(error);
            }
            thread::exit_now(self.outcome.is_err().into());
        }
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(settings) = self.settings.take() else {
            return;
        };
        let proxy = self.proxy.clone();
        let tell = move |news: News| {
            // The window may have closed.
            let _ = proxy.send_event(Message::News(news));
        };
        let proxy = self.proxy.clone();
        let inbox = Inbox::new(move || drop(proxy.send_event(Message::Control)));
        match Session::open(event_loop, settings, inbox, tell) {
            Ok(session) => self.session = Some(session),
            Err(error) => self.exit_on_error(event_loop, Err(error)),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match (message, &mut self.session) {
            (Message::News(news), Some(session)) => {
                let outcome = session.hear(news);
                self.exit_on_error(event_loop, outcome);
            }
            (Message::Control, Some(session)) => session.wake(),
            (Message::News(_) | Message::Control, None) => {}
            (Message::Quit, _) => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(session) = &mut self.session else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                if let Err(cause) = session.redraw() {
                    let outcome = self.recover(cause);
                    self.exit_on_error(event_loop, outcome);
                }
            }
            event => session.handle(&event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let next_look = self.session.as_mut().and_then(Session::schedule);
        event_loop.set_control_flow(next_look.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
