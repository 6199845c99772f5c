//! The whole `spielzug` program, with Nim beside the built-in games.

fn main() -> std::process::ExitCode {
    spielzug::cli::run(spielzug::Registry::built_in().with::<nim::Nim>())
}
