//! Tells Cargo where libambit is.

use std::process::Command;

fn main() {
    let found = Command::new("pkg-config")
        .args(["--variable=libdir", "ambit"])
        .output()
        .expect("cannot run pkg-config");
    assert!(
        found.status.success(),
        "pkg-config cannot find libambit: install it, or set PKG_CONFIG_PATH"
    );
    let folder = String::from_utf8_lossy(&found.stdout);
    println!("cargo:rustc-link-search=native={}", folder.trim());
    println!("cargo:rustc-link-lib=ambit");
    println!("cargo:rerun-if-env-changed=PKG_CONFIG_PATH");
}
