import tkinter as tk
from collections import deque
SIZE = 30
MAP = ["0001000", "0101010", "0100010", "0111000"]
class Cell:
    def __init__(self, x, y, wall):
        self.x, self.y, self.wall = x, y, wall
        self.prev = None; self.seen = False
class App(tk.Tk):
    def __init__(self):
        super().__init__()
        self.title("Лабиринт")
        self.canvas = tk.Canvas(self, width=400, height=300); self.canvas.pack()
        self.cells = [[Cell(x, y, ch == "1") for x, ch in enumerate(row)] for y, row in enumerate(MAP)]
        for c in self.search(self.cells[0][0], self.cells[-1][-1]):
            self.canvas.create_rectangle(c.x * SIZE, c.y * SIZE, c.x * SIZE + SIZE, c.y * SIZE + SIZE, fill="red")
    def search(self, a, b):
        q = deque([a]); a.seen = True
        while q:
            c = q.popleft()
            if c is b:
                path = []
                while c: path.append(c); c = c.prev
                return path
            for x, y in (c.x+1, c.y), (c.x-1, c.y), (c.x, c.y+1), (c.x, c.y-1):
                if 0 <= y < len(self.cells) and 0 <= x < len(self.cells[0]):
                    n = self.cells[y][x]
                    if not n.wall and not n.seen:
                        n.seen = True; n.prev = c; q.append(n)
        return []
App().mainloop()
