//! A black-and-white picture of a maze: finds its grid, and reads each cell by most of its pixels.

use std::ops::Range;

use astar_core::{Cost, Map, NodeId, limits};

use crate::found::{Assumption, Attempts, Candidate, Fit, ReadingProblem, TextFormat, World};
use crate::ranking;
use crate::ranking::Readings;

pub const PICTURE_SIDE: u32 = 2 * limits::MAP_SIDE;
/// A grid that misplaces more of the pixels than this is not the picture's own.
const MOST_MISPLACED: f64 = 0.04;

#[derive(Clone, Copy, PartialEq)]
enum Pixel {
    Dark,
    Light,
    /// Between the two, and nearer to dark if true.
    Grey(bool),
    Green,
    Red,
}

impl Pixel {
    /// What is transparent lies on white.
    fn of(rgba: &[u8]) -> Pixel {
        let [red, green, blue] =
            [0, 1, 2].map(|channel| 255 - (255 - i32::from(rgba[channel])) * i32::from(rgba[3]) / 255);
        match (3 * red + 6 * green + blue) / 10 {
            _ if green > red.max(blue) + 60 => Pixel::Green,
            _ if red > green.max(blue) + 90 => Pixel::Red,
            ..80 => Pixel::Dark,
            176.. => Pixel::Light,
            brightness => Pixel::Grey(brightness < 128),
        }
    }

    fn is_dark(self) -> bool {
        matches!(self, Pixel::Dark | Pixel::Grey(true))
    }
}

struct Picture {
    width: usize,
    pixels: Vec<Pixel>,
}

/// The x and the y of some pixels.
type Area = [Range<usize>; 2];

/// `rgba` has four bytes a pixel, row by row.
pub fn picture_readings(width: u32, height: u32, rgba: &[u8]) -> Result<Readings, ReadingProblem> {
    let is_sound = [width, height].iter().all(|side| (1..=PICTURE_SIDE).contains(side));
    if !is_sound || rgba.len() != 4 * (width * height) as usize {
        return Err(ReadingProblem::PictureSize { limit: PICTURE_SIDE });
    }
    let picture = Picture { width: width as usize, pixels: rgba.chunks_exact(4).map(Pixel::of).collect() };
    let count = |wanted| picture.pixels.iter().filter(|&&pixel| pixel == wanted).count();
    let (dark, light) = (count(Pixel::Dark), count(Pixel::Light));
    if dark == 0 || light == 0 || 4 * (dark + light) < 3 * picture.pixels.len() {
        return Err(ReadingProblem::NotBlackAndWhite);
    }
    let whole = [0..width as usize, 0..height as usize];
    let mut attempts = Attempts::default();
    // Light lines on a dark ground are likely walls too, so then the user is asked.
    attempts.add(picture.maze(&whole, true, Fit::Possible).map(|maze| vec![maze]));
    let fit = if dark > 2 * light { Fit::Possible } else { Fit::Unlikely };
    attempts.add(picture.maze(&whole, false, fit).map(|maze| vec![maze]));
    ranking::rank(attempts)
}

