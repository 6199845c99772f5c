//! The names that learning platforms give to the files and folders of an export.

/// `Anna Groß_123490_assignsubmission_file_`, perhaps with a file's own name behind it. Before Moodle 4.1,
/// a folder's name ends in `_`. Moodle writes a space for each `_` in a person's or group's name.
#[derive(Debug, PartialEq, Eq)]
pub struct MoodleName<'a> {
    pub name: &'a str,
    /// The default group has none.
    pub id: Option<&'a str>,
    /// All before `_assignsubmission_`.
    pub prefix: &'a str,
    /// In an export without folders.
    pub file: &'a str,
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn moodle(entry: &str) -> Option<MoodleName<'_>> {
    let (prefix, rest) = entry.split_once("_assignsubmission_")?;
    let (name, id) = match prefix.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id)),
        _ => (prefix, None),
    };
    let file = rest.split_once('_').map_or("", |(_plugin, file)| file);
    Some(MoodleName {
        name,
        id,
        prefix,
        file,
    })
}

/// `LAST_FIRST_LOGIN_ID`, as the person's name and the id. Names and logins may have `_` in them, so the
/// name is a guess: each part is one word, but for particles as in `von_der_Heide_Anna_a_heide_202`.
pub fn ilias(folder: &str) -> Option<(String, &str)> {
    const PARTICLES: [&str; 12] = [
        "da", "de", "del", "den", "der", "di", "la", "ten", "ter", "van", "von", "zu",
    ];
    let parts = Vec::from_iter(folder.split('_'));
    // Four parts must remain: the last name itself, the first name, the login and the id.
    let spare_parts = &parts[..parts.len().checked_sub(4)?];
    let particle_count = spare_parts
        .iter()
        .take_while(|part| PARTICLES.contains(part))
        .count();
    match parts.split_at(particle_count + 1) {
        (last, [first, _login, .., id]) if is_number(id) => {
            Some((format!("{first} {}", last.join(" ")), id))
        }
        _ => None,
    }
}

/// The id in ILIAS's `Team 17`, whose members' folders lie in it.
pub fn ilias_team(folder: &str) -> Option<&str> {
    let id = folder.strip_prefix("Team")?.strip_prefix([' ', '_'])?;
    is_number(id).then_some(id)
}

/// ILIAS writes a remark before the name of a file that came after the deadline.
pub fn without_late_remark(file: &str) -> &str {
    const REMARKS: [&str; 3] = ["late submission", "verspaetete abgabe", "verspätete abgabe"];
    let split = file.split_once(" - ").or_else(|| file.split_once("_-_"));
    match split {
        Some((remark, name))
            if REMARKS.contains(&remark.replace('_', " ").to_lowercase().as_str()) =>
        {
            name
        }
        _ => file,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moodle_is_read_in_each_layout() {
        let read = |entry| moodle(entry).map(|found| (found.name, found.id, found.file));
        assert_eq!(
            read("Zoë Groß_12_assignsubmission_file_"),
            Some(("Zoë Groß", Some("12"), ""))
        );
        assert_eq!(
            read("李 明_12_assignsubmission_file"),
            Some(("李 明", Some("12"), ""))
        );
        assert_eq!(
            read("A B_12_assignsubmission_file_my_bot.py"),
            Some(("A B", Some("12"), "my_bot.py"))
        );
        assert_eq!(
            read("Default group_assignsubmission_file"),
            Some(("Default group", None, ""))
        );
        assert_eq!(read("ann_12"), None);
    }

    #[test]
    fn ilias_is_read_with_any_login() {
        assert_eq!(
            ilias("von Berg_Eva_e_berg_77"),
            Some(("Eva von Berg".into(), "77"))
        );
        let name = |folder| ilias(folder).unwrap().0;
        assert_eq!(
            name("von_der_Heide_Anna_Lena_a_heide_202"),
            "Anna von der Heide"
        );
        assert_eq!(name("Ott_Jan_J_Ott_78"), "Jan Ott");
        assert_eq!(name("ott_jan_j_ott_78"), "jan ott");
        assert_eq!(
            (ilias("Berg_Eva_77"), ilias_team("Team 5")),
            (None, Some("5"))
        );
        assert_eq!(
            ["Late Submission - a.py", "my - a.py"].map(without_late_remark),
            ["a.py", "my - a.py"]
        );
    }
}
