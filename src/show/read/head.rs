//! Reads what shows and scenes both have and all else in them may name: colours, the tempo, sounds
//! and signals.

use std::sync::Arc;

use super::plains::Plains;
use super::reader::Reader;
use super::table::Table;
use super::{signals, sounds, values};
use crate::files::hash;
use crate::files::toml_tree::{Member, Node};
use crate::show::form::Section;
use crate::show::knob::Knob;
use crate::show::setting::Setting;
use crate::show::signal::{Declared, Scope};
use crate::show::sound::{Home, Sound};

/// A show's is what each of its scenes starts from.
#[derive(Clone, Default)]
pub struct Head {
    pub plains: Plains,
    pub sounds: Vec<Arc<Sound>>,
    pub has_failed_sounds: bool,
    pub signals: Arc<Declared>,
    pub built_in: Arc<Declared>,
    pub color_knobs: Vec<Knob>,
    pub signal_and_sound_knobs: Vec<Knob>,
}

/// What a file is read within.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub home: Home,
    pub section: &'static Section,
    /// For a show, an empty one.
    pub show: &'a Head,
    /// The values of a cue's `set` that a scene is read with.
    pub set: &'a [&'a Member],
    pub settings: &'a [Setting],
}

impl Head {
    /// Resolves the tree, and fills in the reader's names. The result has the file's own alone.
    pub fn read(reader: &mut Reader<'_>, root: &mut Node, within: Surroundings<'_>) -> Self {
        let mut own_plains = Plains::of(root, within.settings);
        let set = || within.set.iter().copied();
        let mut plains = within.show.plains.over(&own_plains).with_set(set());
        plains.prepare(reader, root);
        own_plains.tempo = plains.tempo;
        reader.names.tempo = plains.tempo;

        let table = Table::unchecked(root, within.section);
        values::palette(reader, table);
        let color_knobs = reader.take_knobs();
        reader.names.sounds = within.show.sounds.as_slice().into();
        reader.names.has_failed_sounds = within.show.has_failed_sounds;

        // A band needs its sound, and a sound's gain may follow a band.
        let placed = sounds::read(reader, table, within.home);
        let own = Arc::new(signals::read(reader, table, within.home, &own_plains));
        reader.names.signals = Scope(vec![within.show.signals.clone(), own.clone()]);
        let built_in = Arc::new(signals::built_in(reader, within.settings));
        reader.names.signals.0.push(built_in.clone());
        let of_cue = Arc::new(signals::set(reader, set()));
        reader.names.signals = reader.names.signals.under(of_cue);
        let sounds = placed.into_iter().map(|it| it.with_gain(reader));
        let sounds = sounds.collect();
        Self {
            plains: own_plains,
            sounds,
            has_failed_sounds: reader.names.has_failed_sounds,
            signals: own,
            built_in,
            color_knobs,
            signal_and_sound_knobs: reader.take_knobs(),
        }
    }

    /// Differs if a scene that names these signals would be read differently.
    pub fn digest<'a>(&self, names: impl Iterator<Item = &'a String>) -> u64 {
        let of_signal = |name: &String| {
            let signal = self.signals.get(name.as_str());
            let known = signal.map(|signal| format!("{:?}", (signal.sort, signal.followed())));
            hash(&(known, self.plains.digest(name)))
        };
        let of_sound = |sound: &Arc<Sound>| {
            let placing = (sound.start.to_bits(), sound.loops, sound.is_free);
            hash(&(&sound.name, Arc::as_ptr(&sound.recording), placing))
        };
        hash(&(
            names.map(of_signal).collect::<Vec<u64>>(),
            self.sounds.iter().map(of_sound).collect::<Vec<u64>>(),
            self.has_failed_sounds,
            format!("{:?}", self.plains.tempo),
        ))
    }
}
