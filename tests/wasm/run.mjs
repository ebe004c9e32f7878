// node run.mjs <the built .wasm>
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const [EARN, PANIC_IN_HANDLER, PANIC_IN_ROLE, ENDLESS] = [0, 1, 2, 3];
const game = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance.exports;

// A trap leaves the stack pointer where it was, so some hundreds of them would use up the stack.
function play(line) {
    const top = game.__stack_pointer.value;
    try {
        return game.play(line);
    } finally {
        game.__stack_pointer.value = top;
    }
}

assert.equal(play(EARN), 24);
for (const panicking of [PANIC_IN_HANDLER, PANIC_IN_ROLE]) {
    for (let round = 0; round < 2000; round++) {
        assert.throws(() => play(panicking), WebAssembly.RuntimeError);
    }
    assert.equal(play(EARN), 24, "the next line runs, with its shadows");
}
assert.equal(play(ENDLESS), 0, "nesting still has its limit");
console.log("The game survives panics on wasm.");
