// Stands for "astar-python", which only the build provides.
export const stamp = "";
export const bytes = 0;
