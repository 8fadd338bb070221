//! The declarations of ambit.h.

use std::os::raw::{c_char, c_int, c_void};

#[repr(C)]
pub struct Policy {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct Decision {
    pub verdict: c_int,
    pub required: *const c_char,
    pub block_message: *const c_char,
    pub reasons: *const *const c_char,
    pub reason_count: usize,
}

extern "C" {
    pub fn ambit_policy_load(
        folder: *const c_char,
        mode: *const c_char,
        role: *const c_char,
        error: *mut *mut c_char,
    ) -> *mut Policy;
    pub fn ambit_judge(
        policy: *mut Policy,
        tool: c_int,
        input: *const c_char,
        cwd: *const c_char,
        error: *mut *mut c_char,
    ) -> *mut Decision;
    pub fn ambit_decision_free(decision: *mut Decision);
    pub fn ambit_policy_free(policy: *mut Policy);
    pub fn ambit_verdict_name(verdict: c_int) -> *const c_char;
    pub fn ambit_version() -> *const c_char;
    pub fn free(pointer: *mut c_void);
}
