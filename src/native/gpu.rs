//! Waits for the jobs that run on a GPU.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::Poll;
use std::time::{Duration, Instant};

use image::RgbaImage;

use super::{memory, pipeline_cache, terminal, thread};
use crate::diagnostic::{Errors, Result};
use crate::gpu::{
    Device, Fence, Gpu, PassTimes, Progress, Readback, Recorder, Target, Task, Trial,
};
use crate::render::{Batches, Drawings, Rehearsal, Renderer, Request};
use crate::show::Show;

/// A wait that takes longer than this is given up, as a shader that never ends would hold it for
/// ever.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) fn compile(task: &mut dyn Task) -> Result<()> {
    thread::isolated("building a pipeline", task)
}

pub(super) fn compile_in_software(task: &mut dyn Task) -> Result<()> {
    memory::in_own_pages(|| compile(task))
}

/// Uses a device that somebody else opened.
pub fn adopt(device: wgpu::Device, queue: wgpu::Queue) -> Arc<Gpu> {
    Gpu::new(Device::adopt(device, queue, compile))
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

/// Brings the simulations to a request's time, in batches that each take a moment.
fn replay(renderer: &mut Renderer, request: &Request<'_>) -> Result<()> {
    let mut batches = Batches::default();
    while let Progress::Waiting(fence) = renderer.replay(request, &mut batches)? {
        let submitted = Instant::now();
        wait(renderer.gpu(), fence)?;
        batches.note(submitted.elapsed().as_secs_f64());
    }
    Ok(())
}

/// Records a frame, after replaying its simulations however long that takes.
pub fn draw_exactly(renderer: &mut Renderer, request: &Request<'_>) -> Result<Arc<Target>> {
    let gpu = renderer.gpu().clone();
    replay(renderer, request)?;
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
    replay(renderer, request)?;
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

/// Drivers compile each pipeline on one core.
fn build_together(gpu: &Gpu, trials: &[Trial], builders: usize) {
    if !trials.is_empty() {
        // A new pipeline fills what the last cue has left free, and touches only part of it.
        memory::give_back(&gpu.device);
    }
    let next = AtomicUsize::new(0);
    let build = || {
        while let Some(trial) = trials.get(next.fetch_add(1, Ordering::Relaxed)) {
            trial.build_early(gpu);
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..builders.min(trials.len()) {
            // What a thread that cannot start leaves undone is built afterwards.
            let _ = std::thread::Builder::new().spawn_scoped(scope, build);
        }
    });
}

/// Takes a rehearsal to its end, with so many threads that build. `take_turn` is given what runs
/// one trial and says whether another is waiting. It runs one or more, and may end the rehearsal by
/// failing.
pub fn rehearse(
    rehearsal: &mut Rehearsal,
    show: &Show,
    builders: usize,
    mut take_turn: impl FnMut(&mut dyn FnMut() -> Result<bool>) -> Result<()>,
) -> Result<(), Errors> {
    let gpu = &rehearsal.gpu().clone();
    let mut has_built = false;
    while rehearsal.build_take(show, |trials| build_together(gpu, trials, builders)) {
        while rehearsal.has_built() {
            has_built = true;
            take_turn(&mut || {
                wait(gpu, rehearsal.run_built()?)?;
                Ok(rehearsal.has_built())
            })?;
        }
    }
    if has_built {
        pipeline_cache::save(&gpu.device);
        memory::give_back(&gpu.device);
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
