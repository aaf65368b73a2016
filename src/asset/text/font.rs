//! A font file, and the order in which a text tries its fonts.

use std::ops::RangeInclusive;
use std::sync::Arc;

use parley::FontContext;
use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};

use crate::files;

const NOT_A_FONT: &str = "this is not a TrueType, OpenType or WOFF font";
/// Where both kinds of WOFF state their size once unpacked.
const UNPACKED_SIZE: std::ops::Range<usize> = 16..20;

const DAMAGED_WOFF: &str = "this WOFF font is damaged";

#[derive(Debug)]
pub struct Font {
    pub bytes: Arc<Vec<u8>>,
    /// Stands for those bytes.
    pub identity: u64,
    pub family: String,
    /// Only one, unless it is a variable font.
    weights: RangeInclusive<f32>,
    has_colors: bool,
}

impl Font {
    pub fn built_in() -> Self {
        let bytes = epaint_default_fonts::UBUNTU_LIGHT.to_vec();
        Self::new(bytes).expect("the built-in font is valid")
    }

    /// The memory that a font of this file takes.
    pub fn unpacked_size(file: &[u8]) -> u64 {
        let stated = file.get(UNPACKED_SIZE).and_then(|it| it.try_into().ok());
        match stated {
            Some(size) if file.starts_with(b"wOF") => u32::from_be_bytes(size).into(),
            _ => file.len() as u64,
        }
    }

    pub fn new(file: Vec<u8>) -> Result<Self, &'static str> {
        let unpacked = match file.first_chunk() {
            Some(b"wOFF") if has_an_oversized_table(&file) => return Err(DAMAGED_WOFF),
            Some(b"wOFF") => wuff::decompress_woff1(&file),
            Some(b"wOF2") => wuff::decompress_woff2(&file),
            _ => Ok(file),
        };
        let bytes = unpacked.map_err(|_| DAMAGED_WOFF)?;
        let bytes = with_names(&bytes).unwrap_or(bytes);
        let face = FontRef::from_index(&bytes, 0).map_err(|_| NOT_A_FONT)?;
        if !face.charmap().has_map() || glyph_units(&face) == 0.0 {
            return Err("this font is damaged, or has no Unicode characters");
        }
        let named = |id: StringId| face.localized_strings(id).english_or_first();
        let family = named(StringId::TYPOGRAPHIC_FAMILY_NAME).or(named(StringId::FAMILY_NAME));
        Ok(Self {
            identity: files::hash(&bytes),
            family: family.map(|name| name.to_string()).unwrap_or_default(),
            weights: weights_of(&face),
            has_colors: [b"COLR", b"CBDT", b"sbix"]
                .into_iter()
                .any(|tag| face.table_data(Tag::new(tag)).is_some()),
            bytes: Arc::new(bytes),
        })
    }

    fn distance_from(&self, weight: f32) -> f32 {
        (weight.clamp(*self.weights.start(), *self.weights.end()) - weight).abs()
    }
}

/// Larger than the whole font claims to be. The decoder would make room for it before it looked.
fn has_an_oversized_table(woff: &[u8]) -> bool {
    let Some((header, directory)) = woff.split_first_chunk::<44>() else {
        return false;
    };
    let count = u16::from_be_bytes([header[12], header[13]]);
    let (records, _) = directory.as_chunks::<20>();
    let size_of = |it: &[u8; 20]| u32::from_be_bytes([it[12], it[13], it[14], it[15]]);
    let mut sizes = records.iter().take(count.into()).map(size_of);
    sizes.any(|size| u64::from(size) > Font::unpacked_size(woff))
}

/// The shaping library passes over a font that has no table of names, so such a one gets an empty
/// table. `None` for any other.
fn with_names(file: &[u8]) -> Option<Vec<u8>> {
    const RECORD: usize = 16;
    const NO_NAMES: [u8; 6] = [0, 0, 0, 0, 0, 6];
    let name = Tag::new(b"name");
    let face = FontRef::new(file)
        .ok()
        .filter(|face| face.table_data(name).is_none())?;
    let records = face.table_directory.table_records().iter();
    let mut tables: Vec<(Tag, usize, usize)> = records
        .map(|it| (it.tag(), it.offset() as usize, it.length() as usize))
        .collect();
    let start = file.len().next_multiple_of(4);
    tables.push((name, start, NO_NAMES.len()));
    tables.sort_unstable();

    // A new directory goes before the whole of the old file.
    let count = u16::try_from(tables.len()).ok()?;
    let mut mended = [&file[..4], &count.to_be_bytes(), &[0; 6]].concat();
    let shift = mended.len() + RECORD * tables.len();
    for (tag, offset, length) in tables {
        mended.extend(tag.to_be_bytes());
        mended.extend(
            [0, (offset + shift) as u32, length as u32]
                .map(u32::to_be_bytes)
                .concat(),
        );
    }
    mended.extend(file);
    mended.resize(shift + start, 0);
    mended.extend(NO_NAMES);
    Some(mended)
}

/// To the em.
pub fn glyph_units(face: &FontRef<'_>) -> f32 {
    let unscaled = skrifa::instance::Size::unscaled();
    let metrics = face.metrics(unscaled, skrifa::instance::LocationRef::default());
    metrics.units_per_em.into()
}

pub fn weights_of(face: &FontRef<'_>) -> RangeInclusive<f32> {
    let own = face.attributes().weight.value();
    match face.axes().get_by_tag(Tag::new(b"wght")) {
        Some(axis) if axis.min_value() <= axis.max_value() => axis.min_value()..=axis.max_value(),
        _ => own..=own,
    }
}

pub struct Named {
    pub name: String,
    pub has_colors: bool,
}

/// These fonts and no others, and their names in the order to try them: family by family as they
/// are listed, and within a family the nearest weight first.
pub fn context(fonts: &[Arc<Font>], weight: f32) -> (FontContext, Vec<Named>) {
    let place_of = |font: &Font| {
        let first_of_family = fonts.iter().position(|it| it.family == font.family);
        (first_of_family, font.distance_from(weight) as u32)
    };
    let mut ordered: Vec<&Arc<Font>> = fonts.iter().collect();
    ordered.sort_by_key(|font| place_of(font));

    let mut collection = Collection::new(CollectionOptions {
        shared: false,
        system_fonts: false,
    });
    let mut names = Vec::new();
    for (index, font) in ordered.into_iter().enumerate() {
        // Each file is a family of its own, so that subsets of one font fall back on one another.
        let name = format!("font {index}");
        let naming = FontInfoOverride {
            family_name: Some(&name),
            ..FontInfoOverride::default()
        };
        collection.register_fonts(Blob::new(font.bytes.clone()), Some(naming));
        names.push(Named {
            name,
            has_colors: font.has_colors,
        });
    }
    let context = FontContext {
        collection,
        source_cache: SourceCache::default(),
    };
    (context, names)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The header and the directory of a WOFF with one table.
    fn woff(font_size: u32, table_size: u32) -> Vec<u8> {
        let mut file = vec![0; 64];
        file[..4].copy_from_slice(b"wOFF");
        file[13] = 1;
        file[UNPACKED_SIZE].copy_from_slice(&font_size.to_be_bytes());
        file[56..60].copy_from_slice(&table_size.to_be_bytes());
        file
    }

    #[test]
    fn a_woffs_table_may_not_be_larger_than_the_whole_font() {
        assert!(!has_an_oversized_table(&woff(1000, 1000)));
        assert!(has_an_oversized_table(&woff(1000, 1001)));
        assert_eq!(Font::new(woff(1000, u32::MAX)).err(), Some(DAMAGED_WOFF));
    }
}
