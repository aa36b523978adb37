//! The wording of the original exercise.

pub const WELCOME: &str = "=== Benvenuto in Room Escape ===";
pub const PROMPT: &str = "Mossa (n/s/e/o): ";
pub const ESCAPED: &str = "Hai raggiunto l’uscita!";
pub const OFF_GRID: &str = "GAMEOVER: Sei uscito dalla griglia!";

pub fn level_heading(level: usize, height: usize, width: usize) -> String {
    format!("Livello {level}) Griglia {height}x{width}")
}
