//! What takes much code, and so is left out of the browser's smaller players.

/// Each has all that the one before it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extras {
    #[default]
    None,
    /// Sound, video, GLSL, Draco, KTX2, OpenEXR and colour profiles.
    Media,
    /// Text and SVG.
    Type,
}

const BUILT_IN: Extras = if cfg!(any(
    not(target_family = "wasm"),
    not(feature = "web"),
    feature = "web-extras"
)) {
    Extras::Type
} else if cfg!(feature = "web-media") {
    Extras::Media
} else {
    Extras::None
};

impl Extras {
    /// To be called before their code. Where it always fails, the compiler drops that code, which
    /// it would not if the error were made at run time.
    #[inline(always)]
    pub fn check(self) -> Result<(), &'static str> {
        if self as u8 <= BUILT_IN as u8 {
            return Ok(());
        }
        Err("this site's player lacks what this needs; pack the site with --whole-player")
    }

    /// For code that only a show which has passed `check` can reach. The compiler drops that too.
    #[inline(always)]
    pub fn assume(self) {
        assert!(
            self.check().is_ok(),
            "loading refuses what this player lacks"
        );
    }
}
