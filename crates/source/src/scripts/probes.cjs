// What the probes and the switches in a source call. See probes.rs.
// No thread can look on, so each probe sees for itself whether a sample is due.

const fs = require("fs");

const STOPPED = 99;
const TIME = 1;
const SAMPLE_MILLISECONDS = 2;

/** The library for one run. In a worker, each run has a `process` of its own. */
exports.start = function (process) {
  const home = process.env.GRIDTIDE_RUN;
  const [steps, meter, probes, ...pairs] = fs.readFileSync(`${home}/probes`, "utf8").split(" ").map(Number);
  const choices = new Map(pairs.flatMap((site, at) => (at % 2 ? [] : [[site, pairs[at + 1]]])));
  const counts = new Float64Array(probes);
  const read = () => (meter === TIME ? Math.round(performance.now() * 1000) : process.resourceUsage().maxRSS);
  let [stepsLeft, current, last, due] = [steps, -1, read(), 0];

  const note = (probe, cost) => fs.appendFileSync(`${home}/trace`, `${probe} ${counts[probe]} ${cost}\n`);

  function sample() {
    const now = read();
    if (current >= 0) note(current, now - last);
    [last, due] = [now, performance.now() + SAMPLE_MILLISECONDS];
  }

  return {
    pick: (site) => (site < 0 ? process.exit(STOPPED) : (choices.get(site) ?? 0)),
    step: () => --stepsLeft >= 0 || process.exit(STOPPED),
    at(probe) {
      if (meter && performance.now() >= due) sample();
      current = probe;
      const count = ++counts[probe];
      if ((count & (count - 1)) === 0) {
        note(probe, 0);
        if (count > stepsLeft) process.exit(STOPPED);
      }
      return true;
    },
  };
};
