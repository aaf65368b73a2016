//! Opens a GPU, and waits for the jobs that run on it.

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use image::RgbaImage;

use super::{terminal, thread};
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::gpu::{Device, Fence, Gpu, PassTimes, Progress, Readback, Recorder, Target, Task};
use crate::render::{Drawings, Rehearsal, Renderer, Request};
use crate::show::Show;

/// A wait that takes longer than this is given up, as a shader that never ends would hold it for
/// ever.
const PATIENCE: Duration = Duration::from_secs(120);

fn compile(task: &mut dyn Task) -> Result<()> {
    thread::isolated("building a pipeline", task)
}

/// Uses a device that somebody else opened.
pub fn adopt(device: wgpu::Device, queue: wgpu::Queue) -> Arc<Gpu> {
    Gpu::new(Device::adopt(device, queue, compile))
}

pub fn open(adapter: &wgpu::Adapter) -> Result<Arc<Gpu>> {
    pollster::block_on(Device::open(adapter, compile)).map(Gpu::new)
}

pub fn headless() -> Result<Arc<Gpu>> {
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    open(&adapter(&wgpu::Instance::new(descriptor), None)?)
}

pub fn adapter(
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

pub fn wait(gpu: &Gpu, fence: Fence) -> Result<()> {
    let until_passed = wgpu::PollType::Wait {
        submission_index: Some(fence.0),
        timeout: Some(PATIENCE),
    };
    if let Err(error) = gpu.device.raw.poll(until_passed) {
        gpu.device.give_up(error);
    }
    gpu.device.check()
}

/// Polls a job to its end.
pub fn finish<T>(gpu: &Gpu, mut poll: impl FnMut() -> Result<Progress<T>>) -> Result<T> {
    loop {
        match poll()? {
            Progress::Done(value) => return Ok(value),
            Progress::Waiting(fence) => wait(gpu, fence)?,
        }
        // Another thread's wait may be the one that runs the job's callback.
        std::thread::yield_now();
    }
}

/// Records a frame, after replaying its simulations however long that takes.
pub fn draw_exactly(renderer: &mut Renderer, request: &Request<'_>) -> Result<Arc<Target>> {
    let gpu = renderer.gpu().clone();
    finish(&gpu, || renderer.replay(request))?;
    let picture = renderer.draw(request);
    report_warnings(&gpu);
    picture
}

/// The same for the next of a frame's drawings, which is finished before this returns.
pub fn draw_sample(
    renderer: &mut Renderer,
    request: &Request<'_>,
    drawings: &mut Drawings,
) -> Result<()> {
    let gpu = renderer.gpu().clone();
    finish(&gpu, || renderer.replay(request))?;
    renderer.draw_sample(request, drawings)?;
    wait(&gpu, renderer.recorder.end_frame())
}

pub fn read_back(recorder: &mut Recorder, target: &Target) -> Result<RgbaImage> {
    let readback = Readback::start(recorder, target, None);
    finish(&recorder.gpu, || readback.poll())
}

/// Milliseconds by label, of the passes that have ended since the last call. With no timer there
/// are none.
pub fn pass_times(recorder: &mut Recorder) -> Result<Vec<(String, f64)>> {
    match PassTimes::start(recorder) {
        Some(times) => finish(&recorder.gpu, || times.poll()),
        None => Ok(Vec::new()),
    }
}

/// Rehearses a whole show. `take_turn` is given each trial to run, and may end the rehearsal by
/// failing.
pub fn rehearse(
    gpu: &Arc<Gpu>,
    show: &Show,
    mut take_turn: impl FnMut(&mut dyn FnMut() -> Result<()>) -> Result<()>,
) -> Result<(), Errors> {
    let mut rehearsal = Rehearsal::new(gpu.clone(), show);
    while rehearsal.build_next(show) {
        take_turn(&mut || wait(gpu, rehearsal.run_built()?))?;
    }
    report_warnings(gpu);
    loop {
        if let Poll::Ready(verdict) = rehearsal.poll_verdict() {
            return verdict;
        }
        gpu.device.check()?;
    }
}

fn report_warnings(gpu: &Gpu) {
    for warning in gpu.uploads.take_warnings() {
        terminal::report(&warning);
    }
}
