//! Regular expressions that are written in the source.

use regex_lite::Regex;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("valid pattern")
}
