//! Paints colour glyphs: layers and gradients (COLR), and bitmaps (CBDT, sbix).

use glam::Vec4;
use resvg::tiny_skia::{
    self, BlendMode, FillRule, FilterQuality, GradientStop, LinearGradient, Mask, Paint, Path,
    PathBuilder, Pixmap, PixmapMut, PixmapPaint, Point, RadialGradient, Rect, Shader, SpreadMode,
    SweepGradient, Transform as Affine,
};
use skrifa::color::{Brush, ColorPainter, ColorStop, CompositeMode, Extend, Transform};
use skrifa::instance::Size;
use skrifa::raw::TableProvider;
use skrifa::raw::types::BoundingBox;
use skrifa::{GlyphId, MetadataProvider};

use super::instance::Instance;
use crate::asset::solid;

fn rectangle(of: BoundingBox<f32>) -> Option<Rect> {
    Rect::from_ltrb(of.x_min, of.y_min, of.x_max, of.y_max)
}

/// The outlines and linear colours of a glyph that is made of plain layers.
pub fn layers(font: &Instance<'_>, id: GlyphId) -> Option<Vec<(GlyphId, Vec4)>> {
    let table = font.font.colr().ok()?;
    let layer = |index: usize| {
        let (id, color) = table.v0_layer(index)?;
        Some((id.into(), solid::linear(font.color(color, 1.0))))
    };
    table.v0_base_glyph(id)?.map(layer).collect()
}

/// In its font's units. `None` if it is no colour glyph.
pub fn bounds(font: &Instance<'_>, id: GlyphId) -> Option<Rect> {
    let Some(glyph) = font.font.color_glyphs().get(id) else {
        return font.bitmap(id).map(|(_, place)| place);
    };
    if let Some(stated) = glyph.bounding_box(font.coordinates, Size::unscaled()) {
        return rectangle(stated);
    }
    let Some(layers) = layers(font, id) else {
        let metrics = font.font.metrics(Size::unscaled(), font.coordinates);
        return rectangle(metrics.bounds?);
    };
    let outlines = layers.into_iter().filter_map(|(id, _)| font.outline(id));
    let boxes = outlines.map(|outline| outline.bounds());
    boxes.reduce(|all, next| all.join(&next).unwrap_or(all))
}

/// `placement` takes its font's units to pixels. Returns false if it is no colour glyph.
pub fn paint(
    pixmap: &mut PixmapMut<'_>,
    font: &Instance<'_>,
    id: GlyphId,
    placement: Affine,
) -> bool {
    if font.font.color_glyphs().get(id).is_some() {
        paint_layers(pixmap, font, id, placement);
    } else if let Some((png, place)) = font.bitmap(id) {
        paint_bitmap(pixmap, png, place, placement);
    } else {
        return false;
    }
    true
}

fn paint_bitmap(
    pixmap: &mut PixmapMut<'_>,
    png: &[u8],
    place: Rect,
    placement: Affine,
) -> Option<()> {
    let mut bitmap = Pixmap::decode_png(png).ok()?;
    let smooth = PixmapPaint {
        quality: FilterQuality::Bicubic,
        ..PixmapPaint::default()
    };
    // The filter reads few pixels, so a bitmap is halved until it is near its size.
    while bitmap.width() as f32 > 2.0 * (place.width() * placement.sx).max(1.0) {
        let mut half = Pixmap::new(bitmap.width() / 2, bitmap.height().div_ceil(2))?;
        let halving = Affine::from_scale(0.5, 0.5);
        half.draw_pixmap(0, 0, bitmap.as_ref(), &smooth, halving, None);
        bitmap = half;
    }
    let placement = placement
        .pre_translate(place.left(), place.bottom())
        .pre_scale(
            place.width() / bitmap.width() as f32,
            -place.height() / bitmap.height() as f32,
        );
    pixmap.draw_pixmap(0, 0, bitmap.as_ref(), &smooth, placement, None);
    Some(())
}

/// Its layers blend with one another only, so it is painted by itself first.
fn paint_layers(
    pixmap: &mut PixmapMut<'_>,
    font: &Instance<'_>,
    id: GlyphId,
    placement: Affine,
) -> Option<()> {
    let whole = tiny_skia::IntRect::from_xywh(0, 0, pixmap.width(), pixmap.height())?;
    let place = bounds(font, id)?.transform(placement)?.round_out()?;
    let place = place.intersect(&whole)?;
    let mut painter = Painter {
        font,
        blank: Pixmap::new(place.width(), place.height())?,
        transforms: vec![placement.post_translate(-place.x() as f32, -place.y() as f32)],
        clips: Vec::new(),
        layers: Vec::new(),
    };
    painter.push_layer(CompositeMode::SrcOver);
    let glyph = font.font.color_glyphs().get(id)?;
    glyph.paint(font.coordinates, &mut painter).ok()?;
    let painted = painter.layers.pop()?;
    let plainly = PixmapPaint::default();
    let in_place = Affine::identity();
    pixmap.draw_pixmap(
        place.x(),
        place.y(),
        painted.as_ref(),
        &plainly,
        in_place,
        None,
    );
    Some(())
}

struct Painter<'a> {
    font: &'a Instance<'a>,
    /// What a layer begins as.
    blank: Pixmap,
    transforms: Vec<Affine>,
    clips: Vec<Mask>,
    layers: Vec<Pixmap>,
}

