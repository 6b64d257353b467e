//! The `balazos` command.

fn main() -> std::process::ExitCode {
    balazos::cli_main()
}
