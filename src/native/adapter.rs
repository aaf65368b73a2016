//! Chooses the back end, the adapter and the shader compiler, and opens a device.

use std::path::PathBuf;
use std::sync::Arc;

use wgpu::{Backend, Backends, DeviceType, Dx12Compiler, InstanceDescriptor};

use super::gpu::{compile, compile_in_software};
use super::{pipeline_cache, terminal};
use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::{Device, Gpu};

pub const DXC: &str = "dxcompiler.dll";

/// DirectX's newer shader compiler, if it lies beside the program. One that another program has put
/// on the `PATH` may be too old.
pub fn dxc_beside_the_program() -> Option<PathBuf> {
    let path = std::env::current_exe().ok()?.with_file_name(DXC);
    path.is_file().then_some(path)
}

fn dx12_compiler() -> Dx12Compiler {
    let chosen = match dxc_beside_the_program() {
        Some(path) => Dx12Compiler::DynamicDxc {
            dxc_path: path.display().to_string(),
        },
        None => Dx12Compiler::Fxc,
    };
    chosen.with_env()
}

/// An adapter, the instance that has it, and the window's surface there.
pub struct Choice {
    pub instance: wgpu::Instance,
    pub surface: Option<wgpu::Surface<'static>>,
    pub adapter: wgpu::Adapter,
}

impl Choice {
    fn is_a_gpu(&self) -> bool {
        self.adapter.get_info().device_type != DeviceType::Cpu
    }
}

pub fn headless() -> Result<Arc<Gpu>> {
    let choice = choose(
        InstanceDescriptor::new_without_display_handle_from_env,
        |_| Ok(None),
    )?;
    open(&choice.adapter)
}

/// OpenGL is a driver of its own to load, so it is asked only if no other back end has a GPU.
pub fn choose(
    describe: impl Fn() -> InstanceDescriptor,
    create_surface: impl Fn(&wgpu::Instance) -> Result<Option<wgpu::Surface<'static>>>,
) -> Result<Choice> {
    let among = |backends: Backends| {
        let mut descriptor = describe();
        descriptor.backends &= backends;
        descriptor.backend_options.dx12.shader_compiler = dx12_compiler();
        let instance = wgpu::Instance::new(descriptor);
        let surface = create_surface(&instance)?;
        Ok(Choice {
            adapter: best_adapter(&instance, surface.as_ref())?,
            instance,
            surface,
        })
    };
    if describe().backends == Backends::GL {
        return among(Backends::GL);
    }
    let usual: Result<Choice> = among(!Backends::GL);
    if usual.as_ref().is_ok_and(Choice::is_a_gpu) {
        return usual;
    }
    match among(Backends::GL) {
        Ok(opengl) if opengl.is_a_gpu() || usual.is_err() => Ok(opengl),
        _ => usual,
    }
}

fn best_adapter(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface<'_>>,
) -> Result<wgpu::Adapter> {
    let preference = wgpu::PowerPreference::from_env();
    let options = wgpu::RequestAdapterOptions {
        power_preference: preference.unwrap_or(wgpu::PowerPreference::HighPerformance),
        compatible_surface: surface,
        ..Default::default()
    };
    pollster::block_on(instance.request_adapter(&options)).map_err(|_| {
        let mut message = String::from("there is no graphics adapter to draw with");
        if let Ok(name) = std::env::var("WGPU_BACKEND") {
            message +=
                &format!(" for WGPU_BACKEND={name} (the choices are vulkan, metal, dx12 and gl)");
        }
        Diagnostic::new(message).hint(
            "install your GPU's driver or, to draw in software on Debian and Ubuntu, `sudo \
             apt install mesa-vulkan-drivers libvulkan1`",
        )
    })
}

pub fn open(adapter: &wgpu::Adapter) -> Result<Arc<Gpu>> {
    let compiler = match adapter.get_info().device_type {
        DeviceType::Cpu => compile_in_software,
        _ => compile,
    };
    let mut device = pollster::block_on(Device::open(adapter, compiler))?;
    device.pipeline_cache = pipeline_cache::open(&device);
    if std::env::var_os("SEGUE_AS_GPU").is_some() {
        device.is_software = false;
    }
    if device.info.backend == Backend::Dx12 && matches!(dx12_compiler(), Dx12Compiler::Fxc) {
        let warning = Diagnostic::new("shaders go through FXC, which is slow and refuses some");
        let hint = format!("put Microsoft's `{DXC}`, 1.8.2502 or later, beside the program");
        terminal::report(&warning.warning().hint(hint));
    }
    Ok(Gpu::new(device))
}
