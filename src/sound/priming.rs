//! Finds the frames that an AAC encoder puts before a sound. An M4A file tells of them in an edit
//! list (ISO 14496-12, 8.6.6) or in Apple's `iTunSMPB` tag, and symphonia heeds neither.

use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

use crate::files::Stream;

/// A file's index comes after a few boxes, however long it is.
const MOST_BOXES: usize = 256;

/// What an `iTunSMPB` tag says: the frames before the sound, and those of the sound itself.
pub fn of_apple_tag(text: &str) -> Option<(i64, i64)> {
    let numbers: Vec<&str> = text.split_whitespace().collect();
    let number = |index: usize| u32::from_str_radix(numbers.get(index)?, 16).ok();
    Some((number(1)?.into(), number(3)?.into()))
}

/// Where the edit list of a track, counted from 0, begins to play it, in the track's own ticks.
pub fn of_edit_list(file: &mut Stream, track: usize) -> Option<i64> {
    let movie = child(file, 0..file.length, b"moov", 0)?;
    let track = child(file, movie, b"trak", track)?;
    let edits = child(file, track, b"edts", 0)?;
    let list = child(file, edits, b"elst", 0)?;
    file.seek(SeekFrom::Start(list.start)).ok()?;
    let [version, ..] = bytes::<4>(file)?;
    let count = u32::from_be_bytes(bytes(file)?);
    // A pause may come first, which has the time -1.
    for _ in 0..count.min(2) {
        let time = if version == 1 {
            let _duration = bytes::<8>(file)?;
            i64::from_be_bytes(bytes(file)?)
        } else {
            let _duration = bytes::<4>(file)?;
            i32::from_be_bytes(bytes(file)?).into()
        };
        let _speed = bytes::<4>(file)?;
        if time >= 0 {
            return Some(time);
        }
    }
    None
}

/// The content of a box of this kind, after `skipped` others of it.
fn child(
    file: &mut Stream,
    parent: Range<u64>,
    wanted: &[u8; 4],
    mut skipped: usize,
) -> Option<Range<u64>> {
    let mut start = parent.start;
    for _ in 0..MOST_BOXES {
        file.seek(SeekFrom::Start(start)).ok()?;
        let short_size = u32::from_be_bytes(bytes(file)?);
        let kind = bytes::<4>(file)?;
        let end = match short_size {
            0 => parent.end,
            1 => start.checked_add(u64::from_be_bytes(bytes(file)?))?,
            size => start + u64::from(size),
        };
        let content = file.stream_position().ok()?..end;
        if content.start > end || end > parent.end {
            return None;
        }
        if kind == *wanted {
            if skipped == 0 {
                return Some(content);
            }
            skipped -= 1;
        }
        start = end;
    }
    None
}

fn bytes<const COUNT: usize>(file: &mut Stream) -> Option<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    file.read_exact(&mut bytes).ok()?;
    Some(bytes)
}
