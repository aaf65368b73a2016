//! Changes a TOML text by splicing, so that every other byte stays as it was.
//!
//! Each function takes a text and an address, and returns the new text, which is still TOML.

mod batch;
mod inserting;
mod keys;
mod layout;
mod lists;
mod sections;
#[cfg(test)]
mod tests;
mod values;

pub use batch::edit_each;
pub use inserting::{in_braces, insert, insert_table};
pub use keys::{
    NewKey, SAME_TIME, move_keys, paste_keys, remove_keys, set_eases, set_key, set_times, time_of,
};
pub use layout::Edited;
pub use lists::{duplicate, move_items, remove_items};
pub use sections::{add_table, set_in_table};
pub use values::{remove, set, set_after};
