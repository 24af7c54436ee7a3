import heapq

roads = {
    "Новый Оскол": {"Валуйки": 7, "Короча": 9, "Губкин": 14},
    "Валуйки": {"Новый Оскол": 7, "Короча": 10, "Шебекино": 15},
    "Короча": {"Новый Оскол": 9, "Валуйки": 10, "Шебекино": 11, "Губкин": 2},
    "Шебекино": {"Валуйки": 15, "Короча": 11, "Белгород": 6},
    "Губкин": {"Новый Оскол": 14, "Короча": 2, "Белгород": 9},
    "Белгород": {"Шебекино": 6, "Губкин": 9},
}
straight = {"Новый Оскол": 18, "Валуйки": 17, "Короча": 10, "Шебекино": 6, "Губкин": 9, "Белгород": 0}


def travel(first, last):
    fringe, done = [(straight[first], 0, [first])], set()
    while fringe:
        _, spent, way = heapq.heappop(fringe)
        town = way[-1]
        if town == last:
            print("Маршрут:", " -> ".join(way))
            print("Длина:", spent)
            return
        if town in done:
            continue
        done.add(town)
        for other, km in roads[town].items():
            heapq.heappush(fringe, (spent + km + straight[other], spent + km, way + [other]))
    print("Из", first, "в", last, "не проехать")


travel("Новый Оскол", "Белгород")
