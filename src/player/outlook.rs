//! What whoever loads and rehearses needs to know of the show that is playing.

use std::sync::Arc;

use super::playback::find_again;
use crate::show::Show;

#[derive(Clone)]
pub struct Outlook {
    pub show: Arc<Show>,
    pub(super) on_screen: Vec<usize>,
    /// The cue to rehearse next.
    pub due: Option<usize>,
}

impl PartialEq for Outlook {
    fn eq(&self, other: &Self) -> bool {
        self.has_the_due_of(other) && self.on_screen == other.on_screen
    }
}

impl Outlook {
    /// Of a show that has loaded only for its first picture.
    pub fn at_the_start_of(show: &Arc<Show>) -> Self {
        Self {
            show: show.clone(),
            on_screen: loaded_cues(show),
            due: None,
        }
    }

    pub fn has_the_due_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.show, &other.show) && self.due == other.due
    }
}

fn loaded_cues(show: &Show) -> Vec<usize> {
    let cues = 0..show.cues.len();
    cues.filter(|cue| show.loaded(*cue).is_ok()).collect()
}

/// The cues of a new show that must be rehearsed before it takes over: all of a small one, and of a
/// large one those that will be on screen.
pub fn cues_to_rehearse(new: &Show, playing: Option<&Outlook>) -> Vec<usize> {
    match playing {
        Some(Outlook {
            show, on_screen, ..
        }) if !new.all_belongings().are_few() => {
            let found = on_screen.iter().map(|cue| find_again(show, new, *cue));
            found.collect()
        }
        _ => loaded_cues(new),
    }
}
