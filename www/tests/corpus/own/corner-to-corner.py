import heapq

class Solution:
    def cheapest(self, grid):
        rows, cols = len(grid), len(grid[0])
        heap, seen = [(grid[0][0], 0, 0)], set()
        while heap:
            total, r, c = heapq.heappop(heap)
            if (r, c) == (rows - 1, cols - 1):
                return total
            if (r, c) not in seen:
                seen.add((r, c))
                for i, j in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= i < rows and 0 <= j < cols:
                        heapq.heappush(heap, (total + grid[i][j], i, j))

print(Solution().cheapest([[1, 3, 1, 2], [1, 5, 1, 9], [4, 2, 1, 1]]))
