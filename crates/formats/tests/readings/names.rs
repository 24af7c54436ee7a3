//! What an editor or a hurried hand adds does not become part of a name.

use crate::{assert_all_give, assert_outcomes};

#[test]
fn markers_invisible_signs_and_words_for_the_weight_are_left_out() {
    assert_all_give(
        "A>B 5, B>C 3",
        &[
            "1. A -> B 5\n2. B -> C 3",
            "1.A -> B 5\n2.B -> C 3",
            "1) A -> B 5;\n2) B -> C 3.",
            "а) A → B 5\nб) B → C 3",
            "1 A -> B 5\n2 B -> C 3",
            "(1) A -> B 5\n(2) B -> C 3",
            "a. A -> B 5\nb. B -> C 3",
            "-A -> B 5\n-B -> C 3",
            "> A -> B 5\n> B -> C 3",
            "- A -> B 5\n- B -> C 3",
            "•\tA -> B 5\n•\tB -> C 3",
            "* A: B 5\n* B: C 3",
            "A -> B\u{200e} 5\n\u{202a}B -> \u{2060}C\u{ad} 3",
            "{'A': {'B\\u200b': 5}, 'B': {'C': 3}}",
            "A -> B вес 5\nB -> C вес 3",
            "A -> B (weight = 5)\nB -> C (weight = 3)",
            "A -> B 5\nC <- B 3",
            "B ← A 5\nC ← B 3",
        ],
    );
    assert_all_give(
        "A-B 5, B-C 3? A>B 5, B>C 3?",
        &["1. A - B 5\n2. B - C 3", "- A B 5\n- B C 3", "дорога A B 5\nдорога B C 3", "из A в B 5 км\nиз B в C 3 км"],
    );
}

#[test]
fn names_that_are_nearly_the_same_are_asked_about() {
    assert_outcomes(&[
        ("A -> Bc. 1\nBc -> D 2", "A>Bc 1, Bc>D 2? A>Bc. 1, Bc>D 2?"),
        ("X -> С 1\nC -> D 2", "X>С 1, С>D 2? C>D 2, X>С 1?"),
        ("X -> a 1\nA -> D 2", "A>D 2, X>a 1? X>a 1, a>D 2?"),
        ("A -> B около 5\nB -> C около 3", "A>B 5, B>C 3? A>B около 5, B>C около 3?"),
        ("Ребро A -> B 5\nРебро B -> C 3", "A>B 5, B>C 3? Ребро A>B 5, Ребро B>C 3?"),
        ("X -> **A** 1\nA -> D 2", "A>D 2, X>A 1? A>D 2, X>**A** 1?"),
        ("A -> A' 1", "A>A' 1"),
        ("Новгород -> Нижний Новгород 9", "Новгород>Нижний Новгород 9"),
    ]);
}

#[test]
fn a_first_edge_with_long_names_is_no_title() {
    assert_outcomes(&[
        ("Тула -- Ростов-на-Дону 9\nОмск -- Тара 1", "Омск-Тара 1, Ростов-на-Дону-Тула 9"),
        (
            "Старый Оскол — Санкт-Петербург 9\nНовый Свет — Великие Луки 1\nВеликие Луки — Новый Свет 2",
            "Великие Луки>Новый Свет 2, Новый Свет>Великие Луки 1, Старый Оскол>Санкт-Петербург 9",
        ),
    ]);
}
