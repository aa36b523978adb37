//! A captured terminal session, reduced to what the program in it printed and was told.

use super::Document;

impl Document {
    /// Lines that are not the program's are emptied, so the others keep their numbers.
    pub fn without_terminal(self) -> Self {
        let shown = as_displayed(&self.text);
        let mut lines: Vec<&str> = before_interruption(&shown).lines().collect();
        lines.iter_mut().take_while(|line| is_preamble(line.trim())).for_each(|line| *line = "");
        lines.iter_mut().rev().take_while(|line| is_trailer(line.trim())).for_each(|line| *line = "");
        Self { text: lines.join("\n"), ..self }
    }
}

/// Without colour codes, and with backspaces applied.
fn as_displayed(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut signs = text.chars().peekable();
    while let Some(sign) = signs.next() {
        match sign {
            '\x1b' if signs.next_if_eq(&'[').is_some() => {
                while signs.next_if(|sign| (' '..='?').contains(sign)).is_some() {}
                signs.next_if(|sign| ('@'..='~').contains(sign));
            }
            '\x08' if !shown.ends_with('\n') => {
                shown.pop();
            }
            _ => shown.push(sign),
        }
    }
    shown
}

/// Python prints a traceback for Ctrl-C and for the end of the input, and neither is a crash.
fn before_interruption(text: &str) -> &str {
    let is_interruption = |line: &str| line.starts_with("KeyboardInterrupt") || line.starts_with("EOFError");
    let traceback = text
        .find("Traceback (most recent call last)")
        .filter(|&start| text[start..].lines().any(is_interruption));
    traceback.map_or(text, |start| text[..start].trim_end().trim_end_matches("^C"))
}

/// The command that started the program.
fn is_preamble(line: &str) -> bool {
    let is_command = line
        .split_once(".py")
        .is_some_and(|(before, _)| ["python", "py ", "./"].iter().any(|launcher| before.contains(launcher)));
    line.is_empty() || line.starts_with("Script started") || (is_command && !line.contains("File \""))
}

fn is_trailer(line: &str) -> bool {
    let is_prompt = line.trim_end_matches("exit").trim_end().ends_with('$')
        || (line.contains(":\\") && line.ends_with('>'));
    line.is_empty()
        || line == "exit"
        || is_prompt
        || line.starts_with("Script done")
        || line.starts_with("Process finished with exit code")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Vec<(usize, String)> {
        Document::new("t", text)
            .without_terminal()
            .lines()
            .map(|(number, line)| (number, line.to_owned()))
            .collect()
    }

    #[test]
    fn only_the_programs_own_lines_are_left() {
        let session = "~$ python3 room.py\n\x1b[1;32mG\x1b[0m .\n? x\x08 \x08s\n? ^CTraceback (most recent call last):\n  File \"room.py\"\nKeyboardInterrupt\n~$ ";
        assert_eq!(lines(session), [(2, "G .".into()), (3, "? s".into()), (4, "? ".into())]);
    }

    #[test]
    fn a_crash_and_a_mere_mention_of_the_program_stay() {
        assert_eq!(lines("hopsen.py: Amira 82").len(), 1);
        assert_eq!(
            lines("Traceback (most recent call last):\nIndexError: 3\n\nProcess finished with exit code 1\n")
                .len(),
            2
        );
    }
}
