//! Buffer views under `EXT_meshopt_compression`.

use std::ffi::{c_int, c_void};

use meshopt::ffi;

use super::schema::{Fault, PackedView};
use crate::limits;

type Decoder = unsafe extern "C" fn(*mut c_void, usize, usize, *const u8, usize) -> c_int;
type Filter = unsafe extern "C" fn(*mut c_void, usize, usize);

pub fn unpacked_length(view: &PackedView) -> Fault<usize> {
    let length = view.count.saturating_mul(view.byte_stride);
    if length as u64 > limits::ASSET_BYTES {
        let most = limits::ASSET_BYTES >> 20;
        return Err(format!(
            "unpacked, a meshopt view is past the limit of {most} MiB"
        ));
    }
    Ok(length)
}

pub fn unpack(view: &PackedView, packed: &[u8]) -> Fault<Vec<u8>> {
    let decode = decoder(view)?;
    let filter = filter(view)?;
    let length = unpacked_length(view)?;
    let mut words = vec![0_u32; length.div_ceil(4)];
    let into = words.as_mut_ptr().cast();
    // SAFETY: `words` is aligned and holds `count * stride` bytes, the stride suits the decoder,
    // and the decoders check `packed` against its length. The safe wrappers need the stride as a
    // type.
    let status = unsafe {
        decode(
            into,
            view.count,
            view.byte_stride,
            packed.as_ptr(),
            packed.len(),
        )
    };
    if status != 0 {
        return Err("meshopt data is damaged".into());
    }
    if let Some(filter) = filter {
        // SAFETY: as above; a filter works in place on `count` elements.
        unsafe { filter(into, view.count, view.byte_stride) };
    }
    Ok(bytemuck::cast_slice(&words)[..length].to_vec())
}

/// The conditions are the decoders' own, which they only assert.
fn decoder(view: &PackedView) -> Fault<Decoder> {
    match (view.mode.as_str(), view.byte_stride) {
        ("ATTRIBUTES", stride @ 4..=256) if stride.is_multiple_of(4) => {
            Ok(ffi::meshopt_decodeVertexBuffer)
        }
        ("TRIANGLES", 2 | 4) if view.count.is_multiple_of(3) => Ok(ffi::meshopt_decodeIndexBuffer),
        ("INDICES", 2 | 4) => Ok(ffi::meshopt_decodeIndexSequence),
        (mode, stride) => Err(format!(
            "a meshopt view has mode \"{mode}\" with a stride of {stride}"
        )),
    }
}

fn filter(view: &PackedView) -> Fault<Option<Filter>> {
    match (view.filter.as_str(), view.byte_stride) {
        ("" | "NONE", _) => Ok(None),
        ("OCTAHEDRAL", 4 | 8) => Ok(Some(ffi::meshopt_decodeFilterOct)),
        ("COLOR", 4 | 8) => Ok(Some(ffi::meshopt_decodeFilterColor)),
        ("QUATERNION", 8) => Ok(Some(ffi::meshopt_decodeFilterQuat)),
        ("EXPONENTIAL", stride) if stride.is_multiple_of(4) => {
            Ok(Some(ffi::meshopt_decodeFilterExp))
        }
        (filter, stride) => Err(format!(
            "a meshopt view has filter \"{filter}\" with a stride of {stride}"
        )),
    }
}
