//! Judges a coding agent's tool calls without running them. Links to libambit.

mod ffi;

use std::ffi::{CStr, CString, OsStr};
use std::fmt;
use std::os::raw::{c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::{self, NonNull};

/// What a call does with its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Runs a bash command.
    Shell = 0,
    /// Shows a file.
    Read = 1,
    /// Creates or edits a file.
    Write = 2,
    /// Shows the names beneath a folder.
    List = 3,
    /// Shows lines of the files beneath a folder.
    Search = 4,
    /// Fetches a URL.
    Fetch = 5,
    /// Calls the tool `server__tool`.
    Mcp = 6,
}

/// The policy's answer. Only `Allow` lets a call run unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unknown = 0,
    Allow = 1,
    Ask = 2,
    Deny = 3,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: the name is a constant.
        out.pad(&unsafe { copy_text(ffi::ambit_verdict_name(*self as c_int)) })
    }
}

/// What a policy makes of one call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    pub verdict: Verdict,
    /// The mode that the call needs: four octal digits.
    pub required: String,
    /// For an agent that cannot ask. `None` if the policy's mode lets the call run.
    pub block_message: Option<String>,
    /// What keeps the call from being allowed, strictest first.
    pub reasons: Vec<String>,
}

impl Decision {
    /// `raw` must come from `ambit_judge`.
    unsafe fn copy(raw: &ffi::Decision) -> Self {
        Self {
            verdict: [Verdict::Allow, Verdict::Ask, Verdict::Deny]
                .into_iter()
                .find(|verdict| *verdict as c_int == raw.verdict)
                .unwrap_or(Verdict::Unknown),
            required: copy_text(raw.required),
            block_message: (!raw.block_message.is_null()).then(|| copy_text(raw.block_message)),
            reasons: (0..raw.reason_count)
                .map(|index| copy_text(*raw.reasons.add(index)))
                .collect(),
        }
    }
}

/// Changes to the policy that [`Policy::load`] finds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Replaces the user's policy folder.
    pub folder: Option<&'a Path>,
    /// Replaces the policy's mode.
    pub mode: Option<&'a str>,
    /// Limits every call.
    pub role: Option<&'a str>,
}

/// Why a policy did not load, or a call could not be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// The managed, user and project policies. Threads may share one.
#[derive(Debug)]
pub struct Policy(NonNull<ffi::Policy>);

// SAFETY: ambit.h lets any number of threads use one policy at the same time.
unsafe impl Send for Policy {}
unsafe impl Sync for Policy {}

impl Policy {
    /// Reads the managed and user policies. A project's policy is read when a call is made in it.
    pub fn load(options: Options<'_>) -> Result<Self, Error> {
        let folder = c_string(options.folder.map(Path::as_os_str).unwrap_or_default())?;
        let mode = c_string(options.mode.unwrap_or_default())?;
        let role = c_string(options.role.unwrap_or_default())?;
        // SAFETY: the strings outlive the call.
        or_error(|error| unsafe {
            ffi::ambit_policy_load(folder.as_ptr(), mode.as_ptr(), role.as_ptr(), error)
        })
        .map(Self)
    }

    /// Judges one call made in the folder `cwd`.
    pub fn judge(
        &self,
        tool: Tool,
        input: impl AsRef<OsStr>,
        cwd: impl AsRef<Path>,
    ) -> Result<Decision, Error> {
        let (input, cwd) = (c_string(input)?, c_string(cwd.as_ref())?);
        let (policy, tool) = (self.0.as_ptr(), tool as c_int);
        // SAFETY: the strings outlive the call, and the decision is freed once, after it is copied.
        unsafe {
            let judge = |error| ffi::ambit_judge(policy, tool, input.as_ptr(), cwd.as_ptr(), error);
            let raw = or_error(judge)?;
            let decision = Decision::copy(raw.as_ref());
            ffi::ambit_decision_free(raw.as_ptr());
            Ok(decision)
        }
    }
}

impl Drop for Policy {
    fn drop(&mut self) {
        // SAFETY: nothing else can be using it.
        unsafe { ffi::ambit_policy_free(self.0.as_ptr()) }
    }
}

/// The version of libambit.
pub fn version() -> String {
    // SAFETY: the version is a constant.
    unsafe { copy_text(ffi::ambit_version()) }
}

fn c_string(text: impl AsRef<OsStr>) -> Result<CString, Error> {
    CString::new(text.as_ref().as_bytes()).map_err(|_| Error("the text holds a NUL byte".into()))
}

unsafe fn copy_text(text: *const c_char) -> String {
    CStr::from_ptr(text).to_string_lossy().into_owned()
}

fn or_error<T>(call: impl FnOnce(*mut *mut c_char) -> *mut T) -> Result<NonNull<T>, Error> {
    let mut message = ptr::null_mut();
    NonNull::new(call(&mut message)).ok_or_else(|| {
        if message.is_null() {
            return Error("out of memory".into());
        }
        // SAFETY: the message is ours to free.
        unsafe {
            let error = Error(copy_text(message));
            ffi::free(message.cast());
            error
        }
    })
}
