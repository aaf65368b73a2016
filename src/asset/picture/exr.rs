//! Reads OpenEXR as renderers write it: in layers or parts, cropped or with overscan, and with
//! colours times alpha.

use std::io::Cursor;

use exr::image::{AnyChannel, FlatSamples};
use exr::meta::MetaData;
use exr::meta::header::Header;
use exr::prelude::{ReadChannels, ReadLayers, read};
use glam::{IVec2, UVec2, Vec3, ivec2, uvec2};
use image::{Rgba, Rgba32FImage};

use super::profile;
use super::texels::Meaning;

pub const MAGIC: [u8; 4] = [0x76, 0x2f, 0x31, 0x01];

/// What renderers call the pass that has the whole picture, in lower case.
const MAIN_PASSES: [&str; 5] = ["combined", "beauty", "rgba", "rgb", "finalimage"];

/// The channels of a file that make its picture.
pub struct Choice {
    /// In pixels.
    pub size: UVec2,
    /// That decoding it takes.
    pub bytes: u64,
    /// If the file has several, the layer that is shown.
    pub one_of_many: Option<String>,
    part: usize,
    color: [String; 3],
    alpha: String,
}

/// Channels that share what comes before the last dot of their names.
struct Layer {
    part: usize,
    /// With its part's name in front.
    name: String,
    prefix: String,
    channels: Vec<String>,
}

impl Layer {
    fn has(&self, channel: &str) -> bool {
        self.channels.iter().any(|name| name == channel)
    }

    /// The ends of the names of what it shows as red, green and blue.
    fn color(&self) -> [&str; 3] {
        let triples = [["R", "G", "B"], ["r", "g", "b"], ["X", "Y", "Z"]];
        let found = triples
            .into_iter()
            .find(|names| names.iter().all(|name| self.has(name)));
        let grey = self.channels.iter().find(|name| *name != "A");
        found.unwrap_or([grey.unwrap_or(&self.channels[0]).as_str(); 3])
    }

    /// The likeliest to be the picture is the least.
    fn rank(&self) -> (bool, bool, bool) {
        let pass = self.name.rsplit('.').next().unwrap_or_default();
        let is_main = MAIN_PASSES.contains(&pass.to_lowercase().as_str());
        (!self.has("R"), !self.name.is_empty(), !is_main)
    }
}

fn layers(headers: &[Header]) -> Vec<Layer> {
    let mut layers: Vec<Layer> = Vec::new();
    for (part, header) in headers.iter().enumerate() {
        let part_name = header.own_attributes.layer_name.as_ref();
        for channel in &header.channels.list {
            let full = channel.name.to_string();
            let (prefix, end) = full.split_at(full.rfind('.').map_or(0, |dot| dot + 1));
            let is_its_own = |layer: &&mut Layer| layer.part == part && layer.prefix == prefix;
            if let Some(layer) = layers.iter_mut().rfind(is_its_own) {
                layer.channels.push(end.into());
                continue;
            }
            let name = match prefix.strip_suffix('.') {
                Some(name) => name.to_owned(),
                None => part_name.map(ToString::to_string).unwrap_or_default(),
            };
            layers.push(Layer {
                part,
                name,
                prefix: prefix.into(),
                channels: vec![end.into()],
            });
        }
    }
    layers
}

/// From the headers alone.
pub fn choose(bytes: &[u8]) -> Result<Choice, Box<dyn std::error::Error>> {
    let headers = MetaData::read_from_buffered(Cursor::new(bytes), false)?.headers;
    let layers = layers(&headers);
    let layer = layers.iter().min_by_key(|layer| layer.rank());
    let layer = layer.ok_or("it has no channels")?;
    let window = headers[layer.part].shared_attributes.display_window.size;
    let samples_of = |header: &Header| {
        (header.layer_size.area() as u64).saturating_mul(header.channels.list.len() as u64)
    };
    let samples = headers.iter().map(samples_of).fold(0, u64::saturating_add);
    let is_a_guess = layers.len() > 1 && layer.rank().1 && layer.rank().2;
    let full_name = |end: &str| format!("{}{end}", layer.prefix);
    Ok(Choice {
        size: uvec2(window.x().try_into()?, window.y().try_into()?),
        bytes: samples.saturating_mul(size_of::<f32>() as u64),
        one_of_many: is_a_guess.then(|| layer.name.clone()),
        part: layer.part,
        color: layer.color().map(full_name),
        alpha: full_name("A"),
    })
}

pub fn decode(bytes: &[u8], choice: &Choice, meaning: Meaning) -> exr::error::Result<Rgba32FImage> {
    let reader = read().no_deep_data().largest_resolution_level();
    let reader = reader.all_channels().all_layers().all_attributes();
    let file = reader.non_parallel().from_buffered(Cursor::new(bytes))?;
    let part = &file.layer_data[choice.part];
    let named = |name: &String| -> Option<&AnyChannel<FlatSamples>> {
        let mut channels = part.channel_data.list.iter();
        channels.find(|channel| channel.name.eq(name))
    };
    let color = choice.color.each_ref().map(named);
    let alpha = named(&choice.alpha);
    let start = part.attributes.layer_position;
    let window = file.attributes.display_window.position;
    let offset = ivec2(window.x(), window.y()).saturating_sub(ivec2(start.x(), start.y()));
    let stored = ivec2(part.size.x() as i32, part.size.y() as i32);

    let stated = file
        .attributes
        .chromaticities
        .filter(|_| meaning == Meaning::Color);
    let points = stated.map(|it| [it.red, it.green, it.blue, it.white].map(|it| [it.x(), it.y()]));
    let to_srgb = points.and_then(profile::to_srgb_primaries);

    Ok(Rgba32FImage::from_fn(
        choice.size.x,
        choice.size.y,
        |x, y| {
            let at = uvec2(x, y).as_ivec2().saturating_add(offset);
            if at.cmplt(IVec2::ZERO).any() || at.cmpge(stored).any() {
                return Rgba([0.0, 0.0, 0.0, f32::from(alpha.is_none())]);
            }
            let index = at.y as usize * stored.x as usize + at.x as usize;
            let value = |channel: &AnyChannel<FlatSamples>| {
                channel.sample_data.value_by_flat_index(index).to_f32()
            };
            let cover = alpha.map_or(1.0, value);
            let is_straightened = meaning == Meaning::Color && cover > 0.0 && cover < 1.0;
            let divisor = if is_straightened { cover } else { 1.0 };
            let light = Vec3::from(color.map(|channel| channel.map_or(0.0, value) / divisor));
            let [r, g, b] = to_srgb.map_or(light, |matrix| matrix * light).into();
            Rgba([r, g, b, cover])
        },
    ))
}
