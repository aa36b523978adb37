//! Blocks, functions and lists.

use std::io::{BufRead, BufReader, Write};

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::common::{Folder, Player, seeded};

const FIB: &str = "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)";

/// What the script prints, with a space between its lines.
fn printed(script: &str) -> String {
    Player::new(1).text(script).trim_end().replace('\n', " ")
}

#[test]
fn statements_do_what_python_does() {
    for (script, expected) in [
        (
            "for n in 1..9:\n  if n == 2:\n    continue\n\n# c\n  elif n == 4:\n    break\n  else: print n\nprint 0",
            "1 3 0",
        ),
        ("for a in 1..2:\n\tfor b in x y:\n\t\tif b == \"y\": break\n\t\tprint a, b", "1 x 2 x"),
        ("let n = 0\nwhile true:\n  let n = n + 1\n  if n < 3: continue\n  break\nprint(n, n)", "3 3"),
        ("  print 1\n      print 2", "1 2"),
        (&format!("{FIB}\nlet n = 3\nprint fib(10), n"), "55 3"),
        ("let n = 1\ndef f():\n  for i in 1..3: let n = i\n  return n\nprint f(), n", "3 1"),
        (
            "def f(xs):\n  for x in xs:\n    for y in xs: return y\nfor k in 1..2: print f([k]), f([])",
            "1 null 2 null",
        ),
        (
            "def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return n != 0 and even(n - 1)\nprint even(9000)",
            "true",
        ),
        ("def hi(name): print \"hi\", name\nhi(\"Al\")\ndef hi(name): print name\nhi(\"Bo\")", "hi Al Bo"),
        ("def sum(xs): return 7\nprint sum([1])", "7"),
        ("let a = [1]\nlet b = a\nrepeat 2: let a = a + [2]\nprint a, b", "[1, 2, 2] [1]"),
        ("let x = 5\nprint [x for x in range(2)], x", "[0, 1] 5"),
        ("def left(q):\n  quiet: who new; ask $q\n  return len(remaining)\nprint left(\"Barba=SI\")", "4"),
        (
            "quiet: hop text=aaaa\ndef race(): quiet: hop text=aa; return 0\nprint letters + race(), letters",
            "4 2",
        ),
        ("def race(): hop; print 1\nquiet: race(); repeat 1: break\nprint 2", "1 2"),
    ] {
        assert_eq!(printed(script), expected, "{script}");
    }
}

#[test]
fn values_and_built_in_functions_are_as_in_python() {
    let mut player = Player::new(1);
    player.text("def gap(n): return abs(n - 5)\nlet max = 3");
    for (expression, expected) in [
        ("sorted([3, 1, 2] + [10,])", json!([1, 2, 3, 10])),
        ("[min([9, 4, 6], gap), max([1, 9], key=gap), min(7, max), max(\"año\")]", json!([4, 1, 3, "ñ"])),
        ("sorted([\"bb\", \"c\", \"aa\"], len)", json!(["c", "bb", "aa"])),
        ("min([[2, \"a\"], [1, \"z\"], [1, \"b\"]])", json!([1, "b"])),
        ("[sum([]), sum([1, 2.5]), sum([n > 0 for n in range(-1, 3)])]", json!([0, 3.5, 2])),
        (
            "[round(2.5), round(3.5), round(2.675, 2), round(1250, -2), round(-250.5, -2)]",
            json!([2, 4, 2.67, 1200, -300]),
        ),
        ("[range(3), range(5, 1, -2), range(2, 2)]", json!([[0, 1, 2], [5, 3], []])),
        ("[upper(c) for c in lower(\"ÄB\")]", json!(["Ä", "B"])),
        (
            "[0 <= 3 < 5, 0 <= 7 < 5, 1 == 1 == 1, [1.0] == [1], [1] in [[1]]]",
            json!([true, false, true, true, true]),
        ),
        (
            "[0.1 % 3 == 0.1, 0.5 % 999999999999999999, -0.5 % 2, 0.5 % -2, 7 % -2]",
            json!([true, 0.5, 1.5, -1.5, -1]),
        ),
        (
            "[9007199254740993 == 9007199254740992.0, 18446744073709551615 - 1]",
            json!([false, 18446744073709551614_u64]),
        ),
        ("[c.name for c in characters() if c.values[\"Barba\"]][-1]", json!("Richard")),
    ] {
        assert_eq!(player.json(&format!("print {expression}"))["values"][0], expected, "{expression}");
    }
}

