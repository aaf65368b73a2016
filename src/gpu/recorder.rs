//! Records passes. A pass is a list of plain `Call`s, whose pipelines are built when first needed.

use std::collections::HashSet;
use std::sync::Arc;

use encase::ShaderType;
use encase::internal::WriteInto;
use glam::UVec2;

use super::arena::{Arena, Slice};
use super::bind::{Groups, Scope};
use super::call::{Attachment, Call, Work};
use super::fence::Fence;
use super::greys::Greys;
use super::lettering::Lettering;
use super::load::Load;
use super::overlap::Overlap;
use super::pipeline::{Compiled, Pipeline};
use super::pool::{Pool, Target};
use super::shared::Gpu;
use super::spec::Spec;
use super::timer::Timer;
use super::videos::Videos;
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{EntryPoint, Program, UNREAD};

/// A call on very little work, by itself. Drivers finish compiling a pipeline only when it first
/// runs.
pub struct Trial {
    call: Call,
    into: Attachment,
}

impl Trial {
    pub fn program(&self) -> &Arc<Program> {
        &self.call.program
    }

    /// Builds its pipeline ahead of `Recorder::build`, which tells of any refusal.
    pub fn build_early(&self, gpu: &Gpu) {
        let _ = gpu.pipelines.get(&self.call.program, &self.call.spec);
    }
}

/// What becomes of the passes.
enum Output {
    Commands,
    /// Nothing is run. A call whose pipeline has never run is kept as a trial.
    Trials(Trials),
}

#[derive(Default)]
struct Trials {
    list: Vec<Trial>,
    /// The address of each one's code, and the rest of its pipeline.
    pipelines: HashSet<(usize, Spec)>,
}

/// Frames, after something has been let go, in which idle targets and bind groups go too.
const TRIMMED_FRAMES: u32 = 3;

/// A call with its pipeline built and its resources bound.
struct Ready<'a> {
    pipeline: Arc<Pipeline>,
    group: wgpu::BindGroup,
    offsets: Vec<u32>,
    work: &'a Work,
}

pub struct Recorder {
    pub gpu: Arc<Gpu>,
    pub timer: Option<Timer>,
    pub lettering: Lettering,
    pub videos: Videos,
    /// Something in the frame has not reached its moment yet.
    pub is_behind: bool,
    output: Output,
    encoder: Option<wgpu::CommandEncoder>,
    /// Of what the encoder has.
    load: Load,
    /// Of each submission so far.
    #[cfg(test)]
    pub loads: Vec<Load>,
    /// `Gpu::releases` as last seen.
    releases: u64,
    frames_to_trim: u32,
    arena: Arena,
    groups: Groups,
    pool: Pool,
    greys: Greys,
}

impl Recorder {
    pub fn new(gpu: Arc<Gpu>) -> Self {
        Self {
            releases: gpu.releases(),
            gpu,
            timer: None,
            lettering: Lettering::default(),
            videos: Videos::default(),
            is_behind: false,
            output: Output::Commands,
            encoder: None,
            load: Load::default(),
            #[cfg(test)]
            loads: Vec::new(),
            frames_to_trim: 0,
            arena: Arena::default(),
            groups: Groups::default(),
            pool: Pool::default(),
            greys: Greys::default(),
        }
    }

