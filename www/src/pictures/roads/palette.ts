export interface Palette {
  land: string;
  /** By `RoadsDrawing.covers`: green, water, building, stream, river, railway. */
  covers: readonly string[];
  /** From a yard to a highway. */
  roads: readonly string[];
  text: string;
  /** For each side of a search, from its first expansions to its frontier. */
  ramps: readonly (readonly string[])[];
  /** How strongly the light shines beyond its streets. */
  glow: number;
  /** How many times as wide a lit street is drawn. */
  boldness: number;
  route: string;
  routeEdge: string;
  rival: string;
  jam: string;
  flagged: string;
}

export const NIGHT: Palette = {
  land: "#14122a",
  covers: ["#12302e", "#123a63", "#201d3c", "#164573", "#123a63", "#38345a"],
  roads: ["#3d3a63", "#4c4878", "#605c90", "#7874a8", "#928ebd"],
  text: "#e6e3fa",
  ramps: [
    ["#7a5cf0", "#9560f2", "#b565ea", "#d76bd6", "#f578b6", "#ff9295", "#ffb273", "#ffd75e", "#fff6c2"],
    ["#2a72e6", "#2488ea", "#1c9fe8", "#17b5e0", "#1fc9d2", "#3ddbbd", "#70e9a8", "#adf59d", "#ecffd0"],
  ],
  glow: 1,
  boldness: 1,
  route: "#ffffff",
  routeEdge: "#0b0a18",
  rival: "#5dffb0",
  jam: "#ff3b30",
  flagged: "#ff4d8d",
};

/** For the projector, whose beam cannot show black, and for paper. */
export const DAY: Palette = {
  land: "#f4f1e8",
  covers: ["#c3e2b4", "#a3d0f0", "#e4dfd2", "#8cc2ea", "#a3d0f0", "#a8a499"],
  roads: ["#cbc6b9", "#b9b4a7", "#a19c90", "#878277", "#6b675e"],
  text: "#1e2126",
  ramps: [
    ["#8a74e8", "#9468e2", "#a65cd8", "#bd50c6", "#d648a8", "#ea4c82", "#f55f55", "#fa7d24", "#f59b00"],
    ["#5a8ff0", "#3f8ae8", "#2288dc", "#0a8bcb", "#0090b4", "#009598", "#009a76", "#1fa04c", "#5aa812"],
  ],
  glow: 0.55,
  boldness: 1.8,
  route: "#16181d",
  routeEdge: "#ffffff",
  rival: "#00753a",
  jam: "#e01408",
  flagged: "#c2106a",
};
