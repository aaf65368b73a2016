//! Draws a show's thumbnails for the scene menu, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use egui::ColorImage;

use super::turns::SharedGpu;
use crate::diagnostic::Result;
use crate::gpu::Progress;
use crate::native::{self, terminal, thread};
use crate::player::{self, Player, Subject};

/// Dropping it stops the drawing.
pub struct Thumbnails {
    subject: Subject,
    pictures: Receiver<(usize, ColorImage)>,
    is_stopped: Arc<AtomicBool>,
    pub are_all_taken: bool,
}

impl Thumbnails {
    pub fn start(shared: SharedGpu, player: &Player) -> Self {
        let subject = Subject::of(player);
        let (sender, pictures) = channel();
        let is_stopped = Arc::new(AtomicBool::new(false));
        let own_subject = subject.clone();
        let own_is_stopped = is_stopped.clone();
        let started = thread::in_background(move || {
            // The window itself reports whatever keeps the show from being drawn.
            let _ = draw_all(&shared, own_subject, &sender, &own_is_stopped);
        });
        if let Err(error) = started {
            terminal::report(&error.warning());
        }
        Self {
            subject,
            pictures,
            is_stopped,
            are_all_taken: false,
        }
    }

    pub fn are_of(&self, player: &Player) -> bool {
        self.subject.is_of(player)
    }

    /// A cue and its picture, if another has been drawn.
    pub fn take(&mut self) -> Option<(usize, ColorImage)> {
        let received = self.pictures.try_recv();
        self.are_all_taken = matches!(received, Err(TryRecvError::Disconnected));
        received.ok()
    }
}

impl Drop for Thumbnails {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}

fn draw_all(
    shared: &SharedGpu,
    subject: Subject,
    pictures: &Sender<(usize, ColorImage)>,
    is_stopped: &AtomicBool,
) -> Result<()> {
    let mut thumbnails = player::Thumbnails::new(shared.gpu.clone(), subject);
    let mut is_done = false;
    while !is_done && !is_stopped.load(Ordering::Relaxed) {
        shared.work_for_a_turn(|| {
            match thumbnails.poll()? {
                Progress::Waiting(fence) => native::gpu::wait(&shared.gpu, fence)?,
                Progress::Done(Some((cue, picture))) => {
                    let size = [picture.width(), picture.height()].map(|side| side as usize);
                    let image = ColorImage::from_rgba_unmultiplied(size, &picture);
                    // The menu may have gone.
                    let _ = pictures.send((cue, image));
                }
                Progress::Done(None) => is_done = true,
            }
            Ok(!is_done)
        })?;
    }
    Ok(())
}
