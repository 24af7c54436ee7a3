//! The one model: every task by its name, and the same verdict for the same reply wherever it is given.

use astar_core::{Algorithm, Cost, Graph, GraphSpace, Map, MapSpace, TieBreak};
use astar_course::AnySpace;
use astar_course::answers::Verdict::{Partly, Right, Wrong};
use astar_course::answers::path::{PathVerdict, PrintedCost, judge_answer};
use astar_course::answers::{Certainty, Pending, Property};
use astar_course::catalogue::{TaskFault, TaskRef};
use astar_course::lessons::exercises::LESSON_TASKS;
use astar_course::own_task::{Method, OwnTask, Question, WorldKind};
use astar_course::practice::h_range::HRangeTask;
use astar_course::practice::{self, Generated};
use astar_course::task::Task;

const TOWNS: &str = "А -- В 5; В -- Д 4; Д -- Е 2; А -- Е 15";
const DIJKSTRA: Method = Method::plain(Algorithm::Dijkstra, TieBreak::Name);

fn lesson(id: &str) -> Task {
    TaskRef::Lesson { id: id.into() }.open().unwrap()
}

fn own(kind: WorldKind, text: &str, goal: u32, questions: &[Question]) -> Task {
    let (title, statement, heuristic) = (String::new(), String::new(), "manhattan".to_owned());
    let questions = questions.into();
    let own =
        OwnTask { title, statement, kind, text: text.into(), start: 0, goal, diagonal: false, heuristic, questions };
    TaskRef::Own { own }.open().unwrap()
}

fn pending(task: &Task, reply: &str, is_test: bool) -> Option<Pending> {
    task.grade(0, reply, is_test).unwrap().pending
}

fn asks(spellings: &[&str]) -> Option<Pending> {
    Some(Pending::Unconfirmed { spellings: spellings.iter().map(|&text| text.into()).collect() })
}

#[test]
fn every_lesson_task_is_solved_by_its_keys_and_no_reply_panics() {
    for &(id, open) in LESSON_TASKS {
        let task = open();
        for (question, key) in task.keys().into_iter().enumerate() {
            assert_eq!(task.grade(question, key, true).unwrap().verdict, Some(Right), "{id}");
            for reply in
                ["", " ", "-1", "999 999 7", "no-999 yes no-1-2-3 no", "onlyConnectivity 99 1", ",,,,,bfs", "v9"]
            {
                assert_ne!(task.verdict(question, reply), Some(Right), "{id}: {reply}");
            }
        }
    }
}

