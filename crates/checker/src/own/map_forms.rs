//! Every way to see a map and its ends among her demo's values, each with how strongly her file suggests it.

use super::grids::{Grid, GridWriting};
use super::literal::Literal;
use super::map_form::{LONGEST_SIDE, MapForm};
use super::survey::{End, Slot, names_size};
use crate::input::{Cell, CellWriting, MapTest};
use crate::understanding::Extent;

/// What usually marks the start, and the goal.
const MARKS: [&str; 2] = ["SsAaP@СНА2", "GgEeFfTtBbXx$*ФКВБ39"];
const MOST_SPOTS: usize = 5;

/// A candidate for one end.
#[derive(Clone)]
struct Spot {
    end: End,
    cell: Cell,
    weight: i32,
}

/// `walks` are the two ends, as she wrote them, of each path that her demo left behind.
pub fn all(slots: &[Slot], walks: &[[Cell; 2]]) -> Vec<(i32, MapForm)> {
    let is_number = |slot: &&Slot| slot.is_literal && slot.value.whole().is_some_and(|number| number > 1);
    let sizes: Vec<&Slot> =
        slots.iter().filter(is_number).filter(|slot| slot.is_input() || slot.is_named(names_size)).collect();
    let mut forms = Vec::new();
    // What the search makes for itself is no world.
    for slot in slots.iter().filter(|slot| slot.is_literal || !slot.is_inner) {
        let mut widths: Vec<i32> = sizes.iter().filter_map(|size| size.value.whole()).collect();
        widths.dedup();
        let plain = Grid::all(&slot.value, &widths).into_iter().map(|grid| (grid, None));
        for (grid, cells) in plain.chain(of_walls(slot, slots, &sizes, walks)) {
            let is_blank = grid.palette.len() == 1;
            // Rows of two numbers are far more often cells or moves than a map.
            let is_pairs = cells.is_none() && grid.cells.shape()[1] == 2 && !slot.is_input();
            let has_ring = matches!(grid.writing, GridWriting::Walls { has_ring: true, .. });
            let has_negatives = grid.palette.iter().any(|value| value.number().is_some_and(|number| number < 0.0));
            if (is_blank && !slot.is_argument && !slot.is_literal) || (is_pairs && has_negatives && !slot.is_argument) {
                continue;
            }
            let rank = 2 * i32::from(slot.is_literal) + 2 * i32::from(slot.is_argument)
                - 6 * i32::from(is_blank || is_pairs)
                - i32::from(has_ring);
            let own_sizes = if has_ring { Vec::new() } else { sizes_of(&grid, &sizes) };
            let rank = rank + if slot.is_input() { 3 * own_sizes.len() as i32 } else { 0 };
            let form = with_layers(bare_form(slot, grid, own_sizes), cells, slots);
            for cells in cells.map_or_else(|| writings(slots, &form), |cells| vec![cells]) {
                let rank = rank - 2 * i32::from(cells.first == 1 && slots.iter().all(|slot| !slot.is_input()));
                forms.extend(
                    with_ends(&MapForm { cells, ..form.clone() }, slots, walks)
                        .map(|(weight, form)| (rank + weight, form)),
                );
            }
        }
    }
    forms
}

fn bare_form(slot: &Slot, Grid { writing, palette, cells: grid }: Grid, sizes: Vec<(Slot, usize)>) -> MapForm {
    let (demo, cells, ends) =
        (MapTest { grid, start: [0, 0], goal: [0, 0] }, CellWriting::default(), Default::default());
    MapForm {
        slot: slot.clone(),
        writing,
        palette,
        demo,
        cells,
        ends,
        sizes,
        has_border: false,
        weights: None,
        has_other_layers: false,
        extent: Extent::Fixed,
        longest_side: LONGEST_SIDE,
    }
}

/// `cells` is given for a list of walls.
fn with_layers(mut form: MapForm, cells: Option<CellWriting>, slots: &[Slot]) -> MapForm {
    let is_layer = |slot: &&Slot| **slot != form.slot && !slot.is_inner && (slot.is_literal || cells.is_some());
    for slot in slots.iter().filter(is_layer).collect::<Vec<_>>() {
        let keyed: Option<Vec<_>> =
            slot.value.pairs().and_then(|pairs| pairs.iter().map(|(key, value)| Some((key.cell()?, value))).collect());
        let keyed = keyed.filter(|keyed| keyed.len() > 1 && keyed.iter().all(|(cell, _)| cell[0] >= 0 && cell[1] >= 0));
        let is_priced = |(cell, value): &(Cell, &Literal)| {
            value.number().is_some() && cells.is_some_and(|cells| form.demo.grid.get(cells.read(*cell)).is_some())
        };
        match (keyed, cells) {
            (Some(keyed), Some(cells)) if form.weights.is_none() && keyed.iter().all(is_priced) => {
                for (cell, value) in keyed.into_iter().map(|(cell, value)| (cells.read(cell), value)) {
                    let code = form.palette.iter().position(|known| known == value).unwrap_or(form.palette.len());
                    form.palette.resize(form.palette.len().max(code + 1), value.clone());
                    form.demo.grid.set(cell, if form.demo.grid.is_open(cell) { code as f64 } else { 0.0 });
                }
                form.weights = Some(slot.clone());
            }
            (Some(_), _) => form.has_other_layers = true,
            (None, _) => {
                let is_table = |grid: &Grid| grid.palette.len() > 1 && grid.cells.shape() == form.demo.grid.shape();
                let is_list = Grid::walls_in(&slot.value)
                    .is_some_and(|listed| listed.len() > 1 && listed.iter().any(|cell| cell[0] + cell[1] > 2));
                form.has_other_layers |=
                    slot.is_literal && (is_list || Grid::all(&slot.value, &[]).iter().any(is_table));
            }
        }
    }
    form
}

