//! `assemble MODULES SCRIPTS DIST`: writes the site, from the compiled modules and scripts.
//!
//! All code goes into one folder that is named by its content, so that no cache can pair an old script
//! with a new module. Each file of weights is named so too, and outlives updates that do not change it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

/// The first is all that playing takes.
const MODULES: [&str; 5] = ["page", "sokoban", "twenty48", "reader", "vision"];
const SCRIPTS: [&str; 4] = ["main.js", "glue.js", "jobs.js", "worker.js"];
/// Each by the name that a worker asks for.
const WEIGHTS: [(&str, &str); 3] = [
    ("whole-game", "../crates/2048/weights/4x4.net"),
    ("late", "../crates/2048-weights/late.net"),
    ("book", "../crates/2048-weights/late.book"),
];

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [modules, scripts, dist] = &arguments[..] else {
        bail!("usage: assemble MODULES SCRIPTS DIST")
    };
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    fs::create_dir_all(dist.join("weights"))?;

    let mut code = BTreeMap::new();
    for name in MODULES {
        let mut bindgen = Bindgen::new();
        bindgen
            .input_path(modules.join(format!("{name}.wasm")))
            .web(true)?
            .omit_default_module_path(false);
        let mut output =
            bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
        code.insert(format!("{name}.js"), output.js().as_bytes().to_vec());
        code.insert(format!("{name}_bg.wasm"), output.wasm_mut().emit_wasm());
    }
    for name in SCRIPTS {
        code.insert(name.to_owned(), read(&scripts.join(name))?);
    }
    let mut styles =
        Vec::from_iter(fs::read_dir(web.join("styles"))?.flatten().map(|it| it.path()));
    styles.sort();
    code.insert(
        "style.css".to_owned(),
        styles.iter().map(|it| read(it)).collect::<Result<Vec<_>>>()?.concat(),
    );

    let mut weights = BTreeMap::new();
    for (name, path) in WEIGHTS {
        let bytes = read(&web.join(path))?;
        let file = format!("weights/{name}-{:08x}.bin", crc32fast::hash(&bytes));
        weights.insert(name, json!({ "file": file, "bytes": bytes.len() }));
        fs::write(dist.join(file), bytes)?;
    }
    code.insert(
        "weights.js".to_owned(),
        format!("export default {};\n", json!(weights)).into_bytes(),
    );

    let mut fixed = BTreeMap::new();
    for file in fs::read_dir(web.join("static"))?.flatten() {
        fixed.insert(file.file_name().to_string_lossy().into_owned(), read(&file.path())?);
    }
    let mut hasher = crc32fast::Hasher::new();
    code.values().chain(fixed.values()).for_each(|bytes| hasher.update(bytes));
    let folder = format!("app-{:08x}", hasher.finalize());
    fs::create_dir(dist.join(&folder))?;
    for (name, bytes) in &code {
        fs::write(dist.join(&folder).join(name), bytes)?;
    }
    for (name, bytes) in &fixed {
        fs::write(dist.join(name), bytes)?;
    }
    fs::write(
        dist.join("index.html"),
        str::from_utf8(&fixed["index.html"])?.replace("APP/", &format!("{folder}/")),
    )?;

    let is_later = |name: &&String| MODULES[1..].iter().any(|module| name.starts_with(module));
    let (later, first): (Vec<_>, Vec<_>) = code.keys().partition(is_later);
    let paths =
        |names: Vec<&String>| Vec::from_iter(names.iter().map(|name| format!("{folder}/{name}")));
    let site = json!({
        "version": folder,
        "first": paths(first).into_iter().chain(fixed.into_keys()).collect::<Vec<_>>(),
        "later": paths(later),
        "weights": Vec::from_iter(weights.values().map(|it| &it["file"])),
    });
    let service = String::from_utf8(read(&scripts.join("service.js"))?)?;
    Ok(fs::write(dist.join("service.js"), format!("const SITE = {site};\n{service}"))?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}
