//! Writes the parts of a handout: blocks of commands, and paragraphs.

use super::blocks::LANGUAGE;

/// The lines of `output` as they can stand in a block. A line that would be read as a command gets
/// a space before it, and a line that could end the block gets a `'`.
pub fn output_lines(output: &str, fence: char) -> Vec<String> {
    let line = |line: &str| {
        let is_fence = ["```".to_owned(), fence.to_string().repeat(3)]
            .iter()
            .any(|fence| line.trim_start().starts_with(fence));
        let guard = if is_fence {
            "'"
        } else if line.starts_with('>') {
            " "
        } else {
            ""
        };
        format!("{guard}{}", line.trim_end())
    };
    output.trim_end().lines().map(line).collect()
}

/// A block of one command.
pub fn block(command: &str, output: &str) -> String {
    let output: String = output_lines(output, '`').into_iter().map(|line| line + "\n").collect();
    format!("```{LANGUAGE}\n> {command}\n{output}```\n")
}

/// A typed comment as prose. `## Title` stays a heading.
pub fn paragraph(comment: &str) -> String {
    let text = comment.trim();
    // These would open a block of code or of HTML, which would hide the commands after it.
    let opens_block = ["```", "~~~", "<"].iter().any(|start| text.starts_with(start));
    let mark = if comment.starts_with('#') {
        "#"
    } else if opens_block {
        "\\"
    } else {
        ""
    };
    format!("{mark}{text}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_cannot_end_its_block_or_become_a_command() {
        assert_eq!(output_lines("~~~\n ```\n> hop \n\n", '~'), ["'~~~", "' ```", " > hop"]);
    }
}
