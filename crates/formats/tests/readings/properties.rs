use astar_core::Map;
use astar_formats::{ReadingKind, picture_readings, read_graph, readings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{cases, outcome};

const NOISE: &str = "[\\[\\]{}()\"',;:=#|.*SGfяxh½∞0-9 \t\n>-]{0,6}|\\PC{0,12}|4294967295|1e99|dict\\(|start |```";

fn samples() -> Vec<String> {
    let more =
        ["A: B 2, C(7)\nB: C 3", "3 2\n1 2 5\n2 3 7\n3 1", "g['a']['b'] = 2\nh = [1, 2]", "cost: 5\n[(0, 0), (1, 0)]"];
    cases().iter().map(|case| case["text"].as_str().unwrap().to_owned()).chain(more.map(String::from)).collect()
}

/// Every reading opens, and has the ends that it names.
fn check_sound(text: &str) -> Result<(), TestCaseError> {
    for reading in readings(text).map(|found| found.list).unwrap_or_default() {
        let nodes = match reading.kind {
            ReadingKind::Map => Map::parse(&reading.text).map(|map| map.cell_count()),
            ReadingKind::Graph => read_graph(&reading.text).map(|read| read.graph.vertices().len()),
        };
        prop_assert!(
            nodes.is_ok_and(|nodes| (reading.start.max(reading.goal) as usize) < nodes),
            "{text:?}: {reading:?}"
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics_or_gives_a_reading_that_does_not_open(
        sample in prop::sample::select(samples()),
        edits in prop::collection::vec((0_usize..120, 0_usize..6, NOISE), 1..4),
    ) {
        let mut text = sample;
        for (at, cut, noise) in edits {
            text = text.chars().take(at).chain(noise.chars()).chain(text.chars().skip(at + cut)).collect();
            check_sound(&text)?;
            check_sound(&noise)?;
        }
    }

    #[test]
    fn a_matrix_reads_the_same_in_every_notation(
        weights in prop::collection::vec(prop::option::of(1_u8..40), 16),
        gap in prop::sample::select(&["0", "-1", "inf", "-", ""][..]),
        separator in prop::sample::select(&[";", "\t", ","][..]),
    ) {
        let names = ["A", "B", "C", "D"];
        let edges = |from: usize| {
            let weights = &weights;
            (0..4).map(move |to| (names[to], weights[4 * from + to].filter(|_| from != to)))
        };
        let row = |from: usize| {
            let cells = edges(from).map(|(_, weight)| weight.map_or(gap.into(), |weight| weight.to_string()));
            [names[from].into()].into_iter().chain(cells).collect::<Vec<String>>().join(separator)
        };
        let entry = |from: usize| {
            let pairs: String = edges(from).filter_map(|(to, weight)| Some(format!("'{to}': {}, ", weight?))).collect();
            format!("'{}': {{{pairs}}},\n", names[from])
        };
        let table = format!("{separator}{}\n{}", names.join(separator), [0, 1, 2, 3].map(row).join("\n"));
        let dict = format!("g = {{{}}}", [0, 1, 2, 3].map(entry).concat());
        let (from_table, from_dict) = (outcome(&table), outcome(&dict));
        prop_assert!(from_table == from_dict || from_table.ends_with(&format!("? {from_dict}?")), "{table}\n{from_table}");
    }

    #[test]
    fn no_picture_panics(width in 1_u32..24, pixels in prop::collection::vec(0_usize..9, 24..400)) {
        let colours = [[0, 0, 0, 255], [255; 4], [0, 255, 0, 255], [255, 0, 0, 255]];
        let height = pixels.len() as u32 / width;
        let rgba: Vec<u8> = pixels.iter().take((width * height) as usize).flat_map(|&pixel| colours[if pixel == 8 { 2 + width as usize % 2 } else { pixel % 2 }]).collect();
        for reading in picture_readings(width, height, &rgba).map(|found| found.list).unwrap_or_default() {
            prop_assert!(Map::parse(&reading.text).is_ok_and(|map| map.rows() <= height && map.cols() <= width));
        }
    }
}
