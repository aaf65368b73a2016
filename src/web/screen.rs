//! The canvas, and the device that draws on it.

use std::sync::Arc;

use glam::UVec2;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use web_sys::OffscreenCanvas;
use wgpu::CurrentSurfaceTexture::{Suboptimal, Success};

use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::{Device, Gpu, Task};
use crate::render::Renderer;

#[wasm_bindgen]
pub struct Screen {
    pub(super) renderer: Renderer,
    surface: wgpu::Surface<'static>,
    /// Its size is that of the last frame, or else zero.
    configuration: wgpu::SurfaceConfiguration,
}

/// The browser compiles in a process of its own.
fn compile(task: &mut dyn Task) -> Result<()> {
    task();
    Ok(())
}

#[wasm_bindgen]
impl Screen {
    /// Gives nothing if the browser has no adapter.
    pub async fn open(canvas: OffscreenCanvas) -> Result<Option<Screen>, JsError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let Ok(adapter) = instance.request_adapter(&options).await else {
            return Ok(None);
        };
        let surface = instance.create_surface(wgpu::SurfaceTarget::OffscreenCanvas(canvas))?;
        let Some(configuration) = surface.get_default_config(&adapter, 0, 0) else {
            return Ok(None);
        };
        let opened = Device::open(&adapter, compile).await;
        let device = opened.map_err(|error| JsError::new(&error.message))?;
        Ok(Some(Self {
            renderer: Renderer::new(Gpu::new(device)),
            surface,
            configuration,
        }))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "GPUDevice")]
    pub fn device(&self) -> JsValue {
        self.gpu().device.raw.as_webgpu().cloned().into()
    }
}

impl Screen {
    pub(super) fn gpu(&self) -> &Arc<Gpu> {
        self.renderer.gpu()
    }

    /// As many of these pixels as the device can hold, in the same shape.
    pub(super) fn fit(&self, pixels: UVec2) -> UVec2 {
        let limits = &self.gpu().device.limits;
        let wanted = pixels.max(UVec2::ONE).as_dvec2();
        let by_side = f64::from(limits.max_texture_dimension_2d) / wanted.max_element();
        let by_area = self.renderer.most_pixels() as f64 / wanted.element_product();
        let share = by_side.min(by_area.sqrt()).min(1.0);
        (wanted * share).as_uvec2().max(UVec2::ONE)
    }

    /// The browser shows it once the worker's task has ended.
    pub(super) fn acquire(&mut self, size: UVec2) -> Result<wgpu::TextureView> {
        if UVec2::new(self.configuration.width, self.configuration.height) != size {
            self.configuration.width = size.x;
            self.configuration.height = size.y;
            let device = &self.gpu().device.raw;
            self.surface.configure(device, &self.configuration);
        }
        match self.surface.get_current_texture() {
            Success(frame) | Suboptimal(frame) => {
                Ok(frame.texture.create_view(&Default::default()))
            }
            _ => Err(Diagnostic::new("the canvas cannot be drawn on")),
        }
    }
}
