//! What the panel beside the transcript shows: a game's picture with its buttons, or a chart.

use serde::Serialize;

use super::folder;
use crate::games::budget::Unwatched;
use crate::games::room::Room;
use crate::games::{Context, Game, Medium};
use crate::output::drawing::Picture;
use crate::output::msg;
use crate::session::Snapshot;

/// The name of each button of a room, and its command.
const DIRECTIONS: [(&str, &str); 4] =
    [("north", "move n"), ("west", "move w"), ("south", "move s"), ("east", "move e")];

#[derive(Debug, Default, Serialize)]
pub struct Scene {
    title: String,
    /// SVG
    picture: String,
    /// Each has a button.
    commands: Vec<String>,
    directions: Vec<Direction>,
}

#[derive(Debug, Serialize)]
struct Direction {
    name: &'static str,
    label: String,
    command: &'static str,
}

/// A chart has its title in the picture.
pub fn scene_of_chart(chart: Picture) -> Scene {
    Scene { picture: chart.inline_svg(), ..Scene::default() }
}

/// `None` if no game has begun.
pub fn scene_of_game(now: &Snapshot, panel: Medium) -> Option<Scene> {
    let (profile, locale, files) = (now.current?.profile(), now.lang.locale, folder::files());
    let picture = now.picture(panel, &mut Context::new(&files, &Unwatched, now.lang)).ok()?;
    let commands = ["hint", "solve", "new"].map(|verb| format!("{} {verb}", profile.name));
    let direction = |(name, command)| Direction {
        name,
        label: locale.plain(&msg!("web-label").attribute(name)),
        command,
    };
    Some(Scene {
        title: locale.plain(&profile.title()),
        picture: picture.inline_svg(),
        commands: commands.into_iter().chain(["undo".to_owned()]).collect(),
        directions: if profile.name == Room::PROFILE.name {
            DIRECTIONS.map(direction).into()
        } else {
            Vec::new()
        },
    })
}
