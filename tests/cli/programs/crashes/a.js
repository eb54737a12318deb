const h = parseInt(require("fs").readFileSync(0, "utf8"));
const a = Array(h).fill([0]);
console.error(a[1][0]);
