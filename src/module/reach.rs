//! Parses WGSL, and finds which names a hook can reach through its own file and its imports.
//! That decides which passes, channels and particle members exist at all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;
use wesl::syntax::{Function, ImportContent, PathOrigin, Statement, TranslationUnit};
use wgsl_parse::SyntaxNode;

use crate::diagnostic::{Result, Source};
use crate::limits;

/// A file's path within `shaders/`, without the extension.
pub type FilePath = Vec<String>;

/// Refuses code that is nested deeply enough to overflow a parser's stack.
pub fn check_nesting(source: &Arc<Source>) -> Result<()> {
    let (mut depth, mut operators) = (0_usize, 0_usize);
    for line in source.text.split_inclusive('\n') {
        let code = line.split("//").next().unwrap_or("");
        for byte in code.bytes() {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                b';' | b',' => operators = 0,
                b'+' | b'-' | b'*' | b'/' | b'%' | b'!' | b'~' | b'&' | b'|' | b'^' | b'<'
                | b'.' => operators += 1,
                _ => {}
            }
            if depth > limits::SHADER_NESTING || operators > 4 * limits::SHADER_NESTING {
                let start = line.as_ptr().addr() - source.text.as_ptr().addr();
                return Err(source
                    .span(start..start + 1)
                    .error(format!(
                        "this is nested deeper than the limit of {}",
                        limits::SHADER_NESTING
                    ))
                    .hint("split the expression"));
            }
        }
    }
    Ok(())
}

pub fn parse(source: &Arc<Source>) -> Result<TranslationUnit> {
    check_nesting(source)?;
    source.text.parse::<TranslationUnit>().map_err(|error| {
        // The parser lists every token that could follow, which buries the cause.
        let message = error.error.to_string();
        let short = message
            .split_once(", expected")
            .filter(|(_, tokens)| tokens.matches(", ").count() > 3)
            .map(|(cause, _)| cause);
        let error = source.span(error.span.range()).error(
            short
                .unwrap_or(&message)
                .replace('"', "")
                .replace("`identifier `", "`")
                .replace("``", "`"),
        );
        if message.starts_with("unexpected") {
            error.hint("look for a missing `;`, `,` or bracket just before it")
        } else {
            error
        }
    })
}

/// The names in some code: `name`, `.member`, and `.member=` where a member may be assigned.
pub fn words(code: &str) -> BTreeSet<String> {
    let is_name = |character: char| character.is_alphanumeric() || character == '_';
    let mut found = BTreeSet::new();
    let mut rest = code;
    while let Some(start) = rest.find(is_name) {
        let (before, from) = rest.split_at(start);
        let (name, after) = from.split_at(
            from.find(|character| !is_name(character))
                .unwrap_or(from.len()),
        );
        if before.ends_with('.') {
            // Printed syntax has no spaces within a place, and one before an assignment's operator.
            let operator = after.split_once(' ').map_or("", |(_, operator)| operator);
            if ["= ", "+=", "-=", "*=", "/=", "%="]
                .iter()
                .any(|assignment| operator.starts_with(assignment))
            {
                found.insert(format!(".{name}="));
            }
            found.insert(format!(".{name}"));
        } else {
            found.insert(name.to_owned());
            if after.starts_with('(') {
                found.insert(format!("{name}("));
            }
        }
        if before.contains('&') && !before.contains("& ") {
            found.insert("&".into());
        }
        rest = after;
    }
    found
}

pub fn sets_normal(function: &Function) -> bool {
    function
        .body
        .statements
        .iter()
        .any(|statement| matches!(statement.node(), Statement::Assignment(assignment) if assignment.lhs.to_string().ends_with(".normal")))
}

/// What linking needs to know of a file without keeping its syntax tree.
#[derive(Debug)]
pub struct Outline {
    pub source: Arc<Source>,
    /// Each declaration's name and the words in it.
    pub declarations: BTreeMap<String, BTreeSet<String>>,
    /// Each name that stands for something in another file: that file, and its name there.
    pub imports: BTreeMap<String, (FilePath, String)>,
}

impl Outline {
    pub fn new(source: &Arc<Source>, unit: &TranslationUnit, own_path: &[String]) -> Result<Self> {
        static INLINE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\bpackage((?:::\w+)+)::(\w+)").expect("valid pattern"));
        let mut outline = Self {
            source: source.clone(),
            declarations: BTreeMap::new(),
            imports: BTreeMap::new(),
        };
        for import in &unit.imports {
            let base: FilePath = match import
                .path
                .as_ref()
                .map(|path| (&path.origin, &path.components))
            {
                Some((PathOrigin::Absolute, parts)) => parts.clone(),
                Some((PathOrigin::Relative(up), parts)) if *up <= own_path.len() => {
                    [&own_path[..own_path.len() - up], parts].concat()
                }
                _ => {
                    return Err(outline
                        .place("import")
                        .error("an import must start with `package::`")
                        .hint("`import package::lib::noise::curl;` reads lib/noise.wgsl"));
                }
            };
            outline.add_imports(base, &import.content);
        }
        for declaration in &unit.global_declarations {
            let code = declaration.to_string();
            for found in code
                .contains("package::")
                .then(|| INLINE.captures_iter(&code))
                .into_iter()
                .flatten()
            {
                outline.imports.insert(
                    found[0].into(),
                    (
                        found[1].split("::").skip(1).map(str::to_owned).collect(),
                        found[2].into(),
                    ),
                );
            }
            if let Some(name) = declaration.ident() {
                outline
                    .declarations
                    .entry(name.to_string())
                    .or_default()
                    .extend(words(&code));
            }
        }
        Ok(outline)
    }

    fn add_imports(&mut self, file: FilePath, content: &ImportContent) {
        match content {
            ImportContent::Item(item) => drop(self.imports.insert(
                item.rename.as_ref().unwrap_or(&item.ident).to_string(),
                (file, item.ident.to_string()),
            )),
            ImportContent::Collection(items) => items.iter().for_each(|item| {
                self.add_imports([file.as_slice(), &item.path].concat(), &item.content)
            }),
        }
    }

    /// Where `word` first stands outside a comment.
    pub fn place(&self, word: &str) -> crate::diagnostic::Span {
        let text = &self.source.text;
        let in_code =
            |(at, _): &(usize, &str)| !text[..*at].rsplit('\n').next().unwrap_or("").contains("//");
        let start = text
            .match_indices(word)
            .find(in_code)
            .map_or(0, |(at, _)| at);
        self.source.span(start..start + word.len())
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.declarations.values().any(|words| words.contains(name))
    }
}

/// Every word in the declaration `start` of `home` and in all that it refers to.
pub fn reachable(
    home: &Outline,
    start: &str,
    files: &BTreeMap<FilePath, Arc<Outline>>,
) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut seen = BTreeSet::new();
    let mut pending = vec![(home, start)];
    while let Some((outline, name)) = pending.pop() {
        let Some(words) = outline
            .declarations
            .get(name)
            .filter(|_| seen.insert((&outline.source.path, name)))
        else {
            continue;
        };
        found.extend(words.iter().cloned());
        // `Params` lists a module's own members, which say nothing of the engine's.
        pending.extend(
            words
                .iter()
                .filter(|word| *word != "Params")
                .map(|word| (outline, word.as_str())),
        );
        let imported = outline.imports.iter().filter(|(alias, (_, item))| {
            words.contains(if alias.contains("::") { item } else { alias })
        });
        pending.extend(
            imported
                .filter_map(|(_, (file, item))| Some((files.get(file)?.as_ref(), item.as_str()))),
        );
    }
    found
}
