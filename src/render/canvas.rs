//! One view of a set while it is being drawn: its targets, and a method for each step of
//! `scene.rs`.

use std::sync::Arc;

use super::drawings::{Content, SceneDrawings};
use super::feedback::Feedback;
use super::gbuffer::Gbuffer;
use super::geometry::{self, GeometryPass, OpenPass};
use super::lights::Lighting;
use super::moment::Moment;
use super::prepare::{self, Prepared};
use super::request::{Extent, Request};
use super::sample::Sample;
use super::set::{Set, StepInputs};
use super::shadows::{ShadowAtlas, ShadowInputs};
use super::transparent::Transparent;
use super::uniforms::Eye;
use super::values::{PlacedTexture, ScenePicture, Values};
use super::view::View;
use super::{effects, lights, occlusion, shadow_maps};
use crate::asset::model::AlphaMode;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, DEPTH, Recorder, Scope, Target};
use crate::module::Input;
use crate::show::{EffectPass, Staging, Tools};

/// Inputs that a module may read before the step that makes them, or in a scene that has no such
/// step.
const MADE_LATER: [Input; 12] = [
    Input::ShadowAtlas,
    Input::ShadowAtlasTexels,
    Input::ShadowTints,
    Input::Occlusion,
    Input::BehindColor,
    Input::SolidDepth,
    Input::SiftedLevels,
    Input::PreviousPicture,
    Input::Gbuffer,
    Input::Extras,
    Input::Picture,
    Input::PictureLevels,
];

/// With this many drawings, their mean has smoother edges than antialiasing could give it.
const SMOOTH_SAMPLES: u32 = 4;

/// One scene, finished.
#[derive(Clone)]
pub struct Drawn<'a> {
    pub picture: Arc<Target>,
    pub gbuffer: Gbuffer,
    pub moment: Moment<'a>,
    pub fields: Vec<PlacedTexture>,
}

pub struct Canvas<'r, 'a> {
    recorder: &'r mut Recorder,
    staging: &'a Staging,
    tools: &'a Tools,
    extent: Extent,
    moment: Moment<'a>,
    fields: Vec<PlacedTexture>,
    scenes: Vec<ScenePicture>,
    lighting: Lighting,
    things: Vec<Prepared<'a>>,
    /// What every pass reads.
    scope: Scope<'static>,
    gbuffer: Gbuffer,
    picture: Arc<Target>,
    depth: Arc<Target>,
    /// The other targets that `scope` has, which must not go back to the pool before it ends.
    lent: Vec<Arc<Target>>,
}

impl<'r, 'a> Canvas<'r, 'a> {
    pub fn new(
        recorder: &'r mut Recorder,
        request: &Request<'a>,
        inputs: StepInputs<'a>,
        set: &Set,
        view: &View,
        scenes: Vec<ScenePicture>,
        sample: Option<Sample>,
    ) -> Result<Self> {
        let staging = inputs.staging.as_ref();
        let tools = &request.show.tools;
        let size = view.viewpoint.size;
        let mut moment = view.moment(inputs);
        if let Some(sample) = sample {
            moment.camera = sample.camera(moment.camera, moment.size);
        }
        let fields = set.field_textures(&moment, inputs);
        let things = prepare::prepare(
            recorder,
            staging,
            Values::new(&moment, &fields).with(&scenes),
            set,
            request.extent,
        )?;
        let lighting = lighting(staging, view, &moment, sample);
        let mut scope = moment.scope(recorder).with_blank(&MADE_LATER);
        lights::bind(recorder, tools, &moment, &lighting, &things, &mut scope)?;
        let is_blurred_next = staging.effects.first().is_some_and(EffectPass::blurs);
        Ok(Self {
            gbuffer: Gbuffer::new(recorder, staging.gbuffer, size),
            picture: effects::target(recorder, tools, &staging.first_pass, size, is_blurred_next),
            depth: recorder.target(size, DEPTH, 1),
            recorder,
            staging,
            tools,
            extent: request.extent,
            moment,
            fields,
            scenes,
            lighting,
            lent: Vec::new(),
            things,
            scope,
        })
    }

