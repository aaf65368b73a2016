//! Loads one show again and again, as its files, its drafts and its settings change.

use std::path::PathBuf;
use std::sync::Arc;

use crate::diagnostic::{Errors, Source};
use crate::files::{Files, Ration};
use crate::show::{self, Options, Setter, Setting, Show};

/// The show loads, but not with these values from controllers.
pub struct Refusal {
    pub settings: Vec<Setting>,
    pub cause: String,
}

pub struct Loader {
    pub files: Files,
    path: PathBuf,
    pub options: Options,
    /// Edits that are not saved yet, to stand in for their files.
    pub drafts: Vec<Arc<Source>>,
    /// Of the last load, until somebody takes it.
    pub refusal: Option<Refusal>,
    /// Those of the last load that succeeded.
    accepted_settings: Vec<Setting>,
}

impl Loader {
    pub fn new(files: Files, path: PathBuf, options: Options) -> Self {
        Self {
            files,
            path,
            options,
            drafts: Vec::new(),
            refusal: None,
            accepted_settings: Vec::new(),
        }
    }

    /// What controllers have set, of the signals that the show has as fixed values.
    pub fn set_by_controllers(&mut self, settings: Vec<Setting>) {
        let own = &mut self.options.settings;
        own.retain(|setting| setting.by != Setter::Controller);
        own.extend(settings);
    }

    /// Text is drawn for the tallest picture so far, in steps, so that resizing does not keep
    /// reloading.
    pub fn allow_for_rows(&mut self, rows: u32) {
        self.options.rows = self.options.rows.max(rows.next_multiple_of(1080));
    }

    pub fn load(&mut self) -> Result<Show, Errors> {
        let loaded = self.load_with(self.options.settings.clone());
        loaded.or_else(|errors| self.load_with_fewer_settings(errors))
    }

    /// Makes only so many scenes and programs. `None` if there are more, for another call to make.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn load_a_little(&mut self, count: usize) -> Option<Result<Show, Errors>> {
        self.files.ration = Ration::of(count);
        let loaded = self.load_with(self.options.settings.clone());
        if std::mem::take(&mut self.files.ration).has_run_out {
            return None;
        }
        Some(loaded.or_else(|errors| self.load_with_fewer_settings(errors)))
    }

    /// If it succeeds, these are the settings from now on.
    fn load_with(&mut self, settings: Vec<Setting>) -> Result<Show, Errors> {
        let options = Options {
            settings,
            ..self.options.clone()
        };
        self.files.begin(&self.drafts);
        let show = show::load(&mut self.files, &self.path, &options)?;
        self.accepted_settings.clone_from(&options.settings);
        self.options = options;
        Ok(show)
    }

    /// No controller's value may keep a show from loading. The new ones are left out, and then all.
    fn load_with_fewer_settings(&mut self, mut errors: Errors) -> Result<Show, Errors> {
        let all = self.options.settings.clone();
        let mut tried = all.len();
        for spared in [self.accepted_settings.clone(), Vec::new()] {
            let is_kept = |it: &Setting| it.by != Setter::Controller || spared.contains(it);
            let (kept, settings): (Vec<_>, Vec<_>) = all.iter().cloned().partition(is_kept);
            if kept.len() == tried {
                continue;
            }
            tried = kept.len();
            match self.load_with(kept) {
                Ok(show) => {
                    let first = errors.to_vec().into_iter().find(|it| !it.is_warning);
                    let cause = first.map(|it| it.message).unwrap_or_default();
                    self.refusal = Some(Refusal { settings, cause });
                    return Ok(show);
                }
                Err(remaining) => errors = remaining,
            }
        }
        Err(errors)
    }
}
