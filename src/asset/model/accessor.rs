//! Reads an accessor of any component type, interleaved or sparse.

use super::Fault;
use super::document::Document;
use super::schema::{Accessor, pick};
use crate::limits;

/// An accessor's elements, each of `width` numbers.
#[derive(Default)]
pub struct Numbers {
    pub values: Vec<f32>,
    pub width: usize,
}

impl Numbers {
    pub fn len(&self) -> usize {
        self.values.len() / self.width.max(1)
    }

    /// An element, with `fallback` for the components, or the whole of it, that the accessor lacks.
    pub fn get<const N: usize>(&self, index: usize, fallback: [f32; N]) -> [f32; N] {
        let element = self
            .values
            .get(index * self.width..(index + 1) * self.width)
            .unwrap_or(&[]);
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
        let widths = [
            ("SCALAR", 1),
            ("VEC2", 2),
            ("VEC3", 3),
            ("VEC4", 4),
            ("MAT4", 16),
        ];
        widths
            .iter()
            .find(|(name, _)| *name == self.r#type)
            .map(|(_, width)| *width)
            .ok_or_else(|| format!("an accessor has the type \"{}\"", self.r#type))
    }

    /// Scales normalised integers to 0..1 or -1..1, and refuses what is not a number.
    pub fn finish(&self, mut values: Vec<f32>) -> Fault<Numbers> {
        let largest = [
            (5120, 127.0),
            (5121, 255.0),
            (5122, 32_767.0),
            (5123, 65_535.0),
        ]
        .into_iter()
        .find(|(code, _)| *code == self.component_type);
        if let Some((_, largest)) = largest.filter(|_| self.normalized) {
            values
                .iter_mut()
                .for_each(|value| *value = (*value / largest).max(-1.0));
        }
        // Exporters write NaN for the normals and tangents of degenerate triangles.
        values
            .iter_mut()
            .filter(|value| !value.is_finite())
            .for_each(|value| *value = 0.0);
        Ok(Numbers {
            values,
            width: self.width()?,
        })
    }
}

fn components(
    bytes: &[u8],
    offset: usize,
    stride: Option<usize>,
    count: usize,
    width: usize,
    code: u32,
) -> Fault<Vec<f32>> {
    let (size, read): (usize, fn(&[u8]) -> f32) = match code {
        5120 => (1, |bytes| f32::from(bytes[0].cast_signed())),
        5121 => (1, |bytes| f32::from(bytes[0])),
        5122 => (2, |bytes| {
            f32::from(i16::from_le_bytes([bytes[0], bytes[1]]))
        }),
        5123 => (2, |bytes| {
            f32::from(u16::from_le_bytes([bytes[0], bytes[1]]))
        }),
        // Exact for every index below the limit on vertices.
        5125 => (4, |bytes| {
            u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]) as f32
        }),
        5126 => (4, |bytes| {
            f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
        }),
        _ => return Err(format!("an accessor has the component type {code}")),
    };
    let stride = stride.filter(|stride| *stride > 0).unwrap_or(size * width);
    let end = count.checked_sub(1).map_or(0, |last| {
        last.saturating_mul(stride)
            .saturating_add(offset)
            .saturating_add(size * width)
    });
    if end > bytes.len() {
        return Err(format!(
            "an accessor needs {end} bytes of a buffer view that has {}",
            bytes.len()
        ));
    }
    Ok((0..count)
        .flat_map(|element| {
            bytes[offset + element * stride..][..size * width]
                .chunks(size)
                .map(read)
        })
        .collect())
}

impl Document {
    pub fn numbers(&self, index: usize) -> Fault<Numbers> {
        let accessor = pick(&self.json.accessors, index, "accessor")?;
        let width = accessor.width()?;
        if accessor.count.saturating_mul(width) > 6 * limits::VERTICES {
            return Err(format!(
                "accessor {index} has {} elements, past the limit of {} vertices",
                accessor.count,
                limits::VERTICES
            ));
        }
        let mut values = match accessor.buffer_view {
            Some(view) => components(
                self.view(view)?,
                accessor.byte_offset,
                self.json.buffer_views[view].byte_stride,
                accessor.count,
                width,
                accessor.component_type,
            )?,
            None => vec![0.0; accessor.count * width],
        };
        if let Some(sparse) = &accessor.sparse {
            let places = components(
                self.view(sparse.indices.buffer_view)?,
                sparse.indices.byte_offset,
                None,
                sparse.count,
                1,
                sparse.indices.component_type,
            )?;
            let changes = components(
                self.view(sparse.values.buffer_view)?,
                sparse.values.byte_offset,
                None,
                sparse.count,
                width,
                accessor.component_type,
            )?;
            for (place, change) in places.iter().zip(changes.chunks(width)) {
                values
                    .chunks_mut(width)
                    .nth(*place as usize)
                    .ok_or("a sparse accessor points past its end")?
                    .copy_from_slice(change);
            }
        }
        accessor.finish(values)
    }

    /// The same, or nothing for an accessor that is not there.
    pub fn optional_numbers(&self, index: Option<usize>) -> Fault<Numbers> {
        index.map_or_else(|| Ok(Numbers::default()), |index| self.numbers(index))
    }
}
