//! Finds the students in a folder.

use super::{Class, Part, Student, archive, names, platform};
use anyhow::Context;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// ILIAS looks for the students' folders in one whose name begins so.
const ILIAS_FEEDBACK: &str = "multi_feedback";
/// In its export, they lie in a folder of one of these names.
pub const ILIAS_SUBMISSIONS: [&str; 2] = ["Abgaben", "Submissions"];
/// A loose file with one of these endings is the teacher's. Any other is somebody's submission.
const TEACHERS_ENDINGS: [&str; 10] = [
    "csv", "xls", "xlsx", "ods", "txt", "md", "toml", "json", "html", "log",
];
const PAGE: &str = "feedback.html";

/// A file or folder.
pub struct Item {
    pub path: PathBuf,
    pub name: String,
}

/// What is in `folder`, by name and without litter.
pub fn items(folder: &Path) -> anyhow::Result<Vec<Item>> {
    let cannot_read = || format!("cannot read the folder {}", folder.display());
    let mut items = Vec::new();
    for entry in fs::read_dir(folder).with_context(cannot_read)? {
        let entry = entry.with_context(cannot_read)?;
        let name = names::composed(&entry.file_name().to_string_lossy());
        // Whoever has handed in only an `.exe` is still a student, so no ending makes litter here.
        let is_students = platform::moodle(&name).is_some() && !name.starts_with('.');
        if is_students || !names::is_litter(&name, true) {
            items.push(Item {
                path: entry.path(),
                name,
            });
        }
    }
    items.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(items)
}

impl Item {
    /// Whether a learning platform has named it after a student or a team.
    pub fn is_of_platform(&self) -> bool {
        platform::moodle(&self.name).is_some()
            || (self.ilias_id().is_some() && self.is_in_ilias_export())
    }

    fn is_in_ilias_export(&self) -> bool {
        self.path
            .parent()
            .is_some_and(|folder| ILIAS_SUBMISSIONS.iter().any(|name| folder.ends_with(name)))
    }

    fn ilias_id(&self) -> Option<&str> {
        let id = platform::ilias(&self.name)
            .map(|(_, id)| id)
            .or_else(|| platform::ilias_team(&self.name));
        id.filter(|_| self.path.is_dir())
    }

    pub fn is_container(&self) -> bool {
        self.path.is_dir() || archive::is_archive(&self.name)
    }

    /// The name of whoever has handed it in, where no platform says so.
    fn owner(&self) -> &str {
        if self.path.is_dir() {
            &self.name
        } else {
            names::stem(&self.name)
        }
    }

    fn part(&self, name: &str) -> Part {
        Part {
            path: self.path.clone(),
            name: name.into(),
        }
    }
}

/// `is_program` tells a file that is a submission by itself from one that only goes with another.
pub fn class(items: Vec<Item>, is_program: &dyn Fn(&Item) -> bool) -> anyhow::Result<Class> {
    let (of_moodle, items): (Vec<Item>, Vec<Item>) = items
        .into_iter()
        .partition(|item| platform::moodle(&item.name).is_some());
    let has_ilias = is_of_ilias(&items);
    let (of_ilias, plain): (Vec<Item>, Vec<Item>) = items
        .into_iter()
        .partition(|item| has_ilias && item.ilias_id().is_some());

    let mut students = moodle_students(&of_moodle);
    for item in &of_ilias {
        students.push(ilias_student(item)?);
    }
    let (mut main, others): (Vec<&Item>, Vec<&Item>) = plain
        .iter()
        .partition(|item| item.is_container() || is_program(item));
    let mut owners = BTreeSet::from_iter(main.iter().map(|item| item.owner()));
    let (mut beside, mut left_out) = (Vec::new(), Vec::new());
    for item in others {
        if owners.contains(item.owner()) {
            beside.push(item);
        } else if students.is_empty()
            && !TEACHERS_ENDINGS.contains(&names::ending(&item.name).as_str())
        {
            owners.insert(item.owner());
            main.push(item);
        } else {
            left_out.push(item.name.clone());
        }
    }
    main.sort_by_key(|item| &item.name);
    let (namesakes, beside) = (by_owner(&main), by_owner(&beside));
    for item in main {
        let has_namesake = namesakes[item.owner()].len() > 1;
        let further = beside.get(item.owner()).map_or(&[][..], Vec::as_slice);
        students.push(plain_student(item, has_namesake, further));
    }
    Ok(Class {
        students,
        left_out,
        not_unpacked: Vec::new(),
        _unpacked: Vec::new(),
    })
}

