//! Preloaded into a program, this makes the kernel seem to have the version of Landlock that the
//! variable `LANDLOCK` names. With 0, it has none.

use std::ffi::{c_char, c_int, c_long, c_void};

const LANDLOCK_CREATE_RULESET: c_long = 444;
const ASKS_FOR_THE_VERSION: c_long = 1;
const ENOSYS: c_int = 38;
const RTLD_NEXT: isize = -1;

type Syscall = unsafe extern "C" fn(c_long, ...) -> c_long;

unsafe extern "C" {
    fn dlsym(handle: *mut c_void, name: *const c_char) -> Syscall;
    fn __errno_location() -> *mut c_int;
}

/// # Safety
/// As for the C library's `syscall`, whose place this takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn syscall(
    number: c_long,
    a: c_long,
    b: c_long,
    c: c_long,
    d: c_long,
    e: c_long,
    f: c_long,
) -> c_long {
    let result = unsafe { dlsym(RTLD_NEXT as _, c"syscall".as_ptr())(number, a, b, c, d, e, f) };
    if number != LANDLOCK_CREATE_RULESET || c as u32 as c_long != ASKS_FOR_THE_VERSION {
        return result;
    }
    match std::env::var("LANDLOCK").unwrap().parse().unwrap() {
        0 => {
            unsafe { *__errno_location() = ENOSYS };
            -1
        }
        version => result.min(version),
    }
}
