//! Between the rasteriser's pictures and everybody else's.

use glam::UVec2;
use image::RgbaImage;
use resvg::tiny_skia::PixmapMut;

pub const CLEAR_WHITE: [u8; 4] = [255, 255, 255, 0];

/// What `paint` leaves on a clear ground, with colours times alpha.
pub fn painted(size: UVec2, paint: impl FnOnce(&mut PixmapMut<'_>)) -> RgbaImage {
    let mut image = RgbaImage::new(size.x, size.y);
    if let Some(mut pixmap) = PixmapMut::from_bytes(&mut image, size.x, size.y) {
        paint(&mut pixmap);
    }
    image
}

/// Divides colours by their alpha. Where that is 0, the texel becomes `ground`.
pub fn straightened(mut image: RgbaImage, ground: [u8; 4]) -> RgbaImage {
    for texel in image.as_chunks_mut::<4>().0 {
        match u16::from(texel[3]) {
            0 => *texel = ground,
            255 => {}
            alpha => {
                for channel in &mut texel[..3] {
                    *channel = ((u16::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
                }
            }
        }
    }
    image
}
