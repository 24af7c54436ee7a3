//! Formulas as students type them, and as nobody would.

use astar_core::{Cost, Formula, FormulaError, Map, MapSpace, Space};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn value(text: &str) -> Result<String, FormulaError> {
    Ok(Formula::parse(text)?.value(3, 4)?.to_string())
}

#[test]
fn spellings_of_one_formula_agree() {
    let halves = "0,5*(dx+dy) | 0.5 * (DX + dy) | ½(dx+dy) | 1/2(dx+dy) | h = Manhattan/2 | H(v) = манхэттен / 2 | 0,5·манхеттен \
        | 0.5×manhattan | 0,5 х Манхэттен | .5manhattan | (dх+dу):2 | (|dx|+|dy|)/2 | манхэттенское расстояние / 2. | dx/2+dy/2 \
        | manhattan−manhattan/2 | manhattan(dx, dy)/2 | 2^-1*manhattan | \u{feff}0,5\u{a0}manhattan\r\n | (Δx + Δy) ÷ 2";
    for text in halves.split(" | ") {
        assert_eq!(value(text).as_deref(), Ok("3.5"), "{text}");
    }
}

#[test]
fn operations_have_their_usual_meaning() {
    for (text, expected) in [
        ("euclid", "5"),
        ("√(dx² + dy**2)", "5"),
        ("Чебышёв", "4"),
        ("octile", "5.242641"),
        ("max(dx,dy) + 0.41421356 min(dx; dy)", "5.242641"),
        ("max(1, 2, dx)", "3"),
        ("-dx^2", "-9"),
        ("2^3^2", "512"),
        ("8/4/2", "1"),
        ("abs(dx - dy)", "1"),
        ("manhattan/3", "2.333333"),
        ("1½", "1.5"),
        ("sqrt(dy)^3", "8"),
    ] {
        assert_eq!(value(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn each_fault_is_named() {
    let text = |text: &str| text.to_string();
    for (formula, fault) in [
        (" ", FormulaError::Empty),
        ("h =", FormulaError::Empty),
        ("manhatan", FormulaError::UnknownName { text: text("manhatan") }),
        ("dx $ 2", FormulaError::UnknownSymbol { text: text("$") }),
        ("1.2.3", FormulaError::BadNumber { text: text("1.2.3") }),
        ("2000000", FormulaError::NumberTooLarge { limit: 1_000_000 }),
        ("dx + * 2", FormulaError::MissingValue { text: text("*") }),
        ("dx +", FormulaError::UnexpectedEnd),
        ("dx)", FormulaError::Misplaced { text: text(")") }),
        ("1 2", FormulaError::Misplaced { text: text("2") }),
        ("(dx", FormulaError::UnclosedBracket),
        ("max(1,2)", FormulaError::NeedsSeveralValues { text: text("max") }),
        ("1/(dx-3)", FormulaError::DivisionByZero { dx: 3, dy: 4 }),
        ("sqrt(dx-dy)", FormulaError::NegativeRoot { dx: 3, dy: 4 }),
        ("9^9^9", FormulaError::ValueTooLarge { dx: 3, dy: 4, limit: 1_000_000_000_000 }),
    ] {
        assert_eq!(value(formula), Err(fault), "{formula}");
    }
}

#[test]
fn limits_are_exact() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(value(&nested(32)).as_deref(), Ok("1"));
    assert_eq!(value(&nested(33)), Err(FormulaError::TooDeep { limit: 32 }));
    assert_eq!(value(&format!("{}11", "1+".repeat(249))).as_deref(), Ok("260"));
    assert_eq!(value(&format!("{}1", "1+".repeat(250))), Err(FormulaError::TooLong { limit: 500 }));
}

fn formulas() -> impl Strategy<Value = String> {
    let leaves = ["dx", "dy", "manhattan", "octile", "euclid", "chebyshev", "0", "0.5", "2", "3", "7", "11"];
    select(leaves.to_vec()).prop_map(String::from).prop_recursive(4, 16, 2, |inner| {
        let shapes =
            ["(A+B)", "(A-B)", "(A*B)", "(A/B)", "(A^B)", "min(A; B)", "max(A; B)", "sqrt(A)", "abs(A)", "(-A)"];
        (select(shapes.to_vec()), inner.clone(), inner)
            .prop_map(|(shape, a, b)| shape.replace('A', &a).replace('B', &b))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(41), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics(text in "\\PC{0,30}|([-+*/^()|,;.=½²√ ]|[0-9]{1,25}|dx|min|sqrt|h){0,20}") {
        if let Ok(formula) = Formula::parse(&text) {
            let limit = Cost::whole(1_000_000_000_000).millionths();
            prop_assert!(formula.value(2047, 0).ok().is_none_or(|value| value.millionths().abs() <= limit));
        }
    }

    /// Interval arithmetic and the linear shortcut must agree with computing each cell the slow way.
    #[test]
    fn a_map_takes_a_formula_exactly_when_every_cell_has_a_value(text in formulas()) {
        let map = Map::from_fn(20, 20, |_, _| Some(Cost::whole(1))).unwrap();
        let slow = Formula::parse(&format!("max({text}; {text})")).unwrap();
        let values: Result<Vec<Cost>, _> = (0..400).map(|cell| slow.value(cell % 20, cell / 20)).collect();
        let space = MapSpace::new(&map, 0).unwrap().with_formula(&Formula::parse(&text).unwrap());
        prop_assert_eq!(space.is_ok(), values.is_ok());
        if let (Ok(space), Ok(values)) = (space, values) {
            prop_assert!((0..).zip(values).all(|(cell, value)| (space.estimate(cell) - value).millionths().abs() <= 1));
        }
    }
}
