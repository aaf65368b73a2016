//! Finds the files that a name such as `frames/%04d.png` stands for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Files;
use crate::pattern::pattern;

/// A path with a place for a number in its file's name.
pub struct Pattern<'a> {
    before: &'a str,
    least_digits: usize,
    after: &'a str,
}

impl<'a> Pattern<'a> {
    pub fn of(written: &'a str) -> Option<Self> {
        static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"%(0\d\d?)?d([^/\\]*)$"));
        let found = NUMBER.captures(written)?;
        let digits = found.get(1).and_then(|it| it.as_str().parse().ok());
        Some(Self {
            before: &written[..found.get(0)?.start()],
            least_digits: digits.unwrap_or(0),
            after: found.get(2)?.as_str(),
        })
    }

    fn with(&self, number: u64) -> String {
        let digits = self.least_digits;
        format!("{}{number:0digits$}{}", self.before, self.after)
    }

    fn number_of(&self, file: &Path) -> Option<u64> {
        let name = file.file_name()?.to_str()?;
        let start = self.before.rsplit(['/', '\\']).next()?;
        let digits = name.strip_prefix(start)?.strip_suffix(self.after)?;
        let number = u64::from(digits.parse::<u32>().ok()?);
        (Path::new(&self.with(number).replace('\\', "/")).file_name()? == name).then_some(number)
    }
}

impl Files {
    /// By number. `holder` is the file that has the pattern.
    pub fn numbered(&mut self, holder: &Path, pattern: &Pattern<'_>) -> BTreeMap<u64, PathBuf> {
        let example = self.beside(holder, &pattern.with(0));
        let siblings = self.list(example.parent().unwrap_or(&example));
        let numbers = siblings.iter().filter_map(|it| pattern.number_of(it));
        // A renderer may still be writing them.
        let awaited = numbers.flat_map(|number| [number, number + 1]);
        let wanted: BTreeSet<u64> = awaited.chain([0, 1]).collect();
        let mut found = BTreeMap::new();
        for number in wanted {
            let path = self.beside(holder, &pattern.with(number));
            self.judged_by_date.insert(path.clone());
            if self.is_file(&path) {
                found.insert(number, path);
            }
        }
        found
    }
}
