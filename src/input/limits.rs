//! The sizes above which input is refused.

use strum::IntoStaticStr;

use crate::output::{Failure, msg};

/// The greatest size of one kind of input.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub bytes: usize,
    of: InputKind,
}

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum InputKind {
    CommandLine,
    File,
    Workbook,
    TracedText,
    StudentOutput,
    Recording,
    Value,
    Replies,
}

pub const COMMAND_LINE: Limit = Limit { bytes: 64 << 10, of: InputKind::CommandLine };
pub const FILE: Limit = Limit { bytes: 256 << 20, of: InputKind::File };
pub const WORKBOOK: Limit = Limit { bytes: 256 << 20, of: InputKind::Workbook };
pub const TRACED_TEXT: Limit = Limit { bytes: 16 << 20, of: InputKind::TracedText };
pub const STUDENT_OUTPUT: Limit = Limit { bytes: 4 << 20, of: InputKind::StudentOutput };
pub const RECORDING: Limit = Limit { bytes: 64 << 20, of: InputKind::Recording };
pub const REPLIES: Limit = Limit { bytes: 512 << 20, of: InputKind::Replies };
pub const VALUE: Limit = Limit { bytes: 16 << 20, of: InputKind::Value };

impl Limit {
    pub fn check(self, size: usize) -> Result<(), Failure> {
        if size > self.bytes { Err(self.refusal()) } else { Ok(()) }
    }

    pub fn refusal(self) -> Failure {
        let size = match self.bytes >> 20 {
            0 => format!("{} KiB", self.bytes >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        Failure::new(msg!("input-error-too-large", size = size).attribute(<&str>::from(self.of)))
    }
}
