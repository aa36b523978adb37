//! A saved terminal session, reduced to what the program in it printed and was told.

use crate::input::text::without_escape_codes;
use crate::input::{Decoding, Document, Files, Location, limits};
use crate::output::{Failure, Notes};

/// Reads what a student's program printed. Lines that are not the program's are emptied, so the
/// others keep their numbers.
pub fn open(files: &Files, file: &Location, decoding: Decoding) -> Result<Document, Failure> {
    let limit = limits::STUDENT_OUTPUT;
    limit.check(files.open(file)?.1)?;
    let bytes = without_cut_letters(files.head(file, limit.bytes));
    Document::read(&file.name, &*bytes, bytes.len(), decoding, limit, &mut Notes::default())
        .map(|session| without_terminal(&session))
}

fn without_terminal(session: &Document) -> Document {
    let shown = as_displayed(&session.text);
    let mut lines: Vec<&str> = before_interruption(&shown).lines().collect();
    let start = program_start(&lines);
    lines[..start].fill("");
    lines.iter_mut().rev().take_while(|line| is_trailer(line.trim())).for_each(|line| *line = "");
    Document::new(&session.name, lines.join("\n"))
}

/// Removes the halves of letters from text that is otherwise UTF-8. A limit on the size of an output
/// cuts the last letter in half, and a backspace in some terminals erases only one byte of a letter.
fn without_cut_letters(bytes: Vec<u8>) -> Vec<u8> {
    let Err(error) = str::from_utf8(&bytes) else { return bytes };
    let whole_letters = bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars())
        .filter(|letter| !letter.is_ascii())
        .count();
    let cut_letters = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let is_only_the_end_cut = error.error_len().is_none();
    // A text in a code page has many more invalid bytes than pairs that happen to be UTF-8.
    let is_utf8 = !bytes.contains(&0) && (is_only_the_end_cut || whole_letters >= 2 * cut_letters);
    if is_utf8 { bytes.utf8_chunks().flat_map(|chunk| chunk.valid().bytes()).collect() } else { bytes }
}

/// The text without its escape codes, and without the characters that a backspace erased.
fn as_displayed(text: &str) -> String {
    let text = without_escape_codes(text);
    let mut shown = String::with_capacity(text.len());
    for (index, piece) in text.split('\x08').enumerate() {
        if index > 0 && !shown.ends_with('\n') {
            shown.pop();
        }
        shown += piece;
    }
    shown
}

/// The text before the traceback that Python prints for Ctrl-C or for the end of the input. Neither is a crash.
fn before_interruption(text: &str) -> &str {
    let is_interruption = |line: &str| line.starts_with("KeyboardInterrupt") || line.starts_with("EOFError");
    let traceback = text
        .find("Traceback (most recent call last)")
        .filter(|&start| text[start..].lines().any(is_interruption));
    traceback.map_or(text, |start| text[..start].trim_end().trim_end_matches("^C"))
}

/// The index of the program's first line.
fn program_start(lines: &[&str]) -> usize {
    let preamble = lines.iter().take_while(|line| is_preamble(line.trim())).count();
    // After a command such as `ls`, its output stands before the command that starts the program.
    let is_shell_session = lines[..preamble].iter().any(|line| typed_command(line).is_some());
    let is_launch = |line: &&str| typed_command(line).is_some_and(starts_a_program);
    let launch = is_shell_session.then(|| lines.iter().position(is_launch)).flatten();
    launch.map_or(preamble, |launch| preamble.max(launch + 1))
}

/// Whether a line before the program's output belongs to a shell or an editor.
fn is_preamble(line: &str) -> bool {
    const STARTS: [&str; 8] = [
        "Script started",
        "Last login:",
        "Microsoft Windows [",
        "(c) Microsoft",
        // The banners of IDLE and Thonny.
        "Python 3.",
        "Type \"help\"",
        "Enter \"help\"",
        "[Running]",
    ];
    let is_restart = line.trim_start_matches(['=', ' ']).starts_with("RESTART:");
    // PyCharm prints the command without a prompt.
    let is_bare_command = line.split_once(".py").is_some_and(|(before, _)| {
        ["python", "py ", "./"].iter().any(|launcher| before.contains(launcher)) && !line.contains("File \"")
    });
    line.is_empty()
        || is_restart
        || is_bare_command
        || typed_command(line).is_some()
        || STARTS.iter().any(|start| line.starts_with(start))
}

/// Whether a line after the program's output belongs to a shell or an editor.
fn is_trailer(line: &str) -> bool {
    const STARTS: [&str; 4] =
        ["Script done", "Process finished with exit code", "Process ended with exit code", "[Done]"];
    let is_prompt = typed_command(line).is_some_and(|command| ["", "exit"].contains(&command));
    line.is_empty() || line == "exit" || is_prompt || STARTS.iter().any(|start| line.starts_with(start))
}

