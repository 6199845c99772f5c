//! Finds this program's descendants where it cannot adopt orphans.
//!
//! A process that loses its parent no longer shows where it came from. So each look remembers what it
//! has found. Only a process that leaves its group and loses its parent between two looks is missed.

use super::{Descendant, group_of};
use std::{collections::HashMap, io};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Ids are used again, so a process is known by its id and by when it has started.
type Identity = (Pid, u64);

pub struct Pedigree {
    system: System,
    known: HashMap<Identity, Descendant>,
}

impl Pedigree {
    pub fn new() -> io::Result<Pedigree> {
        Ok(Pedigree {
            system: System::new().map_err(io::Error::other)?,
            known: HashMap::new(),
        })
    }

    /// Looks at the processes again, and gives those that descend from this program.
    pub fn update(&mut self) -> Vec<Descendant> {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = self.system.processes().values();
        self.known = all
            .filter_map(|process| Some((identity(process), self.descendant(process)?)))
            .collect();
        self.known.values().copied().collect()
    }

    /// The memory of these processes at the last look.
    pub fn resident_bytes(&self, processes: &[Descendant]) -> u64 {
        let found = processes.iter().filter_map(|process| self.find(process.id));
        found.map(Process::memory).sum()
    }

    fn find(&self, id: i32) -> Option<&Process> {
        self.system.process(Pid::from_u32(id.cast_unsigned()))
    }

    fn descendant(&self, process: &Process) -> Option<Descendant> {
        let parent_of = |child: &&Process| self.system.process(child.parent()?);
        // The table is not read in one instant, so a chain of parents could form a circle.
        let ancestors = std::iter::successors(Some(process), parent_of);
        let leader = group_of(id_of(process)).and_then(|group| self.find(group));
        let mut relatives = ancestors.take(self.system.processes().len()).chain(leader);
        let relative = relatives.find_map(|relative| self.known_or_child(relative))?;
        Some(Descendant {
            id: id_of(process),
            ..relative
        })
    }

    fn known_or_child(&self, process: &Process) -> Option<Descendant> {
        if process.parent() != Some(Pid::from_u32(std::process::id())) {
            return self.known.get(&identity(process)).copied();
        }
        let (id, group) = (id_of(process), group_of(id_of(process))?);
        Some(Descendant {
            id,
            // Each child that this program starts leads a group. A `tee` that the shell has left to it does not.
            is_ours: group == id,
            eldest: id,
            eldest_group: group,
        })
    }
}

fn identity(process: &Process) -> Identity {
    (process.pid(), process.start_time())
}

fn id_of(process: &Process) -> i32 {
    process.pid().as_u32().cast_signed()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use std::{
        io::{BufRead, BufReader},
        os::unix::process::CommandExt,
        process::{Command, Stdio},
    };

    #[test]
    fn what_a_bot_has_started_is_found_even_after_the_bot_is_gone() {
        // One child leaves the group, and the other loses its parent. All end when their input does.
        let script = "exec 3<&0; (sh -c 'echo $$; exec cat' <&3 &); setsid sh -c 'echo $$; exec cat' <&3 & wait";
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).process_group(0);
        let mut bot = shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let _input = bot.stdin.take();
        let mut lines = BufReader::new(bot.stdout.take().unwrap()).lines();
        let children = [(); 2].map(|()| lines.next().unwrap().unwrap().parse::<i32>().unwrap());
        let leader = bot.id().cast_signed();

        let mut pedigree = Pedigree::new().unwrap();
        let mut look = || {
            let mut found = pedigree.update();
            found.retain(|process| process.is_ours && process.eldest == leader);
            let has = |child: &i32| found.iter().any(|process| process.id == *child);
            (
                children.iter().all(has),
                pedigree.resident_bytes(&found) > 100_000,
            )
        };
        assert_eq!(look(), (true, true));
        bot.kill().unwrap();
        bot.wait().unwrap();
        assert_eq!(look(), (true, true));
    }
}
