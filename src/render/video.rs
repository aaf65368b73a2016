//! Brings a video's frame into a texture, with its smaller levels.

use std::sync::Arc;

use glam::UVec2;

use crate::anim::Clock;
use crate::asset::video::Video;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::footage::Shown;
use crate::gpu::videos::{Shape, write_frame};
use crate::gpu::{COLOR, Reading, Recorder, Scope, Target};
use crate::module::{EntryPoint, Input};

/// `None` until its first frame has come.
pub fn picture(
    recorder: &mut Recorder,
    video: &Video,
    clock: Clock<'_>,
    reading: Reading,
) -> Result<Option<Arc<Target>>> {
    if recorder.collects_trials() {
        return try_every_pass(recorder, reading).map(|()| None);
    }
    let winding = recorder.videos.wind(video, clock, reading);
    recorder.is_behind |= !winding.wound.is_exact;
    if let Some(failure) = winding.failure.map(|it| it.at(&video.span)) {
        // A show that is playing goes on, and an export must not.
        if recorder.videos.waits {
            return Err(failure);
        }
        recorder.gpu.uploads.warn(failure);
    }
    if let Some(shown) = winding.wound.new {
        if winding.is_in_use {
            recorder.submit();
        }
        show(recorder, video, clock, reading, &shown).map_err(|error| error.at(&video.span))?;
    }
    Ok(recorder
        .videos
        .screening(video, clock, reading)
        .picture
        .clone())
}

fn show(
    recorder: &mut Recorder,
    video: &Video,
    clock: Clock<'_>,
    reading: Reading,
    shown: &Shown,
) -> Result<()> {
    let device = recorder.gpu.device.clone();
    let shape = Shape::of(shown, reading);
    let most = device.limits.max_texture_dimension_2d;
    if shape.size.max_element() > most {
        let message = format!("the video is past this device's limit of {most} pixels a side");
        return Err(Diagnostic::new(message));
    }
    let fitting = |kept: &mut Option<Arc<Target>>, levels: u32| {
        kept.take_if(|it| it.size() != shape.size || it.texture.format() != shape.format);
        let new = || Arc::new(Target::new(&device, shape.size, shape.format, levels));
        kept.get_or_insert_with(new).clone()
    };
    let screening = recorder.videos.screening(video, clock, reading);
    let picture = fitting(&mut screening.picture, Target::all_levels(shape.size));
    let raw = shape.is_cut_out.then(|| fitting(&mut screening.raw, 1));
    write_frame(&device, shown, raw.as_ref().unwrap_or(&picture));
    fill_levels(recorder, raw.as_deref(), &picture)
}

/// `raw` has the frame if its colours need care where it is clear, and else the first level has.
fn fill_levels(recorder: &mut Recorder, raw: Option<&Target>, picture: &Target) -> Result<()> {
    let Some(program) = recorder.videos.program.clone() else {
        return Ok(());
    };
    let mut pass = |filter: EntryPoint, from: &wgpu::TextureView, into: &wgpu::TextureView| {
        let scope = Scope::default().with(Input::Picture, from);
        recorder.fullscreen("video", &program, filter, &scope, into)
    };
    let mut filter = EntryPoint::Halve;
    if let Some(raw) = raw {
        pass(EntryPoint::Bleed, raw.view(), picture.view())?;
        filter = EntryPoint::HalveByAlpha;
    }
    for [larger, smaller] in picture.levels.array_windows() {
        pass(filter, larger, smaller)?;
    }
    Ok(())
}

/// A rehearsal starts no decoder, and so cannot know what the frames will be like.
fn try_every_pass(recorder: &mut Recorder, reading: Reading) -> Result<()> {
    let size = UVec2::splat(6);
    for format in [reading.format_of_bytes(), COLOR] {
        let picture = recorder.target(size, format, 2);
        let raw = recorder.target(size, format, 1);
        fill_levels(recorder, None, &picture)?;
        fill_levels(recorder, Some(&raw), &picture)?;
    }
    Ok(())
}