/// What is typed after the prompt, if the line starts with the prompt of a shell, IDLE or Thonny.
fn typed_command(line: &str) -> Option<&str> {
    let line = line.trim();
    if let Some(command) = line.strip_prefix(">>>") {
        // A program may decorate its own lines with these characters.
        let command = command.trim();
        return (command.is_empty() || command.starts_with('%')).then_some(command);
    }
    line.match_indices(['$', '%', '#', '>', '❯']).find_map(|(place, symbol)| {
        let (before, after) = (&line[..place], &line[place + symbol.len()..]);
        let has_windows_path =
            before.trim_start_matches("PS ").get(1..3) == Some(":\\") || before.contains("PS C:\\");
        let has_user_or_folder =
            before.contains(['@', '~']) && before.contains(char::is_alphabetic) || before == "~";
        let is_prompt = match symbol {
            ">" if has_windows_path => return Some(after.trim()),
            "$" => has_user_or_folder || !before.contains([' ', '$']),
            "%" | "❯" => has_user_or_folder || before.is_empty(),
            _ => before.contains('@') && before.contains([':', '~', '/']),
        };
        (is_prompt && (after.is_empty() || after.starts_with(' '))).then(|| after.trim())
    })
}

fn starts_a_program(command: &str) -> bool {
    let program = command.split_whitespace().find(|word| *word != "&").unwrap_or_default();
    ["./", ".\\"].iter().any(|start| program.starts_with(start))
        || ["py", "java", "node", "cargo", "%Run"].contains(&program)
        || program.contains("python")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Vec<(usize, String)> {
        let document = without_terminal(&Document::new("t", text));
        document.lines().map(|(number, line)| (number, line.to_owned())).collect()
    }

    #[test]
    fn only_the_programs_own_lines_are_left() {
        let session = "~$ python3 room.py\n\x1b[1;32mG\x1b(B\x1b[m .\n? x\x08 \x08s\n? ^CTraceback (most recent call last):\n  File \"room.py\"\nKeyboardInterrupt\n~$ ";
        assert_eq!(lines(session), [(2, "G .".into()), (3, "? s".into()), (4, "? ".into())]);
    }

    #[test]
    fn the_lines_of_shells_and_editors_are_passed_over() {
        for (before, after) in [
            (
                "Last login: Mon\nada@Mac ~ % cd lab\nada@Mac lab % ls\nsol.py\nada@Mac lab % python3 sol.py\n",
                "ada@Mac lab % ",
            ),
            (
                "\x1b]0;ada@pc: ~\x07(base) ada@pc:~/lab$ gcc a.c\nada@pc:~/lab$ ./a.out\n",
                "ada@pc:~/lab$ exit\n",
            ),
            ("$ cd lab\n$ python3 sol.py\n", "%\n$ "),
            (
                "Python 3.12.1 on win32\nType \"help\" for more information.\n>>> \n==== RESTART: C:\\x\\sol.py ====\n",
                ">>> ",
            ),
            ("Python 3.10.11 (/usr/bin/python3)\n>>> %cd /home/ada\n>>> %Run sol.py\n", ">>> \n"),
            ("PS C:\\lab> java Hopsen\n", "PS C:\\lab> "),
            ("C:\\venv\\python.exe C:\\lab\\sol.py\n", "\nProcess finished with exit code 0\n"),
        ] {
            let left: Vec<String> =
                lines(&format!("{before}Amira\n82\n{after}")).into_iter().map(|line| line.1).collect();
            assert_eq!(left, ["Amira", "82"], "{before}");
        }
    }

    #[test]
    fn a_programs_own_signs_are_no_prompts() {
        for line in [
            "hopsen.py: Amira 82",
            ">>> Amira gewinnt",
            "Fertig: 100 %",
            "# # U #",
            "@ @ A @ #",
            "> n",
            "$$$",
        ] {
            assert_eq!(lines(line).len(), 1, "{line}");
        }
        assert_eq!(
            lines("Traceback (most recent call last):\nIndexError: 3\n\nProcess finished with exit code 1\n")
                .len(),
            2
        );
    }

    #[test]
    fn a_letter_cut_in_half_is_left_out() {
        assert_eq!(without_cut_letters(b"Amira 82 Spr\xc3".to_vec()), b"Amira 82 Spr");
        assert_eq!(without_cut_letters([b"\xd0", "кот\n".as_bytes()].concat()), "кот\n".as_bytes());
        assert_eq!(without_cut_letters(b"82 Spr\xfcnge".to_vec()), b"82 Spr\xfcnge");
    }
}
