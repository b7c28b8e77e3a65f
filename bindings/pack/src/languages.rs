//! Lays out the languages, which are downloaded only when they are used.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

/// The tutor's own words. The page reads them before the engine has loaded.
const PAGE: &str = "page.ftl";

/// The tag of each language, English too, as a JSON list.
pub fn tags(source: &Path) -> io::Result<String> {
    let mut tags = names_in(source)?;
    tags.retain(|name| source.join(name).is_dir());
    tags.push("en".into());
    tags.sort();
    Ok(serde_json::to_string(&tags)?)
}

/// Writes `tags.json`, and for each language its `page.ftl`, and all that the engine needs as one `engine.json`.
pub fn write(source: &Path, into: &Path) -> io::Result<()> {
    fs::create_dir_all(into)?;
    fs::write(into.join("tags.json"), tags(source)?)?;
    for tag in names_in(source)?.into_iter().filter(|name| source.join(name).is_dir()) {
        let own = source.join(&tag);
        let out = into.join(&tag);
        let messages = names_in(&own)?.into_iter().filter(|name| name.ends_with(".ftl") && name != PAGE);
        let lessons = names_in(&own.join("lessons"))?.into_iter().map(|name| format!("lessons/{name}"));
        let mut files = BTreeMap::new();
        for path in messages.chain(lessons) {
            let text = fs::read_to_string(own.join(&path))?;
            files.insert(path, text);
        }
        fs::create_dir_all(&out)?;
        fs::write(out.join("engine.json"), serde_json::to_string(&files)?)?;
        // A language that is not finished may have none yet.
        fs::write(out.join(PAGE), if own.join(PAGE).exists() { fs::read(own.join(PAGE))? } else { Vec::new() })?;
    }
    Ok(())
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string())).collect()
}
