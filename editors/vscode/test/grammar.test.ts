import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const GRAMMAR = "syntaxes/cajeta.tmLanguage.json";
const wasm = readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const loading = new Registry({
  onigLib: loadWASM(wasm).then(() => ({ createOnigScanner, createOnigString })),
  loadGrammar: async () => parseRawGrammar(readFileSync(GRAMMAR, "utf8"), GRAMMAR),
}).loadGrammar("source.cajeta");

/** The innermost scope of the character after the `§`. */
async function scopeAt(marked: string): Promise<string | undefined> {
  const grammar = await loading;
  assert.ok(grammar);
  let stack = INITIAL;
  for (const line of marked.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line.replace("§", ""), stack);
    if (line.includes("§")) {
      return tokens.find((token) => token.endIndex > line.indexOf("§"))?.scopes.at(-1);
    }
    stack = ruleStack;
  }
  return undefined;
}

const CASES: Record<string, string[]> = {
  "keyword.control.ownership": ["a §#= b;", "f(§#x);", "void f(int32 n, §^Box b)", "public §^Box peek()"],
  "keyword.control.placement": ["§heap Box()", "x = §shared float32[4];"],
  "keyword.operator": ["a §^ b", "a§^b"],
  "storage.type": ["§view Header {", "§var a #= b;"],
  "storage.type.primitive": ["§uint128 n", "§float8e4m3fnuz f"],
  "storage.type.annotation": ["§@stores"],
  "variable.other": ["float64 §var = 0.0;", "§new = 1;", "§shared = 1;", "§i < n", "int§8s", "§größe"],
  "entity.name.function": ["Tensor.§of<float32>(d)"],
  "entity.name.type": ["§Box b", "/* text/* */\n§Box b", '"never closed\n§Box b'],
  "constant.numeric": ["0x9E37_§FFL", "1.5e§-3f"],
  "constant.character.escape": ['"a§\\n"'],
  "comment.block": ["/* a /* b */ §c */"],
  "string.quoted.triple": ['"""\n§#x\n"""'],
};

for (const [scope, samples] of Object.entries(CASES)) {
  test(scope, async () => {
    for (const sample of samples) {
      assert.equal(await scopeAt(sample), `${scope}.cajeta`, sample);
    }
  });
}
