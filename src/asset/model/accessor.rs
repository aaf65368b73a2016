//! Reads accessors of any component type, interleaved or sparse. Each is read once.

use std::collections::HashMap;
use std::sync::Arc;

use super::document::{Document, reserve};
use super::schema::{Accessor, Fault, Sparse, SparsePart, pick};
use crate::files::Files;
use crate::limits;

// glTF's codes for the types of components.
const I8: u32 = 5120;
const U8: u32 = 5121;
const I16: u32 = 5122;
const U16: u32 = 5123;
const U32: u32 = 5125;
const F32: u32 = 5126;

/// An accessor's elements, each of `width` numbers.
#[derive(Debug, Default)]
pub struct Numbers {
    pub values: Vec<f32>,
    width: usize,
    /// The least and the most of all the values and 0.
    pub least: f32,
    pub most: f32,
}

impl Numbers {
    pub fn new(values: Vec<f32>, width: usize) -> Self {
        let least = values.iter().copied().fold(0.0, f32::min);
        let most = values.iter().copied().fold(0.0, f32::max);
        Self {
            values,
            width,
            least,
            most,
        }
    }

    pub fn len(&self) -> usize {
        self.values.len() / self.width.max(1)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// An element, with `fallback` for the components, or the whole of it, that the accessor lacks.
    pub fn get<const N: usize>(&self, index: usize, fallback: [f32; N]) -> [f32; N] {
        let start = index * self.width;
        let element = self.values.get(start..start + self.width).unwrap_or(&[]);
        std::array::from_fn(|component| {
            element
                .get(component)
                .copied()
                .unwrap_or(fallback[component])
        })
    }
}

impl Accessor {
    pub fn width(&self) -> Fault<usize> {
        match self.r#type.as_str() {
            "SCALAR" => Ok(1),
            "VEC2" => Ok(2),
            "VEC3" => Ok(3),
            "VEC4" => Ok(4),
            "MAT4" => Ok(16),
            other => Err(format!("an accessor has the type \"{other}\"")),
        }
    }

    /// Scales normalised integers to 0..1 or -1..1.
    pub fn normalize(&self, mut values: Vec<f32>) -> Vec<f32> {
        let largest = match (self.normalized, self.component_type) {
            (true, I8) => Some(127.0),
            (true, U8) => Some(255.0),
            (true, I16) => Some(32_767.0),
            (true, U16) => Some(65_535.0),
            _ => None,
        };
        for value in &mut values {
            if let Some(largest) = largest {
                *value = (*value / largest).max(-1.0);
            }
            // Exporters write NaN for the normals and tangents of degenerate triangles.
            if !value.is_finite() {
                *value = 0.0;
            }
        }
        values
    }
}

/// How elements lie in a buffer view.
struct Layout {
    offset: usize,
    stride: Option<usize>,
    count: usize,
    width: usize,
    component_type: u32,
}

impl Layout {
    fn of_sparse(part: &SparsePart, count: usize, width: usize, component_type: u32) -> Self {
        Self {
            offset: part.byte_offset,
            stride: None,
            count,
            width,
            component_type,
        }
    }

    fn read(&self, bytes: &[u8]) -> Fault<Vec<f32>> {
        let (component_size, read): (usize, fn(&[u8]) -> f32) = match self.component_type {
            I8 => (1, |bytes| bytes[0].cast_signed().into()),
            U8 => (1, |bytes| bytes[0].into()),
            I16 => (2, |bytes| i16::from_le_bytes(array(bytes)).into()),
            U16 => (2, |bytes| u16::from_le_bytes(array(bytes)).into()),
            // Exact for every index below the limit on vertices.
            U32 => (4, |bytes| u32::from_le_bytes(array(bytes)) as f32),
            F32 => (4, |bytes| f32::from_le_bytes(array(bytes))),
            other => return Err(format!("an accessor has the component type {other}")),
        };
        let element_size = component_size * self.width;
        let stride = match self.stride {
            None | Some(0) => element_size,
            Some(stride) => stride,
        };
        let Some(last) = self.count.checked_sub(1) else {
            return Ok(Vec::new());
        };
        let last_start = last.saturating_mul(stride).saturating_add(self.offset);
        let end = last_start.saturating_add(element_size);
        if end > bytes.len() {
            return Err(format!(
                "an accessor needs {end} bytes of a buffer view that has {}",
                bytes.len()
            ));
        }
        let elements = bytes[self.offset..end]
            .windows(element_size)
            .step_by(stride);
        Ok(elements
            .flat_map(|element| element.chunks(component_size).map(read))
            .collect())
    }
}

