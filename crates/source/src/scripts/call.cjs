// Calls a function with the JSON values on standard input, and prints its answer. See calls/mod.rs.
// This is the program's main file, so that in a worker the function shares its `Array` and its `console`.

const fs = require("fs");

const SOURCE = "solution.js";

/** Makes a list of any collection, and a string of what JSON has no form for. */
function asJson(_, value) {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return value instanceof Set || ArrayBuffer.isView(value) ? [...value] : (value ?? null);
}

function load(className, name) {
  const entry = className ? `(...values) => new ${className}().${name}(...values)` : name;
  const source = fs.readFileSync(`${__dirname}/${SOURCE}`, "utf8");
  // The source starts on the first line, so that errors have its own line numbers.
  const text = `(function (require, module, exports) {${source}\n;return ${entry}})`;
  const own = { exports: {} };
  return (0, eval)(`${text}\n//# sourceURL=${SOURCE}`)(require, own, own.exports);
}

exports.run = function (className, name, answer) {
  const lines = fs.readFileSync(0, "utf8").split("\n");
  const values = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
  const print = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    const returned = load(className, name)(...values);
    print(`${JSON.stringify(answer < 0 ? returned : values[answer], asJson)}\n`);
  } catch (error) {
    // In Firefox a stack has only the frames.
    const frames = String(error?.stack ?? "").split("\n").filter((line) => line.includes(`${SOURCE}:`));
    console.error([String(error), ...frames].join("\n"));
    process.exitCode = 1;
  }
};
