//! `balazos-bindgen WASM FOLDER` does what the `wasm-bindgen` command would. That command must be of
//! the very version in `Cargo.lock`, and takes minutes to install; this always is, and does not.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = args.as_slice() else {
        return Err("usage: balazos-bindgen WASM FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("engine")
        .bundler(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
