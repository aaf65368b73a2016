//! How finely an export's frames are drawn, and the numbers that they end in.

use glam::UVec2;
use half::f16;
use image::{DynamicImage, ImageBuffer};

use crate::render::{Channel, Delivery};
use crate::show::{Output, Precision};

#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub supersample: u32,
    pub samples: u32,
    /// Seconds that the samples are spread over.
    pub shutter: f64,
    pub has_alpha: bool,
    pub delivery: Delivery,
    /// Shown in place of the picture.
    pub channel: Option<Channel>,
}

impl Default for Finish {
    fn default() -> Self {
        Self {
            supersample: 1,
            samples: 1,
            shutter: 0.0,
            has_alpha: false,
            delivery: Delivery::Bytes,
            channel: None,
        }
    }
}

impl Finish {
    /// What the show must be loaded for.
    pub fn output(&self) -> Output {
        let is_sampled = self.samples > 1;
        Output {
            precision: match self.delivery {
                Delivery::Bytes if !is_sampled && !self.has_alpha => Precision::Bytes,
                Delivery::Bytes | Delivery::Words => Precision::HalfFloats,
                Delivery::Light => Precision::Linear,
            },
            has_alpha: self.has_alpha,
            is_sampled,
            ..Output::default()
        }
    }

    /// From the texels of a picture that has been delivered.
    pub(super) fn image(&self, size: UVec2, texels: Vec<u8>) -> DynamicImage {
        let (width, height) = size.into();
        let image = match self.delivery {
            Delivery::Bytes => {
                ImageBuffer::from_raw(width, height, texels).map(DynamicImage::ImageRgba8)
            }
            Delivery::Words => {
                let words = bytemuck::pod_collect_to_vec(&texels);
                ImageBuffer::from_raw(width, height, words).map(DynamicImage::ImageRgba16)
            }
            Delivery::Light => {
                let halves: Vec<f16> = bytemuck::pod_collect_to_vec(&texels);
                let floats = halves.into_iter().map(f32::from).collect();
                ImageBuffer::from_raw(width, height, floats).map(DynamicImage::ImageRgba32F)
            }
        };
        image.expect("each delivery has its own format")
    }
}
