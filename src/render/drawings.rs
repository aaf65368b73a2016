//! Averages several drawings of one frame.

use std::sync::Arc;

use super::effects;
use super::gbuffer::Gbuffer;
use super::sample::Sample;
use super::uniforms::Copying;
use crate::diagnostic::Result;
use crate::gpu::{COLOR, Recorder, STORAGE, Scope, Target};
use crate::module::{EntryPoint, Input};
use crate::show::Tools;

/// Full floats, as bits: half floats would lose the later drawings.
const SUM: wgpu::TextureFormat = STORAGE;

/// What the pictures of a mean hold. Either way, it is taken in linear light.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Light,
    Finished,
}

#[derive(Default)]
pub struct Mean {
    sum: Option<Arc<Target>>,
    count: u32,
}

impl Mean {
    pub fn add(
        &mut self,
        recorder: &mut Recorder,
        tools: &Tools,
        picture: &Target,
        content: Content,
    ) -> Result<()> {
        let entry_point = match content {
            Content::Light => EntryPoint::AddLight,
            Content::Finished => EntryPoint::AddFinished,
        };
        self.count += 1;
        let scope = self.scope(recorder).with(Input::Picture, picture.view());
        let sum = recorder.target(picture.size(), SUM, 1);
        recorder.fullscreen("samples", &tools.copy, entry_point, &scope, sum.view())?;
        self.sum = Some(sum);
        Ok(())
    }

    /// `None` if nothing has been added.
    pub fn finish(
        self,
        recorder: &mut Recorder,
        tools: &Tools,
        content: Content,
    ) -> Result<Option<Arc<Target>>> {
        let Some(sum) = &self.sum else {
            return Ok(None);
        };
        let (entry_point, format) = match content {
            Content::Light => (EntryPoint::MeanLight, COLOR),
            Content::Finished => (EntryPoint::MeanFinished, effects::finished(tools)),
        };
        let scope = self.scope(recorder);
        let mean = recorder.target(sum.size(), format, 1);
        recorder.fullscreen("samples", &tools.copy, entry_point, &scope, mean.view())?;
        Ok(Some(mean))
    }

    fn scope(&self, recorder: &mut Recorder) -> Scope<'static> {
        let copying = recorder.uniform(&Copying {
            count: self.count as f32,
            ..Copying::default()
        });
        let scope = Scope::default().with(Input::Copying, copying);
        match &self.sum {
            Some(sum) => scope.with(Input::Sum, sum.view()),
            None => scope.with_blank(&[Input::Sum]),
        }
    }
}

/// The drawings of one scene.
#[derive(Default)]
pub(super) struct SceneDrawings {
    pub mean: Mean,
    /// Of the first, which lies in the middle of the pixel, and near that of the lens.
    pub gbuffer: Gbuffer,
    /// Once the last has been drawn.
    pub picture: Option<Arc<Target>>,
}

/// The drawings of one frame. `Renderer::draw_sample` adds one, and when they are complete a
/// request can take them in place of drawing its scenes.
pub struct Drawings {
    pub(super) next: Sample,
    /// Of the outgoing or only scene, and of the incoming one.
    pub(super) scenes: [SceneDrawings; 2],
}

impl Drawings {
    pub fn new(count: u32) -> Self {
        Self {
            next: Sample { index: 0, count },
            scenes: Default::default(),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.next.index == self.next.count
    }
}
