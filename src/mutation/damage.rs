//! Ways to damage a valid file.

use crate::anim::random::Random;

/// What may stand in place of a number.
const VALUES: [&str; 21] = [
    "0",
    "-1",
    "1e30",
    "-1e308",
    "1e-320",
    "nan",
    "inf",
    "4294967296",
    "0.5",
    "true",
    "\"\"",
    "\"#\"",
    "[]",
    "{}",
    "[[0, 0]]",
    "{ keys = [] }",
    "{ keys = [[0, 0], [0, 1]] }",
    "{ object = \"a\" }",
    "{ signal = \"glow\" }",
    "{ signal = \"name\" }",
    "\"1e9 bars\"",
];

/// What may stand anywhere.
const FRAGMENTS: [&str; 30] = [
    "é",
    "\u{1f600}",
    "\r",
    "\n",
    "\"",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ";",
    "=",
    "//",
    "/*",
    "*/",
    "// = ",
    "range(",
    "accumulate(0)",
    "one_of()",
    "travels",
    "array<vec4f, 0>",
    "uniform ",
    "vec4",
    "sampler2D",
    "#define ",
    "progress",
    "Params",
    "struct ",
];

pub fn below(random: &mut Random, count: usize) -> usize {
    ((random.next() * count as f32) as usize).min(count.saturating_sub(1))
}

/// Replaces, removes, repeats or adds a few tokens.
pub fn mutate(text: &str, random: &mut Random) -> String {
    let token = regex_lite::Regex::new(r#""[^"\n]*"|[\w.]+|\s+|."#).unwrap();
    let mut tokens: Vec<&str> = token.find_iter(text).map(|token| token.as_str()).collect();
    let words = [&VALUES[..], &FRAGMENTS].concat();
    for _ in 0..=below(random, 3) {
        let at = below(random, tokens.len());
        let word = words[below(random, words.len())];
        let other = tokens[below(random, tokens.len())];
        let to_next_number = tokens[at..]
            .iter()
            .position(|token| token.parse::<f64>().is_ok());
        match below(random, 8) {
            0 => tokens[at] = word,
            1 => tokens[at] = other,
            2 => tokens[at] = "",
            3 => tokens.insert(at, word),
            _ => tokens[at + to_next_number.unwrap_or(0)] = VALUES[below(random, VALUES.len())],
        }
    }
    tokens.concat()
}

/// With a few other bytes, most often near an end, where headers are. It is sometimes cut short.
pub fn mutate_bytes(whole: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..=below(random, 3) {
        let from_an_end = (random.next().powi(4) * bytes.len() as f32) as usize % bytes.len();
        let at = [from_an_end, bytes.len() - 1 - from_an_end][below(random, 2)];
        bytes[at] = [0, 1, 0x7f, 0xff, below(random, 256) as u8][below(random, 5)];
    }
    if random.next() < 0.1 {
        bytes.truncate(below(random, bytes.len()));
    }
    bytes
}

/// With other JSON, or with other bytes in its binary chunk.
pub fn mutate_glb(whole: &[u8], random: &mut Random) -> Vec<u8> {
    let json_length = u32::from_le_bytes(whole[12..16].try_into().unwrap()) as usize;
    let (json, binary) = whole[20..].split_at(json_length);
    let mut json = json.to_vec();
    let mut binary = binary.to_vec();
    if random.next() < 0.5 {
        json = mutate(str::from_utf8(&json).unwrap(), random).into_bytes();
        json.resize(json.len().next_multiple_of(4), b' ');
    } else {
        let at = below(random, binary.len());
        binary[at] = below(random, 256) as u8;
    }

    let total = (20 + json.len() + binary.len()) as u32;
    let lengths = [total, json.len() as u32].map(u32::to_le_bytes).concat();
    let mut bytes = [&whole[..8], &lengths, &whole[16..20], &json, &binary].concat();
    if random.next() < 0.1 {
        bytes.truncate(below(random, bytes.len()));
    }
    bytes
}
