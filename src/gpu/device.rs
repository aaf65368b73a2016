//! Opens a device, and holds what every thread that draws with it shares.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::bind::Fixtures;
use super::pipeline::Pipelines;
use super::upload::Uploads;
use crate::diagnostic::{Diagnostic, Result};

/// A wait that takes longer than this is given up, as a shader that never ends would hold it for ever.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub limits: wgpu::Limits,
    pub info: wgpu::AdapterInfo,
    /// Why the device can no longer be used.
    fault: Arc<OnceLock<String>>,
    pub(super) fixtures: Fixtures,
    pub(super) pipelines: Pipelines,
    pub(super) uploads: Uploads,
}

impl Gpu {
    /// Uses a device that somebody else opened, and leaves its error handlers alone.
    pub fn adopt(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let (limits, info) = (device.limits(), device.adapter_info());
        let fixtures = Fixtures::new(&device, info.device_type == wgpu::DeviceType::Cpu);
        Self {
            device,
            queue,
            limits,
            info,
            fault: Arc::default(),
            fixtures,
            pipelines: Pipelines::default(),
            uploads: Uploads::default(),
        }
    }

    pub fn headless() -> Result<Arc<Self>> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        Self::open(&Self::adapter(&instance, None)?)
    }

    pub fn adapter(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<wgpu::Adapter> {
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
        let options = wgpu::RequestAdapterOptions {
            power_preference,
            compatible_surface: surface,
            ..Default::default()
        };
        pollster::block_on(instance.request_adapter(&options)).map_err(|_| {
            let chosen =
                std::env::var("WGPU_BACKEND").map(|name| format!(" for WGPU_BACKEND={name} (the choices are vulkan, metal, dx12 and gl)"));
            Diagnostic::new(format!("there is no graphics adapter to draw with{}", chosen.unwrap_or_default())).hint(
                "install your GPU's driver or, to draw in software on Debian and Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1`",
            )
        })
    }

    pub fn open(adapter: &wgpu::Adapter) -> Result<Arc<Self>> {
        use wgpu::DownlevelFlags as Flags;
        let name = adapter.get_info().name;
        let needed = Flags::COMPUTE_SHADERS
            | Flags::VERTEX_STORAGE
            | Flags::FRAGMENT_STORAGE
            | Flags::INDIRECT_EXECUTION
            | Flags::COMPARISON_SAMPLERS;
        let lacking: Vec<&str> = (needed - adapter.get_downlevel_capabilities().flags)
            .iter_names()
            .map(|(name, _)| name)
            .collect();
        if !lacking.is_empty() {
            return Err(Diagnostic::new(format!(
                "the adapter `{name}` lacks {}",
                lacking.join(", ")
            ))
            .hint("use a Vulkan, Metal or DirectX 12 driver"));
        }
        let required_features = adapter.features() & wgpu::Features::TIMESTAMP_QUERY;
        let wanted = wgpu::DeviceDescriptor {
            required_features,
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))
            .map_err(|error| Diagnostic::new(format!("cannot open `{name}`: {error}")))?;
        let gpu = Self::adopt(device, queue);
        let (fault, lost) = (gpu.fault.clone(), gpu.fault.clone());
        gpu.device
            .on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
                drop(fault.set(error.to_string()))
            }));
        gpu.device.set_device_lost_callback(move |_, message| {
            drop(lost.set(format!("the device was lost. {message}")))
        });
        Ok(Arc::new(gpu))
    }

    pub fn is_software(&self) -> bool {
        self.info.device_type == wgpu::DeviceType::Cpu
    }

    /// Fails once the device has been lost or has refused a command.
    pub fn check(&self) -> Result<()> {
        // The callback that tells of a lost device runs only in a poll.
        let _ = self.device.poll(wgpu::PollType::Poll);
        let Some(cause) = self.fault.get() else {
            return Ok(());
        };
        let hint = self.pipelines.newest().map(|label| {
            format!("the program built last was `{label}`; look there for a loop that never ends")
        });
        Err(Diagnostic {
            hint,
            ..Diagnostic::new(format!("the GPU failed: {}", cause.trim()))
        })
    }

    /// Waits for one submission or, with `None`, for all so far.
    pub fn wait(&self, submission_index: Option<wgpu::SubmissionIndex>) -> Result<()> {
        if let Err(error) = self.device.poll(wgpu::PollType::Wait {
            submission_index,
            timeout: Some(PATIENCE),
        }) {
            let _ = self.fault.set(error.to_string());
        }
        self.check()
    }

    /// Runs `make` and returns the first error that it caused, which then does not count as the device's.
    pub fn guarded<T>(&self, make: impl FnOnce() -> T) -> Result<T, wgpu::Error> {
        let scopes = [
            wgpu::ErrorFilter::Validation,
            wgpu::ErrorFilter::Internal,
            wgpu::ErrorFilter::OutOfMemory,
        ]
        .map(|filter| self.device.push_error_scope(filter));
        let made = make();
        let errors: Vec<wgpu::Error> = scopes
            .into_iter()
            .rev()
            .filter_map(|scope| pollster::block_on(scope.pop()))
            .collect();
        errors.into_iter().next().map_or(Ok(made), Err)
    }

    /// A buffer for shaders to read and write, zeroed. `what` names it if it is refused.
    pub fn storage(
        &self,
        what: &str,
        size: u64,
        usage: wgpu::BufferUsages,
    ) -> Result<wgpu::Buffer> {
        let most = self
            .limits
            .max_storage_buffer_binding_size
            .min(self.limits.max_buffer_size);
        if size > most {
            return Err(Diagnostic::new(format!(
                "{what} would take {size} bytes, past this device's limit of {most} (max_storage_buffer_binding_size)"
            )));
        }
        let usage = usage | wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_DST;
        let make = || {
            self.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some(what),
                size: size.max(256),
                usage,
                mapped_at_creation: false,
            })
        };
        self.guarded(make)
            .map_err(|error| Diagnostic::new(format!("there is no room for {what}: {error}")))
    }

    /// Drops what was made from programs and assets that no show holds any more.
    pub fn sweep(&self) {
        self.pipelines.sweep();
        self.uploads.sweep();
    }
}