    pub fn draw_shadow_maps(&mut self, atlas: &mut ShadowAtlas) -> Result<()> {
        let inputs = ShadowInputs {
            tools: self.tools,
            casters: &self.lighting.casters,
            things: &self.things,
            has_tints: self.staging.tinted_shadows,
            extent: self.extent,
            scope: &self.scope,
        };
        if let Some(textures) = atlas.draw(self.recorder, inputs)? {
            textures.bind(&mut self.scope);
        }
        Ok(())
    }

    pub fn find_ambient_occlusion(&mut self) -> Result<()> {
        let mut things = with_alpha_mode(&self.things, AlphaMode::is_solid);
        things.retain(|thing| thing.draw.part.is_some());
        let (staging, sample) = (self.staging, self.lighting.sample);
        let found = occlusion::draw(
            self.recorder,
            staging,
            &self.moment,
            sample,
            things,
            &self.scope,
        );
        if let Some(occlusion) = found? {
            self.scope.set(Input::Occlusion, occlusion.view());
            self.lent.push(occlusion);
        }
        Ok(())
    }

    /// Solid things go into the G-buffer or, with none, are shaded straight into the picture. Their
    /// pass is left open.
    pub fn draw_solid_things(&mut self) -> Result<OpenPass> {
        let into = match self.gbuffer.main {
            Some(_) => Attachment {
                colors: self.gbuffer.views().collect(),
                ..self.picture_and_depth()
            }
            .cleared(),
            None => Attachment {
                clear_depth: true,
                ..self.picture_and_depth()
            },
        };
        let things = with_alpha_mode(&self.things, AlphaMode::is_solid);
        geometry::draw(
            self.recorder,
            GeometryPass::Solid,
            &Eye::of(&self.moment),
            into,
            things,
            &self.scope,
        )
    }

    pub fn light_and_fill_background(&mut self, mut solid: OpenPass) -> Result<()> {
        let pass = &self.staging.first_pass;
        let into = self.picture_and_depth();
        let values = Values::new(&self.moment, &self.fields).with(&self.scenes);
        if self.gbuffer.main.is_none() {
            // The solid things are lit already, and the background shares their pass.
            solid.calls.extend(effects::first_calls(
                self.recorder,
                pass,
                values,
                &self.scope,
                &into,
                false,
            )?);
            return solid.close(self.recorder);
        }
        solid.close(self.recorder)?;
        self.gbuffer
            .bind([Input::Gbuffer, Input::Extras], &mut self.scope);
        let calls = effects::first_calls(self.recorder, pass, values, &self.scope, &into, true)?;
        self.recorder.pass(&pass.stack.program.label, &into, &calls)
    }

    /// Transmitting things see a copy of what has been drawn so far, and write the G-buffer too.
    pub fn draw_transmitting_things(&mut self) -> Result<()> {
        let things = with_alpha_mode(&self.things, |mode| mode == AlphaMode::Transmit);
        if things.is_empty() {
            return Ok(());
        }
        let gbuffer = self.gbuffer.main.as_ref();
        let gbuffer = gbuffer.expect("a scene with transparency is planned with a G-buffer");
        let behind_color = self.recorder.copy(&self.picture, 1);
        let behind_gbuffer = self.recorder.copy(gbuffer, 1);
        let scope = self
            .scope
            .inner()
            .with(Input::BehindColor, behind_color.view())
            .with(Input::BehindGbuffer, behind_gbuffer.view());
        let mut into = self.picture_and_depth();
        into.colors.extend(self.gbuffer.views());
        let eye = Eye::of(&self.moment);
        let pass = geometry::draw(
            self.recorder,
            GeometryPass::Transmit,
            &eye,
            into,
            things,
            &scope,
        )?;
        pass.close(self.recorder)
    }

