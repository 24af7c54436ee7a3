//! A recording comes from the sandbox, so it may be anything. Real ones are read in `www/tests/unit/watch.test.ts`.

use astar_checker::watch::{LayerRole, Watch, WatchedWorld};
use serde_json::{Value, json};

const MAP: Option<WatchedWorld> = Some(WatchedWorld::Map { rows: 2, cols: 3, transposed: false, start: Some(0) });

/// `seen` is empty, and then holds (0, 1).
fn recording() -> Value {
    json!({
        "values": [
            {"atom": "0"}, {"atom": "1"}, {"items": ["tuple", null, 2, [0, 1]]},
            {"items": ["set", 0, 0, []]}, {"items": ["set", 0, 1, [2]]},
            {"fields": ["f", [], []]}, {"fields": ["f", ["seen"], [3]]}, {"fields": ["f", ["seen"], [4]]},
        ],
        "steps": [
            {"line": 2, "scopes": [5], "printed": 0, "reads": [[-1, 0], [2, 0]]},
            {"line": 3, "scopes": [6], "printed": 0, "reads": []},
            {"line": null, "scopes": [7], "printed": 0, "reads": []},
        ],
        "arguments": 5, "result": 2, "isCut": false,
    })
}

#[test]
fn a_set_is_shading_even_while_it_is_empty() {
    let watch = Watch::new(&recording().to_string(), MAP).unwrap();
    let layer = |step| watch.frame(step).layers.pop().map(|layer| (layer.role, layer.marks.len()));
    assert_eq!([layer(0), layer(1), layer(2)], [None, Some((LayerRole::Shading, 0)), Some((LayerRole::Shading, 1))]);
    assert_eq!(watch.frame(0).reads.iter().map(|read| read.cell).collect::<Vec<_>>(), [Some(3), None]);
}

#[test]
fn transposed_cells_are_turned_back() {
    let cell = |transposed| {
        let watch = Watch::new(
            &recording().to_string(),
            Some(WatchedWorld::Map { rows: 2, cols: 3, transposed, start: Some(0) }),
        )
        .unwrap();
        watch.frame(2).layers[0].marks[0].node
    };
    assert_eq!([cell(false), cell(true)], [1, 3]);
}

#[test]
fn a_spoilt_recording_is_refused() {
    let spoilers = [
        ("/values/4/items/3/0", json!(4)),
        ("/steps/1/scopes/0", json!(99)),
        ("/result", json!(8)),
        ("/steps", json!([])),
        ("/values/0", json!("0")),
    ];
    for (place, value) in spoilers {
        let mut spoilt = recording();
        *spoilt.pointer_mut(place).unwrap() = value;
        assert!(Watch::new(&spoilt.to_string(), MAP).is_none(), "{place}");
    }
}
