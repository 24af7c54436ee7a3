//! Prints JSON for `www/bench`, which makes the tables: with `courses` the maps and their queries, and otherwise the
//! times of the native race on them.

mod contenders;
mod courses;

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use contenders::Contender;
use courses::Course;

const SHORTEST_SAMPLE: Duration = Duration::from_millis(30);

fn main() {
    let wants_courses = std::env::args().any(|argument| argument == "courses");
    let report = if wants_courses { describe } else { race };
    println!("{}", courses::all().iter().map(report).collect::<Value>());
}

fn describe(course: &Course) -> Value {
    let queries =
        course.queries.iter().map(|query| json!({ "start": query.start, "goal": query.goal, "cost": query.cost }));
    json!({
        "name": course.name,
        "text": course.map.to_string(),
        "rounds": course.rounds(),
        "queries": queries.collect::<Value>(),
    })
}

/// The contenders take turns, so that a slow moment of the machine falls on all of them alike.
fn race(course: &Course) -> Value {
    eprintln!("  {}", course.name);
    let mut contenders = contenders::all(&course.map);
    let mut times = vec![Vec::new(); contenders.len()];
    for contender in &mut contenders {
        check(contender, course);
    }
    for _ in 0..course.rounds() {
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            times.push(milliseconds_per_query(contender, course));
        }
    }
    let laps = contenders.iter().zip(times).map(|(contender, times)| json!({ "name": contender.name, "times": times }));
    let is_one_cost = course.map.costs().flatten().min() == course.map.costs().flatten().max();
    json!({ "course": course.name, "isOneCost": is_one_cost, "laps": laps.collect::<Value>() })
}

fn check(contender: &mut Contender, course: &Course) {
    for query in &course.queries {
        let cost = (contender.search)(query.start, query.goal);
        assert_eq!(cost, Some(query.cost), "{} on {}: {query:?}", contender.name, course.name);
    }
}

fn milliseconds_per_query(contender: &mut Contender, course: &Course) -> f64 {
    let (started, mut searches) = (Instant::now(), 0);
    while started.elapsed() < SHORTEST_SAMPLE {
        for query in &course.queries {
            black_box((contender.search)(query.start, query.goal));
            searches += 1;
        }
    }
    started.elapsed().as_secs_f64() * 1000.0 / f64::from(searches)
}
