//! Commands that end by themselves, and their exit statuses.

use serde_json::json;

use crate::process::{Lan, failure, json_lines};

#[test]
fn games_lists_each_rule_with_its_default() {
    let games = json_lines(&Lan::new().run("Ann", "games"));
    assert_eq!(
        (&games[0]["game"], &games[0]["rules"][0]["default"]),
        (&json!("gomoku"), &json!("freestyle"))
    );
}

#[test]
fn bad_usage_is_status_2_and_says_what_is_allowed() {
    for (line, hint) in [
        ("host chess --headless", "gomoku"),
        ("host gomoku --headless --rule variant=go", "freestyle"),
        ("host gomoku --headless --rule ko=on", "parlor games"),
        ("host gomoku --headless --bots 2", "2 seats"),
        ("host gomoku --headless --match 0", "1..=65535"),
        ("host gomoku --headless --match 65536", "1..=65535"),
        ("host gomoku --headless --rotate winner", "none, last, all"),
        ("join Den --headless --match 3", "--match"),
        ("list --wait never", "seconds"),
    ] {
        let (status, message) = failure(&Lan::new().run("Ann", line));
        assert!(status == 2 && message.contains(hint), "{line}: {status}, {message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_message_names_headless() {
    let (status, message) = failure(&Lan::new().run("Ann", ""));
    assert!(status == 1 && message.contains("--headless"), "{message}");
}

#[test]
fn profile_in_use_is_an_error_except_for_reading() {
    let lan = Lan::new();
    let mut host = lan.start("Ann", "host gomoku");
    host.expect("joined");
    let (status, message) = failure(&lan.run("Ann", "host gomoku --headless"));
    assert!(status == 1 && message.contains("in use"), "{message}");
    assert!(lan.run("Ann", "list --wait 0").status.success());
}

#[test]
fn log_names_messages_and_keeps_secrets() {
    let mut command = Lan::new()
        .command("Ann", "host gomoku --headless --bots 1 --level easy --rounds 1 --password hunter2");
    let output = command.env("RUST_LOG", "trace").output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(
        ["Hello", "Welcome", "Ready", "Act", "Update"]
            .iter()
            .all(|kind| log.contains(&format!("kind=\"{kind}\"")))
    );
    assert!(!log.contains("hunter2"));
}
