//! All that differs between a desktop, a browser and a test, each behind one trait.
//!
//! An entry point makes one [`Platform`] and hands it down. Nothing else in the window or the terminal starts a thread,
//! reads a clock or names the file system.

#[cfg(target_arch = "wasm32")]
pub(crate) mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod desktop;
mod job;
mod services;
mod slot;
mod store;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use job::{Job, Panicked};
pub(crate) use services::{Clock, Executor, FileChoice, FilePurpose, FileQuery, Host, MemorySize, Platform, Waker};
pub(crate) use slot::Slot;
pub(crate) use store::{FileKind, Lock, Store};

/// The memory of the machine that this process runs on.
pub(crate) fn native_memory() -> impl MemorySize {
    #[cfg(target_arch = "wasm32")]
    return browser::PageMemory;
    #[cfg(not(target_arch = "wasm32"))]
    return desktop::SystemMemory;
}
