// Python's errors in plain Russian. Each entry matches `Type: text`, and the first match wins.

interface Raised {
  type: string;
  text: string;
}

type Entry = readonly [pattern: RegExp, explain: string | ((...parts: string[]) => string)];

const TYPE_NAMES: Record<string, string> = {
  int: "целое число",
  float: "дробное число",
  str: "строка",
  list: "список",
  tuple: "кортеж",
  dict: "словарь",
  set: "множество",
  bool: "True или False",
  NoneType: "None",
  function: "функция",
  builtin_function_or_method: "функция",
  "collections.deque": "очередь deque",
};

const named = (type: string): string => TYPE_NAMES[type] ?? `объект ${type}`;

const SYNTAX: readonly Entry[] = [
  [/^TabError/, "в отступах смешаны табуляции и пробелы. Оставь только пробелы, по четыре на уровень."],
  [/expected an indented block.* on line (\d+)/, (line) => `после двоеточия в строке ${line} нужен блок с отступом.`],
  [/unexpected indent/, "лишний отступ. Сдвигать строку вправо можно только после строки с двоеточием."],
  [/unindent does not match/, "отступ этой строки не совпадает с отступом ни одного из блоков выше."],
  [/expected ':'/, "не хватает двоеточия. Оно ставится в конце строки с if, else, for, while или def."],
  [/'(.)' was never closed/, (bracket) => `скобка ${bracket} открыта, но не закрыта.`],
  [/unmatched '(.)'/, (bracket) => `у скобки ${bracket} нет открывающей пары.`],
  [/closing parenthesis '(.)'.* '(.)'/, (close, open) => `скобка ${open} закрыта скобкой другого вида: ${close}.`],
  [/unterminated .*string/, "кавычка открыта, но не закрыта."],
  [
    /invalid non-printable character/,
    "здесь невидимый символ, какие попадают в код при копировании. Набери строку заново.",
  ],
  [/invalid character '(.+)'/, (sign) => `символа ${sign} в Python нет. Кавычки и минус должны быть простыми: " ' -.`],
  [/Maybe you meant '=='/, "знак = присваивает значение, а здесь это невозможно. Для сравнения пишут ==."],
  [/forgot a comma/, "похоже, пропущена запятая или знак действия."],
  [/Missing parentheses in call to 'print'/, "в Python 3 после print нужны скобки: print(x)."],
  [/'(return|yield)' outside function/, (word) => `${word} стоит вне функции. Проверь отступ.`],
  [/'(break|continue)' (?:outside|not properly in) loop/, (word) => `${word} стоит вне цикла. Проверь отступ.`],
  [/invalid decimal literal/, "сразу за числом идёт буква. Умножение пишут со звёздочкой: 2 * x."],
  [/cannot assign to/, "слева от знака = должно стоять имя переменной или элемент списка."],
  [/null bytes/, "в тексте есть нулевые символы. Похоже, файл сохранён не в UTF-8."],
  [/^(?:RecursionError|MemoryError)|too many/, "в программе слишком много вложенных скобок или блоков."],
];

