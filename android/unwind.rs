//! Stands in for the NDK's libunwind. The game aborts on a panic, so it never unwinds.
#![no_std]

unsafe extern "C" {
    safe fn abort() -> !;
}

/// Says that the stack has ended.
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> i32 {
    5
}

macro_rules! never_called {
    ($($name:ident)+) => { $(#[unsafe(no_mangle)] extern "C" fn $name() { abort() })+ };
}

never_called!(
    _Unwind_DeleteException _Unwind_FindEnclosingFunction _Unwind_GetCFA _Unwind_GetDataRelBase _Unwind_GetIP
    _Unwind_GetIPInfo _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart _Unwind_GetTextRelBase
    _Unwind_RaiseException _Unwind_Resume _Unwind_SetGR _Unwind_SetIP
);
