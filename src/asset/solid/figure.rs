//! The flat shape of one letter, or of one path of an SVG, as polygons.

use glam::{Vec2, Vec4, vec2};
use i_triangle::i_overlay::core::fill_rule::FillRule as Winding;
use i_triangle::i_overlay::float::simplify::SimplifyShape;
use resvg::tiny_skia::{Color, FillRule, Path, PathSegment, Point, Transform};

use crate::anim::color;

/// How far a polygon may stray from its curve, as a share of an em or of an SVG's height.
const TOLERANCE: f32 = 0.0004;
const MOST_PIECES_OF_A_CURVE: f32 = 64.0;

pub type Contour = Vec<[f32; 2]>;

/// An area of one colour. Its contours do not cross; outer ones run anticlockwise, and holes
/// clockwise.
pub struct Patch {
    pub contours: Vec<Contour>,
    pub color: Vec4,
}

/// With y up. Later patches lie on earlier ones.
#[derive(Default)]
pub struct Figure {
    pub patches: Vec<Patch>,
}

pub fn linear(of: Color) -> Vec4 {
    let [r, g, b] = [of.red(), of.green(), of.blue()].map(|it| color::to_linear(it.into()) as f32);
    Vec4::new(r, g, b, of.alpha())
}

impl Figure {
    /// `placement` takes the path to a space with y down.
    pub fn add(&mut self, path: &Path, placement: Transform, rule: FillRule, color: Vec4) {
        let Some(path) = path.clone().transform(placement.post_scale(1.0, -1.0)) else {
            return;
        };
        let winding = match rule {
            FillRule::Winding => Winding::NonZero,
            FillRule::EvenOdd => Winding::EvenOdd,
        };
        let mut contours = untangled(flattened(&path), winding);
        if let Some(same) = self.patches.pop_if(|last| last.color == color) {
            contours = untangled([same.contours, contours].concat(), Winding::NonZero);
        }
        if !contours.is_empty() {
            self.patches.push(Patch { contours, color });
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.patches.iter().flat_map(Patch::points)
    }
}

impl Patch {
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.contours.iter().flatten().copied().map(Vec2::from)
    }
}

fn untangled(contours: Vec<Contour>, winding: Winding) -> Vec<Contour> {
    /// Beyond this, nothing of the figure's own size would keep its shape.
    const FAR: f32 = 1e5;
    if contours.iter().flatten().flatten().any(|it| it.abs() > FAR) {
        return Vec::new();
    }
    contours.simplify_shape(winding).concat()
}

fn flattened(path: &Path) -> Vec<Contour> {
    let at = |point: Point| vec2(point.x, point.y);
    let mut contours: Vec<Contour> = Vec::new();
    for segment in path.segments() {
        if let PathSegment::MoveTo(start) = segment {
            contours.push(vec![at(start).into()]);
        }
        let Some(contour) = contours.last_mut() else {
            continue;
        };
        let from = Vec2::from(contour[contour.len() - 1]);
        match segment {
            PathSegment::LineTo(to) => contour.push(at(to).into()),
            PathSegment::QuadTo(handle, to) => {
                let [first, second] = [from, at(to)].map(|end| end.lerp(at(handle), 2.0 / 3.0));
                add_curve(contour, [from, first, second, at(to)]);
            }
            PathSegment::CubicTo(first, second, to) => {
                add_curve(contour, [from, at(first), at(second), at(to)]);
            }
            PathSegment::MoveTo(_) | PathSegment::Close => {}
        }
    }
    contours
}

/// Wang's formula gives the number of straight pieces that keep to the tolerance.
fn add_curve(contour: &mut Contour, [a, b, c, d]: [Vec2; 4]) {
    let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
    let pieces = (0.75 * bend / TOLERANCE).sqrt().ceil();
    let pieces = pieces.clamp(1.0, MOST_PIECES_OF_A_CURVE);
    for piece in 1..=pieces as u32 {
        let t = piece as f32 / pieces;
        let [ab, bc, cd] = [a.lerp(b, t), b.lerp(c, t), c.lerp(d, t)];
        contour.push(ab.lerp(bc, t).lerp(bc.lerp(cd, t), t).into());
    }
}
