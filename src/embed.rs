//! The library's public face: load a show, and draw a moment of it into the caller's texture.

use std::path::Path;
use std::sync::Arc;

use glam::UVec2;

use crate::diagnostic::{Diagnostic, Errors};
use crate::files::Files;
use crate::gpu::Gpu;
use crate::render::{self, Request};
use crate::show::{self, Options};

/// A show whose files have been read and checked and whose modules are linked. It needs no GPU.
#[derive(Debug)]
pub struct Show(show::Show);

impl Show {
    /// Loads a show file, a scene file, a model, or a folder that holds `show.toml` or `scenes/show.toml`.
    ///
    /// # Errors
    /// Every mistake in the files, each with its file and line.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Errors> {
        show::load(
            &mut Files::default(),
            &show::locate(Some(path.as_ref()))?,
            &Options::default(),
        )
        .map(Self)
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
        Self(render::Renderer::new(Arc::new(Gpu::adopt(
            device.clone(),
            queue.clone(),
        ))))
    }

    /// Submits the picture that `segue render --at seconds` gives, at the size of `target`.
    ///
    /// The target is a 2D texture with one sample and `RENDER_ATTACHMENT` usage. An sRGB or float format
    /// gets linear light, and any other gets sRGB-encoded values. Moving forward a little is cheap; any
    /// other change of time replays the simulations, and waits for the GPU while it does.
    ///
    /// # Errors
    /// If the time is not a finite number, or the device refuses the target or something that the show needs.
    pub fn draw(
        &mut self,
        show: &Show,
        seconds: f64,
        target: &wgpu::Texture,
    ) -> Result<(), Errors> {
        if !(0.0..=crate::limits::SECONDS).contains(&seconds) {
            return Err(Diagnostic::new(format!(
                "a time runs from 0 to {} seconds, and {seconds} does not",
                crate::limits::SECONDS
            ))
            .into());
        }
        let (gpu, renderer) = (self.0.gpu().clone(), &mut self.0);
        let drawn = gpu.guarded(|| {
            let view = target.create_view(&wgpu::TextureViewDescriptor {
                mip_level_count: Some(1),
                ..Default::default()
            });
            let picture = renderer.draw(&Request::at(
                &show.0,
                seconds,
                UVec2::new(target.width(), target.height()),
            ));
            let presented = picture.and_then(|picture| {
                render::present(&mut renderer.recorder, &show.0.tools, &picture, &view)
            });
            renderer.recorder.end_frame();
            presented
        });
        gpu.sweep();
        Ok(drawn
            .map_err(|error| Diagnostic::new(format!("the device refuses the frame: {error}")))??)
    }
}
