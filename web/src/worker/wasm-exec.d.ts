/** Go's JavaScript runtime, which the build takes from the toolchain. It defines `globalThis.Go`. */
declare module "wasm_exec";
