//! Usage: gate MODE < COMMANDS
//! Prints the required mode, the block message, the verdict and the reasons of each NUL-terminated command.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufWriter, Write};
use std::os::unix::ffi::OsStrExt;

use ambit::{Options, Policy, Tool};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mode = std::env::args().nth(1);
    let policy = Policy::load(Options {
        mode: mode.as_deref(),
        ..Options::default()
    })?;

    let mut output = BufWriter::new(io::stdout().lock());
    for command in io::stdin().lock().split(0) {
        let decision = policy.judge(Tool::Shell, OsStr::from_bytes(&command?), ".")?;
        let message = decision.block_message.unwrap_or_default();
        let mut fields = vec![decision.required, message, decision.verdict.to_string()];
        fields.extend(decision.reasons);
        writeln!(output, "{}", fields.join("\t"))?;
    }
    Ok(output.flush()?)
}