    /// The trials for all that `job` would draw with a new pipeline. They are valid until
    /// `end_frame`.
    pub fn collect_trials(
        &mut self,
        job: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Vec<Trial>> {
        self.output = Output::Trials(Trials::default());
        let outcome = job(self);
        match std::mem::replace(&mut self.output, Output::Commands) {
            Output::Trials(trials) => outcome.map(|()| trials.list),
            Output::Commands => unreachable!("only this function sets the output"),
        }
    }

    pub fn collects_trials(&self) -> bool {
        matches!(self.output, Output::Trials(_))
    }

    /// Lets go of the texts and videos that have long gone unused, and of the targets of a cue that
    /// has left the device. Once for each frame that shows.
    pub fn age(&mut self) {
        self.lettering.age();
        self.videos.age();
        let releases = self.gpu.releases();
        if std::mem::replace(&mut self.releases, releases) != releases {
            self.frames_to_trim = TRIMMED_FRAMES;
        }
        let trims = self.frames_to_trim > 0;
        self.frames_to_trim -= u32::from(trims);
        self.pool.age(trims);
        if trims {
            self.groups.trim();
        }
    }

    /// Builds a trial's pipeline. Returns false if that has run already, and so needs no trial.
    pub fn build(&self, trial: &Trial) -> Result<bool> {
        let Call { program, spec, .. } = &trial.call;
        if self.gpu.pipelines.has_run(program, spec) {
            return Ok(false);
        }
        self.pipeline(&trial.call)?;
        Ok(true)
    }

    pub fn run(&mut self, trial: Trial) -> Result<Fence> {
        match trial.call.spec.compute {
            Some(_) => self.record_compute("trial", &trial.call)?,
            None => self.record_pass("trial", &trial.into, &[trial.call])?,
        }
        Ok(self.submit())
    }

    pub fn encoder(&mut self) -> &mut wgpu::CommandEncoder {
        let device = &self.gpu.device.raw;
        self.encoder
            .get_or_insert_with(|| device.create_command_encoder(&Default::default()))
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Slice {
        self.arena.push(&self.gpu.device, bytes)
    }

    pub fn uniform(&mut self, value: &(impl ShaderType + WriteInto)) -> Slice {
        let mut bytes = encase::StorageBuffer::new(Vec::new());
        bytes.write(value).expect("a Vec grows to fit");
        self.bytes(&[bytemuck::bytes_of(&UNREAD), bytes.as_ref().as_slice()].concat())
    }

    pub fn target(&mut self, size: UVec2, format: wgpu::TextureFormat, levels: u32) -> Arc<Target> {
        self.pool.target(&self.gpu.device, size, format, levels)
    }

    /// A texture of these values, row by row, until the frame ends.
    pub fn greys(&mut self, size: UVec2, values: &Arc<[f32]>) -> wgpu::TextureView {
        self.greys.view(&self.gpu.device, size, values)
    }

    /// Only its first `zeroed` bytes are known.
    pub fn scratch(&mut self, size: u64, zeroed: u64) -> Result<Arc<wgpu::Buffer>> {
        let buffer = self.pool.buffer(&self.gpu.device, size)?;
        self.encoder().clear_buffer(&buffer, 0, Some(zeroed));
        Ok(buffer)
    }

    /// A texture of zeros that threads can change together. It is for a device that
    /// `takes_software_programs`.
    pub fn scratch_texture(&mut self, size: UVec2) -> Result<Arc<Target>> {
        let target = self.pool.atomic_target(&self.gpu.device, size)?;
        let all_of_it = wgpu::ImageSubresourceRange::default();
        self.encoder().clear_texture(&target.texture, &all_of_it);
        Ok(target)
    }

    /// Lets go of everything pooled, as after a change of size.
    pub fn forget_targets(&mut self) {
        self.pool = Pool::default();
        self.groups = Groups::default();
    }

    pub fn call(
        &self,
        program: &Arc<Program>,
        spec: Spec,
        scope: &Scope<'_>,
        work: Work,
    ) -> Result<Call> {
        Call::new(&self.gpu.fixtures, program, spec, scope, work)
    }

    /// One triangle over all of one texture.
    pub fn fullscreen(
        &mut self,
        label: &str,
        program: &Arc<Program>,
        fragment: EntryPoint,
        scope: &Scope<'_>,
        view: &wgpu::TextureView,
    ) -> Result<()> {
        let into = Attachment::of(view);
        let spec = Spec {
            fragment: Some(fragment),
            targets: into.formats(),
            ..Spec::default()
        };
        let call = self.call(program, spec, scope, Work::Count(3))?;
        self.pass(label, &into, &[call])
    }

    pub fn clear(&mut self, label: &str, view: &wgpu::TextureView) -> Result<()> {
        self.pass(label, &Attachment::of(view).cleared(), &[])
    }

    pub fn pass(&mut self, label: &str, into: &Attachment, calls: &[Call]) -> Result<()> {
        let Output::Trials(trials) = &mut self.output else {
            return self.record_pass(label, into, calls);
        };
        for call in calls {
            let code = Arc::as_ptr(&call.program.identity).addr();
            if !self.gpu.pipelines.has_run(&call.program, &call.spec)
                && trials.pipelines.insert((code, call.spec.clone()))
            {
                let call = Call {
                    work: call.work.sample(),
                    ..call.clone()
                };
                trials.list.push(Trial {
                    call,
                    into: into.clone(),
                });
            }
        }
        Ok(())
    }

    pub fn compute(
        &mut self,
        label: &str,
        program: &Arc<Program>,
        entry_point: EntryPoint,
        scope: &Scope<'_>,
        threads: u32,
    ) -> Result<()> {
        let spec = Spec {
            compute: Some(entry_point),
            ..Spec::default()
        };
        let call = self.call(program, spec, scope, Work::Count(threads))?;
        match self.output {
            Output::Trials(_) => self.pass(label, &Attachment::default(), &[call]),
            Output::Commands if threads == 0 => Ok(()),
            Output::Commands => self.record_compute(label, &call),
        }
    }

    fn pipeline(&self, call: &Call) -> Result<Arc<Pipeline>> {
        let built = self.gpu.pipelines.get(&call.program, &call.spec);
        built.map_err(|error| Diagnostic {
            span: error.span.or_else(|| call.origin.clone()),
            ..error
        })
    }

    fn make_ready<'a>(&mut self, call: &'a Call) -> Result<Ready<'a>> {
        let pipeline = self.pipeline(call)?;
        pipeline.note_run();
        let (group, offsets) = self
            .groups
            .bind(&self.gpu.device, &pipeline, &call.resources);
        Ok(Ready {
            pipeline,
            group,
            offsets,
            work: &call.work,
        })
    }

