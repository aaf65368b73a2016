//! Plays clips together. Where several move one thing, they blend by their weights.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use glam::{FloatExt, Vec3, Vec4};

use super::clip::{Target, rotation};
use super::structure::{Model, Placement};

/// One clip at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub clip: usize,
    /// Seconds into it.
    pub time: f64,
    pub loops: bool,
    pub weight: f32,
    /// Its start has not come, so it gives way to the clips that have begun.
    pub is_waiting: bool,
}

impl Hash for Play {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.clip, self.loops, self.is_waiting).hash(state);
        (self.time.to_bits(), self.weight.to_bits()).hash(state);
    }
}

impl Play {
    pub fn looping(clip: usize, time: f64) -> Self {
        Self {
            clip,
            time,
            loops: true,
            weight: 1.0,
            is_waiting: false,
        }
    }
}

/// All of a model that clips can move.
pub struct Blend {
    pub placements: Vec<Placement>,
    pub weights: Vec<Arc<[f32]>>,
    pub values: Vec<Vec4>,
}

/// The weighted mean of the values that one target has been given so far.
struct Mean {
    value: Vec<f32>,
    weight: f32,
}

impl Mean {
    fn add(&mut self, target: Target, value: &[f32], weight: f32) {
        self.weight += weight;
        self.value = between(target, &self.value, value, weight / self.weight);
    }
}

fn between(target: Target, from: &[f32], to: &[f32], share: f32) -> Vec<f32> {
    if target.is_rotation() {
        return rotation(from).slerp(rotation(to), share).to_array().into();
    }
    let start = |index: usize| from.get(index).copied().unwrap_or(0.0);
    let numbered = to.iter().enumerate();
    numbered
        .map(|(index, end)| start(index).lerp(*end, share))
        .collect()
}

impl Blend {
    pub fn of(model: &Model, plays: &[Play]) -> Self {
        let nodes = model.nodes.iter();
        let mut blend = Self {
            placements: nodes.clone().map(|node| node.placement).collect(),
            weights: nodes.map(|node| node.weights.clone()).collect(),
            values: model.values_at_rest.clone(),
        };
        let heard = plays.iter().filter(|play| play.weight > 0.0);
        blend.apply(model, heard.clone().filter(|play| play.is_waiting));
        blend.apply(model, heard.filter(|play| !play.is_waiting));
        blend
    }

    /// Weights that add up to less than 1 leave the rest to what a target holds already.
    fn apply<'a>(&mut self, model: &Model, plays: impl Iterator<Item = &'a Play>) {
        let mut means: HashMap<Target, Mean> = HashMap::new();
        for play in plays {
            let weight = play.weight;
            for (target, value) in model.clips[play.clip].at(play.time, play.loops) {
                let known = means.entry(target);
                known
                    .and_modify(|mean| mean.add(target, &value, weight))
                    .or_insert(Mean { value, weight });
            }
        }
        for (target, mut mean) in means {
            if mean.weight < 1.0 {
                mean.value = between(target, &self.get(target), &mean.value, mean.weight);
            }
            self.set(target, &mean.value);
        }
    }

    fn get(&self, target: Target) -> Vec<f32> {
        match target {
            Target::Translation(node) => self.placements[node].translation.to_array().into(),
            Target::Rotation(node) => self.placements[node].rotation.to_array().into(),
            Target::Scale(node) => self.placements[node].scale.to_array().into(),
            Target::Weights(node) => self.weights[node].to_vec(),
            Target::Slot(slot) => self.values[slot].to_array().into(),
        }
    }

    fn set(&mut self, target: Target, value: &[f32]) {
        match target {
            Target::Translation(node) => {
                self.placements[node].translation = Vec3::from_slice(value)
            }
            Target::Rotation(node) => self.placements[node].rotation = rotation(value),
            Target::Scale(node) => self.placements[node].scale = Vec3::from_slice(value),
            Target::Weights(node) => self.weights[node] = value.into(),
            Target::Slot(slot) => self.values[slot].as_mut()[..value.len()].copy_from_slice(value),
        }
    }
}
