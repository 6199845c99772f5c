//! The manual page and the completions.

use crate::program::run;
use std::collections::BTreeSet;

/// As `--help` lists them.
fn commands() -> Vec<String> {
    let help = run("--help", "").stdout;
    let (_, list) = help.split_once("Commands:\n").unwrap();
    let entries = list.lines().take_while(|line| !line.is_empty());
    let names = entries.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names
        .filter(|name| !["", "help"].contains(name))
        .map(String::from)
        .collect()
}

/// The names of a command's long flags, without their dashes.
fn flags(command: &str) -> BTreeSet<String> {
    let help = run(&format!("{command} -h"), "").stdout;
    let entries = help
        .lines()
        .filter_map(|line| line.strip_prefix("      --"));
    entries
        .filter_map(|entry| entry.split(' ').next())
        .map(String::from)
        .collect()
}

#[test]
fn the_manual_page_has_each_command_with_its_flags() {
    let page = run("man", "").stdout.replace("\\-", "-");
    assert!(commands().contains(&"grade".into()) && flags("match").contains("sprt"));
    for command in commands() {
        let heading = format!(".SH SPIELZUG {}\n", command.to_uppercase());
        let (_, rest) = page.split_once(&heading).expect(&heading);
        let section = rest.split(".SH ").next().unwrap();
        for flag in flags(&command) {
            assert!(section.contains(&format!("--{flag}")), "{command} --{flag}");
        }
    }
}

#[test]
fn each_shell_completes_each_command_and_flag() {
    let words = commands()
        .into_iter()
        .flat_map(|command| flags(&command).into_iter().chain([command]));
    let words = BTreeSet::from_iter(words);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&format!("completions {shell}"), "").stdout;
        for word in &words {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}
