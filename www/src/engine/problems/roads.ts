import type { RoadProblem } from "astar-wasm";
import { number, quoted } from "../../base/russian";

const SMALLER = "Выдели на карте участок поменьше.";
const AS_XML = "Нужен файл .osm: его даёт кнопка «Экспорт» на openstreetmap.org.";

export function explainRoadProblem(problem: RoadProblem): string {
  switch (problem.kind) {
    case "empty":
      return "Файл пуст.";
    case "tooLarge":
      return `Файл слишком велик: предел — ${problem.mebibytes} МиБ без сжатия. ${SMALLER}`;
    case "tooManyJunctions":
      return `Слишком много перекрёстков: предел — ${number(problem.limit)}. ${SMALLER}`;
    case "tooManyEdges":
      return `Слишком много рёбер: предел — ${number(problem.limit)}.`;
    case "tooDear":
      return "Длины или времена в файле неправдоподобно велики. Проверь единицы измерения и скорости.";
    case "tooManyFiles":
      return "Файл OpenStreetMap открывают один, без других файлов.";
    case "areaRefused":
      return `Вместо карты в файле отказ openstreetmap.org: участок слишком велик. ${SMALLER}`;
    case "pbf":
      return `Это файл .pbf, двоичный формат OpenStreetMap, и здесь он не читается. ${AS_XML}`;
    case "json":
      return `Это JSON, а дороги читаются из XML. ${AS_XML}`;
    case "binary":
      return "Это архив или другой двоичный файл. Архив сначала распакуй (только .gz открывается как есть), а таблицу сохрани как «CSV UTF-8».";
    case "encoding":
      return "Таблица сохранена не в UTF-8, и русские буквы в ней не читаются. Сохрани её как «CSV UTF-8».";
    case "unknownFormat":
      return "В файле не нашлось дорог. Подойдёт экспорт OpenStreetMap (.osm), пара файлов .gr и .co или две таблицы: узлы с заголовками id, lat, lon (или id, x, y) и рёбра с заголовками from, to.";
    case "notOsm":
      return `Это XML или веб-страница, но не данные OpenStreetMap. ${AS_XML}`;
    case "cut":
      return "Файл оборван: в нём нет конца. Скачай его ещё раз, а если не поможет, выдели участок поменьше.";
    case "entities":
      return "В файле объявлены сущности XML (<!ENTITY>). В экспорте OpenStreetMap их не бывает, и такой файл не открывается.";
    case "badXml":
      return `Файл испорчен: в строке ${number(problem.line)} не читается разметка, номер или координаты.`;
    case "noRoads":
      return "В файле нет дорог, по которым можно проехать на машине. Выбери участок с улицами.";
    case "noCoordinates":
      return "В файле есть дороги, но нет координат их точек. В запросе к Overpass напиши «out geom».";
    case "noJunctions":
      return "В файле нет ни одного перекрёстка или тупика: дороги в нём замкнуты сами на себя. Выбери участок побольше.";
    case "needsNodes":
      return "Здесь только рёбра. Выбери сразу два файла: рёбра и узлы с координатами (для .gr это файл .co).";
    case "needsEdges":
      return "Здесь только узлы. Выбери сразу два файла: узлы и рёбра (для .co это файл .gr).";
    case "badLine":
      return `Строка ${number(problem.line)} не читается: ${quoted(problem.text)}. В ней лишнее, пропущенное или неверное значение.`;
    case "badValue": {
      const place = `Строка ${number(problem.line)}, столбец ${quoted(problem.column)}`;
      return problem.text ? `${place}: значение ${quoted(problem.text)} сюда не подходит.` : `${place}: пусто.`;
    }
    case "thousands":
      return `Строка ${number(problem.line)}: неясно, ${quoted(problem.text)} — это дробь или тысячи. Если тысячи, запиши все такие числа слитно: ${problem.text.replace(/[.,]/, "")}. Если дробь, допиши к этому числу ноль: ${problem.text}0.`;
    case "twoPlaces":
      return `Узел ${quoted(problem.node)} записан дважды, с разными координатами.`;
    case "noPlace":
      return `Узел ${quoted(problem.node)} есть среди рёбер, но его нет в файле с координатами.`;
  }
}
