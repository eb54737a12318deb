#include <cstdio>

const int SZ = 256;
struct Node { int r, c, t; char who; } q[SZ];
int front, rear;
char g[53][53];

void push(Node v) { q[rear] = v; rear = (rear + 1) % SZ; }
Node pop() { Node v = q[front]; front = (front + 1) % SZ; return v; }

int main() {
    int R, C;
    scanf("%d %d", &R, &C);
    for (int i = 1; i <= R; i++) scanf("%s", g[i] + 1);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                if (g[i][j] == "*S"[pass]) push({i, j, 0, g[i][j]});
    int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    while (front != rear) {
        Node v = pop();
        for (int k = 0; k < 4; k++) {
            int r = v.r + dr[k], c = v.c + dc[k];
            if (g[r][c] == 'D' && v.who == 'S') { printf("%d\n", v.t + 1); return 0; }
            if (g[r][c] == '.') { g[r][c] = v.who; push({r, c, v.t + 1, v.who}); }
        }
    }
    puts("KAKTUS");
}
