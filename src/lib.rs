//! Conway's Game of Life and its relatives: patterns, rules, files, fast stepping and identification.
//!
//! This is the library behind the `glidery` program. What is public here keeps working in every later release.
//!
//! ```
//! use glidery::{Format, Simulation};
//!
//! let mut design = glidery::read(b"x = 7, y = 3\nbo$3bo$2o2b3o!")?.design;
//! let mut simulation = Simulation::new(&design.pattern, design.rule)?;
//! simulation.advance(5206)?;
//! design.generation = simulation.generation();
//! design.pattern = simulation.pattern()?;
//! assert_eq!(design.pattern.population(), 633);
//!
//! let file = glidery::write(&design, Format::Macrocell)?.bytes;
//! assert_eq!(glidery::read(&file)?.design, design);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "the terminal uses only a part of it"))]
mod classroom;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod editor;
mod engine;
mod format;
#[cfg(feature = "gui")]
mod gui;
mod language;
mod library;
mod life;
mod link;
mod picture;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "the terminal uses only a part of it"))]
mod platform;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "the terminal uses only a part of it"))]
mod playground;
mod search;
mod simd;
mod storage;
mod task;
#[cfg(not(target_arch = "wasm32"))]
mod term;
mod words;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "the terminal uses only a part of it"))]
mod workspace;

pub use analysis::{CensusRow, Identity, Kind, identify};
#[cfg(not(target_arch = "wasm32"))]
pub use cli::main;
pub use engine::{Engine, EngineSettings, RunError, SimdLevel, Simulation};
pub use format::{Format, FormatError, Loaded, Written, read, read_with_marks, write};
pub use life::{
    Design, Grid, Keyframe, Label, Pattern, Point, Rect, Rule, RuleError, Soup, Surface, Symmetry, TooLarge, View,
};
pub use task::Progress;

/// Starts the `glidery` program in the page that has loaded it.
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
pub fn main() -> std::process::ExitCode {
    gui::browser::run();
    std::process::ExitCode::SUCCESS
}

/// For the benchmark. Nothing here is promised to last.
#[cfg(feature = "internals")]
pub mod internals {
    pub use crate::gui::headless::HeadlessWindow;

    /// The library's pattern of that name, or else an empty design.
    pub fn from_library(name: &str) -> crate::Design {
        crate::library::find(name).map(|entry| entry.design.clone()).unwrap_or_default()
    }
}
