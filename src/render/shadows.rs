//! The atlas of a view's shadow maps. Each is drawn again only where something in it has changed.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::geometry::{self, GeometryPass};
use super::map_content::{MapContent, Patch};
use super::prepare::Prepared;
use super::request::Extent;
use super::shadow_maps::{self, Caster, Map, TILE_SIDE};
use super::uniforms::Eye;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, DEPTH, Depth, FINISHED, Recorder, Scope, Spec, Target, Work};
use crate::module::{EntryPoint, Input};
use crate::show::Tools;

const LABEL: &str = "shadows";
const TINY_SIDE: u32 = 8;

/// What a view's shadows are drawn from.
#[derive(Clone, Copy)]
pub struct ShadowInputs<'a> {
    pub tools: &'a Tools,
    pub casters: &'a [Caster],
    pub things: &'a [Prepared<'a>],
    /// Whether glass colours the light that passes it.
    pub has_tints: bool,
    pub extent: Extent,
    pub scope: &'a Scope<'a>,
}

pub struct Textures {
    depths: Arc<Target>,
    /// The share of each colour that glass takes, in front of those depths.
    tints: Option<Arc<Target>>,
}

impl Textures {
    pub fn bind(&self, scope: &mut Scope<'_>) {
        scope.set(Input::ShadowAtlas, self.depths.view());
        scope.set(Input::ShadowAtlasTexels, self.depths.view());
        if let Some(tints) = &self.tints {
            scope.set(Input::ShadowTints, tints.view());
        }
    }
}

#[derive(Default)]
pub struct ShadowAtlas {
    textures: Option<Textures>,
    contents: Vec<MapContent>,
}

impl ShadowAtlas {
    /// `None` if no light casts shadows.
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        inputs: ShadowInputs<'_>,
    ) -> Result<Option<&Textures>> {
        let mut earlier = std::mem::take(self);
        if inputs.casters.is_empty() {
            return Ok(None);
        }
        let tile_side = match inputs.extent {
            Extent::Visible => TILE_SIDE,
            Extent::Everything => TINY_SIDE,
        };
        let size = shadow_maps::atlas_tiles(inputs.casters) * tile_side;
        let fits =
            |it: &Textures| it.depths.size() == size && it.tints.is_some() == inputs.has_tints;
        let textures = earlier.textures.filter(fits).unwrap_or_else(|| {
            earlier.contents.clear();
            Textures {
                depths: recorder.target(size, DEPTH, 1),
                tints: inputs.has_tints.then(|| recorder.target(size, FINISHED, 1)),
            }
        });
        let maps = inputs.casters.iter().flat_map(|caster| &caster.maps);
        for (index, map) in maps.enumerate() {
            let drawing = MapDrawing::new(inputs, map, tile_side);
            let content = drawing.content();
            if let Some(patch) = content.change_since(earlier.contents.get(index)) {
                drawing.draw(recorder, &textures, patch)?;
            }
            self.contents.push(content);
        }
        Ok(Some(self.textures.insert(textures)))
    }
}

struct MapDrawing<'a> {
    inputs: ShadowInputs<'a>,
    eye: Eye,
    solid: Vec<&'a Prepared<'a>>,
    glass: Vec<&'a Prepared<'a>>,
}

impl<'a> MapDrawing<'a> {
    fn new(inputs: ShadowInputs<'a>, map: &Map, tile_side: u32) -> Self {
        let things = inputs.things.iter();
        let seen = things.filter(|thing| thing.may_be_seen_by(&map.camera));
        Self {
            inputs,
            eye: Eye {
                camera: map.camera,
                size: Vec2::splat((map.side * tile_side) as f32),
                origin: (map.corner * tile_side).as_vec2(),
                casting: 1.0,
                ..Eye::default()
            },
            solid: seen.clone().filter(|it| it.casts_shadows()).collect(),
            glass: seen.filter(|it| it.tints_shadows()).collect(),
        }
    }

    fn content(&self) -> MapContent {
        MapContent::new(&self.eye, self.solid.iter().chain(&self.glass).copied())
    }

    fn draw(self, recorder: &mut Recorder, textures: &Textures, patch: Patch) -> Result<()> {
        let scope = self.inputs.scope;
        let place = Attachment {
            viewport: Some([self.eye.origin.as_uvec2(), self.eye.size.as_uvec2()]),
            scissor: Some(patch.texels(&self.eye)),
            ..Attachment::default()
        };
        let depths = Attachment {
            depth: Some(textures.depths.view().clone()),
            ..place.clone()
        };
        let into = self.cleared(recorder, &textures.depths, &depths)?;
        let solid = self.solid.clone();
        geometry::draw(
            recorder,
            GeometryPass::Shadow,
            &self.eye,
            into,
            solid,
            scope,
        )?
        .close(recorder)?;

        let Some(tints) = &textures.tints else {
            return Ok(());
        };
        let colors = Attachment {
            colors: vec![tints.view().clone()],
            ..place
        };
        let into = Attachment {
            depth: depths.depth,
            clear_depth: false,
            ..self.cleared(recorder, tints, &colors)?
        };
        // A caster shows both its sides, but one-sided glass must tint only once.
        let eye = Eye {
            casting: 0.0,
            ..self.eye
        };
        geometry::draw(recorder, GeometryPass::Tint, &eye, into, self.glass, scope)?.close(recorder)
    }

    /// A place in one texture, with zeros in it by the time that it is drawn into.
    fn cleared(
        &self,
        recorder: &mut Recorder,
        whole: &Target,
        place: &Attachment,
    ) -> Result<Attachment> {
        if place.scissor == Some([UVec2::ZERO, whole.size()]) {
            return Ok(place.clone().cleared());
        }
        let spec = Spec {
            fragment: place.depth.is_none().then_some(EntryPoint::Blank),
            depth: place.depth.as_ref().map(|_| Depth::Replace),
            targets: place.formats(),
            ..Spec::default()
        };
        let program = &self.inputs.tools.copy;
        let call = recorder.call(program, spec, &Scope::default(), Work::Count(3))?;
        recorder.pass(LABEL, place, &[call])?;
        Ok(place.clone())
    }
}
