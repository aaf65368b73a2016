//! The window's surface and the device that draws on it. Either can be lost, and is then made
//! again.

use std::sync::Arc;

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, TextureFormat};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::turns::SharedGpu;
use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::{Device, Fence};
use crate::native;
use crate::native::adapter::Choice;
use crate::render::Renderer;

pub struct Screen {
    pub renderer: Renderer,
    pub shared: SharedGpu,
    pub display: OwnedDisplayHandle,
    instance: wgpu::Instance,
    window: Arc<Window>,
    /// `None` once lost. Some systems allow a window only one at a time.
    surface: Option<wgpu::Surface<'static>>,
    configuration: wgpu::SurfaceConfiguration,
    /// The size that the surface is configured for.
    configured: Option<UVec2>,
    /// The last frame, which a GPU may still be drawing.
    in_flight: Option<Fence>,
}

fn create_surface(
    instance: &wgpu::Instance,
    window: &Arc<Window>,
) -> Result<wgpu::Surface<'static>> {
    instance.create_surface(window.clone()).map_err(|error| {
        let error = Diagnostic::new(format!("cannot draw in a window: {error}"));
        error.hint(
            "install your GPU's driver or, on Debian and Ubuntu, `sudo apt install \
             mesa-vulkan-drivers libvulkan1`",
        )
    })
}

fn choose_configuration(
    surface: &wgpu::Surface<'_>,
    adapter: &wgpu::Adapter,
) -> Result<wgpu::SurfaceConfiguration> {
    let Some(usual) = surface.get_default_config(adapter, 1, 1) else {
        return Err(Diagnostic::new(format!(
            "`{}` cannot draw in this window",
            adapter.get_info().name
        )));
    };
    // The picture is encoded already, so a format that takes it as it is spares two conversions.
    let is_plain = |format: &TextureFormat| {
        matches!(
            format,
            TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm
        )
    };
    let plain = surface
        .get_capabilities(adapter)
        .formats
        .into_iter()
        .find(is_plain);
    Ok(wgpu::SurfaceConfiguration {
        format: plain.unwrap_or(usual.format),
        present_mode: wgpu::PresentMode::AutoVsync,
        ..usual
    })
}

impl Screen {
    pub fn new(display: &OwnedDisplayHandle, window: &Arc<Window>) -> Result<Self> {
        let describe = || {
            let handle = Box::new(display.clone());
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(handle)
        };
        let Choice {
            instance,
            surface,
            adapter,
        } = native::adapter::choose(describe, |instance| {
            create_surface(instance, window).map(Some)
        })?;
        let surface = surface.expect("it was asked for");
        let configuration = choose_configuration(&surface, &adapter)?;
        let gpu = native::adapter::open(&adapter)?;
        Ok(Self {
            renderer: Renderer::new(gpu.clone()),
            shared: SharedGpu::new(gpu),
            display: display.clone(),
            instance,
            window: window.clone(),
            surface: Some(surface),
            configuration,
            configured: None,
            in_flight: None,
        })
    }

    pub fn device(&self) -> &Device {
        &self.shared.gpu.device
    }

    pub fn format(&self) -> TextureFormat {
        self.configuration.format
    }

    /// Takes a new device in place of one that is busy. Dropping that waits for it, so another
    /// thread does. Where a window has only one surface at a time, the new one cannot be configured
    /// until then, and frames are skipped.
    pub fn abandon(&mut self) -> Result<()> {
        let new = Self::new(&self.display, &self.window)?;
        let old = std::mem::replace(self, new);
        native::thread::in_background(move || drop(old))
    }

    /// In physical pixels, as far as the device can hold them.
    pub fn size(&self) -> UVec2 {
        let size = self.window.inner_size();
        let most = self.device().limits.max_texture_dimension_2d;
        UVec2::new(size.width, size.height).min(UVec2::splat(most))
    }

    /// The texture to draw this frame in, or `None` if the frame must be skipped.
    pub fn acquire(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>> {
        let device = &self.shared.gpu.device;
        device.check()?;
        let surface = match &mut self.surface {
            Some(surface) => surface,
            lost => lost.insert(create_surface(&self.instance, &self.window)?),
        };
        if self.configured != Some(size) {
            self.configuration.width = size.x;
            self.configuration.height = size.y;
            // It fails if another thread submits at the same moment, and is then tried again.
            if device
                .guarded(|| surface.configure(&device.raw, &self.configuration))
                .is_err()
            {
                return Ok(None);
            }
            self.configured = Some(size);
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.configured = None;
                return Ok(Some(texture));
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => {
                self.configured = None
            }
            CurrentSurfaceTexture::Lost => {
                self.surface = None;
                self.configured = None;
            }
        }
        Ok(None)
    }

    pub fn present(&mut self, texture: wgpu::SurfaceTexture) -> Result<()> {
        let fence = self.renderer.recorder.end_frame();
        // On Wayland this ties redraws to the compositor, so that a hidden window never blocks in
        // `present`.
        self.window.pre_present_notify();
        self.device().queue.present(texture);
        // A GPU draws this frame while the next is recorded. A software rasteriser would only take
        // turns with that, and input would show a frame later.
        let awaited = if self.device().is_software {
            Some(fence)
        } else {
            self.in_flight.replace(fence)
        };
        awaited.map_or(Ok(()), |fence| native::gpu::wait(&self.shared.gpu, fence))
    }
}