#[test]
fn after_in_a_list_is_an_expression_and_other_words_are_texts() {
    let start = "let xs = [7]\nlet t = \"ab\"\nlet c = characters()[0]\n";
    for (values, expected) in [
        ("range(1, 3)", "1 2"),
        ("xs", "7"),
        ("xs + [8]", "7 8"),
        ("[n * 2 for n in xs]", "14"),
        ("xs xs", "xs xs"),
        ("t", "t"),
        ("lower(t)", "a b"),
        ("c.name", "A l e x"),
        ("xs.txt", "xs.txt"),
        ("notes.txt", "notes.txt"),
        ("xs/a", "xs/a"),
    ] {
        assert_eq!(printed(&format!("{start}for x in {values}: print x")), expected, "{values}");
    }
}

#[test]
fn random_numbers_come_from_the_seed_and_undo_takes_them_back() {
    let (line, mut player) = ("print [random(6) for i in range(60)], choice([5])", Player::new(1));
    let first = player.json(line);
    assert!((0..6).all(|number| first["values"][0].as_array().unwrap().contains(&json!(number))));
    assert_ne!(player.json(line), first);
    player.text("undo\nundo");
    assert_eq!(player.json(line), first);
    assert_eq!(player.json("room new maze"), Player::new(1).json("room new maze"));
}

#[test]
fn a_mistake_or_a_limit_is_a_clear_error() {
    for (script, expected) in [
        ("print maximum(1)", "no function `maximum`"),
        ("def f(a): return a\nprint f(1, 2)", "2 in place of 1"),
        ("def f(a): return a\nprint f", "call it as `f(a)`"),
        ("def f(): let own = 1\nf()\nprint own", "`own` is not a variable"),
        ("print min([])", "at least one item"),
        ("print sorted([1, \"a\"])", "cannot be combined"),
        ("print range(1, 2, 0)", "`range(START, END, STEP)`"),
        ("print random(0)", "`random(N)`"),
        ("print len([], key=len)", "take a key"),
        ("print [x for x in 5]", "cannot go over the number 5"),
        ("def f(n): return f(n + 1)\nprint f(0)", "recursion is too deep"),
        ("def f(): trials: f()\nf()", "16 experiments"),
        ("print range(99999999999)", "list is too long"),
        ("let xs = [1]\nquiet: while true: let xs = [xs, xs]", "list is too long"),
        ("let xs = []\nwhile true: let xs = [xs]", "100 lists"),
        ("let t = \"1234\"\nrepeat 21: let t = t + t\nprint t, t, t, t, t, t, t, t, t", "too much to show"),
        ("let t = \"1234\"\nrepeat 21: let t = t + t\nchain add $t $t $t", "too large"),
        ("let t = \"1234\"\nrepeat 20: let t = t + t\ndef f(t): f(t + \".\")\nf(t)", "all values together"),
        ("let t = \"1234\"\nrepeat 21: let t = t + t\nwhile true: print t", "replies of one call"),
        ("let t = \"1234\"\nrepeat 21: let t = t + t\ntrials 3: while \"1\" in t: let x = 1", "`seed "),
        (
            "def next(): quiet: room new level=5 at=0,0; move s; print 1; return 2\nassert next() == 3",
            "`next()` is 2",
        ),
    ] {
        let error = Player::new(1).refusal(script);
        assert!(error.contains(expected), "{script}: {error}");
    }
}

#[test]
fn an_error_names_its_own_line_also_in_a_function_of_another_script() {
    let folder = Folder::new();
    folder.write("lib.ludo", "\ndef half(n):\n\n    # why\n    let one = 1\n    return one / n\n");
    let done = folder.pipe(&[], "run lib.ludo\nfor n in 1 0:\n    print half(n)\n");
    assert_eq!((done.status, done.out.as_str()), (1, "1\n"));
    assert!(done.err.contains("lib.ludo:6: ") && done.err.contains("return one / n\n"), "{}", done.err);
    assert!(folder.pipe(&[], "repeat 1:\r\n\r\n\task Brba\r\n").err.contains("stdin:3: "));
}

