//! The parts of glTF's JSON that Segue reads. Indices are unchecked here; `pick` checks each use.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

/// What is wrong with a file, before it is known by name.
pub type Fault<T> = Result<T, String>;

pub fn pick<'a, T>(items: &'a [T], index: usize, what: &str) -> Fault<&'a T> {
    items
        .get(index)
        .ok_or_else(|| format!("it refers to {what} {index}, but has only {}", items.len()))
}

/// An index within free-form JSON, such as an extension.
pub fn index_in(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|index| usize::try_from(index).ok())
}

/// Declares structs in which every field may be absent from the JSON.
macro_rules! objects {
    ($($name:ident { $($field:ident: $ty:ty,)* })*) => {$(
        #[derive(Debug, Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name { $(pub $field: $ty,)* }
    )*};
}

objects! {
    Root {
        asset: Asset,
        extensions_used: Vec<String>,
        extensions_required: Vec<String>,
        extensions: Value,
        cameras: Vec<Value>,
        scene: Option<usize>,
        scenes: Vec<Scene>,
        nodes: Vec<Node>,
        meshes: Vec<Mesh>,
        accessors: Vec<Accessor>,
        buffer_views: Vec<BufferView>,
        buffers: Vec<Buffer>,
        materials: Vec<Value>,
        textures: Vec<Value>,
        samplers: Vec<Value>,
        images: Vec<Image>,
        skins: Vec<Skin>,
        animations: Vec<Animation>,
    }
    Asset {
        version: String,
    }
    Scene {
        nodes: Vec<usize>,
    }
    Node {
        name: String,
        children: Vec<usize>,
        mesh: Option<usize>,
        camera: Option<usize>,
        skin: Option<usize>,
        matrix: Option<[f32; 16]>,
        translation: [f32; 3],
        rotation: Option<[f32; 4]>,
        scale: Option<[f32; 3]>,
        weights: Option<Vec<f32>>,
        extensions: Value,
    }
    Mesh {
        primitives: Vec<Primitive>,
        weights: Vec<f32>,
    }
    Primitive {
        attributes: BTreeMap<String, usize>,
        indices: Option<usize>,
        material: Option<usize>,
        mode: Option<u32>,
        targets: Vec<BTreeMap<String, usize>>,
        extensions: Value,
    }
    Accessor {
        buffer_view: Option<usize>,
        byte_offset: usize,
        component_type: u32,
        normalized: bool,
        count: usize,
        r#type: String,
        sparse: Option<Sparse>,
    }
    Sparse {
        count: usize,
        indices: SparsePart,
        values: SparsePart,
    }
    SparsePart {
        buffer_view: usize,
        byte_offset: usize,
        component_type: u32,
    }
    BufferView {
        buffer: usize,
        byte_offset: usize,
        byte_length: usize,
        byte_stride: Option<usize>,
        extensions: BTreeMap<String, Value>,
    }
    PackedView {
        buffer: usize,
        byte_offset: usize,
        byte_length: usize,
        byte_stride: usize,
        count: usize,
        mode: String,
        filter: String,
    }
    Buffer {
        uri: Option<String>,
        extensions: BTreeMap<String, Value>,
    }
    Image {
        uri: Option<String>,
        buffer_view: Option<usize>,
    }
    Skin {
        joints: Vec<usize>,
        inverse_bind_matrices: Option<usize>,
    }
    Animation {
        name: Option<String>,
        channels: Vec<Channel>,
        samplers: Vec<AnimationSampler>,
    }
    Channel {
        sampler: usize,
        target: Target,
    }
    Target {
        node: Option<usize>,
        path: String,
        extensions: Value,
    }
    AnimationSampler {
        input: usize,
        output: usize,
        interpolation: String,
    }
}

impl Target {
    /// What the channel moves, if `KHR_animation_pointer` says.
    pub fn pointer(&self) -> Option<&str> {
        self.extensions["KHR_animation_pointer"]["pointer"].as_str()
    }
}
