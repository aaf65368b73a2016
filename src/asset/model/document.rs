//! Opens a `.gltf` or `.glb` and reaches the bytes that it refers to.

use std::path::{Path, PathBuf};

use base64::Engine;

use super::schema::{PackedView, Root, pick};
use super::{Fault, compressed};
use crate::files::{self, Files};

const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
const UNDERSTOOD: [&str; 8] = [
    "KHR_draco_mesh_compression",
    "KHR_mesh_quantization",
    "KHR_texture_basisu",
    "KHR_texture_transform",
    "KHR_lights_punctual",
    "EXT_mesh_gpu_instancing",
    "EXT_texture_webp",
    "KHR_animation_pointer",
];

enum View {
    Within {
        buffer: usize,
        start: usize,
        length: usize,
    },
    Unpacked(Vec<u8>),
}

pub struct Document {
    pub json: Root,
    pub path: PathBuf,
    buffers: Vec<Vec<u8>>,
    views: Vec<View>,
}

fn slice(buffers: &[Vec<u8>], buffer: usize, start: usize, length: usize) -> Fault<&[u8]> {
    let bytes = pick(buffers, buffer, "buffer")?;
    let end = start.saturating_add(length);
    bytes.get(start..end).ok_or_else(|| {
        format!(
            "buffer {buffer} is cut short: it has {} bytes, and {end} are needed",
            bytes.len()
        )
    })
}

impl Document {
    pub fn open(files: &mut Files, path: &Path, bytes: &[u8]) -> Fault<Self> {
        let (json, mut chunk) = if bytes.starts_with(b"glTF") {
            let declared = bytes
                .get(8..12)
                .and_then(|length| length.try_into().ok())
                .map_or(u32::MAX, u32::from_le_bytes);
            if declared as usize > bytes.len() || declared < 20 {
                return Err(format!(
                    "the file is cut short or damaged: it has {} bytes, and its header says {declared}",
                    bytes.len()
                ));
            }
            let glb = gltf::Glb::from_slice(bytes)
                .map_err(|error| format!("the file is damaged: {error}"))?;
            (glb.json, glb.bin.map(std::borrow::Cow::into_owned))
        } else {
            (bytes.into(), None)
        };
        let json: Root =
            serde_json::from_str(encoding_rs::UTF_8.decode(&json).0.trim_end_matches('\0'))
                .map_err(|error| format!("this is not valid glTF: {error}"))?;
        if !json.asset.version.starts_with("2.") {
            return Err(format!(
                "only glTF 2 can be read, and this says version \"{}\"",
                json.asset.version
            ));
        }
        let is_known = |name: &str| {
            UNDERSTOOD.contains(&name)
                || MESHOPT.contains(&name)
                || name.starts_with("KHR_materials_")
        };
        if let Some(name) = json.extensions_required.iter().find(|name| !is_known(name)) {
            return Err(format!(
                "it requires the extension {name}, which Segue cannot read"
            ));
        }
        let mut document = Self {
            json,
            path: path.to_owned(),
            buffers: Vec::new(),
            views: Vec::new(),
        };
        for buffer in &document.json.buffers {
            let is_fallback = MESHOPT.iter().any(|name| {
                buffer
                    .extensions
                    .get(*name)
                    .is_some_and(|extension| extension["fallback"] == true)
            });
            let bytes = match &buffer.uri {
                _ if is_fallback => Vec::new(),
                Some(uri) => document.fetch(files, uri)?,
                None => chunk.take().unwrap_or_default(),
            };
            document.buffers.push(bytes);
        }
        for view in &document.json.buffer_views {
            document.views.push(
                match MESHOPT.iter().find_map(|name| view.extensions.get(*name)) {
                    Some(extension) => {
                        let packed: PackedView = serde_json::from_value(extension.clone())
                            .map_err(|error| format!("a meshopt view is invalid: {error}"))?;
                        View::Unpacked(compressed::meshopt(
                            &packed,
                            slice(
                                &document.buffers,
                                packed.buffer,
                                packed.byte_offset,
                                packed.byte_length,
                            )?,
                        )?)
                    }
                    None => View::Within {
                        buffer: view.buffer,
                        start: view.byte_offset,
                        length: view.byte_length,
                    },
                },
            );
        }
        Ok(document)
    }

    /// The bytes of a data URI, or of a file beside the model.
    pub fn fetch(&self, files: &mut Files, uri: &str) -> Fault<Vec<u8>> {
        match uri.strip_prefix("data:") {
            Some(data) => {
                let encoded = data
                    .split_once(";base64,")
                    .ok_or("a data URI is not base64")?
                    .1;
                base64::engine::general_purpose::STANDARD_NO_PAD
                    .decode(encoded.trim_end_matches('='))
                    .map_err(|error| format!("a data URI is damaged: {error}"))
            }
            None => files
                .bytes(&files::beside(
                    &self.path,
                    &percent_encoding::percent_decode_str(uri).decode_utf8_lossy(),
                ))
                .map_err(|error| error.message),
        }
    }

    pub fn view(&self, index: usize) -> Fault<&[u8]> {
        match pick(&self.views, index, "buffer view")? {
            View::Within {
                buffer,
                start,
                length,
            } => slice(&self.buffers, *buffer, *start, *length),
            View::Unpacked(bytes) => Ok(bytes),
        }
    }
}
