//! Tunes glibc's heap, which with a software rasteriser holds all that would lie on a GPU.

use crate::gpu::Device;

pub use heap::{in_own_pages, keep_freed_pages};

/// Hands free pages back to the system. Other threads may wait for it, which a GPU's short frames
/// could not afford.
pub fn give_back(device: &Device) {
    if device.is_software {
        heap::trim();
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap {
    use std::ffi::c_int;
    use std::sync::atomic::{AtomicUsize, Ordering};

    const KEPT_BYTES: c_int = 96 << 20;
    /// A block of this size gets pages of its own, which go back to the system with it.
    const OWN_PAGES_FROM: c_int = 1 << 20;
    /// Just under the slabs in which Mesa keeps a shader.
    const SLAB_BYTES: c_int = 30_000;

    fn set(option: c_int, value: c_int) {
        // SAFETY: `mallopt` takes no pointers, and locks what it changes.
        unsafe { libc::mallopt(option, value) };
    }

    /// Drivers allocate and free megabytes in every frame. Left to itself, glibc hands them back to
    /// the kernel each time, and faulting them in again can take a fifth of the frame.
    pub fn keep_freed_pages() {
        set(libc::M_TRIM_THRESHOLD, KEPT_BYTES);
        set(libc::M_MMAP_THRESHOLD, OWN_PAGES_FROM);
    }

    /// For building a pipeline in software, which takes many slabs. In pages of their own, their
    /// unused parts take no memory, and they leave no holes in the heap. glibc first fills any holes
    /// that a thread's arena has, so the number of arenas is left unlimited. The job must not panic.
    pub fn in_own_pages<T>(job: impl FnOnce() -> T) -> T {
        static JOBS: AtomicUsize = AtomicUsize::new(0);
        JOBS.fetch_add(1, Ordering::SeqCst);
        set(libc::M_MMAP_THRESHOLD, SLAB_BYTES);
        let made = job();
        if JOBS.fetch_sub(1, Ordering::SeqCst) == 1 {
            set(libc::M_MMAP_THRESHOLD, OWN_PAGES_FROM);
        }
        made
    }

    pub fn trim() {
        // SAFETY: `malloc_trim` takes no pointers, and frees nothing that is in use.
        unsafe { libc::malloc_trim(0) };
    }
}

/// Other systems' heaps are left as they are.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod heap {
    pub fn keep_freed_pages() {}

    pub fn in_own_pages<T>(job: impl FnOnce() -> T) -> T {
        job()
    }

    pub fn trim() {}
}
