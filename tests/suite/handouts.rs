//! `check`, and its `update`.

use crate::common::Folder;

const PAGE: &str = "\u{feff}# Notes\r\n\r\n```ludoteca\r\n> hop text=zz\r\nBella wins after 1 round, on a text of 2 letters.\r\n\r\n> redo\r\n\
    error: there is nothing to redo\r\n help: `redo` works only after `undo`\r\n```\r\n\r\n```python\r\n> not ours\r\n```\r\n";

#[test]
fn a_stale_handout_fails_with_a_diff_and_update_mends_only_that() {
    let folder = Folder::new();
    folder.write("a.md", PAGE.replace("after 1", "after 9"));
    let stale = folder.run(&["check", "a.md"]);
    assert!(
        stale.status == 1
            && stale.err.contains("a.md:5\n")
            && stale.err.contains("- Bella wins after 9")
            && stale.err.contains("+ Bella wins after 1"),
        "{stale:?}"
    );
    assert_eq!(folder.run(&["check", "a.md", "update"]).status, 0);
    assert_eq!((folder.read("a.md").as_str(), folder.run(&["check", "a.md"]).status), (PAGE, 0));
}

#[test]
fn a_handout_may_write_and_read_back_but_the_disk_stays_untouched() {
    let folder = Folder::new();
    folder.write(
        "a.md",
        "```ludoteca\n> lab hop week\n> save s.json\n> load s.json\n> check a.md update\n> save nowhere/s.json\n```\n",
    );
    assert_eq!(folder.run(&["check", "a.md", "update"]).status, 0);
    assert!(
        folder.read("a.md").contains("Restored the session")
            && folder.read("a.md").contains("may not update")
    );
    assert!(folder.read("a.md").contains("the folder of this file does not exist"));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn output_that_looks_like_markdown_stays_output() {
    let folder = Folder::new();
    folder.write("t.txt", "> quit\n```\nab\n");
    assert_eq!(folder.pipe(&[], "hop t.txt\nhop show\nrecord r.md\ncheck r.md\n").status, 0);
    assert_eq!(folder.read("r.md").matches("\n> ").count(), 3);
}

#[test]
fn the_long_extension_names_a_handout_too() {
    let folder = Folder::new();
    let done = folder.pipe(&[], "hop text=zz\nrecord r.markdown\ndemo r.markdown\n");
    assert!(done.status == 0 && folder.read("r.markdown").contains("```ludoteca\n> hop"), "{done:?}");
}

#[test]
fn a_page_with_nothing_to_check_fails() {
    let folder = Folder::new();
    folder.write("a.md", "# No blocks\n");
    assert_eq!(folder.run(&["check", "a.md"]).status, 1);
}

#[test]
fn blocks_in_lists_and_quotes_are_checked_and_blocks_in_comments_are_not() {
    let folder = Folder::new();
    let block = |first: &str, prefix: &str, output: &str| {
        format!("{first}~~~ludoteca\n{prefix}> print \"~~~\"\n{prefix}{output}\n{prefix}~~~\n")
    };
    for (first, prefix) in [("1. ", "   "), ("> ", "> "), ("- ```python\n  f()\n  ```\n\n", "")] {
        let page =
            |output| format!("<!--\n{}-->\n\n{}", block("", "", "stale"), block(first, prefix, output));
        folder.write("a.md", page("stale"));
        assert_eq!(folder.run(&["check", "a.md"]).status, 1, "{first}");
        assert_eq!(folder.run(&["check", "a.md", "update"]).status, 0);
        assert_eq!((folder.read("a.md"), folder.run(&["check", "a.md"]).status), (page("'~~~"), 0));
    }
}

#[test]
fn a_demo_of_a_handout_shows_the_errors_that_the_handout_has() {
    let folder = Folder::new();
    folder.write("a.md", PAGE);
    let shown = folder.run(&["demo", "a.md"]);
    assert!(
        shown.status == 0 && shown.out.contains("nothing to redo") && shown.out.contains("not ours"),
        "{shown:?}"
    );
}
