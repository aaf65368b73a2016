//! Chooses the back end, the adapter and the shader compiler, and opens a device.

use std::path::PathBuf;
use std::sync::Arc;

use wgpu::{Backend, DeviceType, Dx12Compiler, InstanceDescriptor};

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

pub fn instance(mut descriptor: InstanceDescriptor) -> wgpu::Instance {
    descriptor.backend_options.dx12.shader_compiler = dx12_compiler();
    wgpu::Instance::new(descriptor)
}

pub fn headless() -> Result<Arc<Gpu>> {
    let instance = instance(InstanceDescriptor::new_without_display_handle_from_env());
    open(&choose(&instance, None)?)
}

pub fn choose(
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
