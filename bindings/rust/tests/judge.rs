use std::path::Path;

use ambit::{Options, Policy, Tool, Verdict};

const EMPTY_FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

fn default_policy() -> Policy {
    let options = Options {
        folder: Some(Path::new(EMPTY_FOLDER)),
        ..Options::default()
    };
    Policy::load(options).unwrap()
}

#[test]
fn threads_share_a_policy() {
    let policy = &default_policy();
    std::thread::scope(|threads| {
        for (tool, input, verdict) in [
            (Tool::Shell, "ls", Verdict::Allow),
            (Tool::Shell, "git push --force origin main", Verdict::Deny),
            (Tool::Read, "notes.txt", Verdict::Allow),
            (Tool::Write, "/etc/motd", Verdict::Ask),
            (Tool::Fetch, "https://example.com", Verdict::Allow),
            (Tool::Mcp, "tracker__close", Verdict::Unknown),
        ] {
            threads.spawn(move || {
                let decision = policy.judge(tool, input, EMPTY_FOLDER).unwrap();
                assert_eq!(decision.verdict, verdict, "{input}");
            });
        }
    });
}

#[test]
fn errors_name_their_cause() {
    let bad_mode = Policy::load(Options {
        mode: Some("447"),
        ..Options::default()
    });
    assert!(bad_mode.unwrap_err().to_string().contains("four octal"));
    let cut_short = default_policy().judge(Tool::Shell, "ls\0; git push", ".");
    assert!(cut_short.unwrap_err().to_string().contains("NUL"));
}
