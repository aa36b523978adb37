//! The real shell on a pseudo-terminal.

use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::PtySession;

use crate::common::Folder;

const CTRL_C: &str = "\x03";
/// What the editor sends when it starts to read, after which keys are safe to type.
const READING: &str = "\x1b[?2004h";

struct Terminal(PtySession);

impl Terminal {
    fn open(command: Command) -> Self {
        let mut terminal = Self(rexpect::session::spawn_command(command, Some(30_000)).unwrap());
        terminal.wait_for(READING);
        terminal
    }

    fn plain(folder: &Folder, arguments: &[&str]) -> Self {
        let mut command = folder.program();
        command.args(arguments).env("NO_COLOR", "1");
        Self::open(command)
    }

    fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    /// Gives what came before it.
    fn wait_for(&mut self, text: &str) -> String {
        // rexpect takes each byte for a character.
        let before = self.0.exp_string(&text.bytes().map(char::from).collect::<String>()).unwrap();
        String::from_utf8_lossy(&before.chars().map(|byte| byte as u8).collect::<Vec<u8>>()).into_owned()
    }

    /// Gives all that is shown until the next prompt.
    fn enter(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}\r"));
        self.wait_for(READING)
    }

    fn leave(mut self) {
        self.press("\x04");
        self.0.exp_eof().unwrap();
        assert!(matches!(self.0.process().wait(), Ok(WaitStatus::Exited(_, 0))));
    }
}

#[test]
fn the_prompt_names_the_team_whose_turn_it_is() {
    let mut shell = Terminal::plain(&Folder::new(), &[]);
    shell.enter("chain new en-animals players=Red,Blue");
    assert!(shell.enter("puppy").contains("chain Red> "));
    assert!(shell.enter("chain resign").contains("chain Blue> "));
    shell.leave();
}

#[test]
fn the_prompt_names_the_game_and_bare_moves_play_it() {
    let mut shell = Terminal::plain(&Folder::new(), &[]);
    shell.enter("room new at=0,0");
    let stepped = shell.enter("s");
    assert!(stepped.contains("room> ") && stepped.contains(". .\r\nG U"), "{stepped:?}");
    shell.enter("chain new");
    assert!(shell.enter("3").contains("plants"));
    shell.enter("chain new en-countries start=Oman");
    assert!(shell.enter("New Zealand").contains("Bot: D"));
    shell.leave();
}

#[test]
fn the_original_prompt_is_not_printed_twice() {
    let mut shell = Terminal::plain(&Folder::new(), &["--lang", "original"]);
    shell.enter("room new at=0,0");
    let stepped = shell.enter("e");
    let (prompted, printed) = stepped.split_once('\n').unwrap();
    assert!(prompted.contains("Mossa (n/s/e/o): ") && printed.starts_with(". G\r\n. U"), "{stepped:?}");
}

#[test]
fn tab_completes_and_no_mistake_ends_the_shell() {
    let folder = Folder::new();
    folder.write("my text.txt", "zz");
    let mut shell = Terminal::open(folder.program());
    assert!(shell.enter("ask Barb\tSI").contains("\x1b[33;1mRichard"));
    assert!(shell.enter("hop my\t").contains("wins after 1 round"));
    assert!(shell.enter("crossword").contains("cross new"));
    shell.press(&format!("quit{CTRL_C}"));
    shell.wait_for(READING);
    assert!(shell.enter("\x1b[200~hop missing\nroom new\nseed 77\x1b[201~").contains("The seed is 77"));
    shell.leave();
}

#[test]
fn two_shells_share_one_history() {
    let folder = Folder::new();
    let [mut one, mut other] = [(); 2].map(|()| Terminal::plain(&folder, &[]));
    one.enter("seed 11");
    other.enter("seed 22");
    one.enter("seed 33");
    one.leave();
    other.leave();
    assert!(Terminal::plain(&folder, &[]).enter("\x1b[A\x1b[A").contains("The seed is 22"));
}