const EXCEPTIONS: readonly Entry[] = [
  [
    /^NameError: name '(.+?)' is not defined.*forget to import '(.+?)'/,
    (_, module) => `не хватает строки import ${module}.`,
  ],
  [
    /^NameError: name '(.+?)' is not defined.*Did you mean: '(.+?)'/,
    (name, like) => `имя ${name} не определено. Может быть, имелось в виду ${like}?`,
  ],
  [
    /^NameError: name '(.+?)'/,
    (name) => `имя ${name} не определено. Проверь, нет ли опечатки и получает ли оно значение раньше этой строки.`,
  ],
  [
    /^(?:UnboundLocal|Name)Error: .* variable '(.+?)'/,
    (name) => `переменная ${name} читается раньше, чем функция дала ей значение.`,
  ],
  [/^IndexError: pop from (?:an )?empty/, "программа достаёт элемент из пустого списка или пустой очереди."],
  [
    /^IndexError: index out of range/,
    "элемента с таким номером нет. Так бывает и тогда, когда heappop получает пустую кучу.",
  ],
  [/^IndexError/, "элемента с таким номером нет. Номера идут от 0 до длины минус один."],
  [/^KeyError: 'pop from an empty set'/, "программа достаёт элемент из пустого множества."],
  [/^KeyError: (.+)/, (key) => `в словаре или множестве нет ключа ${key}.`],
  [
    /^TypeError: '(.+?)' not supported between instances of '(.+?)' and '(.+?)'/,
    (sign, a, b) => `знаком ${sign} сравниваются ${named(a)} и ${named(b)}, а их сравнивать Python не умеет.`,
  ],
  [
    /^TypeError: .*unhashable type: '(list|set|dict)'/,
    (type) => `${named(type)} не может быть ключом словаря или элементом множества. Клетку храни как кортеж: (r, c).`,
  ],
  [
    /^TypeError: .*unhashable type: '(.+?)'/,
    (type) => `${named(type)} не может быть ключом словаря или элементом множества: у его класса нет __hash__.`,
  ],
  [
    /^TypeError: list indices must be .* not tuple/,
    "номером в списке оказался кортеж. Клетку таблицы берут в два шага: grid[r][c].",
  ],
  [/^TypeError: \w+ indices must be .* not float/, "номером оказалось дробное число. Нацело делят знаком //."],
  [
    /^TypeError: \w+ indices must be .* not '?(\w+)/,
    (type) => `номером должно быть целое число, а здесь ${named(type)}.`,
  ],
  [
    /^TypeError: '(.+?)' object is not subscriptable/,
    (type) => `перед квадратными скобками оказалось то, у чего нет элементов: ${named(type)}.`,
  ],
  [
    /^TypeError: cannot unpack non-iterable (\S+)/,
    (type) => `по нескольким переменным раскладывается то, у чего нет частей: ${named(type)}.`,
  ],
  [
    /^TypeError: '(.+?)' object is not iterable/,
    (type) => `здесь перебирается то, у чего нет элементов: ${named(type)}.`,
  ],
  [
    /^TypeError: '(.+?)' object is not callable/,
    (type) =>
      `перед круглыми скобками стоит не функция, а ${named(type)}. Не названа ли переменная так же, как функция?`,
  ],
  [/^TypeError: '(.+?)' object does not support item assignment/, (type) => `${named(type)} по частям не меняется.`],
  [
    /^TypeError: unsupported operand type\(s\) for (.+?): '(.+?)' and '(.+?)'/,
    (sign, a, b) => `действие ${sign} невозможно: слева ${named(a)}, справа ${named(b)}.`,
  ],
  [
    /^TypeError: can only concatenate (\w+) \(not "(.+?)"\)/,
    (a, b) => `действие + невозможно: слева ${named(a)}, справа ${named(b)}.`,
  ],
  [/^TypeError: (\S+)\(\) missing \d+ required/, (name) => `при вызове ${name} не хватает аргументов.`],
  [/^TypeError: (\S+)\(\) takes .* given/, (name) => `${name} получает не столько аргументов, сколько ожидает.`],
  [/^TypeError/, "действие получило значение не того типа."],
  [
    /^ValueError: (?:too many|not enough) values to unpack/,
    "переменных слева не столько, сколько частей в значении справа.",
  ],
  [/^ValueError: (min|max)\(\) .*empty/, (name) => `${name} получает пустой набор: выбирать не из чего.`],
  [/^ValueError: .*not in (?:list|deque)/, "такого элемента в списке нет."],
  [/^ValueError/, "действие получило значение, с которым не может работать."],
  [
    /^AttributeError: 'NoneType' .* '(.+?)'/,
    (name) => `перед .${name} оказалось None. Его возвращают функция без return и методы вроде sort и append.`,
  ],
  [
    /^AttributeError: .*no attribute '(.+?)'.*Did you mean: '(.+?)'/,
    (name, like) => `поля или метода ${name} здесь нет. Может быть, имелось в виду ${like}?`,
  ],
  [
    /^AttributeError: '(.+?)' object has no attribute '(.+?)'/,
    (type, name) => `перед точкой стоит ${named(type)}, а у такого значения нет поля или метода ${name}.`,
  ],
  [/^AttributeError/, "у значения перед точкой нет такого поля или метода."],
  [/^ZeroDivisionError/, "деление на ноль."],
  [/^OverflowError/, "число слишком велико для этого действия."],
  [
    /^ModuleNotFoundError: .*?'(.+?)'/,
    (name) => `модуля ${name} здесь нет. Доступна только стандартная библиотека Python, без окон и сети.`,
  ],
  [/^ImportError/, "не удалось импортировать это имя. Проверь, нет ли опечатки."],
  [
    /^RuntimeError: .*(?:changed size|mutated) during iteration/,
    "набор меняется, пока по нему идёт цикл for. Перебирай копию: list(...).",
  ],
  [/^AssertionError/, "условие в assert оказалось ложным."],
  [/^NotImplementedError/, "эта часть программы ещё не написана."],
  [/^FileNotFoundError/, "такого файла нет: файлы твоего компьютера программе здесь недоступны."],
  [/^StopIteration/, "next не нашёл следующего элемента."],
];

export function explainSyntax(raised: Raised): string {
  return (
    lookUp(SYNTAX, raised) ?? "Python не понимает эту запись. Проверь скобки, запятые и двоеточия здесь и строкой выше."
  );
}

export function explainException(raised: Raised): string {
  return lookUp(EXCEPTIONS, raised) ?? `программа остановилась с ошибкой ${raised.type}.`;
}

function lookUp(entries: readonly Entry[], { type, text }: Raised): string | undefined {
  for (const [pattern, explain] of entries) {
    const match = pattern.exec(`${type}: ${text}`);
    if (match) return typeof explain === "string" ? explain : explain(...match.slice(1));
  }
  return undefined;
}
