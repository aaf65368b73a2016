//! Refuses an SVG that would take far more time or memory to draw than its size suggests.

use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::filter::Kind;
use resvg::usvg::{Group, Node, Paint, Path};

use crate::limits;

/// What filling a texel costs, against going over it in a layer.
const FILL_COST: f32 = 1.0 / 8.0;

struct Effort {
    /// In the picture that is drawn.
    pixels: f32,
    /// Texels that have been gone over so far.
    spent: f32,
    dashes: f32,
}

/// Of a path, as if its curves were straight.
#[derive(Default)]
struct Extent {
    length: f32,
    area: f32,
}

impl Extent {
    fn of(path: &Path) -> Self {
        let mut extent = Self::default();
        let mut first = Point::zero();
        let mut last = first;
        for segment in path.data().segments() {
            let end = match segment {
                PathSegment::MoveTo(start) => {
                    (first, last) = (start, start);
                    continue;
                }
                PathSegment::LineTo(end)
                | PathSegment::QuadTo(_, end)
                | PathSegment::CubicTo(_, _, end) => end,
                PathSegment::Close => first,
            };
            extent.length += last.distance(end);
            extent.area += (last - first).cross(end - first) / 2.0;
            last = end;
        }
        extent.area = extent.area.abs();
        extent
    }
}

fn stretch_of(transform: Transform) -> f32 {
    let (across, down) = transform.get_scale();
    across.max(down)
}

/// `scale` is the pixels to a unit of the page.
pub fn check(root: &Group, scale: f32, pixels: f32) -> Result<(), String> {
    let mut effort = Effort {
        pixels,
        spent: 0.0,
        dashes: 0.0,
    };
    effort.add_group(root, scale, 0)
}

impl Effort {
    /// `layers` are those that it is drawn within.
    fn add_group(&mut self, group: &Group, outer_scale: f32, layers: usize) -> Result<(), String> {
        let scale = outer_scale * stretch_of(group.transform());
        let layers = layers + usize::from(group.should_isolate());
        if layers > limits::SVG_LAYERS {
            let most = limits::SVG_LAYERS;
            return Err(format!(
                "it is past the limit of {most} translucent, clipped or filtered groups within \
                 one another"
            ));
        }
        if let Some(bounds) = group
            .layer_bounding_box()
            .filter(|_| group.should_isolate())
        {
            let texels = self
                .pixels
                .min(bounds.width() * bounds.height() * scale * scale);
            self.spend(texels)?;
            for primitive in group.filters().iter().flat_map(|it| it.primitives()) {
                if let Kind::Morphology(it) = primitive.kind() {
                    let window = 4.0 * it.radius_x().get() * it.radius_y().get() * scale * scale;
                    self.spend(texels * window)?;
                }
            }
        }
        if let Some(mask) = group.mask() {
            self.add_group(mask.root(), scale, layers)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.add_group(inner, scale, layers),
            Node::Text(text) => self.add_group(text.flattened(), scale, layers),
            Node::Path(path) => {
                self.add_fill(path, scale)?;
                self.add_dashes(path)?;
                self.add_patterns(path, scale, layers)
            }
            Node::Image(_) => Ok(()),
        })
    }

    fn add_fill(&mut self, path: &Path, scale: f32) -> Result<(), String> {
        if path.fill().is_none() {
            return Ok(());
        }
        let texels = Extent::of(path).area * scale * scale;
        self.spend(FILL_COST * texels.min(self.pixels))
    }

    fn add_dashes(&mut self, path: &Path) -> Result<(), String> {
        let Some(pattern) = path.stroke().and_then(|stroke| stroke.dasharray()) else {
            return Ok(());
        };
        let length = Extent::of(path).length;
        let period: f32 = pattern.iter().sum();
        self.dashes += length / period * (pattern.len() / 2) as f32;
        if self.dashes > limits::SVG_DASHES {
            let most = limits::SVG_DASHES;
            return Err(format!("its strokes are past the limit of {most} dashes"));
        }
        Ok(())
    }

    fn add_patterns(&mut self, path: &Path, outer_scale: f32, layers: usize) -> Result<(), String> {
        let paints = [
            path.fill().map(|it| it.paint()),
            path.stroke().map(|it| it.paint()),
        ];
        for paint in paints.into_iter().flatten() {
            let Paint::Pattern(pattern) = paint else {
                continue;
            };
            let scale = outer_scale * stretch_of(pattern.transform());
            let texels = pattern.rect().width() * pattern.rect().height() * scale * scale;
            if texels > limits::IMAGE_PIXELS as f32 {
                let most = limits::IMAGE_PIXELS;
                return Err(format!(
                    "the tile of one of its patterns is past the limit of {most} pixels"
                ));
            }
            self.spend(texels)?;
            self.add_group(pattern.root(), scale, layers + 1)?;
        }
        Ok(())
    }

    fn spend(&mut self, texels: f32) -> Result<(), String> {
        self.spent += texels;
        if self.spent <= limits::SVG_EFFORT * self.pixels {
            return Ok(());
        }
        let most = limits::SVG_EFFORT;
        Err(format!(
            "its shapes, layers and filters are past the limit of {most} times its own area"
        ))
    }
}
