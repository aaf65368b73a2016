//! Writes small TrueType fonts whose glyphs are boxes, with the tables that shaping reads.

/// The em is 1,000 units, and each glyph takes 500 of them.
const ADVANCE: i32 = 500;
const TALL: i32 = 700;
const SHORT: i32 = 200;
/// How much closer "AV" stands.
const KERNING: i32 = -250;

/// By glyph, from 1 on: its character, and its height.
const GLYPHS: [(char, i32); 7] = [
    ('A', TALL),
    ('V', TALL),
    ('א', TALL),
    ('ב', SHORT),
    ('ب', SHORT),
    // The form that the Arabic letter has at the start of a word.
    ('\u{e000}', TALL),
    // Its colour is red.
    ('😀', TALL),
];

/// Numbers of 16 bits.
fn words(numbers: &[i32]) -> Vec<u8> {
    numbers
        .iter()
        .flat_map(|it| (*it as u16).to_be_bytes())
        .collect()
}

fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|it| it.to_be_bytes()).collect()
}

/// GSUB or GPOS, with one feature of one lookup for one script.
fn layout(script: &str, feature: &str, kind: i32, subtable: &[i32]) -> Vec<u8> {
    [
        words(&[1, 0, 10, 30, 44, 1]),
        script.into(),
        words(&[8, 4, 0, 0, -1, 1, 0, 1]),
        feature.into(),
        words(&[8, 0, 1, 0]),
        words(&[1, 4, kind, 0, 1, 8]),
        words(subtable),
    ]
    .concat()
}

fn outline(height: i32) -> Vec<u8> {
    let head = words(&[1, 0, 0, ADVANCE, height, 3, 0]);
    let steps = words(&[0, 0, ADVANCE, 0, 0, height, 0, -height]);
    [head, vec![1; 4], steps, vec![0; 2]].concat()
}

/// It has only those of its characters that are in `characters`.
pub fn font(characters: &str) -> Vec<u8> {
    let count = GLYPHS.len() as i32 + 1;
    let heights = [SHORT].into_iter().chain(GLYPHS.map(|(_, height)| height));
    let offsets: Vec<i32> = (0..=count)
        .map(|it| it * outline(0).len() as i32 / 2)
        .collect();
    let mut ranges = Vec::new();
    for (glyph, (character, _)) in (1..)
        .zip(GLYPHS)
        .filter(|(_, it)| characters.contains(it.0))
    {
        ranges.extend([character.into(), character.into(), glyph]);
    }
    let range_count = ranges.len() as u32 / 3;
    let map = longs(&[12 << 16, 16 + 12 * range_count, 0, range_count]);
    let head = [
        longs(&[1 << 16, 0, 0, 0x5f0f_3cf5]),
        words(&[0, 1000]),
        vec![0; 16],
        words(&[0, 0, ADVANCE, TALL, 0, 8, 2, 0, 0]),
    ];
    let pair = [1, 18, 4, 0, 1, 12, 1, 2, KERNING, 1, 1, 1];
    file_of(&[
        ("COLR", words(&[0, 1, 0, 14, 0, 20, 1, 7, 0, 1, 1, 0])),
        (
            "CPAL",
            [words(&[0, 1, 1, 1, 0, 14, 0]), vec![0, 0, 255, 255]].concat(),
        ),
        ("GPOS", layout("latn", "kern", 2, &pair)),
        ("GSUB", layout("arab", "init", 1, &[1, 6, 1, 1, 1, 5])),
        (
            "cmap",
            [words(&[0, 1, 3, 10, 0, 12]), map, longs(&ranges)].concat(),
        ),
        ("glyf", heights.flat_map(outline).collect()),
        ("head", head.concat()),
        (
            "hhea",
            [words(&[1, 0, 800, -200]), vec![0; 26], words(&[count])].concat(),
        ),
        ("hmtx", words(&[ADVANCE, 0]).repeat(count as usize)),
        ("loca", words(&offsets)),
        ("maxp", [words(&[1, 0, count, 4, 1]), vec![0; 22]].concat()),
    ])
}

fn file_of(tables: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut directory = words(&[1, 0, tables.len() as i32, 0, 0, 0]);
    let start = directory.len() + 16 * tables.len();
    let mut data = Vec::new();
    for (tag, table) in tables {
        directory.extend(tag.bytes());
        directory.extend(longs(&[0, (start + data.len()) as u32, table.len() as u32]));
        data.extend(table);
        data.resize(data.len().next_multiple_of(4), 0);
    }
    [directory, data].concat()
}
