//! The library's public face: load a show, and draw a moment of it into the caller's texture.

use std::path::Path;

use glam::UVec2;

use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::render::{self, Request};
use crate::show::{self, Options};
use crate::{limits, native};

/// A show whose files have been read and checked and whose modules are linked. It needs no GPU.
#[derive(Debug)]
pub struct Show(show::Show);

impl Show {
    /// Loads a show file, a scene file, a model, or a folder that holds `show.toml` or
    /// `scenes/show.toml`.
    ///
    /// # Errors
    /// Every mistake in the files, each with its file and line.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Errors> {
        native::load(Some(path.as_ref()), &Options::default()).map(Self)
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
pub struct Renderer(render::Renderer);

impl Renderer {
    /// Shares the device and the queue; their error handlers stay yours.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let gpu = native::gpu::adopt(device.clone(), queue.clone());
        Self(render::Renderer::new(gpu))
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
    /// show needs.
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
        let gpu = self.0.gpu().clone();
        let accepted = gpu.device.guarded(|| {
            let recorded = self.record(&show.0, seconds, target);
            self.0.recorder.end_frame();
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

    fn record(&mut self, show: &show::Show, seconds: f64, target: &wgpu::Texture) -> Result<()> {
        let first_level = wgpu::TextureViewDescriptor {
            mip_level_count: Some(1),
            ..Default::default()
        };
        let view = target.create_view(&first_level);
        let size = UVec2::new(target.width(), target.height());
        let picture = native::gpu::draw_exactly(&mut self.0, &Request::at(show, seconds, size))?;
        render::present(&mut self.0.recorder, &show.tools, &picture, &view)
    }
}