#[test]
fn a_block_and_a_definition_are_each_one_step_for_undo() {
    let mut player = Player::new(1);
    player.text("room new level=5 at=0,0\ndef down(): move s\nrepeat 2:\n    down()\n    let n = 1");
    player.refusal("repeat 1:\n    down()\n    ask Nothing");
    assert_eq!(player.json("room show")["player"], json!([2, 0]));
    assert_eq!(player.json("undo")["command"], "repeat 2: …");
    assert_eq!(player.json("down()\nroom show")["player"], json!([1, 0]));
    assert!(player.refusal("undo\nundo\ndown()").contains("no function"));
}

#[test]
fn saves_recordings_handouts_and_lessons_keep_blocks() {
    let folder = Folder::new();
    let script = "  if fib(3) == 5:\n    hop\n  else: # why\n    # inside\n    save s.json\n    print fib(5)\n# after\n";
    let lines = format!(
        "{FIB}\nlet third = [1 / 3, random(99)]\n{script}record r.ludo\nrecord r.md\nprint third, random(99)"
    );
    let first = folder.pipe(&["--seed", "1"], lines);
    let last_line = first.out.lines().last().unwrap().to_owned() + "\n";
    for start in ["load s.json", "run r.ludo"] {
        let out =
            folder.run(&["-e", start, "-e", "assert fib(9) == 34", "-e", "print third, random(99)"]).out;
        assert!(out.ends_with(&last_line), "{start}: {out}");
    }
    assert!(
        folder
            .read("r.ludo")
            .ends_with("if fib(3) == 5:\n  hop\nelse: # why\n  # inside\n  print fib(5)\n# after\n")
    );
    assert!(folder.read("r.md").contains("> def fib(n):\n...     if n < 2:\n"));
    folder.write("r.md", folder.read("r.md").replace("\n5\n", "\n6\n"));
    assert_eq!(
        ["", "update", ""].map(|flag| folder.run(&["-e", &format!("check r.md {flag}")]).status),
        [1, 0, 0]
    );
    for lesson in ["r.ludo", "r.md"] {
        let shown = folder.run(&["demo", lesson]).out;
        assert!(shown.contains("...   print fib(5)\n5\n"), "{shown}");
    }
}

#[test]
fn a_branch_that_only_writes_a_file_stays_in_a_recording() {
    let folder = Folder::new();
    folder.pipe(&["--seed", "1"], "if true:\n    save s.json\nelse:\n    print 1\nrecord r.ludo\n");
    assert_eq!(folder.read("r.ludo"), "seed 1\nif true:\n    assert true\nelse:\n    print 1\n");
}

#[test]
fn a_function_from_a_file_has_only_the_rights_of_a_script() {
    let (folder, other) = (Folder::new(), Folder::new());
    let define = format!("def keep(): save {}", other.word("s.json"));
    folder.write("lib.ludo", &define);
    assert_eq!(folder.run(&["-e", &define, "-e", "save lib.json"]).status, 0);
    for start in ["run lib.ludo", "load lib.json"] {
        assert_eq!(folder.run(&["-e", start, "-e", "def own(): keep()", "-e", "own()"]).status, 1);
        assert!(!other.path("s.json").exists());
    }
    assert_eq!(folder.run(&["-e", &define, "-e", "keep()"]).status, 0);
}

