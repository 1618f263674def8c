//! What Glidery keeps on disk: designs, settings and autosaves.

pub(crate) mod files;
