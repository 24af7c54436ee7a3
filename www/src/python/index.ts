export { PythonError } from "./error";
export { explainFailure, type Failure, pythonWords } from "./failures";
export { LIMITS } from "./limits";
export { type CallOptions, type Python, warmUp, withPython } from "./session";
