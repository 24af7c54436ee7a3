//! Class lists, the finding of each report's row, and marks from 2 to 5.

use astar_course::homework::*;

fn sent(name: &str, device: u32) -> Sender {
    Sender { id: format!("{name} {device}"), name: name.into(), device, seed: None, worked_at: 0.0, decision: None }
}

fn decided(sender: Sender, decision: Decision) -> Sender {
    Sender { decision: Some(decision), ..sender }
}

fn class(id: &str, pupils: &[&str]) -> SchoolClass {
    SchoolClass { id: id.into(), pupils: pupils.iter().map(|&name| name.into()).collect(), is_archived: false }
}

fn school() -> Register {
    let first = class("9А", &["Ёлкина Алёна Игоревна", "Иванова Мария", "Иванова Ольга", "Петров Иван", "Ким Ян"]);
    Register {
        classes: vec![first, class("9Б", &["Петров Иван", "Щукин Фёдор"])], settled: Vec::new()
    }
}

fn settled(name: &str, device: u32, class: &str, line: usize, pupil: &str) -> SettledName {
    SettledName { name: name.into(), device, seat: Some(Seat { class_id: class.into(), line, name: pupil.into() }) }
}

/// Her seat, or her candidates after a question mark.
fn place(name: &str, device: u32, register: &Register) -> String {
    let told = |seat: &Seat| format!("{} {}", seat.class_id, seat.name);
    let pupil = rows(&[sent(name, device)], register).remove(0);
    match &pupil.seat {
        Some(seat) => told(seat),
        None if pupil.is_doubtful => format!("?{}", pupil.candidates.iter().map(told).collect::<Vec<_>>().join(", ")),
        None => "outside".into(),
    }
}

/// Each row's name and how many reports it has.
fn unlisted(senders: &[Sender]) -> Vec<(String, usize)> {
    rows(senders, &Register::default()).iter().map(|pupil| (pupil.names[0].clone(), pupil.reports.len())).collect()
}

#[test]
fn a_list_is_read_as_registers_give_it() {
    for text in [
        "Ёлкина Алёна\nПетров-Водкин Иван\n",
        "\u{feff}Список 9А класса\r\n\r\n1. Ёлкина  Алёна\r\n2)\u{a0}Петров-Водкин Иван",
        "№ п/п\tФИО\t02.09\n1\tЁлкина Алёна\t5\tн\n2\tПетров-Водкин Иван\t\tЗачёт",
        "Фамилия;Имя;Почта\nЁлкина;Алёна;a@school.test\n\"Петров-Водкин\";\"Иван\";Н",
        "Ёлкина, Алёна\nПетров-Водкин, Иван",
        "Ёлкина Алёна, Петров-Водкин Иван",
    ] {
        assert_eq!(read_roster(text).unwrap().pupils, ["Ёлкина Алёна", "Петров-Водкин Иван"], "{text:?}");
    }
    assert_eq!(read_roster("ФИО\nКим Ян\n17\nКим Ян").unwrap().skipped, ["ФИО", "17"]);
    assert_eq!(read_roster("Ким, Ян").unwrap().pupils, ["Ким Ян"]);
    assert_eq!(read_roster(" \n"), Ok(PastedRoster::default()));
    assert_eq!(read_roster(&"Ким Ян\n".repeat(201)), Err(HomeworkFault::TooManyPupils { limit: 200 }));
}

#[test]
fn only_a_name_that_fits_one_pupil_is_placed_unasked() {
    for (name, expected) in [
        ("алена елкина", "9А Ёлкина Алёна Игоревна"),
        ("Щукин Федор Ильич, 9Б", "9Б Щукин Фёдор"),
        ("Ян Ким", "9А Ким Ян"),
        ("Иванова Маша", "?9А Иванова Мария"),
        ("Иванова О.", "?9А Иванова Ольга"),
        ("Щукни Фёдор", "?9Б Щукин Фёдор"),
        ("Иванова", "?9А Иванова Мария, 9А Иванова Ольга"),
        ("Петров Иван", "?9А Петров Иван, 9Б Петров Иван"),
        ("Алёна", "?9А Ёлкина Алёна Игоревна"),
        ("xX_killer_Xx", "?"),
        ("", "?"),
    ] {
        assert_eq!(place(name, 1, &school()), expected, "{name}");
    }
}

