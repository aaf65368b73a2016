//! What a window hears from the reloader, and what it tells it of the inspector's edits.

use std::sync::Arc;
use std::time::Duration;

use super::state::Session;
use crate::app::reload::{Change, News};
use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::native::terminal;
use crate::player::Player;
use crate::show::{self, Show};

impl Session {
    /// Fails only if a new device cannot be had.
    pub fn hear(&mut self, news: News) -> Result<()> {
        self.tick();
        self.inspector.editor.look_for_conflicts();
        match news {
            News::FilesTouched if self.inspector.warning().is_none() => return Ok(()),
            News::FilesTouched => {}
            News::Failed(errors) => {
                self.report(errors);
                self.follow_drafts();
            }
            News::Loaded { show, is_edited } => {
                self.take_show(show, is_edited);
                self.follow_drafts();
            }
            News::Refused(refusal) => self.take_back(&refusal),
            News::DeviceStuck => {
                let warning =
                    Diagnostic::new("a shader is taking long to compile, and is left behind");
                terminal::report(&warning.warning());
                self.screen.abandon()?;
                self.take_up_new_device();
            }
        }
        self.pass_on_to_devices();
        self.want_frame(Duration::ZERO);
        Ok(())
    }

    fn take_show(&mut self, show: Arc<Show>, is_edited: bool) {
        if self.hud.error.is_some() {
            terminal::say("The show loads again.\n");
        }
        self.report(if show.is_fully_loaded() {
            show.warnings.clone()
        } else {
            Errors::default()
        });
        let title = show.title.replace(char::is_control, " ");
        self.window.set_title(&format!("{title} - segue"));
        let Some(player) = &mut self.player else {
            self.player = Some(Player::new(show, self.settings.at, self.settings.paused));
            self.hud.greet();
            self.open_speaker_if_needed(true);
            return;
        };
        // A paused picture is replayed, so that it shows what an edit does to the simulations.
        if player.paused && is_edited {
            self.screen.renderer.forget_simulations();
        }
        player.swap(show);
        self.open_speaker_if_needed(false);
    }

    /// Acts on whatever the inspector has changed.
    pub(super) fn pass_on_edits(&mut self) {
        if let Some(note) = self.inspector.editor.note.take() {
            self.hud.say(note);
        }
        if let Some(all_channels) = self.inspector.take_change_of_channels() {
            self.reloader.send(Change::AllChannels(all_channels));
        }
        if std::mem::take(&mut self.inspector.editor.has_saved) {
            self.reloader.send(Change::Saved);
        }
        if std::mem::take(&mut self.inspector.editor.has_changed) {
            self.follow_drafts();
        }
    }

    /// Makes the show play as the drafts say: through its sources if only values differ, or else by
    /// a reload.
    fn follow_drafts(&mut self) {
        let Some(player) = &mut self.player else {
            return;
        };
        let editor = &mut self.inspector.editor;
        let tuned = show::tune(&player.show, &editor.edits.current_texts());
        editor.is_caught_up = tuned.is_some();

        let drafts = editor.edits.drafts();
        // A draft that the reloader has would go on hiding its file.
        let is_drafted = |sent: &Arc<Source>| drafts.iter().any(|draft| draft.path == sent.path);
        let has_dropped_a_draft = !self.sent_drafts.iter().all(is_drafted);
        if tuned.is_none() || has_dropped_a_draft || self.hud.error.is_some() {
            self.reloader.send(Change::Drafts(drafts.clone()));
            self.sent_drafts = drafts;
        }
        if let Some(sources) = tuned
            && sources != *player.sources
        {
            player.sources = Arc::new(sources);
            if player.paused {
                self.screen.renderer.forget_simulations();
            }
            self.want_frame(Duration::ZERO);
        }
    }
}
