//! The `spielzug` program.

fn main() -> std::process::ExitCode {
    spielzug::cli::main()
}
