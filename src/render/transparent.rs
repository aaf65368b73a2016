//! Draws glass, and the `blend` and `add` things behind it and in front of it.

use super::effects;
use super::geometry::{self, GeometryPass};
use super::glass::{self, Layer};
use super::prepare::Prepared;
use super::uniforms::Eye;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, Recorder, Scope, Target};
use crate::module::Input;
use crate::show::Tools;

/// A picture whose solid things have been lit.
pub struct Transparent<'a> {
    pub recorder: &'a mut Recorder,
    pub tools: &'a Tools,
    pub eye: Eye,
    pub picture: &'a Target,
    pub depth: &'a Target,
    pub gbuffer: Vec<wgpu::TextureView>,
}

impl Transparent<'_> {
    /// Where there are both, the translucent things are drawn twice. Each of their pixels shows in
    /// one of the two: before the glass, unless it lies in front of some.
    pub fn draw(
        &mut self,
        glass: Vec<&Prepared<'_>>,
        translucent: Vec<&Prepared<'_>>,
        shared: &Scope<'_>,
    ) -> Result<()> {
        let layers = glass::layers(&glass, &self.eye.camera);
        let mut scope = shared.inner().with_blank(&[Input::GlassDepthTexels]);
        let mut glass_depth = None;
        if !layers.is_empty() && !translucent.is_empty() {
            let depth = geometry::draw_depth(self.recorder, &self.eye, glass, shared)?;
            scope.set(Input::GlassDepthTexels, glass_depth.insert(depth).view());
        }
        let into = self.picture_with(self.depth);
        self.pass(
            GeometryPass::Translucent,
            into.clone(),
            translucent.clone(),
            &scope,
        )?;
        if !layers.is_empty() {
            let solid_depth = self.recorder.copy(self.depth, 1);
            let scope = shared.inner().with(Input::SolidDepth, solid_depth.view());
            for layer in layers {
                self.draw_layer(layer, &scope)?;
            }
        }
        if glass_depth.is_some() {
            self.eye.is_after_glass = 1;
            self.pass(GeometryPass::Translucent, into, translucent, &scope)?;
        }
        Ok(())
    }

    fn draw_layer(&mut self, layer: Layer<'_, '_>, shared: &Scope<'_>) -> Result<()> {
        let behind = if layer.is_frosted() {
            effects::frosted(self.recorder, self.tools, self.picture)?
        } else {
            self.recorder.copy(self.picture, 1)
        };
        let scope = shared.inner().with(Input::BehindColor, &behind.whole);
        if !layer.backs.is_empty() {
            // The inside of a near wall faces away too, and must not hide what the glass holds.
            let scratch = self.recorder.copy(self.depth, 1);
            let into = self.picture_with(&scratch);
            self.pass(GeometryPass::GlassBacks, into, layer.backs, &scope)?;
        }
        let mut into = self.picture_with(self.depth);
        into.colors.extend_from_slice(&self.gbuffer);
        self.pass(GeometryPass::GlassFronts, into, layer.fronts, &scope)
    }

    fn picture_with(&self, depth: &Target) -> Attachment {
        Attachment {
            depth: Some(depth.view().clone()),
            ..Attachment::of(self.picture.view())
        }
    }

    fn pass(
        &mut self,
        kind: GeometryPass,
        into: Attachment,
        things: Vec<&Prepared<'_>>,
        scope: &Scope<'_>,
    ) -> Result<()> {
        if things.is_empty() {
            return Ok(());
        }
        let pass = geometry::draw(self.recorder, kind, &self.eye, into, things, scope)?;
        pass.close(self.recorder)
    }
}
