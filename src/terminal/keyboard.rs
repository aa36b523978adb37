//! The keyboard outside the prompt: Ctrl-C as a flag that long jobs check, Enter during an animation, and
//! the single keys of `play`.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::games::keys::Key;

/// How often a wait looks for Enter and Ctrl-C.
const INTERVAL: Duration = Duration::from_millis(15);

static CTRL_C: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C fails the running command, and no longer ends the process.
pub fn catch_ctrl_c() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler Ctrl-C ends the process, which is acceptable.
        let _ = ctrlc::set_handler(|| CTRL_C.store(true, Ordering::Relaxed));
    });
}

pub fn is_ctrl_c_pressed() -> bool {
    CTRL_C.load(Ordering::Relaxed)
}

pub fn forget_ctrl_c() {
    CTRL_C.store(false, Ordering::Relaxed);
}

/// Drops the keys that were typed and that no program has read yet.
pub fn forget_typed_keys() {
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(std::io::stdin(), rustix::termios::QueueSelector::IFlush);
}

/// While this exists, the terminal does not show what is typed. A shown Enter would move the cursor,
/// and the next picture would be drawn in the wrong place.
pub struct Keyboard(Option<terminal::EchoOff>);

impl Keyboard {
    pub fn without_echo() -> Self {
        // Ctrl-C must not end the process before the terminal is restored.
        catch_ctrl_c();
        Self(terminal::EchoOff::start())
    }

    /// Ctrl-C and the end of the input count as Esc.
    pub fn key(&self) -> Key {
        use console::Key as Pressed;
        loop {
            return match console::Term::stdout().read_key_raw() {
                Ok(Pressed::ArrowUp) => Key::Up,
                Ok(Pressed::ArrowDown) => Key::Down,
                Ok(Pressed::ArrowLeft) => Key::Left,
                Ok(Pressed::ArrowRight) => Key::Right,
                Ok(Pressed::Tab | Pressed::Enter) => Key::Next,
                Ok(Pressed::Backspace | Pressed::Del) => Key::Backspace,
                Ok(Pressed::Escape | Pressed::CtrlC | Pressed::Char('\x04')) | Err(_) => Key::Escape,
                Ok(Pressed::Char(character)) => Key::Character(character),
                Ok(_) => continue,
            };
        }
    }

    /// Waits until the time is over, or until Enter or Ctrl-C. Gives what was typed before Enter.
    pub fn wait_for_line(&self, duration: Duration) -> Option<String> {
        let start = Instant::now();
        while start.elapsed() < duration && !is_ctrl_c_pressed() {
            std::thread::sleep(duration.min(INTERVAL));
            if let Some(line) = self.0.as_ref().and_then(terminal::EchoOff::typed_line) {
                return Some(line);
            }
        }
        None
    }
}

#[cfg(unix)]
mod terminal {
    use std::io::stdin;

    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    /// Holds the settings to restore.
    pub struct EchoOff(Termios);

    impl EchoOff {
        /// `None` if standard input is not a terminal.
        pub fn start() -> Option<Self> {
            let original = tcgetattr(stdin()).ok()?;
            let mut silent = original.clone();
            silent.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
            tcsetattr(stdin(), OptionalActions::Now, &silent).ok().map(|()| Self(original))
        }

        /// A terminal has something to read only after Enter.
        pub fn typed_line(&self) -> Option<String> {
            let mut line = vec![0; usize::try_from(rustix::io::ioctl_fionread(stdin()).ok()?).ok()?];
            let length = rustix::io::read(stdin(), &mut line).ok().filter(|length| *length > 0)?;
            Some(String::from_utf8_lossy(&line[..length]).trim().to_owned())
        }
    }

    impl Drop for EchoOff {
        fn drop(&mut self) {
            // This fails only if the terminal is gone.
            let _ = tcsetattr(stdin(), OptionalActions::Now, &self.0);
        }
    }
}

/// A Windows console shows keys only while a program reads them, so they do not disturb the picture.
/// Enter does not skip an animation there.
#[cfg(not(unix))]
mod terminal {
    pub struct EchoOff;

    impl EchoOff {
        pub fn start() -> Option<Self> {
            Some(Self)
        }

        pub fn typed_line(&self) -> Option<String> {
            None
        }
    }
}
