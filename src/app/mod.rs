pub struct Settings { pub path: std::path::PathBuf, pub size: glam::UVec2, pub fullscreen: bool, pub at: f64, pub paused: bool, pub bare: bool, pub scale: Option<f32> }
pub fn play(_: Settings) -> crate::diagnostic::Result<()> { Ok(()) }
