class Solution:
    def largestPond(self, grid: List[List[int]]) -> int:
        def drain(r, c):
            if not (0 <= r < len(grid) and 0 < c < len(grid[0])) or grid[r][c] == 0:
                return 0
            grid[r][c] = 0
            return 1 + drain(r - 1, c) + drain(r + 1, c) + drain(r, c - 1) + drain(r, c + 1)

        return max(drain(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
