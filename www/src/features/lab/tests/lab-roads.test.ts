import { RoadsHandle } from "astar-wasm";
import { expect, test } from "vitest";
import "../../../../tests/unit/support/engine";
import { CITY_SEED } from "../../../engine/roads";
import { cityWork, roadQuery } from "../roads/work";
import { EXAMPLES } from "../state/examples";

test("the city's examples show what their cards say", () => {
  const city = RoadsHandle.city(CITY_SEED);
  const [, three, gloomy] = EXAMPLES.Навигатор.map(({ work }) =>
    work().searches.map((search) => city.trip(roadQuery(work(), search))),
  );
  expect(new Set(three.map(({ cost }) => cost)).size).toBe(1);
  expect(three[0].expanded).toBeGreaterThan(three[1].expanded);
  expect(three[1].expanded).toBeGreaterThan(three[2].expanded);
  expect(gloomy[1].cost).toBeGreaterThan(gloomy[0].cost);
});

test("a choice that a method has no use for stays out of its query", () => {
  const work = cityWork(CITY_SEED);
  const search = { ...work.searches[0], speed: 30, weight: 2 };
  expect(roadQuery(work, { ...search, heuristic: "none" })).toMatchObject({ speed: undefined, weight: 1 });
  expect(roadQuery({ ...work, measure: "metres" }, { ...search, heuristic: "straight" })).toMatchObject({
    speed: undefined,
    weight: 2,
  });
});