#[test]
fn a_name_is_settled_once_and_namesakes_by_their_devices() {
    let mut register = school();
    register.settled = vec![
        settled("Иванова Маша", 1, "9А", 1, "Иванова Мария"),
        settled("Маша", 2, "9А", 1, "Иванова Мария"),
        settled("Петров Иван", 3, "9Б", 0, "Петров Иван"),
        SettledName { name: "Ким Ян".into(), device: 4, seat: None },
    ];
    assert_eq!(place("маша иванова", 9, &register), "9А Иванова Мария");
    assert_eq!([2, 9].map(|device| place("Маша", device, &register)), ["9А Иванова Мария", "?"]);
    assert_eq!(place("Петров Иван", 3, &register), "9Б Петров Иван");
    assert!(place("Петров Иван", 9, &register).starts_with('?'));
    assert_eq!([4, 9].map(|device| place("Ким Ян", device, &register)), ["outside", "9А Ким Ян"]);
    assert_eq!(rows(&[sent("Маша", 2), sent("Иванова Мария", 5)], &register).len(), 1);
    assert_eq!(rows(&[sent("Петров Иван", 7), sent("Петров Иван", 8)], &register).len(), 2);

    register.classes[0].pupils.insert(0, "Абрамов Лев".into());
    assert_eq!(rows(&[sent("Маша", 2)], &register)[0].seat.as_ref().map(|seat| seat.line), Some(2));
    register.classes[0].pupils.remove(2);
    assert_eq!(place("Маша", 2, &register), "?");
}

#[test]
fn an_archived_class_yields_to_a_present_one() {
    let mut register = school();
    register.classes[1].is_archived = true;
    assert_eq!(place("Петров Иван", 1, &register), "9А Петров Иван");
    assert_eq!(place("Щукин Фёдор", 1, &register), "9Б Щукин Фёдор");
}

#[test]
fn without_a_list_one_pupil_is_one_row() {
    let senders = [sent("Ёлкина Алёна", 1), sent("Иванов Петя", 7), sent("алена елкина", 2), sent("Елкина Алена", 1)];
    assert_eq!(unlisted(&senders), [("Елкина Алена".into(), 3), ("Иванов Петя".into(), 1)]);
    assert!(rows(&senders, &Register::default())[0].has_several_devices);
}

#[test]
fn the_teacher_joins_parts_and_removes_rows() {
    let (masha, maria) = (sent("Маша", 1), sent("Иванова Мария", 1));
    let pupils = rows(&[masha.clone(), maria.clone()], &school());
    assert_eq!(pupils[1].same_device_as, ["Маша"]);
    assert_eq!(pupils[0].candidates[0].name, "Иванова Мария");
    let joined = decided(masha.clone(), Decision::Joined(name_key("Иванова Мария")));
    let all = [maria.clone(), joined.clone(), sent("маша", 5)];
    assert_eq!(unlisted(&all), [("Иванова Мария".into(), 3)]);
    assert_eq!(rows(&all, &school()).len(), 1);
    assert_eq!(unlisted(&[decided(maria.clone(), Decision::Joined(name_key("Маша"))), joined]).len(), 1);

    let namesakes = [decided(masha.clone(), Decision::Parted), sent("Маша", 2), sent("Маша", 2)];
    assert_eq!(unlisted(&namesakes), [("Маша".into(), 1), ("Маша".into(), 2)]);
    assert_eq!(unlisted(&[decided(masha, Decision::Removed), maria]), [("Иванова Мария".into(), 1)]);
}

#[test]
fn variants_drawn_for_another_name_are_noticed() {
    let is_foreign = |name: &str, drawn_for: &str| {
        let sender = Sender { seed: Some(seed_of(drawn_for)), ..sent(name, 1) };
        rows(&[sender], &Register::default())[0].has_foreign_variants
    };
    assert_eq!([is_foreign("Алёна", "Алена"), is_foreign("Петя", "Алёна")], [false, true]);
}

#[test]
fn a_threshold_that_is_just_reached_counts() {
    let marks = [0.0, 9.99, 10.0, 13.99, 14.0, 16.99, 17.0, 20.0].map(|points| school_mark(points, 20, &THRESHOLDS));
    assert_eq!(marks, [2, 2, 3, 3, 4, 4, 5, 5].map(Some));
    assert_eq!(school_mark(2.1, 3, &THRESHOLDS), Some(4));
    assert_eq!(school_mark(0.0, 0, &THRESHOLDS), None);
}

#[test]
fn a_title_or_a_total_takes_no_line_of_the_register() {
    for (text, skipped) in [
        ("Журнал 9А\nУчитель: Петрова Анна\nЯшина Вера\nКим\nЛи Ян\nПак Ия\nДе Ева\nЮн Ли\nСредний балл", 3),
        ("МБОУ Лицей 5\n1\tЯшина Вера\n2\tКим\n3\tЛи Ян\n4\tПак Ия\n5\tДе Ева\nЮн Ли\nИтого\t6", 2),
        ("sep=;\n\"Фамилия,\nимя\";Балл\n\"Яшина\r\nВера\";5\nКим\nЛи Ян\nПак Ия\nДе Ева\nЮн Ли", 2),
    ] {
        let roster = read_roster(text).unwrap();
        assert_eq!(roster.pupils, ["Яшина Вера", "Ким", "Ли Ян", "Пак Ия", "Де Ева", "Юн Ли"], "{text}");
        assert_eq!(roster.skipped.len(), skipped, "{text}");
    }
}
