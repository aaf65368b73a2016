//! Animation clips: curves that move a model's nodes and properties.

use std::sync::Arc;

use glam::{Quat, Vec4};

use super::accessor::{Accessors, Numbers};
use super::document::reserve;
use super::property::Properties;
use super::schema::{self, Fault, pick};
use crate::anim::TIME_SLACK;

/// What a curve moves: something of a node, or a property's slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Translation(usize),
    Rotation(usize),
    Scale(usize),
    Weights(usize),
    Slot(usize),
}

impl Target {
    /// `None` if it is nothing that Segue has.
    fn of(target: &schema::Target, properties: &Properties) -> Option<Self> {
        let Some(pointer) = target.pointer() else {
            return Self::of_node(target.node?, &target.path);
        };
        if let Some(slot) = properties.slot_at(pointer) {
            return Some(Self::Slot(slot));
        }
        let (node, path) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
        Self::of_node(node.parse().ok()?, path)
    }

    fn of_node(node: usize, path: &str) -> Option<Self> {
        match path {
            "translation" => Some(Self::Translation(node)),
            "rotation" => Some(Self::Rotation(node)),
            "scale" => Some(Self::Scale(node)),
            "weights" => Some(Self::Weights(node)),
            _ => None,
        }
    }

    fn node(self) -> Option<usize> {
        match self {
            Self::Translation(node) | Self::Rotation(node) => Some(node),
            Self::Scale(node) | Self::Weights(node) => Some(node),
            Self::Slot(_) => None,
        }
    }

    /// Whether a value may have this many numbers.
    fn takes(self, width: usize) -> bool {
        match self {
            Self::Translation(_) | Self::Scale(_) => width == 3,
            Self::Rotation(_) => width == 4,
            Self::Weights(_) => width > 0,
            Self::Slot(_) => (1..=4).contains(&width),
        }
    }

    pub(super) fn is_rotation(self) -> bool {
        matches!(self, Self::Rotation(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Interpolation {
    Step,
    Linear,
    /// Each key holds a slope in, a value and a slope out.
    Cubic,
}

#[derive(Debug)]
struct Curve {
    target: Target,
    interpolation: Interpolation,
    times: Arc<Numbers>,
    values: Arc<Numbers>,
    /// Numbers in one value.
    width: usize,
}

#[derive(Debug)]
pub struct Clip {
    pub name: String,
    pub duration: f32,
    /// Whether it ever turns a node inside out.
    pub mirrors: bool,
    /// What its other channels would move.
    pub(super) ignored: Vec<String>,
    curves: Vec<Curve>,
}

impl Clip {
    pub(super) fn read(
        accessors: &mut Accessors<'_>,
        properties: &Properties,
        index: usize,
        animation: &schema::Animation,
    ) -> Fault<Self> {
        let mut curves = Vec::new();
        let mut ignored = Vec::new();
        for channel in &animation.channels {
            let Some(target) = Target::of(&channel.target, properties) else {
                let pointer = channel.target.pointer();
                ignored.push(pointer.unwrap_or(&channel.target.path).to_owned());
                continue;
            };
            let curve = Curve::read(accessors, animation, channel, target);
            curves.push(curve.map_err(|cause| format!("in animation {index}, {cause}"))?);
        }
        let mut scales = curves
            .iter()
            .filter(|curve| matches!(curve.target, Target::Scale(_)));
        Ok(Self {
            name: animation.name.clone().unwrap_or_else(|| index.to_string()),
            duration: curves
                .iter()
                .map(|curve| curve.times.most)
                .fold(0.0, f32::max),
            mirrors: scales.any(|curve| curve.values.least < 0.0),
            ignored,
            curves,
        })
    }

    /// What it moves, each with its value at a time. Unless it loops, it holds at either end.
    pub(super) fn at(&self, time: f64, loops: bool) -> impl Iterator<Item = (Target, Vec<f32>)> {
        // A clip's times are rounded to f32, and each loop adds that error again.
        // A frame that is meant to fall on a key must not fall just before it.
        let slack = (TIME_SLACK + time.abs() * f64::from(f32::EPSILON)).min(1e-3);
        let mut reached = time + slack;
        if loops {
            reached = reached.rem_euclid(f64::from(self.duration).max(1e-9));
        }
        let within = (reached - slack) as f32;
        self.curves.iter().map(move |curve| {
            let key = curve.key_before(reached);
            (curve.target, curve.after_key(key, within))
        })
    }
}

impl Curve {
    fn read(
        accessors: &mut Accessors<'_>,
        animation: &schema::Animation,
        channel: &schema::Channel,
        target: Target,
    ) -> Fault<Self> {
        if let Some(node) = target.node() {
            pick(&accessors.document.json.nodes, node, "node")?;
        }
        let sampler = pick(&animation.samplers, channel.sampler, "animation sampler")?;
        let (interpolation, values_per_key) = match sampler.interpolation.as_str() {
            "STEP" => (Interpolation::Step, 1),
            "CUBICSPLINE" => (Interpolation::Cubic, 3),
            _ => (Interpolation::Linear, 1),
        };
        let times = accessors.read(sampler.input)?;
        let values = accessors.read(sampler.output)?;
        let key_count = times.values.len();
        let value_count = values.values.len();
        let width = value_count
            .checked_div(key_count * values_per_key)
            .unwrap_or(0);
        if !target.takes(width) {
            return Err(format!(
                "there are {value_count} values for {key_count} times"
            ));
        }
        // Many curves may share their values, but a pose holds a copy for each.
        reserve(accessors.files, width * size_of::<f32>())?;
        Ok(Self {
            target,
            interpolation,
            times,
            values,
            width,
        })
    }

    fn key_before(&self, time: f64) -> usize {
        let reached = self
            .times
            .values
            .partition_point(|key| f64::from(*key) <= time);
        reached.saturating_sub(1)
    }

    fn after_key(&self, from: usize, time: f32) -> Vec<f32> {
        let times = &self.times.values;
        let to = (from + 1).min(times.len() - 1);
        let length = times[to] - times[from];
        let t = if length > 0.0 {
            ((time - times[from]) / length).clamp(0.0, 1.0)
        } else {
            0.0
        };
        match self.interpolation {
            Interpolation::Step => self.value(from).to_vec(),
            Interpolation::Linear if self.target.is_rotation() => {
                let turned = rotation(self.value(from)).slerp(rotation(self.value(to)), t);
                turned.to_array().to_vec()
            }
            Interpolation::Linear => self.weighted_sum(&[(from, 1.0 - t), (to, t)]),
            Interpolation::Cubic => {
                let blend = t * t * (3.0 - 2.0 * t);
                let arch = t * (1.0 - t) * length;
                self.weighted_sum(&[
                    (3 * from + 1, 1.0 - blend),
                    (3 * from + 2, arch * (1.0 - t)),
                    (3 * to + 1, blend),
                    (3 * to, -arch * t),
                ])
            }
        }
    }

    fn value(&self, index: usize) -> &[f32] {
        &self.values.values[index * self.width..][..self.width]
    }

    fn weighted_sum(&self, terms: &[(usize, f32)]) -> Vec<f32> {
        let mut sum = vec![0.0; self.width];
        for (index, weight) in terms {
            for (total, component) in sum.iter_mut().zip(self.value(*index)) {
                *total += component * weight;
            }
        }
        sum
    }
}

/// Four numbers as a rotation. All zeros is none.
pub fn rotation(value: &[f32]) -> Quat {
    Quat::from_vec4(Vec4::from_slice(value).normalize_or(Vec4::W))
}