fn writings(slots: &[Slot], form: &MapForm) -> Vec<CellWriting> {
    let firsts: &[i32] = if slots.iter().any(Slot::is_input) { &[1, 0] } else { &[0, 1] };
    let orders: &[bool] = if form.writing == GridWriting::Keyed { &[false] } else { &[false, true] };
    let pairs = firsts
        .iter()
        .flat_map(|&first| orders.iter().map(move |&is_xy| CellWriting { is_xy, first, is_number: false }));
    pairs.chain([CellWriting { is_number: true, ..CellWriting::default() }]).collect()
}

/// A list of walls needs a size: two of her numbers, one for a square, or the box around all that her demo names.
fn of_walls(slot: &Slot, slots: &[Slot], sizes: &[&Slot], walks: &[[Cell; 2]]) -> Vec<(Grid, Option<CellWriting>)> {
    let Some(walls) = Grid::walls_in(&slot.value) else { return Vec::new() };
    let numbers: Vec<i32> = sizes.iter().take(3).filter_map(|size| size.value.whole()).collect();
    let is_by_rows =
        sizes.first().is_some_and(|size| size.is_named(|name| name.to_lowercase().starts_with(['r', 'h', 'n'])));
    let cells =
        CellWriting { is_xy: !is_by_rows && !slot.is_input(), first: i32::from(slot.is_input()), is_number: false };
    let mut spans: Vec<Cell> = numbers.windows(2).flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[0]]]).collect();
    spans.extend(numbers.first().filter(|_| numbers.len() == 1).map(|&side| [side; 2]));
    spans.dedup();
    let named = walls
        .into_iter()
        .chain(walks.concat())
        .chain(slots.iter().filter(|slot| slot.is_argument).filter_map(|slot| slot.value.cell()));
    let around = named.fold([0; 2], |span: Cell, cell| [0, 1].map(|axis| span[axis].max(cell[axis] + 1)));
    let shapes = spans.into_iter().map(|span| (span, false)).chain((!slot.is_input()).then_some((around, true)));
    let grids = shapes.filter_map(|(span, has_ring)| {
        Grid::of_walls(&slot.value, CellWriting { first: 0, ..cells }.read(span), cells, has_ring)
    });
    grids.map(|grid| (grid, Some(cells))).collect()
}

/// In a sample the sizes come first, and a later number that equals one is an end.
fn sizes_of(grid: &Grid, sizes: &[&Slot]) -> Vec<(Slot, usize)> {
    let [rows, cols] = grid.cells.shape();
    let size_of = |slot: &&Slot| {
        Some(((*slot).clone(), [rows, cols, rows * cols].iter().position(|&size| slot.value.whole() == Some(size))?))
    };
    let in_sample = sizes
        .iter()
        .filter(|slot| slot.is_input())
        .take(2)
        .filter(|slot| slot.key.starts_with("#0:") || slot.key.starts_with("#1:"));
    in_sample.map_while(size_of).chain(sizes.iter().filter(|slot| !slot.is_input()).filter_map(size_of)).collect()
}

fn with_ends(form: &MapForm, slots: &[Slot], walks: &[[Cell; 2]]) -> impl Iterator<Item = (i32, MapForm)> {
    let [starts, goals] = [0, 1].map(|end| spots(form, slots, walks, end));
    let place = |end: &End| end.slots.first().and_then(|first| slots.iter().position(|slot| slot == first));
    let mut forms = Vec::new();
    for (start, goal) in starts.iter().flat_map(|start| goals.iter().map(move |goal| (start, goal))) {
        let has_slots = !start.end.slots.is_empty() || !goal.end.slots.is_empty();
        let is_twin =
            !has_slots && form.cells != CellWriting::default() && !matches!(form.writing, GridWriting::Walls { .. });
        if is_twin || start.end.shares_with(&goal.end) || (start.cell == goal.cell && !goal.end.is_any()) {
            continue;
        }
        let demo = MapTest { start: start.cell, goal: goal.cell, grid: form.demo.grid.clone() };
        let is_in_order = place(&start.end).zip(place(&goal.end)).is_none_or(|(start, goal)| start < goal);
        let is_alike = demo.grid.get(start.cell) == demo.grid.get(goal.cell) || goal.end.mark.is_some();
        let weight = start.weight + goal.weight + 2 * i32::from(is_in_order) + i32::from(is_alike);
        forms
            .push((weight, with_border(MapForm { demo, ends: [start.end.clone(), goal.end.clone()], ..form.clone() })));
    }
    forms.into_iter()
}

