#include <stdio.h>

#define W 52
static char map[W * W];
static int queue[W * W], minute[W * W];

int main(void) {
    int r, c, tail = 0, start = 0;
    const int step[4] = {-W, W, -1, 1};
    if (scanf("%d %d", &r, &c) != 2) return 1;
    for (int i = 1; i <= r; i++)
        if (scanf("%50s", map + i * W) != 1) return 1;
    for (int p = 0; p < W * W; p++) {
        if (map[p] == '*') queue[tail++] = p;
        if (map[p] == 'S') start = p;
    }
    queue[tail++] = start;
    for (int head = 0; head < tail; head++) {
        int p = queue[head];
        for (int k = 0; k < 4; k++) {
            int t = p + step[k];
            if (map[t] == 'D' && map[p] == 'S') { printf("%d\n", minute[p] + 1); return 0; }
            if (map[t] != '.') continue;
            map[t] = map[p];
            minute[t] = minute[p] + 1;
            queue[tail++] = t;
        }
    }
    puts("KAKTUS");
    return 0;
}