#[test]
fn a_line_answers_through_a_pipe_while_the_next_block_is_still_open() {
    let folder = Folder::new();
    let mut child = folder.spawn(&[]);
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (sent, expected) in [("if true: print 1\nif true:\n  print 2\n", "1"), ("# more?\nseed 3\n", "2")] {
        input.write_all(sent.as_bytes()).unwrap();
        assert_eq!(output.next().unwrap().unwrap(), expected);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_experiment_takes_several_loops_and_keeps_local_variables_out_of_its_results() {
    let (folder, mut player) = (Folder::new(), Player::new(1));
    player.text("def twice(n): let scratch = n * 2; return scratch");
    let line = format!(
        "trials 2 out={} for a in 1 2 for b in [n for n in range(2)]: let c = twice(a) + b",
        folder.word("r.csv")
    );
    let groups = player.json(&line)["groups"].clone();
    let found: Value = groups
        .as_array()
        .unwrap()
        .iter()
        .map(|group| json!([group["value"], group["columns"]["c"]["mean"]]))
        .collect();
    assert_eq!(found, json!([[[1, 0], 2], [[1, 1], 3], [[2, 0], 4], [[2, 1], 5]]));
    assert!(folder.read("r.csv").contains("\"seed\",\"a\",\"b\",\"c\""));

    player.text("let side = 0\ndef outer(): return side");
    player.text("def mean(side, n):\n  quiet: trials 3: let n = n + side + outer()\n  return groups[0].columns.n.mean");
    assert_eq!(player.text("print mean(5, 1)"), "6\n");
}

/// A statement of a random program that adds to `n`.
#[derive(Clone, Debug)]
enum Model {
    Add(i64),
    /// `break`, `continue` or `return n`, where it is allowed.
    Leave(usize),
    Repeat(i64, Vec<Model>),
    /// The branch with the index `n % 3` runs, or else the last one if there are two or more.
    Branches(Vec<Vec<Model>>),
}

fn programs() -> impl Strategy<Value = Vec<Model>> {
    let simple = prop_oneof![3 => (1..9_i64).prop_map(Model::Add), 1 => (0..3_usize).prop_map(Model::Leave)];
    let statement = simple.prop_recursive(4, 30, 3, |inner| {
        let body = prop::collection::vec(inner, 1..4);
        prop_oneof![
            (0..4_i64, body.clone()).prop_map(|(times, body)| Model::Repeat(times, body)),
            prop::collection::vec(body, 1..4).prop_map(Model::Branches),
        ]
    });
    prop::collection::vec(statement, 1..4)
}

fn write(body: &[Model], indentation: &str, unit: &str, in_loop: bool) -> String {
    let block = |head: &str, body: &[Model], in_loop| {
        format!("{head}:\n{}", write(body, &format!("{indentation}{unit}"), unit, in_loop))
    };
    let statement = |model: &Model| match model {
        Model::Add(number) => format!("let n = n + {number} # add\n\n"),
        Model::Leave(kind @ 0..2) if in_loop => ["break\n", "continue\n"][*kind].to_owned(),
        Model::Leave(_) => "return n\n".to_owned(),
        Model::Repeat(times @ 2, body) => block(&format!("repeat {times}"), body, true),
        Model::Repeat(times, body) => block(&format!("for i in range({times})"), body, true),
        Model::Branches(bodies) => {
            let head = |index: usize| match index {
                0 => "if n % 3 == 0".to_owned(),
                _ if index + 1 == bodies.len() => "else".to_owned(),
                _ => format!("elif n % 3 == {index}"),
            };
            let clauses = bodies.iter().enumerate().map(|(index, body)| block(&head(index), body, in_loop));
            clauses.collect::<Vec<_>>().join(indentation)
        }
    };
    body.iter().map(|model| format!("{indentation}{}", statement(model))).collect()
}

/// The error is the kind of `Leave` that has ended the body.
fn run(body: &[Model], n: &mut i64, in_loop: bool) -> Result<(), usize> {
    body.iter().try_for_each(|model| match model {
        Model::Add(number) => {
            *n += number;
            Ok(())
        }
        Model::Leave(kind) => Err(if in_loop { *kind } else { 2 }),
        Model::Repeat(times, body) => {
            let ending = (0..*times).map(|_| run(body, n, true)).find(|round| matches!(round, Err(0 | 2)));
            ending.filter(|round| *round == Err(2)).unwrap_or(Ok(()))
        }
        Model::Branches(bodies) if bodies.len() == 1 && *n % 3 != 0 => Ok(()),
        Model::Branches(bodies) => run(&bodies[(*n as usize % 3).min(bodies.len() - 1)], n, in_loop),
    })
}

const PIECES: &str = "def f(a):|def f():|if x == 1:|elif true:|else:|for i in range(2):|repeat 2:|quiet:|trials 2:|\n|\n |\n  |\n\t|\n# c| |;|\
    break|continue|return |let x = |print |f(|f()|x|a|1|[|]|(|)|,| for x in | if |min(|key=|\"|\r|é|undo";

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nested_blocks_run_as_their_indentation_says(body in programs(), unit in select(vec![" ", "    ", "\t"])) {
        let (mut n, script) = (0, format!("def f(n):\n{}{unit}return n\nprint f(0)", write(&body, unit, unit, false)));
        let _ = run(&body, &mut n, false);
        prop_assert_eq!(printed(&script), n.to_string(), "{}", script);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_lines_run_or_fail_without_a_panic(pieces in prop::collection::vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..16)) {
        let mut player = Player::new(1);
        for script in [pieces.concat(), format!("let x = 1\nif true:\n {}", pieces.concat())] {
            match player.0.run(&script) {
                Ok(replies) => replies.iter().for_each(|reply| drop(reply.text())),
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }
}
