// node run.mjs <the built .wasm>
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const [EARN, PANIC_IN_HANDLER, PANIC_IN_ROLE, ENDLESS] = [0, 1, 2, 3];
const { play } = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance.exports;

assert.equal(play(EARN), 24);
for (const panicking of [PANIC_IN_HANDLER, PANIC_IN_ROLE]) {
    for (let round = 0; round < 70; round++) {
        assert.throws(() => play(panicking), WebAssembly.RuntimeError);
    }
    assert.equal(play(EARN), 24, "the next line runs, with its shadows");
}
assert.equal(play(ENDLESS), 0, "nesting still has its limit");
console.log("The game survives panics on wasm.");
