//! The library's public face: load a show, and draw a moment of it into the caller's texture.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Weak};

use glam::UVec2;

use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::files::Files;
use crate::render::{self, Request};
use crate::show::{self, Live, Options, Setter, Setting, SignalValue};
use crate::{limits, native};

/// A show whose files have been read and checked and whose modules are linked. It needs no GPU.
#[derive(Debug)]
pub struct Show(Arc<show::Show>);

impl Show {
    /// Loads a show file, a scene file, a model, a pack, or a folder that holds `show.toml` or
    /// `scenes/show.toml`.
    ///
    /// # Errors
    /// Every mistake in the files, each with its file and line.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Errors> {
        let show = native::load(Some(path.as_ref()), &Options::default())?;
        Ok(Self(Arc::new(show)))
    }

    /// Seconds in one lap; 10 for a scene or a model by itself.
    pub fn length(&self) -> f64 {
        self.0.length()
    }

    /// What loading found doubtful but could go on with.
    pub fn warnings(&self) -> &Errors {
        &self.0.warnings
    }
}

/// Draws shows on your device. WebGPU's default features and limits are enough.
pub struct Renderer {
    renderer: render::Renderer,
    values: BTreeMap<String, SignalValue>,
    /// The names that have been set since the last frame.
    unchecked: Vec<String>,
    reloaded: Option<Reloaded>,
    files: Files,
}

/// A show that has been loaded again, as signals have been set that it has as fixed values.
struct Reloaded {
    original: Weak<show::Show>,
    settings: Vec<Setting>,
    show: Arc<show::Show>,
}

impl Renderer {
    /// Shares the device and the queue; their error handlers stay yours.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let gpu = native::gpu::adopt(device.clone(), queue.clone());
        Self {
            renderer: render::Renderer::new(gpu),
            values: BTreeMap::new(),
            unchecked: Vec::new(),
            reloaded: None,
            files: native::files(),
        }
    }

    /// Gives a signal a value, in every frame from now on. A cue's own `set` still holds in that cue.
    ///
    /// If a text, a path or a fixed value follows the signal, the next frame loads the show again.
    /// Any other change compiles nothing and reads no file.
    ///
    /// ```no_run
    /// # fn example(renderer: &mut segue::Renderer) {
    /// renderer.set("glow", 0.5);
    /// renderer.set("brand", "#e58f7b");
    /// renderer.set("wind", [1.0, 0.0, 0.2]);
    /// # }
    /// ```
    pub fn set(&mut self, name: &str, value: impl Into<SignalValue>) {
        self.values.insert(name.into(), value.into());
        if !self.unchecked.iter().any(|known| known == name) {
            self.unchecked.push(name.into());
        }
    }

    /// Submits the picture that `segue render --at seconds` gives, at the size of `target`.
    ///
    /// The target is a 2D texture with one sample and `RENDER_ATTACHMENT` usage. An sRGB or float
    /// format gets linear light, and any other gets sRGB-encoded values. Moving forward a little is
    /// cheap; any other change of time replays the simulations, and waits for the GPU while it
    /// does.
    ///
    /// # Errors
    /// If the time is not a finite number, or the device refuses the target or something that the
    /// show needs. Also, once, if the show has no signal that has just been set, or that signal
    /// cannot take the value; it is then unset.
    pub fn draw(
        &mut self,
        show: &Show,
        seconds: f64,
        target: &wgpu::Texture,
    ) -> Result<(), Errors> {
        if !(0.0..=limits::SECONDS).contains(&seconds) {
            let message = format!(
                "a time runs from 0 to {} seconds, and {seconds} does not",
                limits::SECONDS
            );
            return Err(Diagnostic::new(message).into());
        }
        let (show, live) = self.with_values(&show.0)?;
        let gpu = self.renderer.gpu().clone();
        let accepted = gpu.device.guarded(|| {
            let recorded = self.record(&show, &live, seconds, target);
            self.renderer.recorder.end_frame();
            recorded
        });
        gpu.sweep();
        match accepted {
            Ok(recorded) => Ok(recorded?),
            Err(error) => {
                Err(Diagnostic::new(format!("the device refuses the frame: {error}")).into())
            }
        }
    }

    /// A value that was set for another show, and does not fit this one, is passed over.
    fn with_values(&mut self, show: &Arc<show::Show>) -> Result<(Arc<show::Show>, Live), Errors> {
        let unchecked = std::mem::take(&mut self.unchecked);
        let mut errors = Errors::default();
        let mut live = Live::default();
        let mut settings = Vec::new();
        self.values.retain(|name, value| {
            match show.assign(name, value, Setter::Program) {
                Ok(assignment) => {
                    for (signal, value) in assignment.values {
                        live.values.insert(signal.slot(), value);
                    }
                    if show.fixed.contains_key(name) {
                        settings.push(assignment.setting);
                    }
                }
                Err(error) if unchecked.contains(name) => {
                    errors.push(error);
                    return false;
                }
                Err(_) => {}
            }
            true
        });
        if errors.failed() {
            return Err(errors);
        }
        let loaded = self.loaded_with(show, settings).inspect_err(|_| {
            // One of the fixed values that have just been set is at fault.
            let is_suspect =
                |name: &String| unchecked.contains(name) && show.fixed.contains_key(&**name);
            self.values.retain(|name, _| !is_suspect(name));
        })?;
        Ok((loaded, live))
    }

    fn loaded_with(
        &mut self,
        show: &Arc<show::Show>,
        settings: Vec<Setting>,
    ) -> Result<Arc<show::Show>, Errors> {
        if settings.is_empty() {
            return Ok(show.clone());
        }
        if let Some(known) = &self.reloaded
            && known.original.as_ptr() == Arc::as_ptr(show)
            && known.settings == settings
        {
            return Ok(known.show.clone());
        }
        let options = Options {
            settings,
            ..Options::default()
        };
        // The texts are those that the show was loaded from, whatever has been saved since.
        self.files
            .begin(&Vec::from_iter(show.texts.values().cloned()));
        let load = || show::load(&mut self.files, &show.path, &options);
        let loaded = Arc::new(native::thread::isolated("loading the show", load)??);
        self.reloaded = Some(Reloaded {
            original: Arc::downgrade(show),
            settings: options.settings,
            show: loaded.clone(),
        });
        Ok(loaded)
    }

    fn record(
        &mut self,
        show: &show::Show,
        live: &Live,
        seconds: f64,
        target: &wgpu::Texture,
    ) -> Result<()> {
        let first_level = wgpu::TextureViewDescriptor {
            mip_level_count: Some(1),
            ..Default::default()
        };
        let view = target.create_view(&first_level);
        let size = UVec2::new(target.width(), target.height());
        let request = Request {
            live,
            ..Request::at(show, seconds, size)
        };
        let picture = native::gpu::draw_exactly(&mut self.renderer, &request)?;
        render::present(&mut self.renderer.recorder, &show.tools, &picture, &view)
    }
}
