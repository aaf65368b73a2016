//! A text as a texture: in its place on a clear ground of a fixed shape.

use glam::{Vec2, vec2};
use resvg::tiny_skia::PixmapMut;

use super::block::Block;
use super::layout::Text;

/// The share of the texture's height that a shrunk text keeps from its edges.
const MARGIN: f32 = 0.02;
/// Ink may cross an edge by this many ems before it counts as cut off.
const SLACK: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Placing {
    /// The texture's width over its height.
    pub aspect: f32,
    /// As a share of its height.
    pub em: f32,
    /// In its uv.
    pub position: Vec2,
    /// The share of its width at which lines wrap.
    pub width: Option<f32>,
    pub shrinks: bool,
}

impl Placing {
    /// How far a block stays from the nearest edge, as a share of the height.
    fn clearance(&self, block: &Block, em: f32) -> f32 {
        let whole = vec2(self.aspect, 1.0);
        let [low, high] = block.ink().map(|at| self.position * whole + at * em);
        low.min(whole - high).min_element()
    }
}

#[derive(Debug)]
pub struct Label {
    pub words: String,
    pub block: Block,
    placing: Placing,
}

impl Label {
    pub fn new(text: &Text, mut placing: Placing) -> Self {
        let mut shaped = text.shaped();
        let width = placing.width.map(|share| share * placing.aspect);
        if placing.shrinks {
            // A position on an edge leaves no room for a margin.
            let margin = MARGIN.min(placing.clearance(&Block::new(1.0), 0.0));
            let fits = |block: &Block, em: f32| placing.clearance(block, em) >= margin;
            placing.em = shaped.shrunk(placing.em, width, fits);
        }
        Self {
            words: text.words.clone(),
            block: shaped.block(width.map(|width| width / placing.em)),
            placing,
        }
    }

    pub fn is_cut_off(&self) -> bool {
        let em = self.placing.em;
        !self.block.letters.is_empty() && self.placing.clearance(&self.block, em) < -SLACK * em
    }

    pub fn paint(&self, pixmap: &mut PixmapMut<'_>) {
        let size = vec2(pixmap.width() as f32, pixmap.height() as f32);
        let Placing { em, position, .. } = self.placing;
        self.block.paint(pixmap, em * size.y, position * size);
    }
}
