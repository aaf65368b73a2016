//! Links stacks of entries with the engine's files.

use std::convert::Infallible;
use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::Errors;
use crate::files::Files;
use crate::module::{self, EngineFile, Flag, Library, Member, Program, Recipe};
use crate::show::entry::{Argument, Entry, usage_of};
use crate::show::geometry::Cloud;
use crate::show::output::Output;
use crate::show::staging::Stack;

/// The members that a second finger changes.
const OF_FINGERS: [Member; 4] = [
    Member::FramePointers,
    Member::FramePointerCount,
    Member::CellPointerDistance,
    Member::CellPointerMotion,
];

/// A mistake is noted and gives `None`, so that one load finds them all.
pub struct StackLinker<'a> {
    pub files: &'a mut Files,
    library: Library,
    pub output: Output,
    pub errors: &'a mut Errors,
}

impl<'a> StackLinker<'a> {
    /// The engine is the one that the file `home` sees.
    pub fn new(files: &'a mut Files, home: &Path, output: Output, errors: &'a mut Errors) -> Self {
        let library = Library::of(files, home);
        for warning in library.ignored_engines(files) {
            errors.push(warning);
        }
        Self {
            files,
            library,
            output,
            errors,
        }
    }

    pub fn program(&mut self, recipe: &Recipe) -> Option<Arc<Program>> {
        if self.errors.is_full() {
            return None;
        }
        let recipe = Recipe {
            flags: recipe.flags.union(self.output.flags()),
            ..recipe.clone()
        };
        let linked = module::link(self.files, &self.library, &recipe);
        linked.map_err(|error| self.errors.push(error)).ok()
    }

    pub fn stack(&mut self, mut recipe: Recipe, entries: Vec<Arc<Entry>>) -> Option<Stack> {
        recipe.entries = entries.iter().map(|entry| entry.code.clone()).collect();
        let reads_fingers = usage_of(&entries).names_any(&OF_FINGERS);
        let simulates = matches!(recipe.file, EngineFile::Field | EngineFile::Particles);
        recipe.flags = recipe
            .flags
            .with_if(Flag::Fingers, reads_fingers && !simulates);
        let program = self.program(&recipe)?;
        let mut with_fingers = None;
        if reads_fingers && simulates {
            recipe.flags = recipe.flags.with(Flag::Fingers);
            with_fingers = self.program(&recipe);
        }
        let mut clouds = Vec::new();
        for argument in entries.iter().flat_map(|entry| &entry.arguments) {
            if let Argument::Shape(cloud, _) = argument {
                clouds.push(cloud.clone());
            }
        }
        // The same clouds give the same list, so that a reload keeps their buffer.
        let addresses: Vec<*const Cloud> = clouds.iter().map(Arc::as_ptr).collect();
        let Ok(clouds) = self.files.memo(addresses, |_| Ok::<_, Infallible>(clouds));
        Some(Stack {
            program,
            with_fingers,
            entries,
            clouds,
        })
    }
}
