//! A demo for a file that has none. It is only a draft for her to mend: names are all that it goes by.

use super::survey::{Signature, names_end, names_estimate, names_size};

const MAZE: &str = "[[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0]]";
/// As in the set tasks.
const COSTS: &str = "[[1, 3, 1, 1], [1, 0, 0, 5], [1, 1, 3, 1]]";
const GRAPH: &str = r#"{"A": {"B": 1, "C": 4}, "B": {"C": 2, "D": 6}, "C": {"D": 3}, "D": {}}"#;

pub fn demo(Signature { name, parameters, class, constructor }: &Signature) -> String {
    let mentions = |parameter: &str, words: &[&str]| words.iter().any(|word| parameter.to_lowercase().contains(word));
    let all = || constructor.iter().chain(parameters);
    let is_graph = all().any(|parameter| mentions(parameter, &["graph", "graf", "граф", "adj"]));
    let end_count = all().filter(|parameter| (0..2).any(|end| names_end(parameter, end))).count();
    let ends: &[&str] = match (is_graph, end_count) {
        (true, _) => &["\"A\"", "\"D\""],
        (false, 4) => &["0", "0", "2", "3"],
        (false, _) => &["(0, 0)", "(2, 3)"],
    };
    let (mut ends, mut sizes) = (ends.iter().copied(), ["3", "4"].into_iter());
    let mut world = Some(if is_graph {
        GRAPH
    } else if name == "find_path" {
        COSTS
    } else {
        MAZE
    });
    let mut arguments = |names: &[String]| {
        let values = names.iter().map(|parameter| match parameter.as_str() {
            end if names_end(end, 0) || names_end(end, 1) => ends.next(),
            table if is_graph && names_estimate(table) => Some(r#"{"A": 5, "B": 4, "C": 3, "D": 0}"#),
            walls if mentions(walls, &["wall", "obst", "barrier", "стен"]) => {
                world.take().map(|_| "[(1, 1), (1, 2), (2, 2)]")
            }
            size if names_size(size) => sizes.next(),
            _ => world.take().or_else(|| ends.next()),
        });
        values.map(|value| value.unwrap_or("None")).collect::<Vec<_>>().join(", ")
    };
    let owner = class.as_ref().map(|class| format!("{class}({}).", arguments(constructor))).unwrap_or_default();
    format!("print({owner}{name}({}))", arguments(parameters))
}
