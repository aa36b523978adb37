//! Writes the parts of a handout: blocks of commands, and paragraphs.

use super::blocks::LANGUAGE;

/// The lines of `output` as they can stand in a block. A line that would be read as a command gets
/// a space before it, and a line that could end the block gets a `'`.
pub fn output_lines(output: &str, fence: char) -> Vec<String> {
    let fences = ['`', fence].map(|character| character.to_string().repeat(3));
    let escaped = |line: &str| match line.trim_end() {
        line if fences.iter().any(|fence| line.trim_start().starts_with(fence)) => format!("'{line}"),
        line if line.starts_with('>') => format!(" {line}"),
        line => line.to_owned(),
    };
    output.trim_end().lines().map(escaped).collect()
}

/// A block of one command.
pub fn block(command: &str, output: &str) -> String {
    let output: String = output_lines(output, '`').into_iter().map(|line| line + "\n").collect();
    format!("```{LANGUAGE}\n> {command}\n{output}```\n")
}

/// A typed comment as prose. `## Title` stays a heading.
pub fn paragraph(comment: &str) -> String {
    // These would open a block of code or of HTML, which would hide the commands after it.
    const BLOCK_STARTS: [&str; 3] = ["```", "~~~", "<"];
    match comment.trim() {
        heading if comment.starts_with('#') => format!("#{heading}\n"),
        text if BLOCK_STARTS.iter().any(|start| text.starts_with(start)) => format!("\\{text}\n"),
        text => format!("{text}\n"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_cannot_end_its_block_or_become_a_command() {
        assert_eq!(output_lines("~~~\n ```\n> hop \n\n", '~'), ["'~~~", "' ```", " > hop"]);
    }
}
