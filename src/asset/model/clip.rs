//! Animation clips: curves that move a model's nodes.

use std::sync::Arc;

use glam::{Quat, Vec4};

use super::accessor::{Accessors, Numbers};
use super::schema::{self, Fault, pick};
use crate::anim::TIME_SLACK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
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

/// The keys of one property of one node.
#[derive(Debug)]
pub struct Curve {
    pub node: usize,
    pub property: Property,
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
    curves: Vec<Curve>,
}

impl Clip {
    pub(super) fn read(
        accessors: &mut Accessors<'_>,
        index: usize,
        animation: &schema::Animation,
    ) -> Fault<Self> {
        let mut curves = Vec::new();
        for channel in &animation.channels {
            let curve = Curve::read(accessors, animation, channel);
            curves.extend(curve.map_err(|cause| format!("in animation {index}, {cause}"))?);
        }
        let mut scales = curves
            .iter()
            .filter(|curve| curve.property == Property::Scale);
        Ok(Self {
            name: animation.name.clone().unwrap_or_else(|| index.to_string()),
            duration: curves
                .iter()
                .map(|curve| curve.times.most)
                .fold(0.0, f32::max),
            mirrors: scales.any(|curve| curve.values.least < 0.0),
            curves,
        })
    }

    /// Each curve and its value at a time. The clip loops.
    pub(super) fn at(&self, time: f64) -> impl Iterator<Item = (&Curve, Vec<f32>)> {
        // A clip's times are rounded to f32, and each loop adds that error again.
        // A frame that is meant to fall on a key must not fall just before it.
        let slack = (TIME_SLACK + time.abs() * f64::from(f32::EPSILON)).min(1e-3);
        let reached = (time + slack).rem_euclid(f64::from(self.duration).max(1e-9));
        let within = (reached - slack) as f32;
        self.curves
            .iter()
            .map(move |curve| (curve, curve.after_key(curve.key_before(reached), within)))
    }
}

impl Curve {
    /// `None` for a channel that moves something other than a node.
    fn read(
        accessors: &mut Accessors<'_>,
        animation: &schema::Animation,
        channel: &schema::Channel,
    ) -> Fault<Option<Self>> {
        let (property, needed_width) = match channel.target.path.as_str() {
            "translation" => (Property::Translation, Some(3)),
            "rotation" => (Property::Rotation, Some(4)),
            "scale" => (Property::Scale, Some(3)),
            "weights" => (Property::Weights, None),
            _ => return Ok(None),
        };
        let Some(node) = channel.target.node else {
            return Ok(None);
        };
        pick(&accessors.document.json.nodes, node, "node")?;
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
        if width == 0 || needed_width.is_some_and(|needed| width != needed) {
            return Err(format!(
                "there are {value_count} values for {key_count} times"
            ));
        }
        Ok(Some(Self {
            node,
            property,
            interpolation,
            times,
            values,
            width,
        }))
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
            Interpolation::Linear if self.property == Property::Rotation => {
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
