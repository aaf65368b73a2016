//! What several subcommands take.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use clap::Args;
use glam::UVec2;

use crate::diagnostic::Errors;
use crate::gpu::Gpu;
use crate::show::{Options, Setting, Show};
use crate::{limits, native};

#[derive(Args)]
pub struct WhichShow {
    /// A show, a scene, a folder, a pack or a model [default: this folder's show, or else the showcase]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub show: Option<PathBuf>,
    /// Gives a signal a plain value, which is TOML or else text
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<Setting>,
}

impl WhichShow {
    /// A show's own mistakes are told even if there is no device.
    pub fn load_for(&self, gpu: Option<&Gpu>, mut options: Options) -> Result<Show, Errors> {
        options.output.is_for_software =
            gpu.is_some_and(|gpu| gpu.device.takes_software_programs());
        self.load(options)
    }

    /// Prints the show's warnings too.
    pub fn load(&self, options: Options) -> Result<Show, Errors> {
        let options = Options {
            settings: self.set.clone(),
            ..options
        };
        let show = native::load(self.show.as_deref(), &options)?;
        native::terminal::report_all(&show.warnings);
        Ok(show)
    }
}

fn setting(text: &str) -> Result<Setting, String> {
    let (name, value) = text
        .split_once('=')
        .ok_or("write a name and a value, such as glow=0.5")?;
    Ok(Setting::written(name.trim(), value))
}

/// A port alone is on loopback, which no other machine can reach.
pub fn address(text: &str) -> Result<SocketAddr, String> {
    match text.strip_prefix("localhost:").unwrap_or(text).parse() {
        Ok(port) => Ok((Ipv4Addr::LOCALHOST, port).into()),
        Err(_) => text
            .parse()
            .map_err(|_| "write a port such as 9000, or an address such as 0.0.0.0:9000".into()),
    }
}

pub fn size(text: &str) -> Result<UVec2, String> {
    let most = limits::IMAGE_SIDE;
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Ok(width @ 1..) = width.trim().parse::<u32>()
        && let Ok(height @ 1..) = height.trim().parse::<u32>()
        && width.max(height) <= most
    {
        return Ok(UVec2::new(width, height));
    }
    Err(format!(
        "write a width and a height from 1 to {most}, such as 1280x720"
    ))
}

pub fn number(text: &str, least: f64, most: f64) -> Result<f64, String> {
    match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(format!("write a number from {least} to {most}")),
    }
}

pub fn seconds(text: &str) -> Result<f64, String> {
    number(text, 0.0, limits::SECONDS)
}
