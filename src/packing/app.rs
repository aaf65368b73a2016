//! A folder that plays a show when its program is started.
//!
//! The pack lies beside the program, under the program's name. Bytes that were appended to the
//! program instead would break its signature.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::contents::Contents;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::pack;
use crate::native::adapter;
use crate::native::save::{self, Pending};

pub(super) fn this_program() -> Result<PathBuf> {
    let found = std::env::current_exe().and_then(|path| path.canonicalize());
    found.map_err(|error| Diagnostic::new(format!("cannot find the program itself: {error}")))
}

fn pack_beside(program: &Path) -> PathBuf {
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    let name = name.strip_suffix(EXE_SUFFIX).unwrap_or(&name);
    program.with_file_name(format!("{name}.{}", pack::EXTENSION))
}

/// The pack that this program is the player of, if it lies in such a folder.
pub fn own_pack() -> Option<PathBuf> {
    let pack = pack_beside(&this_program().ok()?);
    pack.exists().then_some(pack)
}

/// Returns the program, which has the folder's name.
pub fn write_app(contents: &Contents, folder: &Path) -> Result<PathBuf> {
    let whole = std::path::absolute(folder).map_err(|error| save::failed(folder, error))?;
    let name = whole.file_name().unwrap_or("show".as_ref());
    let program = folder.join(format!("{}{EXE_SUFFIX}", name.display()));
    let pack = pack_beside(&program);
    if program.exists() && !pack.exists() {
        let error = Diagnostic::about(&program, "this exists already, so nothing was written");
        return Err(error.hint("name a new folder"));
    }
    let mut files = vec![
        contents.write(&pack)?,
        Pending::with_copy(&program, &this_program()?)?,
    ];
    if let Some(compiler) = adapter::dxc_beside_the_program() {
        files.push(Pending::with_copy(&folder.join(adapter::DXC), &compiler)?);
    }
    save::commit_all(files)?;
    Ok(program)
}
