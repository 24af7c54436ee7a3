//! Graphs as people and spreadsheets write them.

use astar_core::{Cost, Edge, Error, Graph, ReadCause, Vertex};
use astar_formats::{GraphText, PendingGraph, ReadNote, keep_remarks, read_graph, write_graph};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn graph_of(text: &str) -> Result<Graph, Error> {
    Ok(read_graph(text)?.graph)
}

fn rewritten(text: &str) -> String {
    let read = read_graph(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    write_graph(&read.graph, read.start, read.goal)
}

fn fault(text: &str) -> (Option<u32>, ReadCause) {
    match graph_of(text) {
        Err(Error::Read { error }) => (error.line, error.cause),
        other => panic!("{text:?} gave {other:?}"),
    }
}

const SPELLINGS: &[&str] = &[
    "s -> a 1\na -> t 0.5",
    "\u{feff}s→a = 1\r\n\r\n  a->t=0,5;\r\n",
    "s -> a 1, a -> t 0,5",
    "s --> a: 1; a –> t 1/2",
    "s -> a 1,a -> t ½\n# a -> s 7",
    "\"s -> a 1\",,\n\"a -> t 0,5\",,",
    "s a 1\na t 0,5",
    "s a 1; a t 0,5",
    "s,a,1\na,t,0.5",
    "s, a, 1\na, t, \"0,5\"",
    "from,to,weight\ns,a,1\na,t,.5",
    "Откуда;Куда;Вес;\n;;;\ns;a;1;\na;t;0,5;",
    "Город 1\tГород 2\tКилометры\ns\ta\t1\na\tt\t0,5",
    "\"weight\",\"to\",\"from\"\n\"1\",\"a\",\"s\"\n\"0.5\",\"t\",\"a\"",
    "u v w\ns a 1\na t 0.5",
];

fn read_line_by_line(text: &str) -> Result<GraphText, Error> {
    let mut pending = PendingGraph::new(text.into())?;
    while pending.advance(1)? < 1.0 {}
    pending.finish()
}

#[test]
fn a_graph_read_in_turns_is_the_same_and_so_is_the_line_of_a_fault() {
    for text in SPELLINGS {
        let read = read_line_by_line(&format!("{text}\n\n")).unwrap();
        assert_eq!(read.graph, read_graph(text).unwrap().graph, "{text:?}");
    }
    let Err(Error::Read { error }) = read_line_by_line("s -> a 1\r\n\r\n# b\r\na -> t 2\r\nt -> s -3") else {
        panic!("a negative weight was taken")
    };
    assert_eq!(error.line, Some(5));
}

#[test]
fn every_spelling_gives_the_same_graph_with_or_without_a_title() {
    let titles = [
        "Граф из урока 2",
        "Мой граф 2",
        "Graph 1",
        "мой граф 2",
        "Дороги",
        "Путь из s в t",
        "Урок 2, задача 3",
        "Пример;;",
    ];
    for spelling in SPELLINGS {
        for title in [""].iter().chain(&titles) {
            let text = format!("{title}\n{spelling}");
            assert_eq!(rewritten(&text), "h(s) = 0\nh(a) = 0\nh(t) = 0\ns -> a 1\na -> t 0.5\n", "{text:?}");
        }
    }
}

#[test]
fn every_statement_is_read_and_first_mention_sets_the_order() {
    assert_eq!(
        rewritten("GOAL: т; Start = s\nH( s )=-1,5, s @ (120, 40)\ns -- т 0, s -> s 2; т@-1,5 2; s -> т 3"),
        "h(т) = 0; т @ -1.5 2\nh(s) = -1.5; s @ 120 40\ns -- т 0\ns -> s 2\ns -> т 3\nstart s\ngoal т\n"
    );
    assert_eq!(
        rewritten("Нижний Новгород,start,400\nstart;Нижний Новгород\nh(Нижний Новгород) = 1"),
        "h(\"Нижний Новгород\") = 1\nh(start) = 0\n\"Нижний Новгород\" -> start 400\nstart \"Нижний Новгород\"\n"
    );
    assert_eq!(graph_of("Москва Тверь 5\nОмск Томск 3").unwrap().edges().len(), 2);
}

#[test]
fn odd_names_stay_as_they_are() {
    let read = read_graph("<b>x</b> -> =1+1 2; =1+1->it's=3; h(=1+1) = 1; start <b>x</b>; goal =1+1").unwrap();
    let names: Vec<_> = read.graph.vertices().iter().map(|vertex| vertex.name.as_str()).collect();
    assert_eq!((names, read.start, read.goal), (vec!["<b>x</b>", "=1+1", "it's"], Some(0), Some(1)));
}

#[test]
fn a_typo_on_the_first_line_is_not_a_title() {
    for typo in [
        "s -> a",
        "s > a 1",
        "s - a 1",
        "s a 1",
        "s ->> a 1",
        "s <- a 1",
        "strat s",
        "gaol t",
        "begin s",
        "start",
        "starts",
        "start s; gaol t",
        "h(a) =",
        "h(a = 4",
        "h a 4",
        "Москва - Тверь 5",
        "Москва Тверь",
        "Омск - Томск 5",
        "home shop 5",
        "Тверь Омск пять",
        "a @ 1",
    ] {
        assert_eq!(fault(&format!("{typo}\ns -> a 1\na -> t 1\nt -> Тверь 1")).0, Some(1), "{typo}");
    }
    for typo in ["1 2 x", "s,a,one", "s;a", "s a", "s,a,0,5", "Омск;Тверь;пять", "q r l"] {
        assert_eq!(fault(&format!("{typo}\n1 2 3\ns a 1\nТверь a 1")).0, Some(1), "{typo}");
    }
    for separator in ["\t", ";", ","] {
        for typo in
            ["Дом|Школа|5 мин", "Старый Оскол|Дом|4О0", "Новый Оскол|Старый Оскол|01.май", "Старый Оскол|Новый Оскол"]
        {
            let text = format!("{typo}\nШкола|Старый Оскол|3\nДом|Парк|20").replace('|', separator);
            assert_eq!(fault(&text).0, Some(1), "{text}");
        }
    }
    assert_eq!(fault("Дом Школа 5 мин\nШкола Парк 3\nДом Парк 20").0, Some(1));
    assert_eq!(graph_of("Город A\tГород B\tКм\nГород X\tГород Y\t3").unwrap().edges().len(), 1);
}

#[test]
fn each_fault_has_its_cause_and_line() {
    use ReadCause::*;
    for (text, line, cause) in [
        ("s -> a 1\n\na -> t -2", 3, NegativeWeight),
        ("s;a;1\na;t;−2", 2, NegativeWeight),
        ("s -> a 1\na -> t", 2, MissingWeight),
        ("s;a;1\na;t;", 2, MissingWeight),
        ("s -> a один", 1, NotANumber),
        ("s -> a 1 a -> t 2", 1, Statement),
        ("s -> a 1\nпросто текст", 2, Statement),
        ("s -> a 1\ngoal t", 2, UnknownVertex),
        ("start S\ns -> a 1", 1, UnknownVertex),
        ("h(a) = 1\nh(a) = 2", 2, Contradiction),
        ("h(a) = -1000001", 1, HugeNumber),
        ("s -> \u{fffd}\u{fffd} 1", 1, Encoding),
    ] {
        assert_eq!(fault(text), (Some(line), cause), "{text:?}");
    }
}

#[test]
fn twins_and_titles_are_noted() {
    let twins = |first: &str, second: &str| ReadNote::Twins { first: first.into(), second: second.into() };
    let title = ReadNote::Title { text: "Мой граф".into() };
    assert_eq!(read_graph("Мой граф\nA -> a 1").unwrap().notes, [title, twins("A", "a")]);
    assert_eq!(read_graph("# Мой граф\ns -> t 1").unwrap().notes, []);
    assert_eq!(read_graph("c -> с 1").unwrap().notes, [twins("c", "с")]);
    assert_eq!(read_graph("a b;a\u{a0}b;1").unwrap().notes, [twins("a b", "a\u{a0}b")]);
}

#[test]
fn the_limits_are_exact() {
    let vertices = |count| (0..count).map(|index| format!("h(v{index}) = 0\n")).collect::<String>();
    assert!(graph_of(&vertices(1000)).is_ok() && graph_of(&"a -- b 1\n".repeat(10_000)).is_ok());
    for text in [vertices(1001), "a -> b 1\n".repeat(20_001)] {
        assert_eq!(graph_of(&text), Err(Error::GraphSize { vertices: 1000, edges: 20_000 }));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn a_written_graph_reads_back(
        names in prop::collection::btree_set("[ahя1\"'=:;,@#/()<>→-]{1,4}( x)?|start|goal|from|Граф", 1..5),
        edges in prop::collection::vec((0_u32..4, 0_u32..4, 0_i64..3), 0..6),
        is_placed: bool,
    ) {
        let count = names.len() as u32;
        let vertex = |name| Vertex { name, h: Cost::from_millionths(-1_500_000), position: is_placed.then_some((1.5, -200.0)) };
        let edge = |(from, to, weight)| Edge { from: from % count, to: to % count, weight: Cost::whole(weight) };
        let graph = Graph::new(names.into_iter().map(vertex).collect(), edges.into_iter().map(edge).collect()).unwrap();
        let text = write_graph(&graph, Some(0), Some(count - 1));
        let read = read_graph(&text).map(|read| (read.graph, read.start, read.goal));
        prop_assert_eq!(Graph::parse(&text), Ok(graph.clone()), "{}", text);
        prop_assert_eq!(read, Ok((graph, Some(0), Some(count - 1))), "{}", text);
    }

    #[test]
    fn no_text_panics(
        sample in prop::sample::select(SPELLINGS),
        at in 0_usize..50,
        cut in 0_usize..4,
        noise in "[h()\"',;=@#>→я0-9 \t\n-]{0,6}|\\PC{0,20}",
    ) {
        let mutated: String = sample.chars().take(at).chain(noise.chars()).chain(sample.chars().skip(at + cut)).collect();
        for read in [read_graph(&mutated), read_graph(&noise)].into_iter().flatten() {
            prop_assert_eq!(graph_of(&write_graph(&read.graph, read.start, read.goal)), Ok(read.graph));
        }
    }
}

#[test]
fn remarks_follow_their_statements_into_a_rewritten_text() {
    let old = "Мой граф\ns -> a 1\n# дорогое ребро\na→t=9\n// удалённое\ns -> t 20\n# конец";
    assert_eq!(
        keep_remarks(old, "h(s) = 0\ns -> a 1\na -> t 5\n"),
        "# Мой граф\n// удалённое\nh(s) = 0\ns -> a 1\n# дорогое ребро\na -> t 5\n# конец\n"
    );
}
