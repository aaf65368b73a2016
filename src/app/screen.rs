//! The window's surface and the device that draws on it. Either can be lost, and is then made again.

use std::sync::Arc;

use glam::UVec2;
use winit::window::Window;

use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::Gpu;
use crate::render::Renderer;

pub struct Screen {
    pub renderer: Renderer,
    pub format: wgpu::TextureFormat,
    instance: wgpu::Instance,
    window: Arc<Window>,
    /// `None` once lost. Some systems allow a window only one at a time.
    surface: Option<wgpu::Surface<'static>>,
    configuration: wgpu::SurfaceConfiguration,
    /// The size that the surface is configured for.
    configured: Option<UVec2>,
}

fn surface(instance: &wgpu::Instance, window: &Arc<Window>) -> Result<wgpu::Surface<'static>> {
    instance.create_surface(window.clone()).map_err(|error| {
        Diagnostic::new(format!("cannot draw in a window: {error}"))
            .hint("install your GPU's driver or, on Debian and Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1`")
    })
}

impl Screen {
    pub fn new(instance: &wgpu::Instance, window: &Arc<Window>) -> Result<Self> {
        let surface = surface(instance, window)?;
        let adapter = Gpu::adapter(instance, Some(&surface))?;
        let usual = surface.get_default_config(&adapter, 1, 1).ok_or_else(|| {
            Diagnostic::new(format!(
                "`{}` cannot draw in this window",
                adapter.get_info().name
            ))
        })?;
        // The picture is encoded already, so a format that takes it as it is spares two conversions.
        let plain = |format: &wgpu::TextureFormat| {
            matches!(
                format,
                wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm
            )
        };
        let format = surface
            .get_capabilities(&adapter)
            .formats
            .into_iter()
            .find(plain)
            .unwrap_or(usual.format);
        let configuration = wgpu::SurfaceConfiguration {
            format,
            present_mode: wgpu::PresentMode::AutoVsync,
            ..usual
        };
        let renderer = Renderer::new(Gpu::open(&adapter)?);
        Ok(Self {
            renderer,
            format,
            instance: instance.clone(),
            window: window.clone(),
            surface: Some(surface),
            configuration,
            configured: None,
        })
    }

    pub fn rebuild(&mut self) -> Result<()> {
        self.surface = None;
        *self = Self::new(&self.instance, &self.window)?;
        Ok(())
    }

    /// In physical pixels, as far as the device can hold them.
    pub fn size(&self) -> UVec2 {
        let size = self.window.inner_size();
        UVec2::new(size.width, size.height).min(UVec2::splat(
            self.renderer.gpu().limits.max_texture_dimension_2d,
        ))
    }

    /// The texture to draw this frame in, or `None` if the frame must be skipped.
    pub fn acquire(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>> {
        use wgpu::CurrentSurfaceTexture::{
            Lost, Occluded, Outdated, Suboptimal, Success, Timeout, Validation,
        };
        let (gpu, current) = (
            self.renderer.gpu(),
            self.surface
                .take()
                .map_or_else(|| surface(&self.instance, &self.window), Ok)?,
        );
        gpu.check()?;
        let surface = self.surface.insert(current);
        if self.configured != Some(size) {
            // It fails if the reloading thread submits at the same moment, and is then tried again.
            let configuration = wgpu::SurfaceConfiguration {
                width: size.x,
                height: size.y,
                ..self.configuration.clone()
            };
            let Ok(()) = gpu.guarded(|| surface.configure(&gpu.device, &configuration)) else {
                return Ok(None);
            };
        }
        let (texture, fits) = match surface.get_current_texture() {
            Success(texture) => (Some(texture), true),
            Suboptimal(texture) => (Some(texture), false),
            Timeout | Occluded => (None, true),
            Outdated | Validation => (None, false),
            Lost => {
                self.surface = None;
                (None, false)
            }
        };
        self.configured = fits.then_some(size);
        Ok(texture)
    }

    pub fn present(&mut self, texture: wgpu::SurfaceTexture) -> Result<()> {
        let submission = self.renderer.recorder.end_frame();
        // On Wayland this ties redraws to the compositor, so that a hidden window never blocks in `present`.
        self.window.pre_present_notify();
        self.renderer.gpu().queue.present(texture);
        // With no frames queued up, input shows at once and a frame's time is its own.
        self.renderer.gpu().wait(Some(submission))
    }
}
