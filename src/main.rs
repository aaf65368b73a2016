//! The `segue` program.

fn main() -> std::process::ExitCode {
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
