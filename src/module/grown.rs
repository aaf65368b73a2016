//! Keeps modules linking that build one of the engine's structs member by member, though it has
//! gained members since.
//!
//! `engine/grown.wgsl` has a function for each earlier shape of a struct, named after the struct
//! and its number of members then. Such a call goes to that function instead.

use std::collections::BTreeSet;

use wesl::syntax::TranslationUnit;

use super::outline::{self, FilePath, Outline};
use super::syntax::{self, Event};

pub fn path() -> FilePath {
    outline::file_path(&["engine", "grown"])
}

/// Redirects the calls in a fresh tree of `file`, and returns the `import` statements for them.
pub fn redirect(tree: &TranslationUnit, file: &Outline, grown: &Outline) -> String {
    let mut used = BTreeSet::new();
    for declaration in &tree.global_declarations {
        syntax::walk(declaration, |event| {
            let Event::Call(call) = event else { return };
            let name = call.ty.ident.to_string();
            let earlier_shape = format!("{name}_of_{}", call.arguments.len());
            if call.ty.path.is_none() && file.lacks(&name) && grown.declares(&earlier_shape) {
                // A clone of a name is that same name.
                call.ty.ident.clone().rename(earlier_shape.clone());
                used.insert(earlier_shape);
            }
        });
    }
    let import = |name: &String| format!("import package::{}::{name};", path().join("::"));
    used.iter().map(import).collect()
}
