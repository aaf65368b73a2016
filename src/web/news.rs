//! What the engine tells the page.

use serde::Serialize;

use super::editing::name_of;
use crate::diagnostic::{Diagnostic, Errors, Span};
use crate::director::Trigger;
use crate::files::toml_tree::Node;
use crate::show::{self, Show};

#[derive(Serialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum News {
    /// A show has taken the place of the last.
    Loaded {
        outline: Outline,
        problems: Vec<Problem>,
    },
    /// A load has failed, and the last good show plays on.
    Failed {
        problems: Vec<Problem>,
    },
    /// An order has been dropped, or something cannot be drawn or heard.
    Trouble {
        problem: Problem,
    },
    /// The device cannot draw the cue that this seek leads to.
    SeekRefused {
        id: u32,
    },
    Status(Status),
    /// A key asks for something that is the page's to do.
    Command {
        name: &'static str,
    },
}

impl News {
    pub fn trouble(diagnostic: &Diagnostic) -> Self {
        Self::Trouble {
            problem: Problem::of(diagnostic),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub time: f64,
    pub is_paused: bool,
    /// The one that has more of the picture.
    pub cue: usize,
    /// By their numbers: the scene that is showing, and any that is coming and how far it has.
    pub scene: usize,
    pub toward: Option<(usize, f64)>,
    pub is_over_link: bool,
    pub scale: f32,
    pub captions: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    title: String,
    is_whole: bool,
    duration: f64,
    /// The lap, and the cues that lie after it.
    span: f64,
    cues: Vec<Cue>,
    /// The first cue of each.
    scenes: Vec<usize>,
    has_sound: bool,
    may_orbit: bool,
    has_keys: bool,
    link_keys: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Cue {
    name: String,
    file: String,
    start: f64,
    hold: f64,
    end: f64,
    transition: Option<String>,
    /// Where its transition's duration is written, or else the nearest thing to that.
    timing: Option<Place>,
    may_click: bool,
}

impl Outline {
    pub fn of(show: &Show) -> Self {
        let timeline = &show.timeline;
        let written = Node::parse(&show.cue_file).ok();
        let written = written.as_ref().and_then(|root| root.get("cue"));
        let written = written.map_or(&[][..], Node::items);
        let cue = |(number, cue): (usize, &show::Cue)| Cue {
            name: cue.name.clone(),
            file: name_of(&cue.scene_path),
            start: timeline.start(number),
            hold: timeline.script.cues[number].hold,
            end: timeline.end(number),
            transition: show.transition_name(number).map(str::to_owned),
            timing: written.get(number).map(Place::of_timing),
            may_click: cue.click,
        };
        let links = timeline.script.links.iter();
        let link_keys = links.filter_map(|link| match &link.trigger {
            Trigger::Key(name) => Some(name.clone()),
            _ => None,
        });
        Self {
            title: show.title.clone(),
            is_whole: show.is_fully_loaded(),
            duration: show.length(),
            span: if show.lone {
                show.length()
            } else {
                timeline.span()
            },
            cues: show.cues.iter().enumerate().map(cue).collect(),
            scenes: timeline.scenes().to_vec(),
            has_sound: show.has_sound(),
            may_orbit: show.input.orbit,
            has_keys: show.input.keys,
            link_keys: link_keys.collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    message: String,
    hint: Option<String>,
    is_warning: bool,
    place: Option<Place>,
    /// All of it, as the command prints it.
    text: String,
}

/// A stretch of one line. The line counts from 1, and the columns in UTF-16 units from 0.
#[derive(Serialize)]
struct Place {
    file: String,
    line: usize,
    from: usize,
    to: usize,
}

impl Place {
    fn of_timing(cue: &Node) -> Self {
        let transition = cue.get("transition").unwrap_or(cue);
        Self::of(&transition.get("duration").unwrap_or(transition).span)
    }

    fn of(span: &Span) -> Self {
        let before = &span.source.text[..span.range.start];
        let in_line = before.rsplit('\n').next().unwrap_or_default();
        let from = in_line.encode_utf16().count();
        let marked = span.text().lines().next().unwrap_or_default();
        Self {
            file: name_of(&span.source.path),
            line: before.matches('\n').count() + 1,
            from,
            to: from + marked.encode_utf16().count(),
        }
    }
}

impl Problem {
    fn of(diagnostic: &Diagnostic) -> Self {
        Self {
            message: diagnostic.message.clone(),
            hint: diagnostic.hint.clone(),
            is_warning: diagnostic.is_warning,
            place: diagnostic.span.as_ref().map(Place::of),
            text: diagnostic.to_string(),
        }
    }

    pub fn of_each(errors: &Errors) -> Vec<Self> {
        errors.to_vec().iter().map(Self::of).collect()
    }
}
