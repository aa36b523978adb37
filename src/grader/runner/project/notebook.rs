//! Turns a Jupyter notebook into a Python script, by joining its code cells.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::super::submission::{FileTree, extension};

/// The name of the script that is made from `path`, if that is a notebook.
pub fn script_name(path: &Path) -> Option<PathBuf> {
    (extension(path) == "ipynb").then(|| path.with_extension("py"))
}

pub fn add_scripts(files: &mut FileTree) {
    let scripts: Vec<_> =
        files.iter().filter_map(|(path, json)| Some((script_name(path)?, script(json)?))).collect();
    for (path, script) in scripts {
        files.entry(path).or_insert(script.into_bytes());
    }
}

fn script(json: &[u8]) -> Option<String> {
    let notebook: Value = serde_json::from_slice(json).ok()?;
    let source = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    let cells = notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    let code = cells.map(source).collect::<Vec<String>>().join("\n");
    // A line that starts with % or ! is a command to Jupyter.
    Some(code.lines().filter(|line| !line.starts_with(['%', '!'])).flat_map(|line| [line, "\n"]).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_code_is_kept() {
        let json = r#"{"cells": [{"cell_type": "markdown", "source": ["Hi"]},
            {"cell_type": "code", "source": ["%time\n", "a = 1"]}, {"cell_type": "code", "source": "print(a)"}]}"#;
        assert_eq!(super::script(json.as_bytes()).unwrap(), "a = 1\nprint(a)\n");
    }
}
