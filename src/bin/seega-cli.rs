//! The native tool. `seega-cli --help` lists what it does.

fn main() -> std::process::ExitCode {
    seega::cli::main()
}
