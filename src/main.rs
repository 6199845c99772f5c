//! The `spielzug` program.

fn main() -> std::process::ExitCode {
    spielzug::cli::run(spielzug::Registry::built_in())
}
