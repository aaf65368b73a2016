//! The kinds of module, and the hooks that the engine calls in each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Material,
    Lighting,
    Particle,
    Field,
    Post,
    Transition,
}

/// A function of a module that the engine calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Hook {
    Vertex,
    Surface,
    Shade,
    Spawn,
    Update,
    Constrain,
    Seed,
    Cell,
    Effect,
    Sift,
    Transition,
    Draft,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Material,
        Self::Lighting,
        Self::Particle,
        Self::Field,
        Self::Post,
        Self::Transition,
    ];

    pub fn hooks(self) -> &'static [Hook] {
        match self {
            Self::Material => &[Hook::Vertex, Hook::Surface],
            Self::Lighting => &[Hook::Shade],
            Self::Particle => &[Hook::Spawn, Hook::Update, Hook::Constrain],
            Self::Field => &[Hook::Cell, Hook::Seed],
            Self::Post => &[Hook::Effect, Hook::Sift],
            Self::Transition => &[Hook::Transition, Hook::Draft],
        }
    }

    /// The files of `engine/api/` whose names a module of this kind sees with no import.
    pub(super) fn apis(self) -> &'static [&'static str] {
        match self {
            Self::Material => &["common", "light", "material"],
            Self::Lighting => &["common", "light"],
            Self::Particle => &["common", "particle"],
            Self::Field => &["common", "field"],
            Self::Post => &["common", "light", "post"],
            Self::Transition => &["common", "transition"],
        }
    }
}

impl Hook {
    /// The types that it takes before `params`.
    pub(super) fn takes(self) -> &'static [&'static str] {
        match self {
            Self::Vertex => &["Vertex"],
            Self::Surface | Self::Shade => &["Surface"],
            Self::Spawn | Self::Update | Self::Constrain => &["Particle"],
            Self::Seed | Self::Cell => &["Cell"],
            Self::Effect | Self::Sift => &["Pixel"],
            Self::Transition | Self::Draft => &["vec2f", "f32"],
        }
    }

    pub(super) fn returns(self) -> &'static str {
        match self {
            Self::Shade | Self::Transition | Self::Draft => "vec3f",
            Self::Sift => "vec4f",
            _ => self.takes()[0],
        }
    }

    /// Whether modules had their own functions of this name before it was a hook. Such a function
    /// is a hook only if it has the hook's signature and its module does not call it.
    pub(super) fn gives_way(self) -> bool {
        matches!(self, Self::Seed | Self::Sift)
    }

    /// Whether a module that has only this hook is of any use.
    pub(super) fn stands_alone(self) -> bool {
        !matches!(self, Self::Draft | Self::Sift)
    }
}
