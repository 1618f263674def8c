//! Golly's rule files: a table or a tree, with colours and names for the states.

mod fault;
mod legend;
mod matcher;
mod reading;
mod rule_file;
mod sections;
pub(crate) mod table;
mod tree;

pub(crate) use fault::FileFault;
#[cfg(test)]
pub(crate) use reading::table_of;
pub(crate) use reading::{MOST_FILE_BYTES, built_in, declared_name, file_name, read, shared_name, with_shared_legend};
pub(crate) use rule_file::RuleFile;
