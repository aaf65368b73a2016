//! Reads what a texture parameter takes.

use glam::Vec4Swizzles;

use super::reader::Reader;
use super::table::Table;
use super::{image, lettering, sounds, video};
use crate::asset::video::Wanted;
use crate::diagnostic::Result;
use crate::files::{self, toml_tree::Node};
use crate::show::entry::{SceneTexture, Texture};
use crate::show::vocabulary::{IMAGE, SCENE_TEXTURE, TEXT, VIDEO};

/// About, in all the targets that a scene is drawn with.
const TARGET_BYTES_PER_PIXEL: u64 = 64;
/// The key that each kind of table has.
const KINDS: [&str; 6] = ["field", "sound", "text", "image", "video", "scene"];

/// `is_simulated` says that a field or particles read it.
pub fn read(
    reader: &mut Reader<'_>,
    node: &Node,
    wanted: Wanted,
    is_simulated: bool,
) -> Result<Texture> {
    let meaning = wanted.meaning();
    if let Some(field) = node.get("field") {
        node.only_keys(&["field"], "a field texture")?;
        return reader.field(field).map(Texture::Field);
    }
    if let Some(sound) = node.get("sound") {
        node.only_keys(&["sound"], "a sound's texture")?;
        sounds::find(reader, sound)?;
        return Ok(Texture::Sound(sound.text()?.into()));
    }
    if node.get("text").is_some() {
        let table = reader.table(node, &TEXT);
        return lettering::label(reader, table).map(Texture::Picture);
    }
    if let Some(named) = node.get("image") {
        let font = reader.table(node, &IMAGE).get("font");
        return image::read(reader, named, font, meaning).map(Texture::Picture);
    }
    if let Some(named) = node.get("video") {
        let table = reader.table(node, &VIDEO);
        return video::read(reader, table, named, wanted, is_simulated).map(Texture::Video);
    }
    if video::is_video(reader.files, node) {
        let table = Table::unchecked(node, &VIDEO);
        return video::read(reader, table, node, wanted, is_simulated).map(Texture::Video);
    }
    if node.get("scene").is_some() {
        if is_simulated {
            let error = node.error("a simulation cannot read a scene");
            return Err(error.hint("render that scene to a video, and name the video here"));
        }
        return scene(reader, node).map(|scene| Texture::Scene(scene.into()));
    }
    if node.get("signal").is_none() {
        node.only_keys(&KINDS, "a texture")?;
    }
    if node.as_text().is_none() {
        let kinds = KINDS.join("`, `");
        return Err(node.expected(&format!("a path, or a table with one of `{kinds}`")));
    }
    image::read(reader, node, None, meaning).map(Texture::Picture)
}

/// The scene itself is read for each cue that shows it.
fn scene(reader: &mut Reader<'_>, node: &Node) -> Result<SceneTexture> {
    let table = reader.table(node, &SCENE_TEXTURE);
    let named = table.require("scene")?;
    let path = reader.files.named_by(named)?;
    let camera = table.get("camera");
    let size = table.has("size");
    let size = size.then(|| reader.fixed(table, "size").as_uvec4().xy());
    if let Some(size) = size {
        let bytes = TARGET_BYTES_PER_PIXEL * u64::from(size.element_product());
        let reserved = reader
            .files
            .memo((&path, size), |files| files.reserve(bytes));
        reserved.map_err(|error| error.at(&node.span))?;
    }
    Ok(SceneTexture {
        key: files::hash(&(&path, camera.map(Node::text).transpose()?, size)),
        path,
        span: named.span.clone(),
        camera: camera.cloned(),
        size,
    })
}
