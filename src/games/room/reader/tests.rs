use super::*;
use crate::games::budget::Unwatched;
use crate::games::random::Random;
use crate::games::room::maze;
use crate::output::Locale;

/// The rows in our own symbols with `/` between them, and the warnings.
fn read_with(text: &str, options: &Options) -> Result<(String, String), String> {
    let mut notes = Notes::default();
    let read = read_map(&Document::new("m", text), options, &Unwatched, &mut notes);
    let (map, start) = read.map_err(|failure| failure.to_string())?;
    Ok((map.rows(Some(start)).join("/"), notes.warnings(Locale::default()).concat()))
}

fn read(text: &str) -> Result<String, String> {
    read_with(text, &Options::default()).map(|(rows, _)| rows)
}

fn cell(row: usize, col: usize) -> Spanned<Cell> {
    Spanned { value: Cell { row, col }, span: None }
}

#[test]
fn each_form_gives_our_symbols_and_is_told_as_a_map() {
    for (text, expected) in [
        ("G # .  \r\n\r\n. O U\r\n", "G#./.OU"),
        ("SFF\nFHG\n", "G../.OU"),
        ("\"S\",\"\",\"#\"\n\"\",\"\",\"\"\n\"#\",\"\",\"#\"\n\"#\",\"\",\"E\"\n", "G.#/.../#.#/#.U"),
        ("S;;#;#\n;;;\n#;;#;#\n#;;;E\n", "G.##/..../#.##/#..U"),
        ("[\"SFF\",\n \"FHG\"]", "G../.OU"),
        ("%%%%\n PGo\n%.\n", "####/.G../#U.."),
        ("1 1\n1 3\n3 5\n%%%%%\n%P-.%\n%%%%%", "#####/#G.U#/#####"),
        ("%%%%%%\n%P..E%\n%%%%%%", "######/#G..U#/######"),
        ("XXXXX\nXP .X\nXXXXX", "#####/#G.U#/#####"),
        ("type octile\nheight 2\nwidth 4\nmap\nT.G@\nWS.O\n", "#G.#/#.U#"),
        ("type octile\nheight 2\nwidth 3\nmap\nT..\n..T\n\n///\nA note\n", "#G./.U#"),
        ("###B#\n#   #\n  A##\n#\n", "###U#/#...#/..G##/#...."),
        ("#####\n#G  #\n## U#", "#####/#G..#/##.U#"),
        ("GOO\n##O\nUOO", "G../##./U.."),
        ("#O###\n#   #\n###X#", "#G###/#...#/###U#"),
        ("# # # #\n# S   #\n#   E #", "####/#G.#/#.U#"),
        ("+--+--+\n|s    |\n+--+  +\n|g    |\n+--+--+", "#######/#G....#/####..#/#U....#/#######"),
        ("┌───┐\n│A B│\n└───┘", "#####/#G.U#/#####"),
        (" X\nXX  X\n  XXXXX", "G#...../##..#../.U#####"),
        ("wwwww\nwcccw\nwwwcw", "#####/#G..#/###U#"),
        ("3 3\n010\n000\n110\n", "G#./.../##U"),
        ("4 3\n0 0\n3 2\n0 1 0 0\n0 0 0 1\n1 1 0 0\n1,1", "G#../...#/##.U"),
        ("0,1,2,3\n0,1,0,0\n0,0,0,1\n1,1,0,0", "G#../...#/##.U"),
        ("1 1 1 1\n1 2 0 1\n1 1 3 1", "####/#G.#/##U#"),
        ("maze = [[0, 1, 0], [0, 0, 0]]", "G#./..U"),
        ("0.0 1.0 0.0\n0.0 0.0 0.0", "G#./..U"),
        ("1e0,0e0,0\n1,1,0", "#G./##U"),
        ("|S|.|#|\n|#|.|E|", "G.#/#.U"),
        ("S;;#\n#;;\n#;;E", "G.#/#../#.U"),
        ("# A maze for Monday\n==========\n\n#####\n#S.E#\n#####\nS is the start.", "#####/#G.U#/#####"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(expected), "{text}");
        assert_eq!(holds_map(&Document::new("m", text)), Fit::Yes, "{text}");
    }
}

