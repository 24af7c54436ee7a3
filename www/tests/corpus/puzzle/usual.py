def estimate(tiles):
    total = 0
    for place, tile in enumerate(tiles):
        if tile != 0:
            home = tile - 1
            total += abs(place // 3 - home // 3) + abs(place % 3 - home % 3)
    return total
