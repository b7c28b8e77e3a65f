//! The library's one JSON call, for JavaScript. `package/index.js` gives each command a function.

use wasm_bindgen::prelude::wasm_bindgen;

/// Throws the error's JSON.
#[wasm_bindgen]
pub fn call(name: &str, request: &str) -> Result<String, String> {
    whydoku::call(name, request).map_err(|error| error.to_json())
}