fn with_border(form: MapForm) -> MapForm {
    let MapTest { grid, start, goal } = &form.demo;
    let [rows, cols] = grid.shape();
    let edge = grid.cells().filter(|&[row, col]| row == 0 || col == 0 || row == rows - 1 || col == cols - 1);
    // The first value of the palette is that of the top left corner.
    let is_fence = edge.filter(|cell| cell != start && cell != goal).all(|cell| grid.get(cell) == Some(0.0));
    let has_border = is_fence && rows > 2 && cols > 2 && grid.get(*start) != Some(0.0);
    MapForm { has_border, ..form }
}

fn spots(form: &MapForm, slots: &[Slot], walks: &[[Cell; 2]], end: usize) -> Vec<Spot> {
    let (grid, cells) = (&form.demo.grid, form.cells);
    let [rows, cols] = grid.shape();
    let mark_at = |cell: Cell| {
        let code = grid.get(cell)?;
        // Among many prices some stand only once.
        let is_price = form.palette.len() > 5 && form.palette[code as usize].number().is_some();
        (!is_price && grid.0.iter().flatten().filter(|&&other| other == code).count() == 1).then_some(code as usize)
    };
    let usable: Vec<&Slot> =
        slots.iter().filter(|slot| !slot.is_inner && form.sizes.iter().all(|size| size.0 != **slot)).collect();
    let numbers: Vec<(&Slot, i32)> = usable.iter().filter_map(|&slot| Some((slot, slot.value.whole()?))).collect();
    let mut given: Vec<(Vec<&Slot>, Cell, i32)> = Vec::new();
    if cells.is_number {
        let offered = numbers.iter().filter(|(slot, _)| slot.weight_as(end) > 0 && !slot.is_input());
        given.extend(offered.map(|&(slot, number)| {
            (vec![slot], [number.div_euclid(cols), number.rem_euclid(cols)], slot.weight_as(end))
        }));
    } else {
        given.extend(
            usable
                .iter()
                .filter_map(|&slot| Some((vec![slot], cells.read(slot.value.cell()?), 2 + 2 * slot.weight_as(end)))),
        );
        for pair in numbers.windows(2) {
            let weight = pair[0].0.weight_as(end) + pair[1].0.weight_as(end);
            given.push((vec![pair[0].0, pair[1].0], cells.read([pair[0].1, pair[1].1]), weight));
        }
    }
    let spot = |(slots, cell, weight): (Vec<&Slot>, Cell, i32)| {
        let end = End { slots: slots.into_iter().cloned().collect(), mark: mark_at(cell), ..End::default() };
        Spot { weight: weight + i32::from(end.mark.is_some()), end, cell }
    };
    let mut found: Vec<Spot> = given.into_iter().filter(|given| grid.get(given.1).is_some()).map(spot).collect();
    for cell in grid.cells().filter(|&cell| form.palette.len() <= 8 && mark_at(cell).is_some()) {
        let text = mark_at(cell).and_then(|code| form.palette[code].plain()).unwrap_or_default();
        let [own, other] = [end, 1 - end].map(|end| i32::from(MARKS[end].contains(text)));
        found.push(spot((Vec::new(), cell, 1 + 3 * own - 3 * other)));
    }
    found.sort_by_key(|spot| -spot.weight);
    found.truncate(MOST_SPOTS);
    let corners = [[[0, 0], [1, 1]], [[rows - 1, cols - 1], [rows - 2, cols - 2]]][end];
    let walked = walks.iter().flat_map(|walk| [walk[end], [walk[end][1], walk[end][0]], walk[1 - end]]);
    let mut pins: Vec<Cell> = Vec::new();
    for (index, cell) in corners.into_iter().chain(walked).enumerate() {
        if grid.get(cell).is_some() && !pins.contains(&cell) && pins.len() < MOST_SPOTS {
            pins.push(cell);
            found.push(Spot {
                end: End { is_pinned: true, mark: mark_at(cell), ..End::default() },
                cell,
                weight: -i32::from(index > 0),
            });
        }
    }
    // A table of distances answers for every goal.
    found.extend((end == 1).then_some(Spot { end: End::default(), cell: corners[0], weight: 1 }));
    found
}
