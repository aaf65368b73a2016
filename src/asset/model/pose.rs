//! Animation clips, and the pose of a model at a moment of one.

use glam::{Mat4, Quat, Vec3};

use super::document::Document;
use super::schema::{self, pick};
use super::{Fault, Model};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Property {
    Translation,
    Rotation,
    Scale,
    Weights,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Interpolation {
    Step,
    Linear,
    /// Each key holds a slope in, a value and a slope out.
    Cubic,
}

#[derive(Debug)]
struct Channel {
    node: usize,
    property: Property,
    interpolation: Interpolation,
    times: Vec<f32>,
    values: Vec<f32>,
    /// Numbers in one value.
    width: usize,
}

#[derive(Debug)]
pub struct Clip {
    pub name: String,
    pub duration: f32,
    channels: Vec<Channel>,
}

/// For each node, its matrix in the model's space and its morph weights.
#[derive(Clone, Debug, Default)]
pub struct Pose {
    pub matrices: Vec<Mat4>,
    pub weights: Vec<Vec<f32>>,
}

impl Clip {
    pub(super) fn read(
        document: &Document,
        index: usize,
        animation: &schema::Animation,
    ) -> Fault<Self> {
        let mut channels = Vec::new();
        for channel in &animation.channels {
            let properties = [
                ("translation", Property::Translation, 3),
                ("rotation", Property::Rotation, 4),
                ("scale", Property::Scale, 3),
                ("weights", Property::Weights, 0),
            ];
            let (Some(node), Some((_, property, needed))) = (
                channel.target.node,
                properties
                    .into_iter()
                    .find(|(path, ..)| *path == channel.target.path),
            ) else {
                continue;
            };
            pick(&document.json.nodes, node, "node")?;
            let curve = pick(&animation.samplers, channel.sampler, "animation sampler")?;
            let (interpolation, per_key) = match curve.interpolation.as_str() {
                "STEP" => (Interpolation::Step, 1),
                "CUBICSPLINE" => (Interpolation::Cubic, 3),
                _ => (Interpolation::Linear, 1),
            };
            let (times, values) = (
                document.numbers(curve.input)?.values,
                document.numbers(curve.output)?.values,
            );
            let width = values
                .len()
                .checked_div(times.len() * per_key)
                .filter(|width| *width > 0 && (needed == 0 || *width == needed));
            let width = width.ok_or_else(|| {
                format!(
                    "animation {index} has {} values for {} times",
                    values.len(),
                    times.len()
                )
            })?;
            channels.push(Channel {
                node,
                property,
                interpolation,
                times,
                values,
                width,
            });
        }
        let duration = channels
            .iter()
            .flat_map(|channel| &channel.times)
            .fold(0.0_f32, |longest, time| longest.max(*time));
        Ok(Self {
            name: animation.name.clone().unwrap_or_else(|| index.to_string()),
            duration,
            channels,
        })
    }

    /// Whether it ever turns a node inside out.
    pub fn mirrors(&self) -> bool {
        self.channels.iter().any(|channel| {
            channel.property == Property::Scale && channel.values.iter().any(|value| *value < 0.0)
        })
    }
}

impl Channel {
    fn at(&self, time: f32) -> Vec<f32> {
        let from = self
            .times
            .partition_point(|key| *key <= time)
            .saturating_sub(1);
        let to = (from + 1).min(self.times.len() - 1);
        let length = self.times[to] - self.times[from];
        let t = if length > 0.0 {
            ((time - self.times[from]) / length).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let value = |index: usize| &self.values[index * self.width..][..self.width];
        let weighted = |terms: &[(usize, f32)]| {
            (0..self.width)
                .map(|component| {
                    terms
                        .iter()
                        .map(|(index, weight)| value(*index)[component] * weight)
                        .sum()
                })
                .collect()
        };
        match self.interpolation {
            Interpolation::Step => value(from).to_vec(),
            Interpolation::Linear if self.property == Property::Rotation => rotation(value(from))
                .slerp(rotation(value(to)), t)
                .to_array()
                .to_vec(),
            Interpolation::Linear => weighted(&[(from, 1.0 - t), (to, t)]),
            Interpolation::Cubic => {
                let (blend, arch) = (t * t * (3.0 - 2.0 * t), t * (1.0 - t) * length);
                weighted(&[
                    (3 * from + 1, 1.0 - blend),
                    (3 * from + 2, arch * (1.0 - t)),
                    (3 * to + 1, blend),
                    (3 * to, -arch * t),
                ])
            }
        }
    }
}

pub(super) fn rotation(value: &[f32]) -> Quat {
    Quat::from_vec4(glam::Vec4::from_slice(value).normalize_or(glam::Vec4::W))
}

impl Model {
    /// The pose at `time` of a looping clip, or at rest.
    pub fn pose(&self, clip: Option<usize>, time: f64) -> Pose {
        let mut places: Vec<(Vec3, Quat, Vec3)> = self
            .nodes
            .iter()
            .map(|node| (node.scale, node.rotation, node.translation))
            .collect();
        let mut weights: Vec<Vec<f32>> =
            self.nodes.iter().map(|node| node.weights.clone()).collect();
        if let Some(clip) = clip.map(|clip| &self.clips[clip]) {
            let time = time.rem_euclid(f64::from(clip.duration).max(1e-9)) as f32;
            for channel in &clip.channels {
                let (place, value) = (&mut places[channel.node], channel.at(time));
                match channel.property {
                    Property::Scale => place.0 = Vec3::from_slice(&value),
                    Property::Rotation => place.1 = rotation(&value),
                    Property::Translation => place.2 = Vec3::from_slice(&value),
                    Property::Weights => weights[channel.node] = value,
                }
            }
        }
        let mut matrices = vec![Mat4::IDENTITY; self.nodes.len()];
        for index in self.order.iter().copied() {
            let (node, (scale, rotation, translation)) = (&self.nodes[index], places[index]);
            let own = node.matrix.unwrap_or_else(|| {
                Mat4::from_scale_rotation_translation(scale, rotation, translation)
            });
            matrices[index] = node.parent.map_or(own, |parent| matrices[parent] * own);
        }
        Pose { matrices, weights }
    }
}
