fn main() -> std::process::ExitCode {
    segue::run()
}
