#include <stdio.h>

#define W 1502
static char g[W * W], seen[W * W];
static int water[W * W], stack[W * W], shore[W * W];

int main(void) {
    int r, c, head = 0, tail = 0, top = 0, goal = 0;
    const int step[4] = {1, -1, W, -W};
    if (scanf("%d %d", &r, &c) != 2) return 1;
    for (int i = 1; i <= r; i++) {
        if (scanf("%1500s", g + i * W) != 1) return 1;
        for (int p = i * W; p < i * W + c; p++) {
            if (g[p] != 'X') water[tail++] = p;
            if (g[p] != 'L') continue;
            if (top == 0) stack[top++] = p;
            else goal = p;
        }
    }
    for (int day = 0;; day++) {
        int waiting = 0;
        while (top > 0) {
            int p = stack[--top];
            for (int k = 0; k < 4; k++) {
                int t = p + step[k];
                if (!g[t] || seen[t]) continue;
                seen[t] = 1;
                if (g[t] == 'X') shore[waiting++] = t;
                else stack[top++] = t;
            }
        }
        if (seen[goal]) { printf("%d\n", day); return 0; }
        for (int end = tail; head < end; head++)
            for (int k = 0; k < 4; k++) {
                int t = water[head] + step[k];
                if (g[t] == 'X') { g[t] = '.'; water[tail++] = t; }
            }
        while (waiting > 0) stack[top++] = shore[--waiting];
    }
}
