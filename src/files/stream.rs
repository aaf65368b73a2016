//! A file that is read a part at a time, by any number of readers.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

pub trait Readable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Readable for T {}

/// Each clone has a position of its own. The file stays open, so it outlasts being replaced.
#[derive(Clone)]
pub struct Stream {
    file: Arc<Mutex<Box<dyn Readable>>>,
    /// Where in the file its first byte lies.
    start: u64,
    pub length: u64,
    position: u64,
}

impl Stream {
    pub fn new(file: Box<dyn Readable>, length: u64) -> Self {
        Self {
            file: Arc::new(Mutex::new(file)),
            start: 0,
            length,
            position: 0,
        }
    }

    pub fn of_bytes(bytes: Vec<u8>) -> Self {
        let length = bytes.len() as u64;
        Self::new(Box::new(io::Cursor::new(bytes)), length)
    }

    /// Some of its bytes, as a file of their own.
    pub fn part(&self, start: u64, length: u64) -> Self {
        Self {
            file: self.file.clone(),
            start: self.start.saturating_add(start),
            length,
            position: 0,
        }
    }
}

impl Read for Stream {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.start.saturating_add(self.position)))?;
        let left = self.length.saturating_sub(self.position);
        let count = file.by_ref().take(left).read(bytes)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Stream {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
