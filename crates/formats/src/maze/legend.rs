//! What each symbol of a maze stands for.

use crate::found::Fit;

/// The likelier first.
const STARTS: &str = "SСPAАНM@Bsсa";
const GOALS: &str = "GFEФЦBБВКTDX$*gfetb";
/// Those that are marks even without their pair; the rest may be walls or terrain.
const LONE_MARKS: &str = "SСPGFEФЦ";
/// A maze's walls are of one family, the first of these that it uses.
const WALL_FAMILIES: [&str; 9] = ["#", "%", "█▓▒■⬛🟫🧱", "@TOW", "XХ×", "xх", "W", "*", "1"];
const FRAME: &str = "+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬";
pub const FLOORS: &str = " ._·0-⬜□░";
const MOST_SYMBOLS: usize = 24;
const MOST_UNKNOWN_SYMBOLS: usize = 3;

/// The symbols of the start and the goal, given how often each symbol occurs.
pub fn find_marks(count: &dyn Fn(char) -> usize) -> [Option<char>; 2] {
    let start = STARTS.chars().find(|&symbol| count(symbol) == 1);
    // Pacman looks for the only dot.
    let dot = (start == Some('P') && count('.') == 1).then_some('.');
    let is_goal = |&symbol: &char| count(symbol) == 1 && Some(symbol) != start;
    let matches_start = |goal: &char| start.is_none_or(|start| start.is_lowercase() == goal.is_lowercase());
    match [start, dot.or(GOALS.chars().filter(is_goal).find(matches_start))] {
        pair @ [Some(_), Some(_)] => pair,
        lone => lone.map(|mark| mark.filter(|&symbol| LONE_MARKS.contains(symbol))),
    }
}

/// How often each symbol occurs, in the order of first use.
pub struct Counts(Vec<(char, usize)>);

impl Counts {
    /// `None` if there are more symbols than a maze has.
    pub fn of(rows: &[(u32, Vec<char>)]) -> Option<Counts> {
        let mut counts: Vec<(char, usize)> = Vec::new();
        for &symbol in rows.iter().flat_map(|(_, row)| row) {
            match counts.iter().position(|&(known, _)| known == symbol) {
                Some(index) => counts[index].1 += 1,
                None if counts.len() == MOST_SYMBOLS => return None,
                None => counts.push((symbol, 1)),
            }
        }
        Some(Counts(counts))
    }

    /// Symbols that occur once, and are neither floor nor the maze's wall, may be the marks that it lacks.
    fn fill_marks(&self, marks: [Option<char>; 2]) -> [Option<char>; 2] {
        let is_wall = |symbol| WALL_FAMILIES.iter().any(|family| family.starts_with(symbol));
        let has_walls = self.0.iter().any(|&(symbol, count)| count > 1 && is_wall(symbol));
        let may_be_mark = |symbol: char| {
            let is_taken =
                marks.contains(&Some(symbol)) || [FLOORS, FRAME, ",;"].iter().any(|all| all.contains(symbol));
            has_walls && !is_taken && !symbol.is_lowercase() && !symbol.is_numeric() && self.of_symbol(symbol) == 1
        };
        let lone: Vec<char> = self.0.iter().map(|&(symbol, _)| symbol).filter(|&symbol| may_be_mark(symbol)).collect();
        match (marks, &lone[..]) {
            ([None, None], &[start, goal]) => [Some(start), Some(goal)],
            ([None, None], &[start @ '@']) | ([None, Some(_)], &[start]) => [Some(start), marks[1]],
            ([Some(_), None], &[goal]) => [marks[0], Some(goal)],
            _ => marks,
        }
    }

    pub fn of_symbol(&self, symbol: char) -> usize {
        self.0.iter().find(|&&(known, _)| known == symbol).map_or(0, |&(_, count)| count)
    }
}

/// What each symbol of a maze is.
pub struct Legend {
    pub marks: [Option<char>; 2],
    pub walls: Vec<char>,
    pub floor: Vec<char>,
    /// Either wall or floor; the user has to say.
    pub unknown: Vec<char>,
    /// The marks are no usual ones.
    are_marks_guessed: bool,
}

impl Legend {
    /// `None` if the symbols are not a maze's, or are the project's own letters and no marks.
    pub fn of(counts: &Counts) -> Option<Legend> {
        let count = |symbol| counts.of_symbol(symbol);
        let usual_marks = find_marks(&count);
        let marks = counts.fill_marks(usual_marks);
        let mut rest: Vec<char> =
            counts.0.iter().map(|&(symbol, _)| symbol).filter(|&symbol| !marks.contains(&Some(symbol))).collect();
        let has_frame = rest.iter().any(|&symbol| symbol != '-' && FRAME.contains(symbol));
        // One small x is more likely a slip than a wall.
        let is_used = |family: &&str| {
            family
                .chars()
                .take(1)
                .chain(family.chars().filter(|symbol| !symbol.is_ascii()))
                .any(|symbol| rest.contains(&symbol) && (symbol != 'x' || count('x') > 1))
        };
        let family = WALL_FAMILIES.into_iter().find(is_used).unwrap_or_default();
        let mut take = |test: &dyn Fn(char) -> bool| rest.extract_if(.., |symbol| test(*symbol)).collect::<Vec<_>>();
        let walls = take(&|symbol| family.contains(symbol) || has_frame && FRAME.contains(symbol));
        let floor = take(&|symbol| FLOORS.contains(symbol));
        let terrain = take(&|symbol| "fsr".contains(symbol));
        let has_pair = marks.iter().all(|mark| mark.is_some_and(|symbol| !symbol.is_lowercase()));
        let unknown_cells: usize = rest.iter().map(|&symbol| count(symbol)).sum();
        let drawn_cells: usize = counts.0.iter().filter(|(symbol, _)| *symbol != ' ').map(|(_, count)| count).sum();
        let has_two_symbols = rest.len() == 2 && walls.is_empty() && floor.is_empty() && unknown_cells >= 6;
        let is_mostly_known = rest.len() <= MOST_UNKNOWN_SYMBOLS && 2 * unknown_cells < drawn_cells;
        let is_drawn = !walls.is_empty() || floor.iter().any(|&symbol| symbol != ' ');
        let has_own_floor = rest.len() == 1 && !walls.is_empty() && floor.is_empty();
        let is_maze = (has_two_symbols || has_own_floor || is_mostly_known && is_drawn)
            && !rest.iter().any(|symbol| symbol.is_numeric() || ",;".contains(*symbol));
        (is_maze && (terrain.is_empty() || has_pair)).then_some(Legend {
            marks,
            walls,
            floor,
            unknown: rest,
            are_marks_guessed: marks != usual_marks,
        })
    }

    pub fn fit(&self) -> Fit {
        let are_small_letters = self.marks.iter().flatten().any(|symbol| symbol.is_lowercase());
        let has_pair = self.marks.iter().all(Option::is_some) && !are_small_letters;
        match () {
            _ if !self.unknown.is_empty() || self.are_marks_guessed => Fit::Unlikely,
            _ if has_pair || self.floor.contains(&' ') => Fit::Likely,
            _ => Fit::Possible,
        }
    }
}
