//! Opens a device, and keeps track of what goes wrong on it.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::Poll;

use wgpu::{BufferUsages, DownlevelFlags, ErrorFilter};

use super::verdicts::Verdicts;
use crate::diagnostic::{Diagnostic, Result};

/// Work that may move to another thread, where there are threads.
pub trait Task: FnMut() + wgpu::WasmNotSend {}

impl<F: FnMut() + wgpu::WasmNotSend> Task for F {}

/// Runs a task that compiles a shader. Compilers recurse, so it needs a large stack.
pub type Compiler = fn(&mut dyn Task) -> Result<()>;

/// What the programs for a software rasteriser need.
const SOFTWARE_FEATURES: wgpu::Features =
    wgpu::Features::TEXTURE_ATOMIC.union(wgpu::Features::CLEAR_TEXTURE);

pub struct Device {
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    pub limits: wgpu::Limits,
    pub info: wgpu::AdapterInfo,
    /// It draws on the processor, where other things are dear than on a GPU.
    pub is_software: bool,
    pub pipeline_cache: Option<wgpu::PipelineCache>,
    pub(super) compiler: Compiler,
    /// Why it can no longer be used.
    fault: Arc<OnceLock<String>>,
    /// The label of the program that was built last.
    pub(super) newest_program: Mutex<Option<String>>,
    /// Those that nobody else waits for.
    verdicts: Mutex<Verdicts>,
}

