//! An SVG's paths as figures for a solid.

use glam::Vec4;
use resvg::tiny_skia::{Color, FillRule, Path, Transform};
use resvg::usvg::{self, Group, Node, Paint};

use crate::asset::solid::{self, Figure};
use crate::limits;

#[derive(Default)]
pub struct Tracing {
    pub figures: Vec<Figure>,
    pub left_out: Vec<&'static str>,
}

impl Tracing {
    pub fn add_group(&mut self, group: &Group, outer: Transform) {
        let placement = outer.pre_concat(group.transform());
        for (has_it, what) in [
            (group.clip_path().is_some(), "clipping"),
            (group.mask().is_some(), "masks"),
            (!group.filters().is_empty(), "filters"),
        ] {
            self.left_out.extend(has_it.then_some(what));
        }
        for node in group.children() {
            match node {
                Node::Group(inner) if inner.opacity().get() > 0.0 => {
                    self.add_group(inner, placement);
                }
                Node::Text(text) => self.add_group(text.flattened(), placement),
                Node::Path(path) if path.is_visible() => self.add_path(path, placement),
                Node::Image(_) => self.left_out.push("images"),
                _ => {}
            }
        }
    }

    fn add_path(&mut self, path: &usvg::Path, placement: Transform) {
        /// The stroker is told that the page is this many pixels tall.
        const PIXELS: f32 = 1000.0;
        let mut figure = Figure::default();
        if let Some(fill) = path.fill().filter(|it| it.opacity().get() > 0.0) {
            let rule = match fill.rule() {
                usvg::FillRule::NonZero => FillRule::Winding,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            };
            let color = self.color(fill.paint()).with_w(fill.opacity().get());
            if self.is_simple_enough(path.data(), placement) {
                figure.add(path.data(), placement, rule, color);
            }
        }
        if let Some(stroke) = path.stroke().filter(|it| it.opacity().get() > 0.0) {
            let pen = stroke.to_tiny_skia();
            let fineness = PIXELS * placement.get_scale().1;
            let dashes = pen.dash.as_ref();
            let dashed = dashes.and_then(|dash| path.data().dash(dash, fineness));
            let line = dashed.as_ref().unwrap_or(path.data());
            if let Some(outline) = line.stroke(&pen, fineness)
                && self.is_simple_enough(&outline, placement)
            {
                let color = self.color(stroke.paint()).with_w(stroke.opacity().get());
                figure.add(&outline, placement, FillRule::Winding, color);
            }
        }
        self.figures.push(figure);
    }

    /// A very long outline crosses itself too often to be untangled.
    fn is_simple_enough(&mut self, outline: &Path, placement: Transform) -> bool {
        let steps = outline.points().array_windows();
        let length: f32 = steps.map(|[from, to]| from.distance(*to)).sum();
        let (across, down) = placement.get_scale();
        let is_short = length * across.max(down) <= limits::SOLID_PATH_LENGTH;
        self.left_out.extend((!is_short).then_some("longest paths"));
        is_short
    }

    /// A gradient gives the mean of its stops.
    fn color(&mut self, paint: &Paint) -> Vec4 {
        let linear =
            |it: usvg::Color| solid::linear(Color::from_rgba8(it.red, it.green, it.blue, 255));
        let stops = match paint {
            Paint::Color(color) => return linear(*color),
            Paint::LinearGradient(gradient) => gradient.stops(),
            Paint::RadialGradient(gradient) => gradient.stops(),
            Paint::Pattern(_) => {
                self.left_out.push("patterns");
                return Vec4::ONE;
            }
        };
        self.left_out.push("gradients");
        let sum: Vec4 = stops.iter().map(|stop| linear(stop.color())).sum();
        sum / stops.len() as f32
    }
}
