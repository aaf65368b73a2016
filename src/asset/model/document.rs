//! Opens a `.gltf` or `.glb` and reaches the bytes that it refers to.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::packed;
use super::schema::{self, Fault, PackedView, Root, pick};
use crate::files::Files;

const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
const UNDERSTOOD: [&str; 24] = [
    "EXT_mesh_gpu_instancing",
    "EXT_texture_webp",
    "KHR_animation_pointer",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_dispersion",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_variants",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_basisu",
    "KHR_texture_transform",
    // These two hold only notes on the file.
    "KHR_xmp",
    "KHR_xmp_json_ld",
];

pub struct Document {
    pub json: Root,
    pub path: PathBuf,
    /// The bytes of the file, its buffers and its unpacked views together.
    pub size: usize,
    buffers: Vec<Arc<Vec<u8>>>,
    /// The bytes of each compressed buffer view.
    unpacked: HashMap<usize, Vec<u8>>,
}

/// Asks for memory before it is allocated.
pub fn reserve(files: &mut Files, bytes: usize) -> Fault<()> {
    files.reserve(bytes as u64).map_err(|error| error.message)
}

impl Document {
    pub fn open(files: &mut Files, path: &Path, bytes: &[u8]) -> Fault<Self> {
        let (json, chunk) = if bytes.starts_with(b"glTF") {
            let glb = open_glb(bytes)?;
            (parse(&glb.json)?, glb.bin.map(Cow::into_owned))
        } else {
            (parse(bytes)?, None)
        };
        let mut document = Self {
            json,
            path: path.to_owned(),
            size: bytes.len(),
            buffers: Vec::new(),
            unpacked: HashMap::new(),
        };
        document.read_buffers(files, chunk)?;
        document.unpack_views(files)?;
        Ok(document)
    }

    /// `chunk` is the binary part of a `.glb`.
    fn read_buffers(&mut self, files: &mut Files, mut chunk: Option<Vec<u8>>) -> Fault<()> {
        let mut by_uri: HashMap<&str, Arc<Vec<u8>>> = HashMap::new();
        for buffer in &self.json.buffers {
            let bytes = match buffer.uri.as_deref() {
                _ if is_fallback(buffer) => Arc::default(),
                None => Arc::new(chunk.take().unwrap_or_default()),
                Some(uri) if by_uri.contains_key(uri) => by_uri[uri].clone(),
                Some(uri) => {
                    let bytes = Arc::new(self.fetch(files, uri)?);
                    reserve(files, bytes.len())?;
                    self.size += bytes.len();
                    by_uri.insert(uri, bytes.clone());
                    bytes
                }
            };
            self.buffers.push(bytes);
        }
        Ok(())
    }

    fn unpack_views(&mut self, files: &mut Files) -> Fault<()> {
        for (index, view) in self.json.buffer_views.iter().enumerate() {
            let Some(extension) = MESHOPT.iter().find_map(|name| view.extensions.get(*name)) else {
                continue;
            };
            let view: PackedView = serde_json::from_value(extension.clone())
                .map_err(|error| format!("a meshopt view is invalid: {error}"))?;
            reserve(files, packed::unpacked_length(&view)?)?;
            let bytes = packed::unpack(
                &view,
                self.slice(view.buffer, view.byte_offset, view.byte_length)?,
            )?;
            self.size += bytes.len();
            self.unpacked.insert(index, bytes);
        }
        Ok(())
    }

    /// The bytes of a data URI, or of a file beside the model.
    pub fn fetch(&self, files: &mut Files, uri: &str) -> Fault<Vec<u8>> {
        let Some(data) = uri.strip_prefix("data:") else {
            let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
            let path = files.beside(&self.path, &name);
            return files.bytes(&path).map_err(|error| error.message);
        };
        let (_, encoded) = data
            .split_once(";base64,")
            .ok_or("a data URI is not base64")?;
        let decoded = STANDARD_NO_PAD.decode(encoded.trim_end_matches('='));
        decoded.map_err(|error| format!("a data URI is damaged: {error}"))
    }

    pub fn view(&self, index: usize) -> Fault<&[u8]> {
        if let Some(bytes) = self.unpacked.get(&index) {
            return Ok(bytes);
        }
        let view = pick(&self.json.buffer_views, index, "buffer view")?;
        self.slice(view.buffer, view.byte_offset, view.byte_length)
    }

    fn slice(&self, buffer: usize, start: usize, length: usize) -> Fault<&[u8]> {
        let bytes = pick(&self.buffers, buffer, "buffer")?;
        let end = start.saturating_add(length);
        let cut_short = || {
            format!(
                "buffer {buffer} is cut short: it has {} bytes, and {end} are needed",
                bytes.len()
            )
        };
        bytes.get(start..end).ok_or_else(cut_short)
    }
}

fn open_glb(bytes: &[u8]) -> Fault<gltf::Glb<'_>> {
    // The reader trusts the length in the header.
    let length = bytes.get(8..).and_then(<[u8]>::first_chunk);
    let declared = length.map_or(u32::MAX, |length| u32::from_le_bytes(*length));
    if !(20..=bytes.len()).contains(&(declared as usize)) {
        return Err(format!(
            "the file is cut short or damaged: it has {} bytes, and its header says {declared}",
            bytes.len()
        ));
    }
    gltf::Glb::from_slice(bytes).map_err(|error| format!("the file is damaged: {error}"))
}

fn parse(bytes: &[u8]) -> Fault<Root> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let json: Root = serde_json::from_str(text.trim_end_matches('\0'))
        .map_err(|error| format!("this is not valid glTF: {error}"))?;
    let version = &json.asset.version;
    if !version.starts_with("2.") {
        return Err(format!(
            "only glTF 2 can be read, and this says version \"{version}\""
        ));
    }
    if let Some(name) = json
        .extensions_required
        .iter()
        .find(|name| !is_understood(name) && !name.starts_with("KHR_materials_"))
    {
        return Err(format!(
            "it requires the extension {name}, which Segue cannot read"
        ));
    }
    Ok(json)
}

pub fn is_understood(extension: &str) -> bool {
    UNDERSTOOD.contains(&extension) || MESHOPT.contains(&extension)
}

/// Whether a buffer is only there for readers that cannot unpack meshopt.
fn is_fallback(buffer: &schema::Buffer) -> bool {
    let mut extensions = MESHOPT
        .iter()
        .filter_map(|name| buffer.extensions.get(*name));
    extensions.any(|extension| extension["fallback"] == true)
}
