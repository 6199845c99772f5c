//! A starter bot that plays the middle one of the legal moves. It needs no crate:
//!
//!     rustc -O bot.rs && spielzug check connect4 cmd:./bot

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        // Rust flushes stdout at each line end.
        match line?.split_whitespace().collect::<Vec<_>>()[..] {
            ["hello"] => println!("= starter-rust 1"),
            ["choose", _game, _view, _stone, ref options @ ..] => {
                let legal = options
                    .iter()
                    .find_map(|option| option.strip_prefix("legal="))
                    .unwrap_or("");
                let moves: Vec<&str> = legal.split(',').collect();
                println!("= {}", moves[moves.len() / 2]);
            }
            ["quit"] => break,
            _ => {}
        }
    }
    Ok(())
}
