//! The reels that frames are drawn from, and the textures that they fill.

use std::convert::Infallible;
use std::sync::Arc;

use glam::UVec2;

use super::device::Device;
use super::mips::Reading;
use super::pool::{COLOR, Target};
use super::recent::Recent;
use crate::anim::Clock;
use crate::asset::video::Video;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::footage::{Depth, Reel, Shown, Wound};
use crate::files::hash;
use crate::module::Program;

/// Frames of the show after which a reel that has failed is opened again.
const RETRY_FRAMES: u64 = 60;

/// One video on one clock.
#[derive(Default)]
pub struct Screening {
    reel: Option<Box<dyn Reel>>,
    /// The frame of the show in which it last failed, and why.
    failure: Option<(u64, Diagnostic)>,
    /// The frame of the show in which it was last wound.
    last_frame: Option<u64>,
    /// With all its levels, once a frame has come.
    pub picture: Option<Arc<Target>>,
    /// Where a frame with alpha is put first.
    pub raw: Option<Arc<Target>>,
}

#[derive(Default)]
pub struct Videos {
    /// What makes their smaller levels.
    pub program: Option<Arc<Program>>,
    /// They wait for the exact frame.
    pub waits: bool,
    screenings: Recent<u64, Screening>,
    frame: u64,
}

/// What winding a video has brought.
pub struct Winding {
    pub wound: Wound,
    /// Commands that have not been submitted may read its picture as it is.
    pub is_in_use: bool,
    /// One that has not been told yet.
    pub failure: Option<Diagnostic>,
}

impl Screening {
    fn wind(&mut self, video: &Video, seconds: f64, waits: bool) -> Result<Wound> {
        let mut reel = match self.reel.take() {
            Some(reel) => reel,
            None => video.footage.reel(video.loops)?,
        };
        let wound = reel.wind(seconds, waits)?;
        self.reel = Some(reel);
        Ok(wound)
    }
}

impl Videos {
    pub fn screening(
        &mut self,
        video: &Video,
        clock: Clock<'_>,
        reading: Reading,
    ) -> &mut Screening {
        let timing = [video.start, video.speed].map(f64::to_bits);
        let key = hash(&(
            timing,
            video.loops,
            video.is_simulated,
            clock.identity(),
            reading,
        ));
        let new = || Ok::<_, Infallible>(Screening::default());
        let Ok(screening) = self.screenings.get(&video.footage, key, new);
        screening
    }

    /// A video that fails keeps its picture, and is tried again now and then.
    pub fn wind(&mut self, video: &Video, clock: Clock<'_>, reading: Reading) -> Winding {
        let (frame, waits) = (self.frame, self.waits);
        let screening = self.screening(video, clock, reading);
        let mut winding = Winding {
            wound: Wound {
                new: None,
                is_exact: true,
            },
            is_in_use: screening.last_frame.replace(frame) == Some(frame),
            failure: None,
        };
        let earlier = screening.failure.clone();
        if earlier
            .as_ref()
            .is_some_and(|(then, _)| frame < then + RETRY_FRAMES)
        {
            return winding;
        }
        match screening.wind(video, video.position(clock.seconds()), waits) {
            Ok(wound) => winding.wound = wound,
            Err(failure) => {
                screening.failure = Some((frame, failure.clone()));
                let is_news = earlier.is_none_or(|(_, told)| told != failure);
                winding.failure = is_news.then_some(failure);
            }
        }
        winding
    }

    pub(super) fn end_frame(&mut self) {
        self.frame += 1;
    }

    pub fn age(&mut self) {
        self.screenings.age();
    }
}

/// What a frame's texture must be like.
pub struct Shape {
    pub size: UVec2,
    pub format: wgpu::TextureFormat,
    /// Its colours need care where it is clear.
    pub is_cut_out: bool,
}

impl Shape {
    pub fn of(shown: &Shown, reading: Reading) -> Self {
        let (size, depth, has_alpha) = match shown {
            Shown::Frame(frame) => (frame.size, frame.depth, frame.has_alpha),
            #[cfg(all(target_family = "wasm", feature = "web"))]
            Shown::Bitmap(bitmap, has_alpha) => {
                let size = UVec2::new(bitmap.width(), bitmap.height());
                (size, Depth::Bytes, *has_alpha)
            }
        };
        Self {
            size,
            format: match depth {
                Depth::Bytes => reading.format_of_bytes(),
                Depth::HalfFloats => COLOR,
            },
            is_cut_out: has_alpha && reading.is_covered_by_alpha(),
        }
    }
}

/// Fills a target's first level, before the next submission.
pub fn write_frame(device: &Device, shown: &Shown, into: &Target) {
    match shown {
        Shown::Frame(frame) => into.write(device, &frame.texels),
        #[cfg(all(target_family = "wasm", feature = "web"))]
        Shown::Bitmap(bitmap, _) => {
            let source = wgpu::CopyExternalImageSourceInfo {
                source: wgpu::ExternalImageSource::ImageBitmap(bitmap.clone()),
                origin: wgpu::Origin2d::ZERO,
                flip_y: false,
            };
            let place = into.texture.as_image_copy();
            let place = place.to_tagged(wgpu::PredefinedColorSpace::Srgb, false);
            let size = into.texture.size();
            device
                .queue
                .copy_external_image_to_texture(&source, place, size);
        }
    }
}
