//! Recognises a Python program that lies in a package, and so is meant to run as `python -m package.module`.

use std::path::{Path, PathBuf};

use crate::grader::test::file_tree::FileTree;
use crate::grader::test::source::{PythonImport, python_imports};
use crate::input::extension;

/// The folder of a package whose own name is not known.
const UNNAMED: &str = "package";

/// The name of the package that holds the main file, such as `games.chain`, if the imports show one.
/// If the student handed in only the inside of the package, all files move into a folder of its name.
pub fn find(files: &mut FileTree, main_file: &mut PathBuf) -> Option<String> {
    let sources =
        files.iter().filter(|(path, _)| extension(path) == "py" && path.parent() == main_file.parent());
    let imports: Vec<PythonImport> = sources.flat_map(|(_, source)| python_imports(source)).collect();
    let folders: Vec<String> =
        main_file.parent()?.iter().map(|name| name.to_string_lossy().into_owned()).collect();
    let is_module = |folder: &Path, name: &str| {
        let path = folder.join(name);
        files
            .keys()
            .any(|file| file.starts_with(&path) && *file != path || *file == path.with_extension("py"))
    };
    let folder = main_file.parent()?;
    let named_by = |PythonImport { module, name }: &PythonImport| {
        let import = format!("{module}.{name}");
        let (first, rest) = import.split_once('.')?;
        let second = rest.split('.').next()?;
        if first.is_empty() {
            // `..words` needs two packages around the file.
            let levels = module.len() - module.trim_start_matches('.').len();
            return Some((levels, UNNAMED.to_owned()));
        }
        let outer = folders.iter().rposition(|name| name == first).map(|place| folders.len() - place);
        let levels = outer.unwrap_or(folders.len() + 1);
        let top = folder.ancestors().nth(levels - 1)?;
        let is_elsewhere = is_module(folder, first) || (outer.is_none() && is_module(Path::new(""), first));
        (!second.is_empty() && is_module(top, second) && !is_elsewhere).then(|| (levels, first.to_owned()))
    };
    let (levels, name) =
        imports.iter().filter_map(named_by).max_by_key(|(levels, name)| (*levels, name != UNNAMED))?;
    if levels <= folders.len() {
        return Some(folders[folders.len() - levels..].join("."));
    }
    let inside = |path: &Path| Path::new(&name).join(path);
    *files = std::mem::take(files).into_iter().map(|(path, content)| (inside(&path), content)).collect();
    *main_file = inside(main_file);
    Some([name].into_iter().chain(folders).collect::<Vec<_>>().join("."))
}

#[cfg(test)]
mod tests {
    use super::super::Project;

    fn package_of(main_file: &str, import: &str, module: &str) -> Option<String> {
        Project::of(&[(main_file, import), (module, "")]).package
    }

    #[test]
    fn only_the_imports_make_a_folder_a_package() {
        for import in [
            "from zoo.words import WORDS",
            "import zoo.words",
            "from zoo import words",
            "from .words import A",
        ] {
            assert_eq!(package_of("lab/zoo/main.py", import, "lab/zoo/words.py").unwrap(), "zoo", "{import}");
        }
        assert_eq!(package_of("a/b/main.py", "from .. import words", "a/words.py").unwrap(), "a.b");
        assert_eq!(package_of("zoo/main.py", "import words, os.path", "zoo/words.py"), None);
        assert_eq!(package_of("main.py", "from zoo.words import WORDS", "zoo/words.py"), None);
    }

    #[test]
    fn the_inside_of_a_package_gets_its_folder_again() {
        let project = Project::of(&[("main.py", "from zoo.words import WORDS"), ("words.py", "")]);
        assert_eq!(project.main_file, std::path::Path::new("zoo/main.py"));
        assert_eq!(project.package.unwrap(), "zoo");
    }
}
