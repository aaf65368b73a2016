//! Writes a pack. The same files in the same order give the same bytes, on any system.

use std::io::{self, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::files::stream::Stream;
use crate::limits;

pub struct PackWriter<W: Write + Seek>(ZipWriter<W>);

impl<W: Write + Seek> PackWriter<W> {
    pub fn new(output: W) -> Self {
        Self(ZipWriter::new(output))
    }

    pub fn add(&mut self, name: &str, mut file: Stream) -> io::Result<()> {
        // A long sound is read in place as it plays, which needs its bytes as they are.
        let method = if file.length > limits::COPIED_SOUND_BYTES {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        let options = SimpleFileOptions::default()
            .compression_method(method)
            .last_modified_time(DateTime::DEFAULT)
            .system(System::Unix)
            .unix_permissions(0o644)
            .large_file(file.length >= u32::MAX.into());
        self.0.start_file(name, options)?;
        io::copy(&mut file, &mut self.0).map(drop)
    }

    pub fn finish(self) -> io::Result<W> {
        Ok(self.0.finish()?)
    }
}
