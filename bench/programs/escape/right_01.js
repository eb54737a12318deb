const rows = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).slice(2);
const grid = rows.map((row) => [...row]);
const cellsOf = (ch) => grid.flatMap((row, y) => row.flatMap((c, x) => (c === ch ? [[y, x]] : [])));

function advance(front, into, mark) {
  const next = [];
  for (const [y, x] of front) {
    for (const [a, b] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      if (grid[a] && into.includes(grid[a][b])) {
        grid[a][b] = mark;
        next.push([a, b]);
      }
    }
  }
  return next;
}

const [[denY, denX]] = cellsOf('D');
let water = cellsOf('*');
let hog = cellsOf('S');
let minutes = 0;
while (hog.length > 0 && grid[denY][denX] === 'D') {
  water = advance(water, ['.', 'S'], '*');
  hog = advance(hog, ['.', 'D'], 'S');
  minutes++;
}
console.log(grid[denY][denX] === 'D' ? 'KAKTUS' : String(minutes));