fn by_owner<'a>(items: &[&'a Item]) -> BTreeMap<&'a str, Vec<&'a Item>> {
    let mut groups: BTreeMap<&str, Vec<&Item>> = BTreeMap::new();
    for item in items {
        groups.entry(item.owner()).or_default().push(item);
    }
    groups
}

/// Folders such as `ann_meier_sheet_3` look like those of ILIAS, but are few or share their number.
pub fn is_of_ilias(items: &[Item]) -> bool {
    let ids = BTreeSet::from_iter(items.iter().filter_map(Item::ilias_id));
    let containers = items.iter().filter(|item| item.is_container()).count();
    items.iter().any(Item::is_of_platform) || (ids.len() > 1 && 2 * ids.len() > containers)
}

/// A student's link may point at any file of the teacher's.
fn without_links(mut items: Vec<Item>) -> Vec<Item> {
    items.retain(|item| !item.path.is_symlink());
    items
}

/// A student has a folder for each kind of submission, or else each file by itself.
fn moodle_students(items: &[Item]) -> Vec<Student> {
    let mut students: Vec<Student> = Vec::new();
    let mut index_by_key = BTreeMap::new();
    for item in items {
        let Some(found) = platform::moodle(&item.name)
            .filter(|found| item.path.is_dir() || !found.file.is_empty())
        else {
            continue;
        };
        let part = item.part(found.file);
        let index = *index_by_key.entry(found.prefix).or_insert(students.len());
        match students.get_mut(index) {
            Some(student) => student.parts.push(part),
            None => students.push(Student {
                key: found.prefix.into(),
                name: found.name.into(),
                id: found.id.map(String::from),
                parts: vec![part],
                // Every version of Moodle takes feedback in a folder of this name.
                pages: vec![format!("{}_assignsubmission_file_/{PAGE}", found.prefix)],
            }),
        }
    }
    students
}

/// A team counts as one student, and each member gets its page.
fn ilias_student(item: &Item) -> anyhow::Result<Student> {
    let inside = without_links(items(&item.path)?);
    let page = |folder: &Item| format!("{ILIAS_FEEDBACK}/{}/{PAGE}", folder.name);
    let members: Vec<&Item> = inside
        .iter()
        .filter(|member| member.ilias_id().is_some())
        .collect();
    let (name, folders) = match platform::ilias(&item.name) {
        Some((name, _)) => (name, vec![item]),
        None if members.is_empty() => (item.name.clone(), vec![item]),
        None => (item.name.clone(), members),
    };
    let mut parts = Vec::new();
    for folder in &folders {
        parts.extend(
            without_links(items(&folder.path)?)
                .iter()
                .map(|file| file.part(platform::without_late_remark(&file.name))),
        );
    }
    Ok(Student {
        key: item.name.clone(),
        name,
        id: item.ilias_id().map(String::from),
        parts,
        pages: folders.into_iter().map(page).collect(),
    })
}

/// It is called by its file's name without the ending, unless another would be too.
fn plain_student(item: &Item, has_namesake: bool, beside: &[&Item]) -> Student {
    let name = if has_namesake {
        &item.name
    } else {
        item.owner()
    };
    let others = beside.iter().map(|other| other.part(&other.name));
    let own_name = if item.path.is_dir() { "" } else { &item.name };
    Student {
        key: item.name.clone(),
        name: name.into(),
        id: None,
        parts: [item.part(own_name)].into_iter().chain(others).collect(),
        pages: vec![names::shortened(&format!("{name}.html"))],
    }
}
