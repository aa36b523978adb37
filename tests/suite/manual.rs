//! Checks that the manual agrees with the product.

use std::fs;

use crate::common::{Folder, Player, files_in, project, quoted};

fn pages() -> impl Iterator<Item = (std::path::PathBuf, String)> {
    let paths = files_in(&project("docs"), "md").into_iter().chain([project("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

#[test]
fn every_block_replays() {
    let handouts: Vec<String> =
        pages().filter(|(_, text)| text.contains("\n```ludoteca")).map(|(path, _)| quoted(&path)).collect();
    assert!(handouts.len() >= 8);
    Player::new(0).json(&format!("check {}", handouts.join(" ")));
}

#[test]
fn the_command_page_has_the_command_table_and_the_flags() {
    let page = fs::read_to_string(project("docs/commands.md")).unwrap();
    assert!(page.contains("\n> help commands\n") && page.contains(&Folder::new().run(&["--help"]).out));
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).filter_map(|link| link.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{}: {target}", path.display());
        }
    }
}