fn array<const N: usize>(bytes: &[u8]) -> [u8; N] {
    std::array::from_fn(|index| bytes[index])
}

pub struct Accessors<'a> {
    pub document: &'a Document,
    pub files: &'a mut Files,
    known: HashMap<usize, Arc<Numbers>>,
}

impl<'a> Accessors<'a> {
    pub fn new(document: &'a Document, files: &'a mut Files) -> Self {
        Self {
            document,
            files,
            known: HashMap::new(),
        }
    }

    pub fn read(&mut self, index: usize) -> Fault<Arc<Numbers>> {
        if let Some(numbers) = self.known.get(&index) {
            return Ok(numbers.clone());
        }
        let accessor = pick(&self.document.json.accessors, index, "accessor")?;
        let Accessor { count, .. } = *accessor;
        let width = accessor.width()?;
        if count.saturating_mul(width) > 6 * limits::VERTICES {
            return Err(format!(
                "accessor {index} has {count} elements, past the limit of {} vertices",
                limits::VERTICES
            ));
        }
        // One with no view is zeros, such as a sparse morph target of a mesh that the file does
        // hold.
        if accessor.buffer_view.is_none() && count / 16 > self.document.size {
            return Err(format!(
                "accessor {index} claims {count} elements, far more than the file has data for"
            ));
        }
        reserve(self.files, count * width * size_of::<f32>())?;
        let mut values = self.dense(accessor, width)?;
        if let Some(sparse) = &accessor.sparse {
            self.apply(sparse, accessor, &mut values)?;
        }
        let numbers = Arc::new(Numbers::new(values, width));
        self.known.insert(index, numbers.clone());
        Ok(numbers)
    }

    /// The same, or nothing for an accessor that is not there.
    pub fn read_optional(&mut self, index: Option<usize>) -> Fault<Arc<Numbers>> {
        match index {
            Some(index) => self.read(index),
            None => Ok(Arc::default()),
        }
    }

    fn dense(&self, accessor: &Accessor, width: usize) -> Fault<Vec<f32>> {
        let Some(view) = accessor.buffer_view else {
            return Ok(vec![0.0; accessor.count * width]);
        };
        let bytes = self.document.view(view)?;
        let layout = Layout {
            offset: accessor.byte_offset,
            stride: self.document.json.buffer_views[view].byte_stride,
            count: accessor.count,
            width,
            component_type: accessor.component_type,
        };
        Ok(accessor.normalize(layout.read(bytes)?))
    }

    fn apply(&self, sparse: &Sparse, accessor: &Accessor, values: &mut [f32]) -> Fault<()> {
        let Sparse {
            count,
            indices,
            values: changes,
        } = sparse;
        let width = accessor.width()?;
        let index_layout = Layout::of_sparse(indices, *count, 1, indices.component_type);
        let change_layout = Layout::of_sparse(changes, *count, width, accessor.component_type);
        let indices = index_layout.read(self.document.view(indices.buffer_view)?)?;
        let changes =
            accessor.normalize(change_layout.read(self.document.view(changes.buffer_view)?)?);
        for (index, change) in indices.iter().zip(changes.chunks(width)) {
            let element = values.chunks_mut(width).nth(*index as usize);
            element
                .ok_or("a sparse accessor points past its end")?
                .copy_from_slice(change);
        }
        Ok(())
    }
}
