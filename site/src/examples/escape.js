const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [R, C] = lines[0].split(" ").map(Number);
const forest = lines.slice(1).map((line) => line.trim());

function minutesFrom(letter, canEnter) {
    const minutes = forest.map(() => Array(C).fill(Infinity));
    const queue = [];
    for (let r = 0; r < R; r++) {
        for (let c = 0; c < C; c++) {
            if (forest[r][c] === letter) {
                minutes[r][c] = 0;
                queue.push([r, c]);
            }
        }
    }
    for (const [r, c] of queue) {
        for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
            if (minutes[nr][nc] === Infinity && canEnter(nr, nc, minutes[r][c] + 1)) {
                minutes[nr][nc] = minutes[r][c] + 1;
                queue.push([nr, nc]);
            }
        }
    }
    return minutes;
}

function floods(r, c) {
    return forest[r][c] !== "X" && forest[r][c] !== "D";
}

function isSafe(r, c, minute) {
    if (forest[r][c] === "X") return false;
    return minute <= water[r][c];
}

const water = minutesFrom("*", floods);
const hedgehog = minutesFrom("S", isSafe);
const row = forest.findIndex((line) => line.includes("D"));
const answer = hedgehog[row][forest[row].indexOf("D")];
console.log(answer === Infinity ? "KAKTUS" : answer);
