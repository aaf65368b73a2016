//! Chooses the values of a stack that a fullscreen triangle carries to its pixels, for the reason
//! that `Screen` in `engine/moment.wgsl` gives. A mesh has too many triangles to gain by it.

use super::recipe::Recipe;
use super::seam::{EngineFile, Flag, Flags};

/// One for each `vec4u` that a vertex can carry.
const VECTORS: [Flag; 5] = [
    Flag::Carries1,
    Flag::Carries2,
    Flag::Carries3,
    Flag::Carries4,
    Flag::Carries5,
];
const CARRIED: &str = "package::engine::moment::carried";
const COMPONENTS: [char; 4] = ['x', 'y', 'z', 'w'];

pub struct Carrier {
    /// In words.
    room: usize,
    /// Where each carried word lies in `values`.
    words: Vec<String>,
}

impl Carrier {
    pub fn new(recipe: &Recipe) -> Self {
        use EngineFile::{Effects, Lighting, Transition};
        let carries = recipe.flags.has(Flag::Software)
            && matches!(recipe.file, Effects | Lighting | Transition);
        Self {
            room: if carries { 4 * VECTORS.len() } else { 0 },
            words: Vec::new(),
        }
    }

    /// A `vec4u` that begins with the first words of a slot. They are carried if there is room.
    pub fn words(&mut self, slot: usize, width: usize) -> String {
        if self.words.len() + width > self.room {
            return format!("values[{slot}]");
        }
        let mut read = ["0u"; 4].map(String::from);
        for (word, component) in read.iter_mut().zip(&COMPONENTS[..width]) {
            *word = self.word(slot, *component);
        }
        format!("vec4u({})", read.join(", "))
    }

    /// One word of a slot, likewise.
    pub fn word(&mut self, slot: usize, component: char) -> String {
        let word = format!("values[{slot}].{component}");
        if self.words.len() == self.room {
            return word;
        }
        self.words.push(word);
        carried(self.words.len() - 1)
    }

    pub fn flags(&self) -> Flags {
        let used = &VECTORS[..self.words.len().div_ceil(4)];
        used.iter().copied().fold(Flags::default(), Flags::with)
    }

    /// What a vertex calls to pick them up.
    pub fn function(&self) -> String {
        let words = self.words.iter().enumerate();
        let statements = words.map(|(index, word)| format!("{} = {word};", carried(index)));
        format!("fn pick_up() {{ {} }}", String::from_iter(statements))
    }
}

fn carried(word: usize) -> String {
    format!("{CARRIED}[{}].{}", word / 4, COMPONENTS[word % 4])
}
