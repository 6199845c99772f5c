//! A program and all that it starts, which are measured and ended as one.

use crate::{game::lock, host::process::Excess};
use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, CreationFlags, JobObject};
use std::{
    io,
    os::windows::io::AsRawHandle,
    process::{Child, ChildStderr, ChildStdout, Command, ExitStatus},
    sync::{Arc, Mutex, OnceLock, Weak},
    thread,
    time::Duration,
};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::ExtendedLimitInfo;

/// How often memory is measured.
const INTERVAL: Duration = Duration::from_millis(100);
/// With a hidden console of its own, a bot does not die of the Ctrl-C that is meant for the referee,
/// which might still record that as its fault.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

static JOBS: Mutex<Vec<Weak<Job>>> = Mutex::new(Vec::new());

/// It is two job objects with the same processes. That of `process_wrap` holds the program back until it
/// is inside, and can be ended. That of `win32job` lists its processes, and ends them when it is closed.
pub struct Job {
    child: Mutex<Box<dyn ChildWrapper>>,
    members: Arc<win32job::Job>,
    /// In bytes.
    memory_limit: u64,
    excess: OnceLock<Excess>,
}

/// Puts a program into a job before its first instruction.
#[derive(Debug)]
struct Join(Arc<win32job::Job>);

impl CommandWrapper for Join {
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        if let Err(error) = self.0.assign_process(child.as_raw_handle() as isize) {
            child.kill()?;
            return Err(error.into());
        }
        Ok(())
    }
}

impl Job {
    pub fn spawn(command: Command, memory_limit: u64) -> io::Result<Arc<Job>> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let members = Arc::new(win32job::Job::create_with_limit_info(&limits)?);
        let child = CommandWrap::from(command)
            .wrap(CreationFlags(CREATE_NO_WINDOW))
            .wrap(Join(members.clone()))
            .wrap(JobObject)
            .spawn()?;
        let job = Arc::new(Job {
            child: Mutex::new(child),
            members,
            memory_limit,
            excess: OnceLock::new(),
        });
        lock(&JOBS).push(Arc::downgrade(&job));
        Ok(job)
    }

    pub fn take_outputs(&self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        let mut child = lock(&self.child);
        (child.stdout().take(), child.stderr().take())
    }

    /// That of the first process, whether or not others are left.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        lock(&self.child).inner_mut().try_wait().ok().flatten()
    }

    pub fn excess(&self) -> Option<Excess> {
        self.excess.get().copied()
    }

    pub fn kill(&self) {
        // It may have ended by itself.
        let _ = lock(&self.child).start_kill();
    }

    /// Waits until all its processes are gone. Before that, their folder cannot be deleted.
    pub fn wait(&self) {
        let _ = lock(&self.child).wait();
    }

    fn is_over_limit(&self, system: &mut System) -> bool {
        // That fails for more than 1,024 processes, which no honest bot has.
        let Ok(ids) = self.members.query_process_id_list() else {
            return true;
        };
        let ids = Vec::from_iter(ids.into_iter().map(Pid::from));
        let wanted = ProcessRefreshKind::nothing().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        let processes = ids.iter().filter_map(|&id| system.process(id));
        processes.map(sysinfo::Process::memory).sum::<u64>() > self.memory_limit
    }
}

/// Ends each job that uses too much. The job object's own limit would only let an allocation fail, and
/// nobody would learn why the bot has died.
pub fn watch_memory() {
    loop {
        thread::sleep(INTERVAL);
        // `Supervisor::shared` has made sure that this works.
        let Ok(mut system) = System::new() else {
            continue;
        };
        for job in living_jobs() {
            if job.is_over_limit(&mut system) {
                job.excess.get_or_init(|| Excess::Memory);
                job.kill();
            }
        }
    }
}

fn living_jobs() -> Vec<Arc<Job>> {
    let mut jobs = lock(&JOBS);
    jobs.retain(|job| job.strong_count() > 0);
    jobs.iter().filter_map(Weak::upgrade).collect()
}
