/** OpenStreetMap XML of a square grid of streets about 110 m apart. Node `row * side + col + 1` is at that crossing. */
export function gridOsm(side: number, tagsOf: (line: number) => string = () => ""): string {
  const all = Array.from({ length: side }, (_, index) => index);
  const id = (row: number, col: number): number => row * side + col + 1;
  const nodes = all.flatMap((row) =>
    all.map((col) => `<node id="${id(row, col)}" lat="${row / 1000}" lon="${col / 1000}"/>`),
  );
  const lines = [
    ...all.map((row) => all.map((col) => id(row, col))),
    ...all.map((col) => all.map((row) => id(row, col))),
  ];
  const ways = lines.map((ids, line) => {
    const steps = ids.map((node) => `<nd ref="${node}"/>`).join("");
    return `<way id="${line + 1}">${steps}<tag k="highway" v="residential"/>${tagsOf(line)}</way>`;
  });
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">', ...nodes, ...ways, "</osm>"].join("\n");
}