    pub fn draw_glass_and_translucent_things(&mut self) -> Result<()> {
        let glass = with_alpha_mode(&self.things, |mode| mode == AlphaMode::Glass);
        let translucent = with_alpha_mode(&self.things, AlphaMode::is_translucent);
        let mut transparent = Transparent {
            recorder: self.recorder,
            tools: self.tools,
            eye: Eye::of(&self.moment),
            picture: &self.picture,
            depth: &self.depth,
            gbuffer: self.gbuffer.views().collect(),
        };
        transparent.draw(glass, translucent, &self.scope)
    }

    pub fn run_effects(mut self, feedback: &mut Feedback) -> Result<Drawn<'a>> {
        self.run_passes(&self.staging.effects, feedback)?;
        Ok(Drawn {
            picture: self.picture,
            gbuffer: self.gbuffer,
            moment: self.moment,
            fields: self.fields,
        })
    }

    /// Runs the effects up to where drawings are averaged, and after the last drawing the rest.
    pub(super) fn add_to(
        mut self,
        drawings: &mut SceneDrawings,
        sample: Sample,
        feedback: &mut Feedback,
    ) -> Result<()> {
        let Staging {
            effects, averaging, ..
        } = self.staging;
        let content = if averaging.is_of_light() {
            Content::Light
        } else {
            Content::Finished
        };
        self.run_passes(&effects[..averaging.each], feedback)?;
        drawings
            .mean
            .add(self.recorder, self.tools, &self.picture, content)?;
        if sample.index == 0 {
            drawings.gbuffer = self.gbuffer.clone();
        }
        if !sample.is_last() {
            return Ok(());
        }
        let mean = std::mem::take(&mut drawings.mean);
        if let Some(mean) = mean.finish(self.recorder, self.tools, content)? {
            self.picture = mean;
        }
        self.run_passes(&effects[averaging.each..averaging.antialias], feedback)?;
        if sample.count < SMOOTH_SAMPLES {
            self.run_passes(&effects[averaging.antialias..], feedback)?;
        }
        drawings.picture = Some(self.picture);
        Ok(())
    }

    fn run_passes(&mut self, passes: &[EffectPass], feedback: &mut Feedback) -> Result<()> {
        let passes: Vec<&EffectPass> = passes.iter().collect();
        let values = Values::new(&self.moment, &self.fields).with(&self.scenes);
        let picture = self.picture.clone();
        self.picture = effects::apply(
            self.recorder,
            self.tools,
            &passes,
            values,
            &self.scope,
            feedback,
            picture,
        )?;
        Ok(())
    }

    /// The picture, with the depth of the solid things.
    fn picture_and_depth(&self) -> Attachment {
        Attachment {
            depth: Some(self.depth.view().clone()),
            ..Attachment::of(self.picture.view())
        }
    }
}

fn lighting(
    staging: &Staging,
    view: &View,
    moment: &Moment<'_>,
    sample: Option<Sample>,
) -> Lighting {
    let mut shines = staging.scene.shines(&moment.world, moment.clock);
    if let Some(sample) = sample {
        shines = shines.into_iter().map(|it| sample.shine(it)).collect();
    }
    let mut casters = Vec::new();
    if staging.shadows {
        let usual_radius = || view.usual_radius(moment);
        casters = shadow_maps::casters(moment, &shines, view.aim(moment), usual_radius);
    }
    Lighting {
        shines,
        casters,
        sample,
    }
}

fn with_alpha_mode<'t, 'a>(
    things: &'t [Prepared<'a>],
    is_wanted: fn(AlphaMode) -> bool,
) -> Vec<&'t Prepared<'a>> {
    things
        .iter()
        .filter(|thing| is_wanted(thing.draw.alpha_mode))
        .collect()
}
