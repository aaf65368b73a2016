//! The player in a browser, where it runs in a worker. `web/src/worker/` calls `Engine`.
//!
//! It takes `orders` and gives `news`, both as JSON; `web/src/protocol.ts` has their types.

mod cxx;
mod editing;
mod engine;
mod loading;
mod news;
mod orders;
mod screen;
mod speaker;
mod stage;
mod video;