#[test]
fn a_maze_reads_the_same_in_any_symbols_and_any_layout() {
    let mut random = Random::new(1, "forms");
    for _ in 0..600 {
        let (map, start) = maze::generate(random.between(5, 12), &mut random, &Unwatched).unwrap();
        let own = map.rows(Some(start));
        let mut pick = |choices: &[&'static str]| *random.pick(choices).unwrap();
        let ground = pick(&["# ", "#.", "#O", "10", "X ", "* ", "@.", "█ ", "W-", "XO"]);
        let symbols: Vec<char> =
            ground.chars().chain(pick(&["AB", "SE", "SG", "GU", "se", "IF"]).chars()).collect();
        let (before, between, after) = match pick(&["", " ", ",", ";", "\t", ", "]) {
            ", " => ("  [", ", ", "],\n"),
            between => (pick(&["", "  "]), between, pick(&["\n", " \r\n", "\n\n"])),
        };
        let mut text = pick(&["", "Maze 1\n", "12 12\n", "// Find the way\n// to the exit.\n\n"]).to_owned();
        for row in &own {
            let cells: Vec<String> =
                row.chars().map(|own| symbols["#.GU".find(own).unwrap()].to_string()).collect();
            text += &format!("{before}{}{after}", cells.join(between));
        }
        assert_eq!(read_with(&text, &Options::default()), Ok((own.join("/"), String::new())), "{text}");
        assert_eq!(holds_map(&Document::new("m", text.as_str())), Fit::Yes, "{text}");
    }
}

#[test]
fn a_bad_or_unclear_map_is_refused_with_its_line_and_column() {
    for (text, start) in [
        ("G . U\n\n. . q", "m:3:5: the meaning of the symbol \"q\""),
        ("GG\n.U", "m:1:2: this is a second start"),
        ("G..\n.U", "m:2:2: this row has 2 cells"),
        ("#S..#\n#. ..#\n#..E#", "m:2:6: this row has 6 cells"),
        ("..\n.U", "m: the map has no start"),
        ("G.", "m: the map has no exit"),
        ("@**@\n*@**\n**@*", "m:1:1: the meaning"),
        (" _ _ _\n| |_  |\n|_ _ _|", "m:"),
        ("#S#\n#E#\nThe second maze\n#S#\n#E#", "m:3: this line is not a row"),
        (" - - -\n|S . .|\n - -\n|F . .|\n - - -", "m:"),
        ("n/a,1,1\n0,0,1\n1,0,0", "m:1: cell 1 of this row"),
        ("Nothing here", "m: no map"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(start), "{text}\n{error}");
    }
}

#[test]
fn the_user_can_place_the_ends_and_name_the_walls() {
    let (corner, middle, wall) = (cell(0, 0), cell(1, 1), cell(0, 1));
    let read =
        |text, start, exit, walls| read_with(text, &Options { start, exit, walls }).map(|(rows, _)| rows);
    assert_eq!(read(".#S\nE..", Some(&corner), Some(&middle), None).unwrap(), "G#./.U.");
    assert_eq!(read(".#G\n...", Some(&corner), None, None).unwrap(), "G#U/...");
    assert_eq!(read("010\n000", None, Some(&corner), None).unwrap(), "U#G/...");
    assert_eq!(read("S#12\n312E", None, None, Some("#")).unwrap(), "G#../...U");
    assert!(read("SX\n.E", None, None, Some("x")).unwrap_err().contains("none of the symbols"));
    assert!(read("010\n000", Some(&wall), None, None).unwrap_err().contains("not floor"));
    assert!(read("010\n000", Some(&corner), Some(&corner), None).unwrap_err().contains("is the start"));
}

#[test]
fn the_user_says_whether_0_or_1_is_the_wall_if_the_map_does_not_show_it() {
    for text in ["1000\n1101\n0100\n1111", "00000\n01110\n00010\n00000", "1111\n1011\n1101\n1111"] {
        assert!(read(text).unwrap_err().contains("`wall=0` or `wall=1`"), "{text}");
    }
    let zeros = Options { walls: Some("0"), ..Options::default() };
    assert_eq!(read_with("  000\n    0\n0   0\n00000", &zeros).unwrap().0, "G.###/....#/#..U#/#####");
}

#[test]
fn an_error_says_what_the_symbols_were_taken_for() {
    assert!(read("####\n#S.#\n####").unwrap_err().ends_with("# = wall, . = floor, S = start"));
}

#[test]
fn a_doubtful_reading_gets_a_warning() {
    let warning = |text| read_with(text, &Options::default()).unwrap().1;
    assert!(warning("S.#.E").contains("no way"));
    assert!(warning("S.#\n#.#\n\n#.E").starts_with("m:3: "));
}

#[test]
fn other_files_are_not_told_as_maps() {
    for text in [
        "Name,Hat,Beard\nA,1,0\nB,0,1",
        "Name;Hat;Beard\nAnn;1;0\nBob;0;1\nCy;1;1",
        "Name;x;y;z\nAnn;1;0;0\nBob;0;1;0\nCy;1;1;1",
        "cat\ndog\nowl\nfox",
        "sos\nfog\ngo\nup",
        "cat|Purrs\ndog|Barks",
        "1\n10\n11\n100",
        "# Notes\n\nThe wind blows.\n...\nIt rains.",
        "a a a\nb b b",
        "Prices rose by 5% in a\nyear, as prices do in a\nyear of rising prices.",
    ] {
        assert_ne!(holds_map(&Document::new("m", text)), Fit::Yes, "{text}");
    }
}
