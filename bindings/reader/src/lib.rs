//! The call `read`, for JavaScript.

use wasm_bindgen::prelude::wasm_bindgen;

/// Throws the error's JSON.
#[wasm_bindgen]
pub fn read(request: &str) -> Result<String, String> {
    whydoku::call_read(request).map_err(|error| error.to_json())
}
