//! Shows one channel of the G-buffer, or a field, in place of the picture.

use std::sync::Arc;

use super::canvas::Drawn;
use super::effects;
use super::request::Channel;
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Target};
use crate::module::{EntryPoint, Input};
use crate::show::Tools;

pub fn show(
    recorder: &mut Recorder,
    tools: &Tools,
    channel: Channel,
    drawn: &Drawn<'_>,
) -> Result<Arc<Target>> {
    // A window asks before the show with all channels has loaded, or for a field of the cue before.
    let mut scope =
        drawn
            .moment
            .scope(recorder)
            .with_blank(&[Input::Gbuffer, Input::Extras, Input::Picture]);
    drawn
        .gbuffer
        .bind([Input::Gbuffer, Input::Extras], &mut scope);
    let entry_point = match channel {
        Channel::Stored(entry_point) => entry_point,
        Channel::Field(index) => {
            if let Some(field) = drawn.fields.get(index) {
                scope.set(Input::Picture, &field.view);
            }
            EntryPoint::Field
        }
    };
    let picture = recorder.target(drawn.picture.size(), effects::finished(tools), 1);
    recorder.fullscreen(
        "inspect",
        &tools.inspect,
        entry_point,
        &scope,
        picture.view(),
    )?;
    Ok(picture)
}
