// The entry of python.js. The build adds the rest of the `Kit`.

export { createEditor } from "./editor";