impl Picture {
    fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }

    /// Whether a pixel is dark, by its place along an axis and across it.
    fn is_dark(&self, axis: usize, along: usize, across: usize) -> bool {
        if axis == 0 { self.at(along, across) } else { self.at(across, along) }.is_dark()
    }

    fn count_dark(&self, [xs, ys]: &Area) -> usize {
        ys.clone().map(|y| xs.clone().filter(|&x| self.at(x, y).is_dark()).count()).sum()
    }

    fn maze(&self, whole: &Area, is_wall_dark: bool, fit: Fit) -> Result<Candidate, ReadingProblem> {
        let area = self.without_margin(whole, is_wall_dark);
        let mut bands = [0, 1].map(|axis| self.bands(&area, axis));
        let has_grid = self.misplaced_share(&bands) <= MOST_MISPLACED;
        if has_grid {
            bands = in_cells(bands);
        } else {
            bands = area.map(|range| range.map(|pixel| pixel..pixel + 1).collect());
        }
        let [columns, rows] = &bands;
        let map = Map::from_fn(rows.len() as u32, columns.len() as u32, |row, col| {
            let cell = [columns[col as usize].clone(), rows[row as usize].clone()];
            let is_dark = 2 * self.count_dark(&cell) > cell[0].len() * cell[1].len();
            (is_dark != is_wall_dark).then_some(Cost::whole(1))
        })?;
        let ends =
            [Pixel::Green, Pixel::Red].map(|colour| self.mark(colour, &bands).filter(|&cell| map.cost(cell).is_some()));
        let assumptions = [
            Some(Assumption::PictureWalls { dark: is_wall_dark }),
            (!has_grid).then_some(Assumption::PixelIsCell),
            (ends != [None; 2]).then_some(Assumption::ColouredMarks),
        ];
        let candidate = Candidate { ends, ..Candidate::new(World::Map(map), TextFormat::Picture, fit) };
        Ok(candidate.assuming(assumptions.into_iter().flatten()))
    }

    /// A margin around a fenced maze would be a way round it. Around scattered obstacles it is part of the field.
    fn without_margin(&self, whole: &Area, is_wall_dark: bool) -> Area {
        let walls = |axis: usize, along, across: &Range<usize>| {
            across.clone().filter(|&across| self.is_dark(axis, along, across) == is_wall_dark).count()
        };
        let fence = [0, 1].map(|axis| {
            let counts: Vec<usize> = whole[axis].clone().map(|along| walls(axis, along, &whole[1 - axis])).collect();
            let most = counts.iter().copied().max().unwrap_or(0);
            let is_fence = |&count: &usize| 2 * count >= most;
            counts.iter().position(is_fence).unwrap_or(0)..counts.iter().rposition(is_fence).map_or(0, |last| last + 1)
        });
        let all_walls = |area: &Area| area[0].clone().map(|x| walls(0, x, &area[1])).sum::<usize>();
        let is_solid = |axis: usize| {
            let sides = [fence[axis].start, fence[axis].end - 1];
            sides.into_iter().all(|side| 2 * walls(axis, side, &fence[1 - axis]) >= fence[1 - axis].len())
        };
        let (inside, size) = (all_walls(&fence), fence[0].len() * fence[1].len());
        let is_fenced = is_solid(0) && is_solid(1) && 10 * inside >= 9 * all_walls(whole) && 10 * inside < 9 * size;
        if is_fenced { fence } else { whole.clone() }
    }

    /// The stretches of an axis between the places where the colour changes. A change that is smeared over a few
    /// pixels counts once, where it is strongest.
    fn bands(&self, area: &Area, axis: usize) -> Vec<Range<usize>> {
        let (range, across) = (&area[axis], &area[1 - axis]);
        let changes = |along: usize| {
            let differs = |&across: &usize| self.is_dark(axis, along - 1, across) != self.is_dark(axis, along, across);
            if along > range.start { across.clone().filter(differs).count() } else { 0 }
        };
        let strengths: Vec<usize> = range.clone().map(changes).collect();
        let reach = self.thinnest_run(area, axis) / 2;
        let is_cut = |&index: &usize| {
            let near = index.saturating_sub(reach)..(index + reach + 1).min(strengths.len());
            let is_inside = index > reach && index + reach < strengths.len();
            is_inside
                && strengths[index] > reach
                && near.into_iter().all(|other| (strengths[other], index) <= (strengths[index], other))
        };
        let cuts: Vec<usize> =
            [0].into_iter().chain((0..strengths.len()).filter(is_cut)).chain([strengths.len()]).collect();
        cuts.windows(2).map(|pair| range.start + pair[0]..range.start + pair[1]).collect()
    }

    /// The length of the shortest runs of one colour, leaving out the few that noise makes.
    fn thinnest_run(&self, area: &Area, axis: usize) -> usize {
        let mut runs_of_length = vec![0_usize; area[axis].len() + 1];
        for across in area[1 - axis].clone().step_by(area[1 - axis].len() / 256 + 1) {
            let line: Vec<bool> = area[axis].clone().map(|along| self.is_dark(axis, along, across)).collect();
            line.chunk_by(|left, right| left == right).for_each(|run| runs_of_length[run.len()] += 1);
        }
        let (all, mut shorter) = (runs_of_length.iter().sum::<usize>(), 0);
        let passes_a_tenth = |&count: &usize| {
            shorter += count;
            10 * shorter > all
        };
        runs_of_length.iter().position(passes_a_tenth).unwrap_or(1)
    }

    fn misplaced_share(&self, [columns, rows]: &[Vec<Range<usize>>; 2]) -> f64 {
        let (mut misplaced, mut all) = (0, 0);
        for cell in rows.iter().flat_map(|ys| columns.iter().map(|xs| [xs.clone(), ys.clone()])) {
            let (dark, size) = (self.count_dark(&cell), cell[0].len() * cell[1].len());
            misplaced += dark.min(size - dark);
            all += size;
        }
        misplaced as f64 / all as f64
    }

    /// The cell of a small spot of colour. A line of that colour, such as a drawn solution, marks nothing.
    fn mark(&self, colour: Pixel, [columns, rows]: &[Vec<Range<usize>>; 2]) -> Option<NodeId> {
        let spot = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel == colour).map(|(index, _)| index);
        let middle = |bands: &[Range<usize>], places: &mut dyn Iterator<Item = usize>| {
            let (low, high) = places.fold((usize::MAX, 0), |(low, high), place| (low.min(place), high.max(place)));
            let band = |place: usize| bands.partition_point(|band| band.end <= place).min(bands.len() - 1);
            (low <= high && band(high) - band(low) <= 2).then(|| band(low.midpoint(high)))
        };
        let col = middle(columns, &mut spot.clone().map(|index| index % self.width))?;
        let row = middle(rows, &mut spot.map(|index| index / self.width))?;
        Some((row * columns.len() + col) as NodeId)
    }
}

/// Where walls are thin lines, each band is one cell. Where the maze is made of squares, a band that no wall happens
/// to cut is several.
fn in_cells(bands: [Vec<Range<usize>>; 2]) -> [Vec<Range<usize>>; 2] {
    let widths = || bands.iter().flatten().map(|band| band.len() as f64);
    let thinnest = widths().fold(f64::MAX, f64::min);
    let singles: Vec<f64> = widths().filter(|&width| width < 1.5 * thinnest).collect();
    let side = singles.iter().sum::<f64>() / singles.len() as f64;
    let cells_in = |band: &Range<usize>| (band.len() as f64 / side).round().max(1.0) as usize;
    let alternates = |bands: &Vec<Range<usize>>| {
        bands.len() >= 5 && bands.iter().enumerate().all(|(index, band)| (cells_in(band) == 1) == (index % 2 == 0))
    };
    let is_whole = |width: f64| ((width / side).round() * side - width).abs() <= 0.3 * side;
    if bands.iter().all(alternates) || !widths().all(is_whole) {
        return bands;
    }
    let cut = |band: &Range<usize>| {
        let (start, length, count) = (band.start, band.len(), cells_in(band));
        (0..count).map(move |part| start + length * part / count..start + length * (part + 1) / count)
    };
    bands.each_ref().map(|bands| bands.iter().flat_map(cut).collect())
}
