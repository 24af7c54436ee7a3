//! Task 1.3: what its grammar reads, and what refutes each wrong answer.

use astar_core::{Graph, GraphSpace, Rules, Search, Weight};
use astar_course::answers::Verdict::{self, Partly, Right, Wrong};
use astar_course::lessons::exercises::weight_bound::{BoundBelief, BoundOutcome, grade_bound};

fn check(answers: &str, expected: Verdict, expected_belief: BoundBelief) {
    for answer in answers.split(" | ") {
        match grade_bound(answer) {
            BoundOutcome::Graded { verdict, belief, .. } => {
                assert_eq!((verdict, belief), (expected, expected_belief), "{answer}")
            }
            other => panic!("{answer}: {other:?}"),
        }
    }
}

#[test]
fn the_usual_right_answers_are_read() {
    check(
        "1,5 | 1.5 | в 1,5 раза | В полтора раза | 50% | на 50 % | 3/2 | 1½ | x1.5 | 1,5× | наполовину | +50% | ≤ 1,5 | <= 1.5 \
         | не дороже более чем в 1,5 раза | может оказаться дороже в 1,5 раза | не более чем на 50 процентов. \
         | Путь может оказаться дороже кратчайшего не больше, чем в полтора раза | не может быть дороже больше чем на 50% \
         | в 1,5 раза (на 50%) | в 1,5 раза, то есть на 50% | в 1,5 раза, т. е. на 50% | 1,5 или 50% \
         | максимум в 1.5 раза дороже | 150% от кратчайшего | в 1,5 раза больше | всегда не больше 50% \
         | не дороже чем на 50% | до 50% | это 50% | w = 1,5 | больше на 50% | цена выше в 1,5 раза \
         | максимум больше на 50% | в 1, 5 раза | в 1,5 раза? | от 0 до 50% | от 1 до 1,5 раз | на 50% или меньше \
         | в 1,5 раза, не больше | в 1,5 раза, больше быть не может | на 50%, но не всегда | Ответ: в 1,5 раза \
         | не более полутора раз | минимум 0%, максимум 50%",
        Right,
        BoundBelief::Bound,
    );
}

#[test]
fn each_wrong_answer_names_its_belief() {
    check("ровно на 50% | всегда в 1,5 раза | в 1,5 раза (ровно) | на 50%, всегда", Partly, BoundBelief::Exactly);
    check(
        "не меньше, чем в 1,5 раза | на 50% или больше | в 1,5 раза, не меньше | на 50%, минимум | больше чем на 50% \
         | больше 50% | > 1,5 | от 10% | дороже более чем в 1,5 раза | дороже как минимум на 50%",
        Wrong,
        BoundBelief::AtLeast,
    );
    check("на 150% | в 1,5 раза, то есть на 150%", Wrong, BoundBelief::WholeAsExcess);
    check("на 1,5 | на 10", Wrong, BoundBelief::Difference);
    check("0 | 1 | 0% | на 0 | нисколько", Wrong, BoundBelief::NeverDearer);
    check("4% | 1,49 | на 1,5% | на 49,999999%", Wrong, BoundBelief::TooLow);
    check("2 | вдвое | в 50 раз | 2,25 | на 50,000001%", Wrong, BoundBelief::TooHigh);
    check("сколько угодно | может быть сколь угодно дороже", Wrong, BoundBelief::Unbounded);
}

#[test]
fn anything_else_gets_no_verdict() {
    let unreadable = " | не знаю | дороже | 1,5 кг | 1/0 | 1 2 | -50% | не на 50% | меньше на 50% | от 10 до 50% | # | в # раза \
        | 50%, а может и нет | не может быть дороже в 1,5 раза | дешевле в 1,5 раза | не ровно в 1,5 раза | 1,5000001 \
        | не больше 50% или больше | в 1,5 раза быстрее | никогда не дороже в полтора раза, чем нужно | от 1 до 50%";
    for answer in unreadable.split(" | ") {
        assert_eq!(grade_bound(answer), BoundOutcome::Unreadable, "{answer}");
    }
}

/// What weight 1.5 pays on the answer's example, and the least that could be paid.
fn costs_on_example(answer: &str) -> (f64, f64) {
    let BoundOutcome::Graded { example: Some(example), .. } = grade_bound(answer) else {
        panic!("{answer} has no example")
    };
    let graph = Graph::parse(&example).unwrap();
    let space = GraphSpace::new(&graph, 2).unwrap();
    let cost = |weight| Search::new().run(&space, 0, Rules::weighted(Weight::new(weight).unwrap())).cost.unwrap();
    assert_eq!(cost(1.0), cost(0.0));
    (cost(1.5).to_f64(), cost(0.0).to_f64())
}

#[test]
fn each_example_breaks_the_promise_that_was_made() {
    assert_eq!(costs_on_example("нисколько"), (149.0, 100.0));
    assert_eq!(costs_on_example("на 10"), (149.0, 100.0));
    assert_eq!(costs_on_example("на 49"), (1499.0, 1000.0));
    assert_eq!(costs_on_example("1,49"), (1499.0, 1000.0));
    assert_eq!(costs_on_example("1,4999"), (149_999.0, 100_000.0));
    assert_eq!(costs_on_example("не меньше чем на 1%"), (100.0, 100.0));
}
