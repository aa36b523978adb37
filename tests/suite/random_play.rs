//! What holds for any commands in any order.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::common::{Folder, Player, seeded};

/// Right and wrong commands. None of them starts a large search, so the test stays quick.
const COMMANDS: &str = "who new; who new secret; who new think; who new duel; who load examples:/who/pets.csv; ask Collar; ask Barks=no; \
    ask Sesso!=Uomo; ask Barba; ask Spots=maybe; guess Coco; guess Joe; yes; no; yes; no; who end; who isolate Hazel; \
    questions examples:/who/troppe.txt; chain new; chain new 1; chain new 3 bot=random; chain new 1 bot=perfect start=me; \
    chain load examples:/chain/fruit.txt; chain new bot=perfect; chain new start=me skip=e; say тигр; say аист; say кот; say apple; \
    say orange; say elderberry; chain resign; chain words; chain longest; room new; room new level=1 last=2; room new maze size=6; \
    room new lake; load examples:/room/cellar.txt; move n; move s; move e; move o; move sesese; move x; cross new; cross new -s list=es; \
    load examples:/cross/animales.txt; cross new style=free words=3 accents=strict; answer H murcielago; answer 1 oso; cross hint; \
    cross write H 1 m; cross write 1 2 x; cross write 1 2; chain pass; hop random=20; \
    hop; hop text=ab trace; hop text=a; hop examples:/hop/regen.txt starts rules=bwinf; hop new; new; show; hint; solve; show; hint; \
    seed 5; seed; lang original; lang en; undo; undo; redo; load missing.txt; let n = 5; let n = n + 2; \
    room new maze size=$n; repeat 2: move s; for d in s e x: move $d; if true: undo; repeat 2: cross hint; who remove Bill; \
    chain add тюлень; room set 0,1 wall; hop excerpt=9; chain match first random; chain new 1 players=A,B; trials 2: hop excerpt=5";

fn commands(max_count: usize) -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(select(COMMANDS.split("; ").collect::<Vec<_>>()), 1..max_count)
}

/// The whole session, as a save holds it.
fn state(player: &mut Player, folder: &Folder) -> String {
    player.json(&format!("save {} force", folder.word("state.json")));
    folder.read("state.json")
}

/// The part of a save that `undo` restores. What a game only remembers for its picture is no step.
fn games(save: &str) -> [Value; 3] {
    let mut save: Value = serde_json::from_str(save).unwrap();
    for (game, shown) in [("hop", "course"), ("room", "last_search")] {
        let state = save.pointer_mut(&format!("/session/games/{game}/state")).and_then(Value::as_object_mut);
        state.map(|state| state.remove(shown));
    }
    ["games", "seed", "variables"].map(|field| save["session"][field].take())
}

/// Both renderings, so that a panic in either is found.
fn printed(player: &mut Player, line: &str) -> Result<String, String> {
    let replies = player.0.run(line).map_err(|error| error.to_string())?;
    Ok(replies.iter().map(|reply| reply.text() + &reply.json()).collect())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_play_can_be_undone_saved_and_recorded(seed in 0..1000_u64, before in commands(60), after in commands(20)) {
        let (folder, mut player) = (Folder::new(), Player::new(seed));
        let mut now = state(&mut player, &folder);
        for line in before {
            let failed = printed(&mut player, line).is_err();
            let earlier = std::mem::replace(&mut now, state(&mut player, &folder));
            prop_assert!(!failed || now == earlier, "the failed `{}` changed something", line);
            // The language and the current game can change without an undo step.
            if games(&now) != games(&earlier) && !["undo", "redo"].contains(&line) {
                player.json("undo");
                prop_assert!(games(&state(&mut player, &folder)) == games(&earlier), "undo after `{}`", line);
                player.json("redo");
                prop_assert!(state(&mut player, &folder) == now, "redo after `{}`", line);
            }
        }

        let mut replayed = Player::new(seed + 1);
        player.json(&format!("record {}", folder.word("r.ludo")));
        replayed.json(&format!("run {}", folder.word("r.ludo")));
        prop_assert!(state(&mut replayed, &folder) == now, "the recording ends elsewhere");

        let mut restored = Player::new(seed + 2);
        restored.json(&format!("load {}", folder.word("state.json")));
        for line in after.into_iter().filter(|line| !line.ends_with("do")) {
            prop_assert_eq!(printed(&mut restored, line), printed(&mut player, line), "`{}` after loading", line);
        }
    }
}

#[test]
fn undo_takes_back_random_draws_and_skips_what_changed_nothing() {
    let mut player = Player::new(1);
    let first = player.json("cross new");
    ["answer H wrong", "show", "who tree"].into_iter().for_each(|line| drop(player.json(line)));
    assert_eq!(player.json("undo")["command"], "cross new");
    assert_eq!(player.json("cross new"), first);
    assert_ne!(player.json("cross new"), first);
}

#[test]
fn each_game_draws_from_a_stream_of_its_own() {
    let mut busy = Player::new(9);
    ["room new level=5", "chain new 1", "who new secret"].into_iter().for_each(|line| drop(busy.json(line)));
    assert_eq!(busy.json("cross new"), Player::new(9).json("cross new"));
}
