//! All that a pipeline depends on besides its program.

use wgpu::{ShaderStages, VertexAttribute, vertex_attr_array};

use crate::module::{Binding, EntryPoint, Program};

/// A vertex buffer. The locations are those of `Attributes` in `engine/mesh.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stream {
    Vertices,
    Details,
    Weights,
    Instances,
    Letters,
}

const VERTICES: &[VertexAttribute] = &vertex_attr_array![
    0 => Float32x3,
    1 => Float32x3,
    2 => Float32x2,
    3 => Float32x4,
    4 => Uint32,
];
const DETAILS: &[VertexAttribute] =
    &vertex_attr_array![5 => Float32x2, 6 => Float32x4, 7 => Float32x4];
const WEIGHTS: &[VertexAttribute] = &vertex_attr_array![8 => Uint32x4, 9 => Float32x4];
const INSTANCES: &[VertexAttribute] =
    &vertex_attr_array![10 => Float32x4, 11 => Float32x4, 12 => Float32x4, 13 => Uint32];
const LETTERS: &[VertexAttribute] = &vertex_attr_array![14 => Float32x4, 15 => Float32x4];

impl Stream {
    pub fn layout(self) -> wgpu::VertexBufferLayout<'static> {
        let (attributes, step_mode) = match self {
            Self::Vertices => (VERTICES, wgpu::VertexStepMode::Vertex),
            Self::Details => (DETAILS, wgpu::VertexStepMode::Vertex),
            Self::Weights => (WEIGHTS, wgpu::VertexStepMode::Vertex),
            Self::Instances => (INSTANCES, wgpu::VertexStepMode::Instance),
            Self::Letters => (LETTERS, wgpu::VertexStepMode::Vertex),
        };
        let sizes = attributes.iter().map(|attribute| attribute.format.size());
        wgpu::VertexBufferLayout {
            array_stride: sizes.sum(),
            step_mode,
            attributes,
        }
    }
}

/// Depth is reversed, so nearer is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Depth {
    Write,
    /// Passes where it is as near as what is there; a fullscreen triangle, only in the sky.
    Test,
    /// Passes only behind what is there; a fullscreen triangle, everywhere but in the sky.
    Behind,
    /// Writes whatever is there.
    Replace,
}

/// How a draw's colour meets what is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blending {
    /// Premultiplied, it covers by its alpha.
    Over,
    /// Each channel covers by its own value.
    Screen,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spec {
    /// One of these two entry points, or neither for a draw that writes only depth.
    pub compute: Option<EntryPoint>,
    pub fragment: Option<EntryPoint>,
    pub targets: Vec<wgpu::TextureFormat>,
    pub blend: Option<Blending>,
    pub depth: Option<Depth>,
    pub cull: Option<wgpu::Face>,
    pub topology: wgpu::PrimitiveTopology,
    pub streams: Vec<Stream>,
}

impl Spec {
    /// The stages of this pipeline that use a binding.
    pub(super) fn visibility(&self, binding: &Binding) -> ShaderStages {
        let mut stages = ShaderStages::NONE;
        for &user in &binding.users {
            if self.compute == Some(user) {
                stages |= ShaderStages::COMPUTE;
            } else if self.fragment == Some(user) {
                stages |= ShaderStages::FRAGMENT;
            } else if self.compute.is_none() && user == EntryPoint::VertexMain {
                stages |= ShaderStages::VERTEX;
            }
        }
        stages
    }

    /// The bindings of a program that this pipeline uses, in order of number.
    pub(super) fn bindings<'a>(&self, program: &'a Program) -> impl Iterator<Item = &'a Binding> {
        program
            .bindings
            .iter()
            .filter(|binding| !self.visibility(binding).is_empty())
    }
}
