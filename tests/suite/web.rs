//! The server's guards, and the pages in a real browser.

use crate::program::{PROGRAM, command, feed, run};
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

pub struct Server {
    child: Child,
    /// Such as `127.0.0.1:1998`.
    host: String,
}

impl Server {
    fn start() -> Server {
        Server::start_with(&[])
    }

    pub fn start_with(flags: &[&str]) -> Server {
        let mut child = command(&["serve", "--port", "0"])
            .args(flags)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let address = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let host = address.split('/').nth(2).unwrap();
        Server {
            child,
            host: host.into(),
        }
    }

    /// The body of the answer to a `GET`.
    pub fn get(&self, path: &str) -> String {
        let response = self.ask(&format!("GET {path}"), &format!("Host: {}", self.host), "");
        response.split_once("\r\n\r\n").unwrap().1.into()
    }

    /// Sends `text`, and leaves the connection open. Reading from it fails after a minute.
    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let patience = Duration::from_secs(60);
        stream.set_read_timeout(Some(patience)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, target: &str, headers: &str, body: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        let request = format!(
            "{target} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        // A refusal may close the connection before all is sent.
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut response);
        String::from_utf8(response).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn only_its_own_pages_are_served() {
    let server = Server::start();
    let host = format!("Host: {}", server.host);
    assert!(
        server
            .ask(
                "POST /protocol",
                &format!("{host}\r\nOrigin: http://{}", server.host),
                "solve connect4 4453"
            )
            .ends_with("\r\n\r\n= -2\n")
    );
    assert!(
        server
            .ask("POST /protocol", &host, "hello\nhello")
            .ends_with("? syntax one line at a time\n")
    );
    let cases = [
        ("GET /", host.clone(), String::new(), "200"),
        ("GET /", "Host: other.example".into(), String::new(), "403"),
        (
            "POST /protocol",
            format!("{host}\r\nOrigin: http://other.example"),
            "hello".into(),
            "403",
        ),
        (
            "POST /protocol",
            format!("{host}\r\nOrigin: null"),
            "hello".into(),
            "403",
        ),
        ("POST /protocol", host.clone(), "x".repeat(66_000), "413"),
        ("GET /..%2fCargo.toml", host.clone(), String::new(), "404"),
    ];
    for (target, headers, body, status) in cases {
        assert_eq!(
            server.ask(target, &headers, &body).split(' ').nth(1),
            Some(status),
            "{target} {headers}"
        );
    }
    let port = server.host.rsplit(':').next().unwrap();
    assert!(
        run(&format!("serve --port {port}"), "")
            .stderr
            .contains("is in use")
    );
}

#[test]
fn a_tunnel_may_have_another_port() {
    let server = Server::start();
    for (host, origin, status) in [
        ("localhost:8080", "http://localhost:8080", "200"),
        ("[::1]:8080", "http://[::1]:8080", "200"),
        ("LOCALHOST", "http://127.0.0.1:80", "200"),
        ("localhost:8080", "http://localhost:3000", "403"),
        ("localhost:8080", "https://localhost:8080", "403"),
        ("localhost.example:80", "http://localhost.example:80", "403"),
    ] {
        let headers = format!("Host: {host}\r\nOrigin: {origin}");
        let response = server.ask("POST /protocol", &headers, "hello");
        assert_eq!(response.split(' ').nth(1), Some(status), "{headers}");
    }
}

#[test]
#[ignore = "slow"]
fn half_sent_requests_time_out() {
    let server = Server::start();
    let head = "POST /protocol HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5\r\n";
    let half_a_head = server.send(head);
    let half_a_body = server.send(&format!("{head}\r\nhel"));
    assert_eq!(io::read_to_string(half_a_head).unwrap(), "");
    let response = io::read_to_string(half_a_body).unwrap();
    assert!(response.starts_with("HTTP/1.1 408"), "{response}");
}

/// Three searches run at once, and a request waits ten seconds for a place. If the abandoned searches
/// took their ten seconds, the short ones would follow, and the last request would be turned away.
#[test]
fn an_abandoned_search_gives_up_its_place() {
    let server = Server::start();
    let board = ["............"; 9].join("/");
    let three_searches = |ms: u32| {
        let line = format!("choose connect4 {board} red player=minimax:12 ms={ms}");
        let head = format!(
            "POST /protocol HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}",
            line.len()
        );
        let connections = [(); 3].map(|()| server.send(&format!("{head}\r\n\r\n{line}")));
        // Once this is answered, the server has read the requests before it.
        server.ask("POST /protocol", "Host: localhost", "hello");
        connections
    };
    let abandoned = three_searches(10_000);
    let _short = three_searches(2_000);
    drop(abandoned);
    let response = server.ask("POST /protocol", "Host: localhost", "solve connect4 4453");
    assert!(response.ends_with("\r\n\r\n= -2\n"), "{response}");
}

fn run_in_browser(browser: &str, files: &[&str]) {
    run_browser_tests(Command::new("node").env("BROWSER", browser), files);
}

/// Runs the tests in these `files` of `tests/browser`.
pub fn run_browser_tests(node: &mut Command, files: &[&str]) {
    let paths = files.iter().map(|file| format!("tests/browser/{file}"));
    node.arg("--test").args(paths);
    let ran = feed(node.env("SPIELZUG", PROGRAM), b"");
    assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
}

pub const PLAYING: [&str; 5] = [
    "play.test.js",
    "connect4.test.js",
    "mastermind.test.js",
    "battleship.test.js",
    "souls.test.js",
];

#[test]
#[ignore = "needs Chromium, Node.js and `npm install` in tests/browser"]
fn the_games_are_played_in_chromium() {
    run_in_browser("chromium", &PLAYING);
}

#[test]
#[ignore = "needs Firefox, Node.js and `npm install` in tests/browser"]
fn the_games_are_played_in_firefox() {
    run_in_browser("firefox", &PLAYING);
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm install` in tests/browser"]
fn the_reports_work_in_chromium() {
    run_in_browser("chromium", &["reports.test.js"]);
}