/// What is behind these locks stays valid if a thread panics while it holds one.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Device {
    /// Uses a device that somebody else opened, and leaves its error handlers alone.
    pub fn adopt(raw: wgpu::Device, queue: wgpu::Queue, compiler: Compiler) -> Self {
        let info = raw.adapter_info();
        Self {
            limits: raw.limits(),
            is_software: info.device_type == wgpu::DeviceType::Cpu,
            pipeline_cache: None,
            info,
            raw,
            queue,
            compiler,
            fault: Arc::default(),
            newest_program: Mutex::default(),
            verdicts: Mutex::default(),
        }
    }

    pub async fn open(adapter: &wgpu::Adapter, compiler: Compiler) -> Result<Self> {
        check_abilities(adapter)?;
        let useful = wgpu::Features::TIMESTAMP_QUERY
            | wgpu::Features::TIMESTAMP_QUERY_INSIDE_PASSES
            | wgpu::Features::PIPELINE_CACHE
            | wgpu::Features::FLOAT32_FILTERABLE
            | wgpu::Features::TEXTURE_FORMAT_16BIT_NORM
            | SOFTWARE_FEATURES;
        let wanted = wgpu::DeviceDescriptor {
            required_features: adapter.features() & useful,
            required_limits: adapter.limits(),
            memory_hints: memory_hints(adapter),
            ..Default::default()
        };
        let (raw, queue) = adapter.request_device(&wanted).await.map_err(|error| {
            Diagnostic::new(format!(
                "cannot open `{}`: {error}",
                adapter.get_info().name
            ))
        })?;
        let device = Self::adopt(raw, queue, compiler);
        let fault = device.fault.clone();
        device
            .raw
            .on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
                fault.get_or_init(|| error.to_string());
            }));
        let fault = device.fault.clone();
        device.raw.set_device_lost_callback(move |_, message| {
            fault.get_or_init(|| format!("the device was lost. {message}"));
        });
        Ok(device)
    }

    pub fn takes_software_programs(&self) -> bool {
        self.is_software && self.raw.features().contains(SOFTWARE_FEATURES)
    }

    /// From now on, `check` fails.
    pub fn give_up(&self, cause: impl ToString) {
        self.fault.get_or_init(|| cause.to_string());
    }

    /// Runs the callbacks that are due, and fails once the device has been lost or has refused a
    /// command.
    pub fn check(&self) -> Result<()> {
        // A poll that does not wait cannot time out.
        let _ = self.raw.poll(wgpu::PollType::Poll);
        if let Poll::Ready(Err(refusal)) = lock(&self.verdicts).poll() {
            self.give_up(refusal);
        }
        let Some(cause) = self.fault.get() else {
            return Ok(());
        };
        let error = Diagnostic::new(format!("the GPU failed: {}", cause.trim()));
        Err(match lock(&self.newest_program).as_ref() {
            Some(label) => error.hint(format!(
                "the program built last was `{label}`; look there for a loop that never ends"
            )),
            None => error,
        })
    }

    /// Runs `make` and returns the first error that it caused, which then does not count as the
    /// device's.
    /// An error that is not known at once comes from `check`, or from `verdicts_on`.
    pub fn guarded<T>(&self, make: impl FnOnce() -> T) -> Result<T, wgpu::Error> {
        let filters = [
            ErrorFilter::Validation,
            ErrorFilter::Internal,
            ErrorFilter::OutOfMemory,
        ];
        let mut scopes = filters.map(|filter| self.raw.push_error_scope(filter));
        scopes.reverse();
        let made = make();
        let mut first_error = None;
        for scope in scopes {
            let error = lock(&self.verdicts).take_or_await(scope.pop());
            first_error = first_error.or(error);
        }
        first_error.map_or(Ok(made), Err)
    }

    /// Runs a job, and hands over the verdicts that are still to come on all that it `guarded`.
    pub fn verdicts_on<T>(&self, job: impl FnOnce() -> T) -> (T, Verdicts) {
        let earlier = std::mem::take(&mut *lock(&self.verdicts));
        let made = job();
        let own = std::mem::replace(&mut *lock(&self.verdicts), earlier);
        (made, own)
    }

    pub fn buffer(&self, label: &str, size: u64, usage: BufferUsages) -> wgpu::Buffer {
        self.raw.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    /// Refuses a size that a shader could not be given.
    pub fn check_storage(&self, what: &str, size: u64) -> Result<()> {
        let most = self
            .limits
            .max_storage_buffer_binding_size
            .min(self.limits.max_buffer_size);
        if size > most {
            return Err(Diagnostic::new(format!(
                "{what} would take {size} bytes, past this device's limit of {most} \
                 (max_storage_buffer_binding_size)"
            )));
        }
        Ok(())
    }

    /// A buffer for shaders to read and write, zeroed. `what` names it if it is refused.
    pub fn storage(&self, what: &str, size: u64, usage: BufferUsages) -> Result<wgpu::Buffer> {
        self.check_storage(what, size)?;
        let usage = usage | BufferUsages::STORAGE | BufferUsages::COPY_DST;
        self.make_room_for(what, || self.buffer(what, size.max(256), usage))
    }

    /// Runs `make`, which asks for much memory. `what` names it if it is refused.
    pub fn make_room_for<T>(&self, what: &str, make: impl FnOnce() -> T) -> Result<T> {
        self.guarded(make)
            .map_err(|error| Diagnostic::new(format!("there is no room for {what}: {error}")))
    }
}

/// A block of memory is given back only once all in it has gone. Small ones go sooner, and a
/// software rasteriser has no limit on how many there are.
fn memory_hints(adapter: &wgpu::Adapter) -> wgpu::MemoryHints {
    const SMALLEST_BLOCK: u64 = 4 << 20;
    match adapter.get_info().device_type {
        wgpu::DeviceType::Cpu => wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: SMALLEST_BLOCK..SMALLEST_BLOCK,
        },
        _ => wgpu::MemoryHints::MemoryUsage,
    }
}

fn check_abilities(adapter: &wgpu::Adapter) -> Result<()> {
    let needed = DownlevelFlags::COMPUTE_SHADERS
        | DownlevelFlags::VERTEX_STORAGE
        | DownlevelFlags::FRAGMENT_STORAGE
        | DownlevelFlags::INDIRECT_EXECUTION
        | DownlevelFlags::COMPARISON_SAMPLERS;
    let lacking = needed - adapter.get_downlevel_capabilities().flags;
    if lacking.is_empty() {
        return Ok(());
    }
    let names: Vec<&str> = lacking.iter_names().map(|(name, _)| name).collect();
    let message = format!(
        "the adapter `{}` lacks {}",
        adapter.get_info().name,
        names.join(", ")
    );
    Err(Diagnostic::new(message).hint("use a Vulkan, Metal or DirectX 12 driver"))
}
