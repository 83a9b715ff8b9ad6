//! `--phones`, and the link that it prints.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::json;

use crate::process::Lan;

#[test]
fn host_and_organiser_print_a_link_at_which_the_page_is_served() {
    for line in ["host gomoku --phones", "tournament host gomoku --phones"] {
        let lan = Lan::new();
        let mut app = lan.start("Ann", line);
        let event = app.expect("phones");
        let url = event["url"].as_str().unwrap();
        assert_eq!(event, json!({"event": "phones", "url": url}));
        let (address, code) = url.strip_prefix("http://").unwrap().split_once("/#").unwrap();
        assert!(address.starts_with("127.0.0.1:") && code.len() == "MINT-4827".len(), "{url}");

        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "GET / HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("<html"), "{answer}");
    }
}
