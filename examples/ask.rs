//! Asks the library a question about the built-in files, in any build of it:
//!
//! ```sh
//! cargo run --no-default-features --example ask -- even "2 marine" "? cultist" --battles 1k
//! ```

fn main() -> balazos::Result<()> {
    let answer = balazos::Question::new(std::env::args().skip(1)).ask()?;
    print!("{}", answer.text);
    Ok(())
}
