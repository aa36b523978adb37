//! The seccomp filters of the sandbox, which close what Landlock leaves open.

use std::collections::BTreeMap;

use landlock::ABI;
use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

/// The system calls that fail. They would reach the network, other programs or the user's keys, or
/// fill the disk at once. Old kernels do not let Landlock see `truncate`.
const REFUSED_CALLS: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_truncate,
    libc::SYS_fallocate,
    libc::SYS_open_by_handle_at,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
];
/// These fail too, on a kernel whose Landlock does not keep signals inside the sandbox.
const SIGNAL_CALLS: &[c_long] =
    &[libc::SYS_kill, libc::SYS_tkill, libc::SYS_rt_sigqueueinfo, libc::SYS_pidfd_send_signal];

/// The system calls that change the mode, the owner, the dates or the attributes of a file, or the
/// priority of a process. A filter cannot see whose file that is, and programs make these calls when
/// they copy their own files. So the calls succeed, but do nothing.
const IGNORED_CALLS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr` have these numbers on every processor.
    452,
    463,
    466,
    469,
];
/// Only this processor still has the old forms of those calls.
#[cfg(target_arch = "x86_64")]
const OLD_IGNORED_CALLS: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_IGNORED_CALLS: &[c_long] = &[];

/// One filter for the calls that fail, and one for the calls that do nothing.
pub fn filters(landlock: ABI) -> Result<[BpfProgram; 2], seccompiler::BackendError> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    const SOCKET_TYPE: u64 = 0xf;
    /// The requests of `ioctl` that set the attributes of a file have one of these letters as their type.
    const FILE_REQUESTS: [u8; 2] = *b"fX";
    const REQUEST_TYPE: u64 = 0xff00;
    let when = |argument, comparison, value| {
        SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?])
    };
    let always = |calls: &[&[c_long]]| {
        calls.concat().into_iter().map(|call| (call, Vec::new())).collect::<BTreeMap<_, _>>()
    };
    let changes_label = |argument| when(argument, Eq, u64::from(libc::RLIMIT_LOCKS));
    let socket_type = |kind: i32| when(1, MaskedEq(SOCKET_TYPE), kind as u64);
    let file_request = |letter: u8| when(1, MaskedEq(REQUEST_TYPE), u64::from(letter) << 8);
    let mut refused = always(&[REFUSED_CALLS, if landlock < ABI::V6 { SIGNAL_CALLS } else { &[] }]);
    refused.extend([
        // A pair of stream sockets is only a pipe. A datagram socket could send to the user's programs.
        (libc::SYS_socketpair, vec![socket_type(libc::SOCK_DGRAM)?, socket_type(libc::SOCK_RAW)?]),
        (libc::SYS_prlimit64, vec![when(0, Ne, 0)?, changes_label(1)?]),
        (libc::SYS_setrlimit, vec![changes_label(0)?]),
        (libc::SYS_ioctl, FILE_REQUESTS.into_iter().map(file_request).collect::<Result<_, _>>()?),
    ]);
    let compile = |calls, error| {
        let processor = std::env::consts::ARCH.try_into()?;
        BpfProgram::try_from(SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            SeccompAction::Errno(error),
            processor,
        )?)
    };
    let refusal = compile(refused, libc::EACCES as u32)?;
    Ok([[&REFUSE_X32[..], &refusal].concat(), compile(always(&[IGNORED_CALLS, OLD_IGNORED_CALLS]), 0)?])
}

/// On x86-64, every system call has a second number with bit 30 set, for which seccompiler has no rule.
const REFUSE_X32: [seccompiler::sock_filter; 3] = {
    use libc::{BPF_ABS, BPF_JMP, BPF_JSET, BPF_LD, BPF_RET, ENOSYS, SECCOMP_RET_ERRNO};
    use seccompiler::sock_filter as Instruction;
    [
        Instruction { code: (BPF_LD | BPF_ABS) as u16, jt: 0, jf: 0, k: 0 },
        Instruction { code: (BPF_JMP | BPF_JSET) as u16, jt: 0, jf: 1, k: 1 << 30 },
        Instruction { code: BPF_RET as u16, jt: 0, jf: 0, k: SECCOMP_RET_ERRNO | ENOSYS as u32 },
    ]
};