impl Painter<'_> {
    fn transform(&self) -> Affine {
        self.transforms.last().copied().unwrap_or_default()
    }

    /// With no path, all is clipped away.
    fn push_clip(&mut self, path: Option<Path>) {
        let mask = Mask::new(self.blank.width(), self.blank.height());
        let mut mask = mask.expect("a layer has a size");
        match (path, self.clips.last()) {
            (Some(path), Some(outer)) => {
                mask.clone_from(outer);
                mask.intersect_path(&path, FillRule::Winding, true, self.transform());
            }
            (Some(path), None) => mask.fill_path(&path, FillRule::Winding, true, self.transform()),
            (None, _) => {}
        }
        self.clips.push(mask);
    }

    fn shader(&self, brush: Brush<'_>) -> Option<Shader<'static>> {
        let point = |at: skrifa::raw::types::Point<f32>| Point::from_xy(at.x, at.y);
        let stop = |it: &ColorStop| {
            GradientStop::new(it.offset, self.font.color(it.palette_index, it.alpha))
        };
        let stops = |stops: &[ColorStop]| stops.iter().map(stop).collect();
        let transform = self.transform();
        match brush {
            Brush::Solid {
                palette_index,
                alpha,
            } => Some(Shader::SolidColor(self.font.color(palette_index, alpha))),
            Brush::LinearGradient {
                p0,
                p1,
                color_stops,
                extend,
            } => LinearGradient::new(
                point(p0),
                point(p1),
                stops(color_stops),
                spread(extend),
                transform,
            ),
            Brush::RadialGradient {
                c0,
                r0,
                c1,
                r1,
                color_stops,
                extend,
            } => RadialGradient::new(
                point(c0),
                r0.max(0.0),
                point(c1),
                r1.max(0.0),
                stops(color_stops),
                spread(extend),
                transform,
            ),
            Brush::SweepGradient {
                c0,
                start_angle,
                end_angle,
                color_stops,
                extend,
            } => SweepGradient::new(
                Point::zero(),
                start_angle,
                end_angle,
                stops(color_stops),
                spread(extend),
                // Its angles go clockwise.
                transform.pre_translate(c0.x, c0.y).pre_scale(1.0, -1.0),
            ),
        }
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, by: Transform) {
        let inner = Affine::from_row(by.xx, by.yx, by.xy, by.yy, by.dx, by.dy);
        self.transforms.push(self.transform().pre_concat(inner));
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, id: GlyphId) {
        self.push_clip(self.font.outline(id));
    }

    fn push_clip_box(&mut self, clip: BoundingBox<f32>) {
        self.push_clip(rectangle(clip).map(PathBuilder::from_rect));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush<'_>) {
        let (width, height) = (self.blank.width() as f32, self.blank.height() as f32);
        if let Some(shader) = self.shader(brush)
            && let Some(all) = Rect::from_xywh(0.0, 0.0, width, height)
            && let Some(layer) = self.layers.last_mut()
        {
            let paint = Paint {
                shader,
                ..Paint::default()
            };
            layer.fill_rect(all, &paint, Affine::identity(), self.clips.last());
        }
    }

    fn push_layer(&mut self, _: CompositeMode) {
        self.layers.push(self.blank.clone());
    }

    fn pop_layer_with_mode(&mut self, mode: CompositeMode) {
        let paint = PixmapPaint {
            blend_mode: blend_mode(mode),
            ..PixmapPaint::default()
        };
        if let Some(upper) = self.layers.pop()
            && let Some(lower) = self.layers.last_mut()
        {
            lower.draw_pixmap(0, 0, upper.as_ref(), &paint, Affine::identity(), None);
        }
    }
}

fn spread(extend: Extend) -> SpreadMode {
    match extend {
        Extend::Repeat => SpreadMode::Repeat,
        Extend::Reflect => SpreadMode::Reflect,
        _ => SpreadMode::Pad,
    }
}

fn blend_mode(mode: CompositeMode) -> BlendMode {
    match mode {
        CompositeMode::Clear => BlendMode::Clear,
        CompositeMode::Src => BlendMode::Source,
        CompositeMode::Dest => BlendMode::Destination,
        CompositeMode::DestOver => BlendMode::DestinationOver,
        CompositeMode::SrcIn => BlendMode::SourceIn,
        CompositeMode::DestIn => BlendMode::DestinationIn,
        CompositeMode::SrcOut => BlendMode::SourceOut,
        CompositeMode::DestOut => BlendMode::DestinationOut,
        CompositeMode::SrcAtop => BlendMode::SourceAtop,
        CompositeMode::DestAtop => BlendMode::DestinationAtop,
        CompositeMode::Xor => BlendMode::Xor,
        CompositeMode::Plus => BlendMode::Plus,
        CompositeMode::Screen => BlendMode::Screen,
        CompositeMode::Overlay => BlendMode::Overlay,
        CompositeMode::Darken => BlendMode::Darken,
        CompositeMode::Lighten => BlendMode::Lighten,
        CompositeMode::ColorDodge => BlendMode::ColorDodge,
        CompositeMode::ColorBurn => BlendMode::ColorBurn,
        CompositeMode::HardLight => BlendMode::HardLight,
        CompositeMode::SoftLight => BlendMode::SoftLight,
        CompositeMode::Difference => BlendMode::Difference,
        CompositeMode::Exclusion => BlendMode::Exclusion,
        CompositeMode::Multiply => BlendMode::Multiply,
        CompositeMode::HslHue => BlendMode::Hue,
        CompositeMode::HslSaturation => BlendMode::Saturation,
        CompositeMode::HslColor => BlendMode::Color,
        CompositeMode::HslLuminosity => BlendMode::Luminosity,
        _ => BlendMode::SourceOver,
    }
}
