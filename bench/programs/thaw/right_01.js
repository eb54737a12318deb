const tokens = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
const w = Number(tokens[1]) + 1;
const lake = '#'.repeat(w) + tokens.slice(2).join('#') + '#'.repeat(w + 1);
const steps = [1, -1, w, -w];

function solve() {
  const melt = new Int16Array(lake.length).fill(-1);
  const queue = new Int32Array(lake.length);
  let tail = 0;
  for (let p = 0; p < lake.length; p++) {
    if (lake[p] === '.' || lake[p] === 'L') { melt[p] = 0; queue[tail++] = p; }
  }
  for (let head = 0; head < tail; head++) {
    const p = queue[head];
    for (const s of steps) {
      if (melt[p + s] < 0 && lake[p + s] === 'X') { melt[p + s] = melt[p] + 1; queue[tail++] = p + s; }
    }
  }
  const buckets = Array.from({ length: 3001 }, () => []);
  const goal = lake.lastIndexOf('L');
  buckets[0].push(lake.indexOf('L'));
  for (let day = 0; ; day++) {
    while (buckets[day].length) {
      const p = buckets[day].pop();
      if (p === goal) return day;
      for (const s of steps) {
        if (melt[p + s] < 0) continue;
        buckets[Math.max(day, melt[p + s])].push(p + s);
        melt[p + s] = -1;
      }
    }
  }
}

console.log(String(solve()));
