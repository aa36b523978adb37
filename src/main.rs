//! The `ludoteca` program.

fn main() -> std::process::ExitCode {
    ludoteca::main(std::env::args_os().skip(1))
}
