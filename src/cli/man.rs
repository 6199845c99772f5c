//! `spielzug man`: one manual page for the program and all its commands, made from their help.

use clap::Command;
use clap_mangen::Man;
use std::io::{self, Write};

pub fn run(program: Command) -> anyhow::Result<()> {
    // Building gives each command its whole name, such as `spielzug play`.
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    Man::new(program.clone()).render_title(&mut page)?;
    Man::new(program.clone()).render_name_section(&mut page)?;
    page.extend(sections(&program)?.bytes());
    for command in program
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
    {
        writeln!(page, ".SH SPIELZUG {}", command.get_name().to_uppercase())?;
        page.extend(sections(command)?.replace("\n.SH ", "\n.SS ").bytes());
    }
    Ok(io::stdout().write_all(&page)?)
}

/// What the help says about one command, in the language of `roff`.
fn sections(command: &Command) -> anyhow::Result<String> {
    let man = Man::new(command.clone());
    let mut text = Vec::new();
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    if command
        .get_after_help()
        .or(command.get_after_long_help())
        .is_some()
    {
        man.render_extra_section(&mut text)?;
    }
    Ok(String::from_utf8(text)?.replace(".SH EXTRA", ".SH NOTES"))
}