#[test]
fn an_unwritable_history_is_no_error() {
    let folder = Folder::new();
    let mut command = folder.program();
    command.env("LUDOTECA_HISTORY", folder.path("no/such/folder"));
    let mut shell = Terminal::open(command);
    assert!(!shell.enter("seed 1").contains("error"));
    shell.leave();
}

#[test]
fn ctrl_c_stops_a_long_search_and_changes_nothing() {
    let mut shell = Terminal::plain(&Folder::new(), &[]);
    shell.press("cross new style=free words=379\r");
    shell.wait_for("░");
    shell.press(CTRL_C);
    assert!(shell.wait_for(READING).contains("interrupted"));
    assert!(shell.enter("cross show").contains("no puzzle yet"));
}

#[test]
fn a_lesson_waits_for_enter_and_takes_commands_in_between() {
    let folder = Folder::new();
    folder.write("talk.ludo", "# Beards?\nask Barba=SI\n# Bald?\nask Pelato=SI\n");
    let mut lesson = Terminal::plain(&folder, &["demo", "talk.ludo"]);
    let first = lesson.enter("");
    assert!(
        first.contains("4 of 24 left") && first.contains("Bald?") && !first.contains("2 of 24"),
        "{first:?}"
    );
    assert!(lesson.enter("ask Baffi=SI").contains("You win"));
    lesson.press("\r");
    lesson.wait_for("3. Pelato=SI: 1 of 24 left");
}

#[test]
fn back_takes_back_a_step_of_a_handout_and_the_end_is_marked() {
    let folder = Folder::new();
    folder.write("talk.md", "# Beards\n\n```ludoteca\n> ask Barba=SI\n> ask Pelato=SI\n```\n");
    let mut lesson = Terminal::plain(&folder, &["demo", "talk.md"]);
    lesson.enter("");
    lesson.enter("ask Baffi=SI");
    assert!(lesson.enter("back").contains("Beards  step 1 of 2"));
    assert!(lesson.enter("").contains("1. Barba=SI: 4 of 24"));
    lesson.press("\r");
    assert!(lesson.wait_for("end of the lesson").contains("2. Pelato=SI: 2 of 24"));
}

#[test]
fn enter_skips_an_animation_and_is_not_shown() {
    let mut shell = Terminal::plain(&Folder::new(), &[]);
    shell.enter("room new maze size=41");
    shell.press("room solve watch\r");
    shell.wait_for("expanded");
    let rest = shell.enter("");
    assert!(rest.matches("\x1b[J").count() < 90 && !rest.contains("\r\n\r\n"), "{rest:?}");
    shell.leave();
}

#[test]
fn ctrl_c_stops_a_loop_an_experiment_and_a_wait_for_a_pipe() {
    let folder = Folder::new();
    assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    let mut shell = Terminal::plain(&folder, &[]);
    for slow in ["while true: let x = 1", "trials 1000000: room new maze size=301", "load pipe", "hop pipe"] {
        shell.press(&format!("repeat 1: print 6 * 7; {slow}\r"));
        shell.wait_for("42\r\n");
        shell.press(CTRL_C);
        assert!(shell.wait_for(READING).contains("interrupted"), "{slow}");
    }
    assert!(shell.enter("print x").contains("not a variable"));
    shell.leave();
}

#[test]
fn ctrl_c_leaves_a_lesson_on_a_dumb_terminal() {
    let mut command = Folder::new().program();
    command.args(["demo", "hop"]).env("TERM", "dumb").current_dir("/");
    let mut lesson = Terminal(rexpect::session::spawn_command(command, Some(30_000)).unwrap());
    lesson.wait_for("ludoteca> [");
    lesson.press(CTRL_C);
    lesson.0.exp_eof().unwrap();
}

#[test]
fn a_keyword_alone_is_still_a_move_in_word_chain() {
    let folder = Folder::new();
    folder.write("words.txt", "print\ntent\ntest\ntrip\n");
    let mut shell = Terminal::plain(&folder, &["--json"]);
    shell.enter("chain load words.txt");
    shell.enter("chain new players=A,B start=me");
    for word in ["print", "test"] {
        assert!(shell.enter(word).contains("\"accepted\":true"), "{word}");
    }
    assert!(shell.enter("print 1 + 1").contains("\"values\":[2]"));
    shell.leave();
}

