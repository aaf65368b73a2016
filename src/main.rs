//! The `segue` program.

fn main() -> std::process::ExitCode {
    // Drivers allocate and free megabytes in every frame. Left to itself, glibc hands them back to
    // the kernel each time, and faulting them in again can take a fifth of the frame.
    // SAFETY: `mallopt` takes no pointers, and no other thread has started.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 96 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
    // Mesa looks for a Wayland display even with no window, and prints an error if there is no
    // folder to look in.
    // The folder must be real, since some builds of its software driver keep their memory in a file
    // there.
    #[cfg(target_os = "linux")]
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread has started.
        unsafe { std::env::set_var("XDG_RUNTIME_DIR", std::env::temp_dir()) };
    }
    segue::run()
}
