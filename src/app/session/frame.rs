//! One frame of the window: the show, then the interface over it.

use std::time::{Duration, Instant};

use glam::UVec2;
use winit::window::CursorIcon;

use super::state::Session;
use crate::app::awake::Awake;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::{self, terminal};
use crate::player::Player;

impl Session {
    /// Fails if the device or the surface has, for `recover` to mend.
    pub fn redraw(&mut self) -> Result<()> {
        let shared = self.screen.shared.clone();
        let Some(turn) = shared.try_turn() else {
            if !self.input.is_empty() {
                self.run_interface();
            }
            // The frame stays due, and events are heard before the next try.
            self.want_frame(Duration::ZERO);
            self.chain_next_frame();
            return Ok(());
        };
        self.tick();
        self.read_refresh_now_and_then();
        self.obey_controllers();
        self.due_at = None;
        self.run_interface();
        if let Some(player) = &mut self.player {
            self.audio.listen(player);
        }
        self.pass_on_to_devices();
        let since_last = self.drawn_at.elapsed().as_secs_f64();
        self.drawn_at = Instant::now();
        let size = self.screen.size();
        if size.min_element() == 0 {
            return Ok(());
        }
        self.drawn_size = self.picture_place(size).size;
        if self.is_restarting {
            self.rebuilds.clear();
            // If this fails, the fields go on from their last copies.
            let _ = self.copy_fields_now(self.drawn_size);
            self.screen.device().raw.destroy();
        }
        let drawn = self.draw(size);
        // If the device has failed, that is the cause of whatever else did.
        self.screen.device().check().and(drawn)?;
        drop(turn);
        self.plan_next_frame(since_last);
        self.update_cursor();
        self.keep_awake_in_fullscreen();
        self.pass_on_edits();
        self.pass_on_to_devices();
        self.chain_next_frame();
        self.finished_at = Instant::now();
        Ok(())
    }

    fn update_cursor(&mut self) {
        let is_in_use = self.hud.is_fading() || self.is_listening();
        let is_visible = is_in_use || self.window.fullscreen().is_none();
        self.window.set_cursor_visible(is_visible);
        if !is_visible {
            self.picks.cursor = None;
        }
        // The interface sets the cursor too, so this does in every frame that it is over a link.
        // With the inspector open, a click selects, and follows no link.
        let is_over_link = self.picks.is_over_link && !self.inspector.open;
        if is_over_link {
            self.window.set_cursor(CursorIcon::Pointer);
        } else if self.shows_link {
            self.window.set_cursor(CursorIcon::Default);
        }
        self.shows_link = is_over_link;
    }

    fn keep_awake_in_fullscreen(&mut self) {
        if self.window.fullscreen().is_some() {
            self.awake.get_or_insert_with(Awake::keep);
        } else {
            self.awake = None;
        }
    }

    fn plan_next_frame(&mut self, seconds_since_last: f64) {
        if self.player.as_ref().is_some_and(Player::is_moving) {
            // The resolution is lowered only to hold 60 frames a second, even on a faster display.
            let wanted = self.refresh.max(1.0 / 60.0);
            self.scaler.note(seconds_since_last.min(1.0), wanted);
            let seconds = self.drawn_at.elapsed().as_secs_f64();
            self.screen.renderer.note_pace(seconds.max(wanted));
            self.want_frame(Duration::ZERO);
        }
        if self.screen.renderer.is_behind() || self.menu.is_moving() || self.picks.is_busy() {
            self.want_frame(Duration::ZERO);
        }
        if self.settings.listen {
            self.want_frame(Duration::ZERO);
        }
        if !self.settings.bare && self.hud.is_fading() {
            self.want_frame(Duration::from_millis(30));
        }
    }

    /// Fails only for a reason that a new device or surface may mend.
    fn draw(&mut self, size: UVec2) -> Result<()> {
        let Some(texture) = self.screen.acquire(size)? else {
            self.want_frame(Duration::from_millis(20));
            return Ok(());
        };
        let view = texture.texture.create_view(&Default::default());
        let shown = self.draw_show(size, &view);
        self.screen.device().check()?;
        if shown.is_err() {
            self.screen.renderer.recorder.clear("blank", &view)?;
        }
        self.note_drawing_error(shown.err());
        let recorder = &mut self.screen.renderer.recorder;
        let wanted = self.interface.paint(&self.window, recorder, &view);
        self.want_frame(wanted);
        self.screen.present(texture)?;
        // A copy that is not back yet is taken after a later frame.
        let _ = self.copies.poll()?;
        self.take_answers()?;

        let milliseconds = self.drawn_at.elapsed().as_secs_f64() * 1000.0;
        let passes = native::gpu::pass_times(&mut self.screen.renderer.recorder)?;
        if self.inspector.is_timing() && self.kept.as_ref().is_some_and(|kept| kept.is_fresh) {
            self.inspector.note_times(milliseconds, passes);
            self.want_frame(Duration::ZERO);
        }
        Ok(())
    }

    /// Acts on what the GPU has found under clicks and the cursor.
    fn take_answers(&mut self) -> Result<()> {
        let before = self.what_the_interface_changes();
        let Some(player) = &mut self.player else {
            return Ok(());
        };
        player.touch.note_frame();
        player.controls.note_frame();
        let is_lingering = player.touch.is_lingering() || player.controls.is_lingering();
        self.picks.poll(player)?;
        if let Some(selected) = self.picks.selected.take() {
            self.inspector.pick(selected);
            self.want_frame(Duration::ZERO);
        }
        if is_lingering || self.what_the_interface_changes() != before {
            self.want_frame(Duration::ZERO);
        }
        Ok(())
    }

    /// The banner shows it until a frame succeeds, and the terminal once.
    fn note_drawing_error(&mut self, error: Option<Diagnostic>) {
        if error != self.drawing_error {
            error.iter().for_each(terminal::report);
            self.want_frame(Duration::ZERO);
        }
        self.drawing_error = error;
    }
}
