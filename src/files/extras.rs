//! What few shows use and takes much code: sound, text, GLSL, Draco, KTX2 and OpenEXR. The browser
//! has a smaller player without them.

use super::Files;

const ARE_BUILT_IN: bool = cfg!(any(
    not(target_family = "wasm"),
    not(feature = "web"),
    feature = "web-extras"
));

/// To be called before the code of an extra. Where it always fails, the compiler drops that code,
/// which it would not if the error were made at run time.
#[inline(always)]
pub fn check() -> Result<(), &'static str> {
    if ARE_BUILT_IN {
        return Ok(());
    }
    Err("this site's small player lacks what this needs; pack the site with --whole-player")
}

impl Files {
    /// `check`, which also notes that the show needs the whole player.
    #[inline(always)]
    pub fn use_extra(&mut self) -> Result<(), &'static str> {
        self.has_used_extras = true;
        check()
    }
}
