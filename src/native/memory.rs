//! Keeps the heap compact where it holds all that would lie on a GPU.
//!
//! A software rasteriser takes megabytes for each pipeline, in small pieces and on several threads.
//! glibc gives each thread a heap of its own, and keeps what is freed in the middle of one.

use crate::gpu::Device;

/// From now on, new threads share the heaps that there are.
pub fn share_heaps(device: &Device) {
    if device.is_software {
        // SAFETY: `mallopt` takes no pointers, and locks what it changes.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        unsafe {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}

/// Hands free pages back to the system. Other threads may wait for it, which a GPU's short frames
/// could not afford.
pub fn give_back(device: &Device) {
    if device.is_software {
        // SAFETY: `malloc_trim` takes no pointers, and frees nothing that is in use.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        unsafe {
            libc::malloc_trim(0);
        }
    }
}
