//! Hand-ins that the tests make for themselves.

use crate::program::{Ran, command, feed};
use serde_json::Value;
use std::{
    fs,
    io::{Cursor, Write},
    path::PathBuf,
    process::Command,
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// A folder with `hand-in`, `plan.toml` and `out` in it.
pub struct Class(tempfile::TempDir);

pub fn starter(name: &str) -> String {
    fs::read_to_string(format!("protocol/bots/{name}")).unwrap()
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Class {
    /// The `plan` gets time enough for a busy machine.
    pub fn new(plan: &str) -> Class {
        let class = Class(
            tempfile::Builder::new()
                .prefix("a class ä")
                .tempdir()
                .unwrap(),
        );
        class.write(
            "plan.toml",
            format!("seed = 1\nmove_time = '20s'\nstart_time = '30s'\n{plan}"),
        );
        class
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn hand_in(&self, name: &str, content: impl AsRef<[u8]>) {
        self.write(&format!("hand-in/{name}"), content);
    }

    /// The program with these words, in the class's folder.
    pub fn command(&self, words: &str) -> Command {
        let mut command = command(&Vec::from_iter(words.split(' ')));
        command.current_dir(self.path(""));
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        feed(&mut self.command(words), b"")
    }

    /// Marks `hand_in` in a small Connect Four, which is quick to review.
    pub fn grade(&self, hand_in: &str) -> Ran {
        let plan = fs::read_to_string(self.path("plan.toml")).unwrap();
        self.write(
            "small.toml",
            format!("rules = {{ columns = 5, rows = 4 }}\n{plan}"),
        );
        self.run(&format!(
            "grade connect4 {hand_in} --out out --plan small.toml"
        ))
    }

    pub fn students(&self) -> Vec<Value> {
        let marks: Value =
            serde_json::from_slice(&fs::read(self.path("out/marks.json")).unwrap()).unwrap();
        assert_eq!(marks["spielzug-marks"], 1);
        marks["students"].as_array().unwrap().clone()
    }

    /// A line for each student, with the values of these `keys`.
    pub fn table(&self, keys: &[&str]) -> Vec<String> {
        let cell = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
        let line = |student: &Value| {
            Vec::from_iter(keys.iter().map(|key| cell(&student[key]))).join(" | ")
        };
        self.students().iter().map(line).collect()
    }

    /// The data in the page at this path in `feedback`.
    pub fn page(&self, name: &str) -> Value {
        crate::reports::data_in(&self.path(&format!("out/feedback/{name}")))
    }

    /// What the first check on that page has found.
    pub fn first_problem(&self, name: &str) -> String {
        let checks = self.page(name)["checks"].take();
        let problem = checks
            .as_array()
            .unwrap()
            .iter()
            .filter(|check| check["status"] == "wrong")
            .find_map(|check| check["problem"]["en"].as_str());
        problem.unwrap_or_default().into()
    }
}
