//! Every key of show and scene files, declared once. Checking, defaults, the inspector's controls,
//! the editor schema and the reference page all come from these tables.

mod common;
mod entries;
mod forms;
mod lettering;
mod models;
mod objects;
mod scenes;
mod shows;
mod signals;
mod textures;

pub use common::*;
pub use entries::*;
pub use lettering::*;
pub use models::*;
pub use objects::*;
pub use scenes::*;
pub use shows::*;
pub use signals::*;
pub use textures::*;
