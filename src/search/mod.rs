//! Finding things by trying many: what random soups leave, and where a piece must go for something to happen.
//!
//! Both searches use every core, or yield on a browser's only thread. No result depends on the number of threads.

#[cfg(feature = "gui")]
pub(crate) mod background;
mod error;
pub(crate) mod placement;
pub(crate) mod soups;
#[cfg(test)]
mod tests;
mod workers;
