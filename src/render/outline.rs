//! Draws a line round the object that an author has picked.

use std::sync::Arc;

use super::effects::finished;
use super::pick::draw_ids;
use super::request::Request;
use super::showings::Showings;
use super::uniforms::Copying;
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Scope, Target};
use crate::module::{EntryPoint, Input};

/// A copy of a request's finished picture, with a line round all that an object draws, even where
/// that is hidden.
pub fn draw(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    picture: &Target,
    object: usize,
) -> Result<Arc<Target>> {
    let ids = draw_ids(recorder, showings, request, None, |draw| {
        draw.object == object
    })?;
    let tools = &request.show.tools;
    let outlined = recorder.target(picture.size(), finished(tools), 1);
    let copying = Copying::within(request.picture_area(), picture.size());
    let scope = Scope::default()
        .with(Input::Picture, picture.view())
        .with(Input::Ids, ids.view())
        .with(Input::Copying, recorder.uniform(&copying));
    let entry_point = EntryPoint::Outlined;
    recorder.fullscreen(
        "selection",
        &tools.copy,
        entry_point,
        &scope,
        outlined.view(),
    )?;
    Ok(outlined)
}