    /// Submits what has been recorded, if one more pass with this work would be too much.
    fn make_room(&mut self, work: u64) {
        if !self.load.has_room_for(work) {
            self.submit();
        }
        self.load.add_pass(work);
    }

    fn record_pass(&mut self, label: &str, into: &Attachment, calls: &[Call]) -> Result<()> {
        let vertices: u64 = calls.iter().map(|call| call.work.amount()).sum();
        self.make_room(into.pixels() + vertices);
        let calls: Vec<Ready<'_>> = calls
            .iter()
            .map(|call| self.make_ready(call))
            .collect::<Result<_>>()?;
        let stamps = self.timer.as_mut().and_then(|timer| timer.next(label));
        let timestamp_writes = stamps.as_ref().map(|stamps| stamps.of_render_pass());
        let mut portions = self.gpu.overlap.as_ref().map(Overlap::begin_pass);
        let mut pass = into.begin(self.encoder(), label, timestamp_writes);
        for call in calls {
            if let Compiled::Render(pipeline) = &call.pipeline.compiled {
                pass.set_pipeline(pipeline);
                pass.set_bind_group(0, &call.group, &call.offsets);
                call.work.draw(&mut pass, portions.as_mut());
            }
        }
        Ok(())
    }

    fn record_compute(&mut self, label: &str, call: &Call) -> Result<()> {
        self.make_room(call.work.amount());
        let call = self.make_ready(call)?;
        let stamps = self.timer.as_mut().and_then(|timer| timer.next(label));
        let descriptor = wgpu::ComputePassDescriptor {
            label: Some(label),
            timestamp_writes: stamps.as_ref().map(|stamps| stamps.of_compute_pass()),
        };
        let gpu = self.gpu.clone();
        let mut pass = self.encoder().begin_compute_pass(&descriptor);
        if let (Some(overlap), Some(_)) = (&gpu.overlap, &stamps) {
            overlap.take_first_stamp(&mut pass);
        }
        if let Compiled::Compute(pipeline) = &call.pipeline.compiled {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &call.group, &call.offsets);
            call.work.dispatch(&mut pass);
        }
        Ok(())
    }

    /// A copy of the first level, in a target with this many levels.
    pub fn copy(&mut self, from: &Target, levels: u32) -> Arc<Target> {
        let to = self.target(from.size(), from.texture.format(), levels);
        self.encoder().copy_texture_to_texture(
            from.texture.as_image_copy(),
            to.texture.as_image_copy(),
            to.texture.size(),
        );
        to
    }

    /// Hands the queue what has been recorded. Slices stay valid.
    pub fn submit(&mut self) -> Fence {
        #[cfg(test)]
        self.loads.push(self.load);
        self.load = Load::default();
        self.arena.send(&self.gpu.device);
        let commands = self.encoder.take().map(wgpu::CommandEncoder::finish);
        Fence(self.gpu.device.queue.submit(commands))
    }

    /// Submits, after which no slice from before may be used.
    pub fn end_frame(&mut self) -> Fence {
        let fence = self.submit();
        self.arena.reset();
        self.pool.end_frame();
        self.groups.end_frame();
        self.greys.end_frame();
        self.videos.end_frame();
        fence
    }
}
