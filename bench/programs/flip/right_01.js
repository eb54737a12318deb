const [first, second, ...rows] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
const n = Number(first);
const m = Number(second);
const diff = rows.slice(0, n).map((row, i) => [...row].map((ch, j) => ch !== rows[n + i][j]));

let presses = 0;
for (let i = 0; i + 2 < n; i++) {
  for (let j = 0; j + 2 < m; j++) {
    if (!diff[i][j]) continue;
    presses++;
    for (let y = i; y < i + 3; y++) {
      for (let x = j; x < j + 3; x++) diff[y][x] = !diff[y][x];
    }
  }
}
console.log(String(diff.some((row) => row.includes(true)) ? -1 : presses));
