//! What a window hears from the reloader, and what it tells it of the inspector's edits.

use std::sync::Arc;
use std::time::Duration;

use super::state::Session;
use crate::app::reload::{Change, News};
use crate::app::ui::Interface;
use crate::diagnostic::{Diagnostic, Errors, Result, Source};
use crate::native::terminal;
use crate::player::{Outlook, Player};
use crate::show::{self, Show, Simulated, Tuned};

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
                self.follow_drafts(None);
                self.awaits_own_edit = false;
            }
            News::Loaded {
                show,
                is_edited,
                hold,
            } => {
                let simulated = self.simulated().filter(|_| is_edited);
                self.take_show(show, is_edited);
                drop(hold);
                self.awaits_own_edit &= !is_edited;
                self.follow_drafts(simulated);
            }
            News::Rehearsed(outlook, outcome) => self.take_verdict(&outlook, outcome),
            News::Refused(refusal) => self.take_back(&refusal),
            News::DeviceStuck => {
                let warning =
                    Diagnostic::new("a shader is taking long to compile, and is left behind");
                terminal::report(&warning.warning());
                self.screen.abandon()?;
                self.forget_the_device();
                self.interface = Interface::new(&self.window, &self.screen);
                self.take_up_new_device();
            }
        }
        self.pass_on_to_devices();
        self.want_frame(Duration::ZERO);
        Ok(())
    }

    fn take_verdict(&mut self, outlook: &Outlook, outcome: Result<(), Errors>) {
        // The reloader no longer has that cue as due, whatever it was told.
        self.sent_outlook = None;
        if let (Err(errors), Some(cue), Some(player)) = (outcome, outlook.due, &mut self.player)
            && Arc::ptr_eq(&outlook.show, &player.show)
            && self.screen.shared.gpu.device.check().is_ok()
        {
            player.wings.refuse(cue);
            self.report(errors);
        }
    }

    /// Tells the reloader what is on screen and what is due, and the user what is waited for.
    pub(super) fn pass_on_outlook(&mut self) {
        let Some(player) = &self.player else {
            return;
        };
        let outlook = player.outlook();
        if self.sent_outlook.as_ref() != Some(&outlook) {
            self.reloader.send(Change::Outlook(outlook.clone()));
            self.sent_outlook = Some(outlook);
        }
        let awaited = player.awaited().filter(|_| !self.settings.bare);
        self.hud
            .wait_for(awaited.map(|cue| player.show.cue_name(cue)));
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
        self.loaded = Some(show.clone());
        let Some(player) = &mut self.player else {
            let mut player = Player::new(show, self.settings.at, self.settings.paused);
            player.play_on(&self.screen.shared.gpu);
            self.player = Some(player);
            self.hud.greet();
            self.open_speaker_if_needed(true);
            return;
        };
        // What another program has saved may have changed anything.
        if player.paused && is_edited && !self.awaits_own_edit {
            self.screen.renderer.forget_simulations();
        }
        player.swap(show);
        self.open_speaker_if_needed(false);
    }

    /// Acts on whatever the inspector has changed.
    pub(super) fn pass_on_edits(&mut self) {
        self.inspector.editor.settle();
        if let Some(note) = self.inspector.editor.note.take() {
            self.hud.say(note);
        }
        if let Some(all_channels) = self.inspector.take_change_of_channels() {
            self.reloader.send(Change::AllChannels(all_channels));
        }
        if std::mem::take(&mut self.inspector.editor.has_saved) {
            self.awaits_own_edit = true;
            self.reloader.send(Change::Saved);
        }
        if std::mem::take(&mut self.inspector.editor.has_changed) {
            self.follow_drafts(self.simulated());
        }
        self.awaits_own_edit &= !std::mem::take(&mut self.inspector.editor.has_given_way);
    }

    /// What the simulations that are on screen, or ready to be, have read. `None` while playing.
    fn simulated(&self) -> Option<Simulated> {
        let player = self.player.as_ref().filter(|player| player.paused)?;
        let plan = player.plan();
        let cues = plan.shots().chain(plan.upcoming_shots()).map(|it| it.cue);
        Some(Simulated::of(&player.show, &player.sources, cues))
    }

    /// Makes the show play as the drafts say: as it is if only values and times differ, or else by
    /// a reload. A paused picture is replayed if its simulations no longer read what they did.
    fn follow_drafts(&mut self, simulated: Option<Simulated>) {
        let Some(loaded) = self.loaded.clone() else {
            return;
        };
        let editor = &mut self.inspector.editor;
        let tuned = show::tune(&loaded, &editor.edits.current_texts());
        editor.note_show(tuned.is_some());

        let drafts = editor.edits.drafts();
        // A draft that the reloader has would go on hiding its file.
        let is_drafted = |sent: &Arc<Source>| drafts.iter().any(|draft| draft.path == sent.path);
        let has_dropped_a_draft = !self.sent_drafts.iter().all(is_drafted);
        if tuned.is_none() || has_dropped_a_draft || self.hud.error.is_some() {
            self.awaits_own_edit |= tuned.is_none() || drafts != self.sent_drafts;
            self.reloader.send(Change::Drafts(drafts.clone()));
            self.sent_drafts = drafts;
        }
        if let Some(tuned) = tuned {
            self.take_tuned(&loaded, tuned);
        }
        if let (Some(before), Some(now)) = (simulated, self.simulated()) {
            self.screen.renderer.forget_signals();
            if now.differs_from(&before) {
                self.screen.renderer.forget_simulations();
                self.kept = None;
            }
        }
        self.want_frame(Duration::ZERO);
    }

    fn take_tuned(&mut self, loaded: &Show, Tuned { sources, timeline }: Tuned) {
        let Some(player) = &mut self.player else {
            return;
        };
        if timeline != player.show.timeline {
            player.swap(Arc::new(loaded.retimed(timeline)));
        }
        if sources != *player.sources {
            player.sources = Arc::new(sources);
        }
        if let Some(time) = self.inspector.editor.seek_once_loaded.take() {
            player.seek(time);
        }
    }
}
