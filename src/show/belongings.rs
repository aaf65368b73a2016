//! What cues need on a device: their programs, meshes and pictures.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use super::cues::{Overlays, Show, Tools};
use super::entry::Texture;
use super::staging::{Draw, Stack, Staging};
use crate::asset::Picture;
use crate::director::Via;
use crate::limits;
use crate::module::Program;

#[derive(Default)]
pub struct Belongings {
    /// By address.
    things: HashMap<usize, Arc<dyn Any + Send + Sync>>,
    pub programs: Vec<Arc<Program>>,
    /// Of the meshes and the pictures, roughly.
    bytes: u64,
}

impl Show {
    /// With the transitions that lead out of them. Cues that have not loaded have none.
    pub fn belongings(&self, cues: impl IntoIterator<Item = usize>) -> Belongings {
        let mut belongings = Belongings::default();
        belongings.add_tools(&self.tools);
        for cue in cues {
            let Ok(loaded) = self.loaded(cue) else {
                continue;
            };
            for staging in loaded.stagings() {
                belongings.add_staging(staging);
            }
            belongings.add_overlays(&loaded.overlays);
            belongings.add_overlays(&self.overlays[loaded.show_overlays]);
            let links = self.timeline.script.links_in(cue);
            let ways_out = links.map(|(link, _)| Via::Link(link));
            for via in ways_out.chain([Via::Cue(cue)]) {
                belongings.add_stacks(self.transition(via));
            }
        }
        belongings
    }

    pub fn all_belongings(&self) -> Belongings {
        self.belongings(0..self.cues.len())
    }
}

impl Belongings {
    pub fn into_things(self) -> impl Iterator<Item = Arc<dyn Any + Send + Sync>> {
        self.things.into_values()
    }

    /// Whether they may all stay on the device, wherever the show is.
    pub fn are_few(&self) -> bool {
        self.programs.len() <= limits::SMALL_SHOW_PROGRAMS && self.bytes <= limits::SMALL_SHOW_BYTES
    }

    /// Returns whether it is new.
    fn add(&mut self, thing: &Arc<impl Any + Send + Sync>) -> bool {
        let address = Arc::as_ptr(thing).addr();
        self.things.insert(address, thing.clone()).is_none()
    }

    fn add_tools(&mut self, tools: &Tools) {
        self.add_stacks([&tools.cross_fade, &tools.menu.stack]);
        self.add_programs([&tools.blur, &tools.copy, &tools.inspect, &tools.prefilter]);
    }

    fn add_staging(&mut self, staging: &Arc<Staging>) {
        if !self.add(staging) {
            return;
        }
        self.add(&staging.scene);
        for draw in &staging.draws {
            self.add_draw(draw);
        }
        let passes = [&staging.first_pass].into_iter().chain(&staging.effects);
        self.add_stacks(passes.map(|pass| &pass.stack));
        self.add_stacks(staging.simulation_stacks());
        self.add_programs(&staging.occlusion);
        if let Some(environment) = &staging.scene.environment {
            self.add_picture(&environment.picture);
        }
    }

    fn add_draw(&mut self, draw: &Draw) {
        self.add_stacks([&draw.stack].into_iter().chain(&draw.splat));
        self.add_programs(&draw.bare);
        if let Some(part) = &draw.part
            && self.add(&part.mesh)
        {
            self.bytes += part.mesh.bytes();
        }
        if let Some(spines) = &draw.spines {
            self.add(spines);
        }
        if !draw.coarser.is_empty() {
            self.add(&draw.coarser);
        }
        for map in draw.material().iter().flat_map(|material| &material.maps) {
            self.add_picture(&map.picture);
        }
    }

    fn add_overlays(&mut self, overlays: &Overlays) {
        self.add_stacks(overlays.passes.iter().map(|pass| &pass.stack));
    }

    fn add_stacks<'a>(&mut self, stacks: impl IntoIterator<Item = &'a Stack>) {
        for stack in stacks {
            self.add_programs([&stack.program].into_iter().chain(&stack.with_fingers));
            self.add(&stack.clouds);
            for texture in stack.entries.iter().flat_map(|entry| entry.textures()) {
                if let Texture::Picture(picture) = texture {
                    self.add_picture(picture);
                }
            }
        }
    }

    fn add_programs<'a>(&mut self, programs: impl IntoIterator<Item = &'a Arc<Program>>) {
        for program in programs {
            if self.add(&program.identity) {
                self.programs.push(program.clone());
            }
        }
    }

    fn add_picture(&mut self, picture: &Arc<Picture>) {
        if self.add(picture) {
            self.bytes += 4 * u64::from(picture.size().element_product());
        }
    }
}
