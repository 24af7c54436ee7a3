//! The Moving AI benchmarks, from the folder that `MAPS` names.

use std::io::Write;
use std::path::Path;
use std::{env, fs, io, thread};

use astar_core::{Map, TieBreak};
use astar_course::Query;
use astar_course::lab::ScenarioRun;
use astar_formats::{read_map, read_scenario};

fn check(map: &Map, text: &str, query: Query, name: &Path) -> usize {
    let mut run = ScenarioRun::new(map, text, query).unwrap();
    let mut checked = 0;
    while checked < run.rows().len() {
        if let Some(result) = run.advance(100_000).unwrap() {
            assert!(result.matches, "{}: {result:?}", name.display());
            checked += 1;
        }
    }
    checked
}

/// The heading, and every `step`-th row from `first` on.
fn some_rows(text: &str, first: usize, step: usize) -> String {
    text.lines().take(1).chain(text.lines().skip(1 + first).step_by(step)).collect::<Vec<_>>().join("\n")
}

/// Octile distance alone floods the mazes for minutes, so it gets every twentieth row; with landmarks, every row runs.
fn check_file(path: &Path) -> usize {
    let map = read_map(&fs::read_to_string(path.with_extension("")).unwrap()).unwrap().map;
    let text = fs::read_to_string(path).unwrap();
    let octile = Query { heuristic: Some("octile".into()), ..Query::default() };
    check(&map, &some_rows(&text, 19, 20), octile.clone(), path);
    let rows = read_scenario(&text, &map).unwrap();
    let far_cells = rows.iter().rev().step_by(rows.len() / 12 + 1).take(4).flat_map(|row| [row.start, row.goal]);
    let guided = Query { landmarks: Some(far_cells.collect()), tie_break: Some(TieBreak::Deeper), ..octile };
    // One maze takes longer than all other maps together, so it must not be left to one core.
    let cores = thread::available_parallelism().unwrap().get().min(rows.len());
    let check_share = |core| check(&map, &some_rows(&text, core, cores), guided.clone(), path);
    let checked = thread::scope(|scope| {
        let shares: Vec<_> = (0..cores).map(|core| scope.spawn(move || check_share(core))).collect();
        shares.into_iter().map(|share| share.join().unwrap()).sum()
    });
    assert_eq!(checked, text.lines().filter(|line| !line.trim().is_empty()).count() - 1);
    checked
}

#[test]
fn every_scenario_row_has_its_published_length() {
    // Written past the harness, which hides what a passing test prints.
    let say = |text: &str| writeln!(io::stderr(), "{text}").unwrap();
    let Some(folder) = env::var_os("MAPS") else {
        return say("SKIPPED: set MAPS to a folder of Moving AI .map and .map.scen files to check their lengths");
    };
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scenarios = files.filter(|path| path.extension().is_some_and(|extension| extension == "scen"));
    let checks: Vec<_> = scenarios.map(|path| thread::spawn(move || check_file(&path))).collect();
    let rows: usize = checks.into_iter().map(|check| check.join().unwrap()).sum();
    assert!(rows > 0, "MAPS has no scenario");
    say(&format!("{rows} scenario rows match their published lengths"));
}
