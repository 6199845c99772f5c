//! Turns lists of system calls into programs for seccomp, the kernel's filter of such calls.

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};
use std::collections::BTreeMap;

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
    Some(name.parse::<syscalls::Sysno>().ok()?.id())
}

pub fn i386_number(name: &str) -> Option<i32> {
    Some(name.parse::<syscalls::x86::Sysno>().ok()?.id())
}

/// A program that answers these `calls` with `listed`, and all others with `otherwise`.
pub fn program(
    calls: &[Call],
    listed: SeccompAction,
    otherwise: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let compile = |numbering| {
        let rules = rules(calls, numbering)?;
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules, otherwise.clone(), listed.clone(), processor)?.try_into()
    };
    let native = compile(native_number)?;
    if cfg!(target_arch = "x86_64") {
        Ok(with_i386(native, compile(i386_number)?))
    } else {
        Ok(native)
    }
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
    // `AUDIT_ARCH_I386` of `linux/audit.h`, and `BPF_JMP | BPF_JA` of `linux/bpf_common.h`.
    const I386: u32 = 0x4000_0003;
    const JUMP: u16 = 0x05;
    second[1].k = I386;
    native[2] = sock_filter {
        code: JUMP,
        jt: 0,
        jf: 0,
        k: native.len() as u32 - 3,
    };
    [native, second].concat()
}