#[test]
fn a_reference_keeps_its_released_json_and_log() {
    for (json, log) in [
        (r#"{"source":"lesson","id":"1.3"}"#, "1.3"),
        (r#"{"source":"practice","kind":"heap","variant":17}"#, "practice/heap/17"),
        (r#"{"source":"program","program":"astar"}"#, "code/astar"),
    ] {
        let task: TaskRef = serde_json::from_str(json).unwrap();
        assert_eq!((serde_json::to_string(&task).unwrap().as_str(), task.log_id().as_str()), (json, log));
        assert!(task.open().unwrap().question_count() > 0);
    }
    assert_eq!(TaskRef::Lesson { id: "9.9".into() }.check(), Err(TaskFault::UnknownKind { name: "9.9".into() }));
    assert_eq!(TaskRef::Practice { kind: "heap".into(), variant: 0 }.check(), Err(TaskFault::NoSuchVariant));
}

#[test]
fn a_task_and_the_lab_agree_on_a_path() {
    let any = [Question::Path { method: None }];
    let meadow: AnySpace = MapSpace::new(&Map::parse("...\n...").unwrap(), 5).unwrap().into();
    let towns: AnySpace = GraphSpace::new(&Graph::parse(TOWNS).unwrap(), 3).unwrap().into();
    let on_map = "(0,0) (0,1) (0,2) (1,2)|[(0, 0), (1, 0), (1, 1), (1, 2)]|0,0 0,1 0,2 1,2|(1,1) (1,2) (1,3) (2,3)|0 1 2 5|\
        0,1 2,5|RRD|вправо вниз вправо|Путь: 0 → 3 → 4 → 5|5 2 1 0|1 2 5|0 0 1 2 5 5|1 2 3 6|[(1, 2), (0, 2), (0, 1)]";
    for (task, space, replies) in [
        (own(WorldKind::Map, "...\n...", 5, &any), meadow, on_map),
        (
            own(WorldKind::Graph, TOWNS, 3, &any),
            towns,
            "АВДЕ|авде|А-В-Д-Е|A, B, Д, E|['А', 'В', 'Д', 'Е']|Путь: А В Д Е|ЕДВА|В Д Е|А-В, В-Д, Д-Е",
        ),
    ] {
        for reply in replies.split('|') {
            assert_eq!(task.verdict(0, reply), Some(Right), "{reply}");
            let report = judge_answer(reply, &space, 0, true).unwrap();
            assert!(matches!(report.paths[0].verdict, PathVerdict::Cheapest { .. }), "{reply}");
        }
    }
}

#[test]
fn a_path_that_was_turned_round_is_not_called_wrong_until_she_confirms_it() {
    let task = own(WorldKind::Map, ".f\n..", 3, &[Question::Path { method: None }]);
    assert_eq!(pending(&task, "3 1 0", false), asks(&["0, 1, 3"]));
    assert_eq!(task.read(0, "3 1 0").unwrap().nodes, [3, 1, 0]);
    assert_eq!(task.verdict(0, "0, 1, 3"), Some(Wrong));
}

#[test]
fn a_task_and_the_lab_round_a_cost_alike() {
    let text = "s -> t 1.414214";
    let task = own(WorldKind::Graph, text, 1, &[Question::Cost { method: None }]);
    let space: AnySpace = GraphSpace::new(&Graph::parse(text).unwrap(), 1).unwrap().into();
    let right = ["1.4142135623730951", "1,41", "1.414", "1.42", "Стоимость пути: 1.41"].map(|reply| (reply, true));
    for (reply, is_right) in right.into_iter().chain(["1.4", "1", "1.43", "-1"].map(|reply| (reply, false))) {
        assert_eq!(task.verdict(0, reply), Some(if is_right { Right } else { Wrong }), "{reply}");
        let in_lab = judge_answer(reply, &space, 0, true).unwrap().cost;
        assert_eq!(matches!(in_lab, Some(PrintedCost::Cheapest { .. })), is_right, "{reply}");
    }
}

#[test]
fn pairs_that_make_a_path_in_either_order_are_asked_about() {
    let task = own(WorldKind::Map, ".f\n..", 3, &[Question::Path { method: None }]);
    assert_eq!(pending(&task, "(0,0) (0,1) (1,1)", false), asks(&["0, 1, 3", "0, 2, 3"]));
    assert_eq!(task.verdict(0, "(0,0) (7,7)"), None);
    let order = own(WorldKind::Map, "..", 1, &[Question::Order { method: DIJKSTRA }]);
    assert_eq!(order.verdict(0, "(0,0) (0,1)"), None);
}

#[test]
fn a_number_is_read_alike_everywhere() {
    let range = Question::Range { node: 0, property: Property::Admissible };
    let task = own(
        WorldKind::Graph,
        TOWNS,
        3,
        &[Question::Cost { method: None }, range, Question::Table { method: DIJKSTRA }],
    );
    let towns: AnySpace = GraphSpace::new(&Graph::parse(TOWNS).unwrap(), 3).unwrap().into();
    let key = practice::open("key", 1).unwrap();
    for form in ["#", "g = #", "0 + # = #", "# минут", "g = 0 + # = # км", "#,0"] {
        let [eleven, fifteen] = ["11", "15"].map(|number| form.replace('#', number));
        let table = format!("А\tВ: 5; Е: {fifteen}\nВ\tЕ: {fifteen}, Д: 9\nД\tЕ: {eleven}\nЕ");
        let verdicts =
            [task.verdict(0, &eleven), task.verdict(1, &eleven), task.verdict(2, &table), key.verdict(1, &fifteen)];
        assert_eq!(verdicts, [Some(Right); 4], "{form}");
        let in_lab = judge_answer(&eleven, &towns, 0, false).and_then(|report| report.cost);
        assert_eq!(in_lab, Some(PrintedCost::Cheapest { printed: Cost::whole(11) }), "{form}");
    }
}

#[test]
fn a_range_gets_one_verdict_in_practice_and_in_an_own_task() {
    let HRangeTask { graph, range } = HRangeTask::variant(21).given;
    let question = Question::Range { node: range.node, property: Property::Consistent };
    let goal = Graph::parse(&graph).unwrap().vertices().len() as u32 - 1;
    assert_eq!(practice::open("h-range", 21).unwrap().verdict(1, "6\t5"), Some(Partly));
    assert_eq!(own(WorldKind::Graph, &graph, goal, &[question]).verdict(0, "6\t5"), Some(Partly));
}

#[test]
fn a_right_but_unfinished_table_is_no_attempt() {
    let task =
        own(WorldKind::Graph, TOWNS, 3, &[Question::Table { method: DIJKSTRA }, Question::Cost { method: None }]);
    let begun = "А\tВ: 5; Е: 15";
    for reply in [begun, "А", "А\tВ: 5; Е: 15\nВ\t"] {
        assert_eq!(pending(&task, reply, false), Some(Pending::Unfinished), "{reply}");
    }
    assert_eq!(task.verdict(0, "А\tВ: 5"), Some(Wrong));
    assert_eq!(task.verdict(0, "В"), Some(Wrong));
    let review = |replies: &[&str], is_test| -> Vec<_> {
        let replies: Vec<String> = replies.iter().map(|&reply| reply.into()).collect();
        task.review(&replies, is_test).replies.iter().map(|reply| (reply.question, reply.verdict)).collect()
    };
    assert_eq!(review(&[begun, task.keys()[0], "11"], false), [(0, Right), (1, Right)]);
    // The first release took it as a test's one answer, and the next reply is to the next question.
    assert_eq!(review(&[begun, "11"], true), [(0, Wrong), (1, Right)]);
}

#[test]
fn words_are_accepted_at_once_but_marked_down_only_when_confirmed() {
    let (formula, bound) = (lesson("1.1"), lesson("1.3"));
    for reply in ["половина dx+dy", "половина dx + половина dy", "половина от манхэттена", "dx + dy пополам"]
    {
        assert_eq!(formula.verdict(0, reply), Some(Right), "{reply}");
    }
    assert_eq!(formula.read(0, "1/2 dx + dy").unwrap().spellings, ["((1 / 2) · dx) + dy"]);
    assert_eq!(formula.verdict(0, "1/2 dx + dy"), Some(Wrong));
    assert_eq!(pending(&formula, "манхэттен умножить на 2", false), asks(&["манхэттен · 2"]));
    assert_eq!(pending(&formula, "половина dx + dy/2", false), asks(&["(dx + (dy / 2)) / 2", "(0,5 · dx) + (dy / 2)"]));

    for reply in ["минимум 0%, максимум 50%", "не более полутора раз"] {
        assert_eq!(bound.verdict(0, reply), Some(Right), "{reply}");
    }
    for reply in ["в 2 раза", "2", "на 20 процентов", "не больше чем на 10 %"] {
        assert_eq!(bound.verdict(0, reply), Some(Wrong), "{reply}");
    }
    assert_eq!(pending(&bound, "может быть вдвое дороже", false), asks(&["путь дороже не больше чем в 2 раза"]));
    assert_eq!(
        pending(&bound, "50", false),
        asks(&["путь дороже не больше чем на 50%", "путь дороже не больше чем в 50 раз"])
    );
    // In a test, being asked must not tell her that she is wrong.
    assert_eq!(pending(&bound, "в полтора раза", true), asks(&["путь дороже не больше чем в 1,5 раза"]));
}

#[test]
fn a_reading_once_confirmed_is_sure_and_reads_as_itself() {
    let bounds = "50|0,5|150%|на 50|в 0,5 раза|ровно 7|вдвое (на 100%)|нисколько|сколько угодно|от 10%|на 10|всегда в 22 раза|\
        140% от кратчайшего|минимум 10%, максимум 50%";
    let formulas =
        "-dx^2 + корень из dy|max(dx, dy, 1) пополам|⅓|2^-1 |dx-dy-1|модуль(dx - dy) разделить на 3 умножить на 2";
    for (task, replies) in [(lesson("1.3"), bounds), (lesson("1.1"), formulas)] {
        for spelling in replies.split('|').flat_map(|reply| task.read(0, reply).expect(reply).spellings) {
            let again = task.read(0, &spelling).expect(&spelling);
            assert_eq!((again.certainty, again.spellings), (Certainty::Sure, vec![spelling]));
        }
    }
}
