//! Texts and SVG that are drawn for the size at which a frame shows them.

use std::sync::Arc;

use glam::{UVec2, Vec4};

use super::mips::{Level, Levels, Reading};
use super::pool::COLOR;
use super::recent::Recent;
use super::upload::Uploads;
use crate::asset::Picture;
use crate::asset::text::Paragraph;
use crate::diagnostic::Result;

/// A paragraph as it is set for one size of picture.
#[derive(Clone)]
pub struct Typeset {
    pub ink: wgpu::TextureView,
    pub order: wgpu::TextureView,
    /// What `text_box` in `engine/hooks.wgsl` reads.
    pub measures: [Vec4; 3],
}

#[derive(Default)]
pub struct Lettering {
    paragraphs: Recent<(UVec2, Reading), Typeset>,
    artworks: Recent<(u32, Reading), wgpu::TextureView>,
}

impl Lettering {
    pub fn paragraph(
        &mut self,
        uploads: &Uploads,
        paragraph: &Arc<Paragraph>,
        picture: UVec2,
        reading: Reading,
    ) -> Result<&mut Typeset> {
        self.paragraphs.get(paragraph, (picture, reading), || {
            let set = paragraph.set_for(picture);
            let size = set.ink.dimensions().into();
            let bytes = bytemuck::cast_slice(&set.order).to_vec();
            let order = Levels {
                format: COLOR,
                levels: vec![Level { size, bytes }],
            };
            let ink = Levels::of_bytes(size, set.ink.into_raw(), reading);
            let [letters, words, lines] = set.counts.map(|count| count as f32);
            Ok(Typeset {
                ink: uploads.texture("a text", ink)?,
                order: uploads.texture("a text", order)?,
                measures: [
                    Vec4::from((set.corner, set.size)),
                    Vec4::new(set.em, set.line_height, 0.0, 0.0),
                    Vec4::new(letters, words, lines, 0.0),
                ],
            })
        })
    }

    /// A text or an SVG is halved as often as leaves it the texels that are `needed`.
    pub fn picture(
        &mut self,
        uploads: &Uploads,
        picture: &Arc<Picture>,
        needed: UVec2,
        reading: Reading,
    ) -> Result<wgpu::TextureView> {
        let Some(artwork) = picture.artwork() else {
            return uploads.picture(picture, reading);
        };
        let size = picture.size();
        let to_spare = (size / needed.max(UVec2::ONE)).min_element();
        let halvings = to_spare.max(1).ilog2();
        let kept = self.artworks.get(picture, (halvings, reading), || {
            let levels = Levels::of_artwork(artwork, size >> halvings, reading);
            uploads.texture(&picture.name, levels)
        });
        kept.cloned()
    }

    pub fn forget_paragraphs(&mut self) {
        self.paragraphs = Recent::default();
    }

    pub fn age(&mut self) {
        self.paragraphs.age();
        self.artworks.age();
    }
}
