//! Gives the Windows program its icon, version and manifest.

use std::{env, io};

const ICON: &str = "../assets/icon.ico";
const MANIFEST: &str = "package/parlor.manifest";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Parlor")
        // Task Manager and the firewall's prompt show this as the program's name.
        .set("FileDescription", "Parlor")
        .set("CompanyName", "The Parlor authors")
        .set("LegalCopyright", env!("CARGO_PKG_LICENSE"))
        .set("OriginalFilename", "parlor.exe")
        .compile()
}
