use astar_formats::{ReadingProblem, Readings, picture_readings};

use crate::outline;

const MAZE: [&str; 7] = ["#.#######", "#...#...#", "###.#.#.#", "#.....#.#", "#.#####.#", "#...#...#", "#######.#"];

/// `band` tells the cell that a pixel lies in, along either axis; `ink` gives a symbol's colour at a pixel.
fn draw(
    rows: &[&str],
    size: [usize; 2],
    band: impl Fn(usize) -> Option<usize>,
    ink: impl Fn(u8, usize) -> [u8; 4],
) -> Readings {
    let pixel = |index: usize| {
        let symbol =
            band(index / size[0]).zip(band(index % size[0])).and_then(|(row, col)| rows.get(row)?.as_bytes().get(col));
        ink(symbol.copied().unwrap_or(b'.'), index)
    };
    let rgba: Vec<u8> = (0..size[0] * size[1]).flat_map(pixel).collect();
    picture_readings(size[0] as u32, size[1] as u32, &rgba).unwrap()
}

fn black_on_white(symbol: u8, _: usize) -> [u8; 4] {
    match symbol {
        b'#' => [0, 0, 0, 255],
        b'S' => [0, 200, 0, 255],
        b'G' => [230, 0, 0, 255],
        _ => [255; 4],
    }
}

#[test]
fn a_maze_is_read_at_any_scale_and_with_a_margin() {
    let speckled = |symbol, index: usize| {
        if index.is_multiple_of(997) { [90, 90, 90, 255] } else { black_on_white(symbol, index) }
    };
    let transparent = |symbol, _| [0, 0, 0, if symbol == b'#' { 255 } else { 0 }];
    let thin_walls = |pixel: usize| pixel.checked_sub(10).map(|pixel| pixel / 16 * 2 + usize::from(pixel % 16 >= 2));
    for found in [
        draw(&MAZE, [9, 7], Some, black_on_white),
        draw(&MAZE, [90, 70], |pixel| Some(pixel / 10), transparent),
        draw(&MAZE, [150, 120], |pixel| Some(pixel.checked_sub(15)? * 10 / 127), speckled),
        draw(&MAZE, [90, 74], thin_walls, black_on_white),
    ] {
        assert_eq!((outline(&found.list[0]), found.asks), (MAZE.join("/"), false));
        assert_eq!((found.list[0].start, found.list[0].goal), (1, 61));
    }
}

#[test]
fn an_open_field_keeps_its_size_and_its_coloured_marks() {
    let found = draw(&["S.....", "...#..", "...#..", ".....G"], [48, 32], |pixel| Some(pixel / 8), black_on_white);
    assert_eq!(outline(&found.list[0]), "....../...#../...#../......, from 0, to 23");
}

#[test]
fn a_photograph_and_a_huge_picture_are_refused() {
    let greys: Vec<u8> = (0..=255).flat_map(|grey| [grey, grey, grey, 255]).collect();
    assert_eq!(picture_readings(16, 16, &greys).err(), Some(ReadingProblem::NotBlackAndWhite));
    assert_eq!(picture_readings(5000, 1, &[0; 20_000]).err(), Some(ReadingProblem::PictureSize { limit: 4096 }));
}