#[test]
fn the_shell_asks_before_a_script_replaces_a_file() {
    let folder = Folder::new();
    folder.write("thesis.txt", "precious");
    folder.write("a.ludo", "save thesis.txt force");
    let mut shell = Terminal::plain(&folder, &[]);
    for (answer, content) in [("", "precious"), ("y", "ludoteca-save")] {
        shell.press("run a.ludo\r");
        assert!(shell.wait_for("[y/N]").contains("thesis.txt"));
        shell.enter(answer);
        assert!(folder.read("thesis.txt").contains(content));
    }
    shell.leave();
}

#[test]
fn each_key_of_play_is_a_command_for_undo_and_record() {
    const DOWN: &str = "\x1b[B";
    let folder = Folder::new();
    folder.write("clues.txt", "cat|a pet\ncow|it gives milk\n");
    let mut shell = Terminal::plain(&folder, &[]);
    let mut play = |start: &str, keys: &[&str]| {
        shell.enter(start);
        shell.press("play\r");
        for key in keys {
            shell.wait_for("Esc leaves");
            shell.press(key);
        }
        shell.wait_for(READING)
    };
    play("room new level=3 at=0,0", &[DOWN, DOWN, "q"]);
    let start = "quiet: cross load clues.txt; cross new style=free";
    play(start, &["x", "\x7f", "c", "\x1b"]);
    assert!(shell.enter("undo").contains("cross write 1a 1 c"));
    shell.enter("record r.ludo");
    let script = folder.read("r.ludo");
    assert!(script.contains("move s\nmove s\n") && script.contains("cross write 1a 1\n"), "{script}");
    assert!(!script.contains("play"), "{script}");
    shell.leave();
}

#[test]
fn skip_goes_to_the_next_heading_and_runs_the_commands_unseen() {
    let folder = Folder::new();
    folder.write("a.ludo", "## One\nlet n = 20\nlet n = n * 111\n## Two\nprint n + 2\n");
    let mut show = Terminal::plain(&folder, &["-i", "demo", "a.ludo"]);
    let skipped = show.enter("skip");
    assert!(skipped.contains("Two") && !skipped.contains("2220"), "{skipped}");
    assert!(show.enter("").contains("2222"));
    show.leave();
}

#[test]
fn the_shell_indents_a_block_runs_it_at_an_empty_line_and_keeps_it_as_one_entry() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder, &[]);
    assert!(!terminal.enter("for n in 6..7:").contains("error"));
    // `else` moves back by itself, and one Backspace leaves a level.
    for line in ["if n == 6:", "print n * 111", "else:", "print n * 101", "\x7fprint n * 1001"] {
        assert!(!terminal.enter(line).contains("666"));
    }
    let output = |shown: String| ["666", "6006", "707", "7007"].iter().all(|number| shown.contains(number));
    assert!(output(terminal.enter("")));
    terminal.enter("\x1b[A");
    assert!(output(terminal.enter("")));
    terminal.leave();
}

#[test]
fn the_shell_takes_a_pasted_block_and_shows_the_value_of_an_expression() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder, &["--seed", "1"]);
    terminal.enter("\x1b[200~def f(n):\r    let m = n * 2\r\r    return m\x1b[201~");
    assert!(terminal.enter("").contains("Defined `f(n)`"));
    // A terminal that pastes key by key sends the indentation too.
    for line in ["def g(n):", "  if n > 0:", "    return n", "  return 5", ""] {
        assert!(!terminal.enter(line).contains("error"));
    }
    assert!(terminal.enter("f(111) + g(0)").contains("227"));
    terminal.enter("record r.ludo");
    assert!(folder.read("r.ludo").ends_with("\n  return 5\nprint f(111) + g(0)\n"));
    terminal.leave();
    assert_eq!(folder.run(&["-e", "111 * 6"]).status, 1);
}
