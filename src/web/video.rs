//! Plays videos with the browser's own decoder, through `web/src/worker/videos.ts`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::ImageBitmap;
use web_sys::js_sys::Uint8Array;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::Stream;
use crate::files::footage::{Clip, Decoder, Footage, Projector, Reel, Shown, Wound};

#[wasm_bindgen]
extern "C" {
    type Winding;

    #[wasm_bindgen(method, getter)]
    fn bitmap(this: &Winding) -> Option<ImageBitmap>;
    #[wasm_bindgen(method, getter)]
    fn serial(this: &Winding) -> u32;
    #[wasm_bindgen(method, getter, js_name = isExact)]
    fn is_exact(this: &Winding) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasAlpha)]
    fn has_alpha(this: &Winding) -> bool;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Winding) -> Option<String>;

    #[wasm_bindgen(js_name = openFootage)]
    fn open_footage(bytes: Uint8Array) -> u32;
    #[wasm_bindgen(js_name = closeFootage)]
    fn close_footage(footage: u32);
    #[wasm_bindgen(js_name = openReel)]
    fn open_reel(footage: u32, loops: bool) -> u32;
    #[wasm_bindgen(js_name = closeReel)]
    fn close_reel(reel: u32);
    #[wasm_bindgen(js_name = windReel)]
    fn wind_reel(reel: u32, seconds: f64) -> Winding;
}

pub struct Browser;

impl Projector for Browser {
    fn open(&self, path: &Path, mut file: Stream, _is_packed: bool) -> Result<Box<dyn Footage>> {
        // A piece at a time, as this program's memory never shrinks.
        let bytes = Uint8Array::new_with_length(file.length as u32);
        let mut piece = vec![0; 1 << 20];
        for start in (0..bytes.length()).step_by(piece.len()) {
            let place = bytes.subarray(start, start.saturating_add(piece.len() as u32));
            let piece = &mut piece[..place.length() as usize];
            file.read_exact(piece)
                .map_err(|cause| Diagnostic::about(path, cause))?;
            place.copy_from(piece);
        }
        Ok(Box::new(VideoFile {
            id: open_footage(bytes),
            path: path.to_owned(),
        }))
    }

    fn reel(
        &self,
        clip: &Arc<Clip>,
        decoder: Box<dyn Decoder>,
        loops: bool,
    ) -> Result<Box<dyn Reel>> {
        Ok(Box::new(AsNeeded {
            clip: clip.clone(),
            decoder,
            loops,
            given: None,
        }))
    }
}

struct VideoFile {
    id: u32,
    path: PathBuf,
}

impl Footage for VideoFile {
    fn reel(&self, loops: bool) -> Result<Box<dyn Reel>> {
        Ok(Box::new(FileReel {
            id: open_reel(self.id, loops),
            path: self.path.clone(),
            serial: 0,
        }))
    }
}

impl Drop for VideoFile {
    fn drop(&mut self) {
        close_footage(self.id);
    }
}

struct FileReel {
    id: u32,
    path: PathBuf,
    /// Of the bitmap that it gave last.
    serial: u32,
}

impl Reel for FileReel {
    /// A worker cannot wait.
    fn wind(&mut self, seconds: f64, _waits: bool) -> Result<Wound> {
        let winding = wind_reel(self.id, seconds);
        if let Some(cause) = winding.error() {
            return Err(Diagnostic::about(&self.path, cause));
        }
        let is_new = std::mem::replace(&mut self.serial, winding.serial()) != self.serial;
        let bitmap = winding.bitmap().filter(|_| is_new);
        Ok(Wound {
            new: bitmap.map(|bitmap| Shown::Bitmap(bitmap, winding.has_alpha())),
            is_exact: winding.is_exact(),
        })
    }
}

impl Drop for FileReel {
    fn drop(&mut self) {
        close_reel(self.id);
    }
}

/// With no thread to do it ahead, each frame is decoded when it is due.
struct AsNeeded {
    clip: Arc<Clip>,
    decoder: Box<dyn Decoder>,
    loops: bool,
    given: Option<usize>,
}

impl Reel for AsNeeded {
    fn wind(&mut self, seconds: f64, _waits: bool) -> Result<Wound> {
        let index = self.clip.index_at(seconds, self.loops);
        let is_new = self.given.replace(index) != Some(index);
        let new = is_new.then(|| self.decoder.frame(index)).transpose()?;
        Ok(Wound {
            new: new.map(Shown::Frame),
            is_exact: true,
        })
    }
}
