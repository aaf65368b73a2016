//! One glyph in its place, and its ink: an outline, coloured layers or a bitmap.

use std::sync::Arc;

use glam::{Vec2, Vec4};
use parley::{FontData, Run};
use resvg::tiny_skia::{
    FillRule, LineJoin, Paint, Path, PixmapMut, Rect, Stroke, Transform as Affine,
};
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::instance::Instance;
use super::{color_glyph, font};
use crate::asset::solid::Figure;

/// From this weight on, a font that has nothing so bold is thickened, by this many ems.
const BOLD: f32 = 600.0;
const THICKENING: f32 = 1.0 / 32.0;

/// A font at one place on its axes.
#[derive(Debug)]
pub struct Face {
    data: FontData,
    coordinates: Vec<NormalizedCoord>,
    is_thickened: bool,
}

impl Face {
    pub fn of(run: &Run<'_, ()>, weight: f32) -> Self {
        let coordinates = run.normalized_coords().iter();
        let mut face = Self {
            data: run.font().clone(),
            coordinates: coordinates
                .map(|it| NormalizedCoord::from_bits(it.to_bits()))
                .collect(),
            is_thickened: false,
        };
        let boldest = face.instance().map(|it| *font::weights_of(&it.font).end());
        face.is_thickened = weight >= BOLD && boldest.is_some_and(|boldest| boldest < BOLD);
        face
    }

    /// And the ems that it takes.
    pub fn glyph_of(&self, character: char) -> Option<(GlyphId, f32)> {
        let Instance {
            font,
            coordinates,
            units,
        } = self.instance()?;
        let id = font.charmap().map(character)?;
        let advance = font
            .glyph_metrics(Size::unscaled(), coordinates)
            .advance_width(id)?;
        Some((id, advance / units))
    }

    fn instance(&self) -> Option<Instance<'_>> {
        let font = FontRef::from_index(self.data.data.data(), self.data.index).ok()?;
        Some(Instance {
            units: font::glyph_units(&font),
            font,
            coordinates: &self.coordinates,
        })
    }
}

#[derive(Debug)]
pub struct Glyph {
    pub face: Arc<Face>,
    pub id: GlyphId,
    /// In ems, with y down.
    pub position: Vec2,
}

impl Glyph {
    pub fn is_missing(&self) -> bool {
        self.id == GlyphId::NOTDEF
    }

    pub fn has_colors(&self) -> bool {
        let font = self.face.instance();
        font.is_some_and(|font| color_glyph::bounds(&font, self.id).is_some())
    }

    /// From its font's units to the ems of its block.
    fn placement(&self, font: &Instance<'_>) -> Affine {
        let scale = 1.0 / font.units;
        Affine::from_row(scale, 0.0, 0.0, -scale, self.position.x, self.position.y)
    }

    /// What makes a thickened outline bolder, in its font's units.
    fn thickening(&self, font: &Instance<'_>, outline: &Path) -> Option<Path> {
        let stroke = Stroke {
            width: THICKENING * font.units,
            line_join: LineJoin::MiterClip,
            miter_limit: 2.0,
            ..Stroke::default()
        };
        self.face
            .is_thickened
            .then(|| outline.stroke(&stroke, 1.0))?
    }

    /// Of its ink, in the ems of its block.
    pub fn bounds(&self) -> Option<Rect> {
        let font = self.face.instance()?;
        let own = color_glyph::bounds(&font, self.id).or_else(|| {
            let outline = font.outline(self.id)?;
            let thickened = self.thickening(&font, &outline);
            thickened.unwrap_or(outline).compute_tight_bounds()
        });
        own?.transform(self.placement(&font))
    }

    /// `em` and `anchor` are in pixels.
    pub fn paint(&self, pixmap: &mut PixmapMut<'_>, em: f32, anchor: Vec2) {
        let Some(font) = self.face.instance() else {
            return;
        };
        let placement = self.placement(&font).post_scale(em, em);
        let placement = placement.post_translate(anchor.x, anchor.y);
        if color_glyph::paint(pixmap, &font, self.id, placement) {
            return;
        }
        let Some(outline) = font.outline(self.id) else {
            return;
        };
        let mut white = Paint::default();
        white.set_color_rgba8(255, 255, 255, 255);
        for path in self.thickening(&font, &outline).iter().chain([&outline]) {
            pixmap.fill_path(path, &white, FillRule::Winding, placement, None);
        }
    }

    pub fn add_to(&self, figure: &mut Figure) {
        let Some(font) = self.face.instance() else {
            return;
        };
        let placement = self.placement(&font);
        let layers = color_glyph::layers(&font, self.id);
        for (id, color) in layers.unwrap_or(vec![(self.id, Vec4::ONE)]) {
            let Some(outline) = font.outline(id) else {
                continue;
            };
            for path in self.thickening(&font, &outline).iter().chain([&outline]) {
                figure.add(path, placement, FillRule::Winding, color);
            }
        }
    }
}
