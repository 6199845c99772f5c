//! Turns lists of system calls into programs for seccomp, the kernel's filter of such calls.

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};
use std::collections::BTreeMap;

// The instructions of `linux/bpf_common.h`, each with a constant `k`.
const LOAD: u16 = 0x20;
const JUMP: u16 = 0x05;
const JUMP_IF_GREATER: u16 = 0x25;
const RETURN: u16 = 0x06;
/// Where the kernel puts the number of the call, in `struct seccomp_data`.
const OFFSET_OF_NUMBER: u32 = 0;
/// With so many instructions, each program of `seccompiler` first checks the kind of processor.
const PROCESSOR_CHECK: usize = 3;

/// A system call by its name, if its arguments pass all these tests.
pub struct Call {
    pub name: &'static str,
    pub tests: Vec<Test>,
}

/// A test of the lower 32 bits of the argument at this index.
#[derive(Clone, Copy)]
pub enum Test {
    Is(u8, u32),
    IsNot(u8, u32),
    /// Its bits within the `mask` are these `bits`.
    Masked {
        index: u8,
        mask: u32,
        bits: u32,
    },
}

impl Test {
    fn condition(self) -> Result<SeccompCondition, BackendError> {
        let (index, comparison, value) = match self {
            Test::Is(index, value) => (index, SeccompCmpOp::Eq, value),
            Test::IsNot(index, value) => (index, SeccompCmpOp::Ne, value),
            Test::Masked { index, mask, bits } => {
                (index, SeccompCmpOp::MaskedEq(mask.into()), bits)
            }
        };
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value.into())
    }
}

/// The number of a system call on one kind of processor, if it has that call.
type Numbering = fn(&str) -> Option<i32>;

pub fn native_number(name: &str) -> Option<i32> {
    // The crate `syscalls` has another name for this call on Arm.
    let name = match name {
        "newfstatat" if cfg!(target_arch = "aarch64") => "fstatat",
        _ => name,
    };
    Some(name.parse::<syscalls::Sysno>().ok()?.id())
}

pub fn i386_number(name: &str) -> Option<i32> {
    Some(name.parse::<syscalls::x86::Sysno>().ok()?.id())
}

/// A program that answers these `calls` with `listed`, and allows all others.
pub fn by_arguments(calls: &[Call], listed: SeccompAction) -> Result<BpfProgram, BackendError> {
    for_each_numbering(|numbering| compile(rules(calls, numbering)?, listed.clone()))
}

/// A program that answers each of these calls in its way, whatever its arguments, and all others
/// with `otherwise`.
///
/// The kernel takes 4 ms to install the program that `seccompiler` makes for so many calls. This one
/// has a single test for each run of numbers that get the same answer, and is a fifth as long.
pub fn by_name(
    answers: &[(&str, SeccompAction)],
    otherwise: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let otherwise = u32::from(otherwise);
    for_each_numbering(|numbering| {
        let by_number: BTreeMap<i32, u32> = answers
            .iter()
            .filter_map(|(name, answer)| Some((numbering(name)?, answer.clone().into())))
            .collect();
        let answer_to = |number| by_number.get(&number).copied().unwrap_or(otherwise);
        let highest = by_number.keys().copied().max().unwrap_or(0);
        let ends_of_runs =
            (0..=highest).filter(|&number| answer_to(number) != answer_to(number + 1));

        let mut program = compile(BTreeMap::new(), SeccompAction::KillProcess)?;
        program.truncate(PROCESSOR_CHECK);
        program.push(instruction(LOAD, OFFSET_OF_NUMBER));
        for last in ends_of_runs {
            let skip_if_higher = sock_filter {
                jt: 1,
                ..instruction(JUMP_IF_GREATER, last.cast_unsigned())
            };
            program.extend([skip_if_higher, instruction(RETURN, answer_to(last))]);
        }
        program.push(instruction(RETURN, otherwise));
        Ok(program)
    })
}

fn instruction(code: u16, k: u32) -> sock_filter {
    sock_filter {
        code,
        jt: 0,
        jf: 0,
        k,
    }
}

fn for_each_numbering(
    make: impl Fn(Numbering) -> Result<BpfProgram, BackendError>,
) -> Result<BpfProgram, BackendError> {
    let native = make(native_number)?;
    if cfg!(target_arch = "x86_64") {
        Ok(with_i386(native, make(i386_number)?))
    } else {
        Ok(native)
    }
}

fn compile(
    rules: BTreeMap<i64, Vec<SeccompRule>>,
    listed: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules, SeccompAction::Allow, listed, processor)?.try_into()
}

fn rules(
    calls: &[Call],
    numbering: Numbering,
) -> Result<BTreeMap<i64, Vec<SeccompRule>>, BackendError> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    for call in calls {
        let Some(number) = numbering(call.name) else {
            continue;
        };
        // A number without any rule matches whatever its arguments are.
        let alternatives = rules.entry(number.into()).or_default();
        if !call.tests.is_empty() {
            let conditions = call.tests.iter().map(|test| test.condition());
            alternatives.push(SeccompRule::new(conditions.collect::<Result<_, _>>()?)?);
        }
    }
    Ok(rules)
}

/// SML/NJ on Debian is a 32-bit program, whose calls have other numbers. `seccompiler` does not
/// know those, so its program is changed where it begins, and a second one is put behind it:
///
/// ```text
/// 0  load the kind of processor       0  load the kind of processor
/// 1  if it is x86-64, go to 3         1  if it is i386, go to 3        <- was x86-64
/// 2  go to the second  <- was "kill"  2  kill
/// 3  ...                              3  ...
/// ```
fn with_i386(mut native: BpfProgram, mut second: BpfProgram) -> BpfProgram {
    // `AUDIT_ARCH_I386` of `linux/audit.h`.
    const I386: u32 = 0x4000_0003;
    second[1].k = I386;
    native[2] = instruction(JUMP, (native.len() - PROCESSOR_CHECK) as u32);
    [native, second].concat()
}
