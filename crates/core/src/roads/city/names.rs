//! The names of the city's streets.

/// Anticlockwise from the east, as are the highways that continue them.
pub const AVENUES: [&str; 8] = [
    "проспект Дейкстры",
    "проспект Эйлера",
    "Университетский проспект",
    "проспект Ковалевской",
    "проспект Лобачевского",
    "Вокзальный проспект",
    "проспект Колмогорова",
    "проспект Чебышёва",
];

pub const HIGHWAYS: [&str; 8] = [
    "Озёрное шоссе",
    "Горное шоссе",
    "Северное шоссе",
    "Лесное шоссе",
    "Западное шоссе",
    "Дачное шоссе",
    "Южное шоссе",
    "Морское шоссе",
];

/// Each takes «-ая» and «-ый».
const STEMS: &str = "Садов Липов Кленов Соснов Берёзов Рябинов Вишнёв Яблонев Каштанов Дубов Ольхов Кедров Сиренев \
    Цветочн Солнечн Звёздн Лунн Снежн Радужн Школьн Книжн Музейн Театральн Почтов Фабричн Кузнечн Гончарн Столярн \
    Пекарн Мельничн Рыбн Хлебн Медов Соборн Торгов Ярмарочн Трамвайн Паровозн Парусн Якорн Канатн Зелён Светл Нов \
    Стар Спортивн Молодёжн Научн Шахматн Башенн Янтарн Гранитн Кирпичн Стекольн Серебрян Медн Лебедин Журавлин Соловьин";

#[derive(Default)]
pub struct Names {
    /// How many lanes and how many streets have been named.
    given: [usize; 2],
}

impl Names {
    /// When the words run out they come again, numbered.
    pub fn next(&mut self, is_street: bool) -> String {
        let given = &mut self.given[usize::from(is_street)];
        let count = STEMS.split(' ').count();
        let (round, stem) = (*given / count + 1, STEMS.split(' ').nth(*given * 7 % count).unwrap_or_default());
        *given += 1;
        let (ordinal, ending) = if is_street { ("я", "ая улица") } else { ("й", "ый переулок") };
        if round == 1 { format!("{stem}{ending}") } else { format!("{round}-{ordinal} {stem}{ending}") }
    }
}
