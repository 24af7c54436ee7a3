//! Road networks from files: OpenStreetMap's XML, a table of nodes with a table of edges, or DIMACS `.gr` with `.co`.
//! Text is taken a piece at a time, so that a reader can show progress, be cancelled, and never hold a whole file.

mod columns;
mod decimals;
mod dimacs;
mod origin;
mod osm;
mod pair;
mod problem;
mod table;
mod tags;

use astar_core::limits;
use astar_core::roads::Roads;

use dimacs::Dimacs;
pub use origin::RoadOrigin;
use osm::Osm;
use pair::Pair;
pub use problem::RoadProblem;
use table::Table;

/// Enough of a file to tell what it is.
const HEAD_BYTES: usize = 64;
/// No tag and no line of a real file comes near this.
const LONGEST_TOKEN: usize = 1 << 20;
/// How openstreetmap.org answers in place of an export.
const TOO_WIDE: &str = "You requested too many nodes";

impl RoadOrigin {
    /// Of a network whose every unit is known.
    pub fn measured() -> RoadOrigin {
        RoadOrigin { has_time: true, has_length: true, is_to_scale: true, ..RoadOrigin::default() }
    }
}

enum Format {
    Osm(Box<Osm>),
    Dimacs(Dimacs),
    Table(Table),
}

/// Reads one file, or two in either order.
#[derive(Default)]
pub struct RoadReader {
    /// The current file's text that is not yet read.
    unread: String,
    bytes: usize,
    format: Option<Format>,
    files: usize,
    osm: Option<Box<Osm>>,
    pair: Pair,
}

impl RoadReader {
    /// Takes the next piece of the current file, cut anywhere.
    pub fn push(&mut self, text: &str) -> Result<(), RoadProblem> {
        self.bytes += text.len();
        check_size(self.bytes)?;
        self.unread.push_str(text);
        if self.format.is_some() || self.unread.len() >= HEAD_BYTES { self.read_on(false) } else { Ok(()) }
    }

    /// Ends the current file. What is pushed next belongs to another.
    pub fn end_file(&mut self) -> Result<(), RoadProblem> {
        self.read_on(true)?;
        (self.bytes, self.files) = (0, self.files + 1);
        self.unread.clear();
        match self.format.take().ok_or(RoadProblem::Empty)? {
            Format::Osm(osm) => self.osm = Some(osm),
            Format::Dimacs(dimacs) => dimacs.end()?,
            Format::Table(table) => table.end()?,
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(Roads, RoadOrigin), RoadProblem> {
        match self.osm {
            Some(osm) if self.files == 1 => osm.finish(),
            Some(_) => Err(RoadProblem::TooManyFiles),
            None => self.pair.finish(),
        }
    }

    fn read_on(&mut self, is_last: bool) -> Result<(), RoadProblem> {
        self.unread.drain(..self.unread.len() - self.unread.trim_start_matches('\u{feff}').len());
        if self.format.is_none() {
            self.format = format_of(&self.unread)?;
        }
        let text = self.unread.as_str();
        let read = match &mut self.format {
            None => 0,
            Some(Format::Osm(osm)) => osm.read(text)?,
            Some(Format::Dimacs(dimacs)) => dimacs.read(text, is_last, &mut self.pair)?,
            Some(Format::Table(table)) => table.read(text, is_last, &mut self.pair)?,
        };
        self.unread.drain(..read);
        if self.unread.len() > LONGEST_TOKEN { Err(RoadProblem::UnknownFormat) } else { Ok(()) }
    }
}

/// The network in whole texts.
pub fn read_roads(texts: &[&str]) -> Result<(Roads, RoadOrigin), RoadProblem> {
    let mut reader = RoadReader::default();
    for text in texts {
        reader.push(text)?;
        reader.end_file()?;
    }
    reader.finish()
}

/// Refuses a file by its size alone.
pub fn check_size(bytes: usize) -> Result<(), RoadProblem> {
    if bytes > limits::ROAD_BYTES { Err(RoadProblem::TooLarge { mebibytes: limits::ROAD_BYTES >> 20 }) } else { Ok(()) }
}

/// Whether a file that begins so can only be meant for this reader. A `.gr` or a table of edges may be a small graph.
pub fn resembles_roads(head: &str) -> bool {
    ["<osm", "OSMHeader", "p aux sp co", "\"FeatureCollection\"", "\"osm3s\"", TOO_WIDE]
        .iter()
        .any(|sign| head.contains(sign))
        || table::has_nodes(head)
}

/// Nothing while the text is blank.
fn format_of(head: &str) -> Result<Option<Format>, RoadProblem> {
    let start: String = head.trim_start().chars().take(HEAD_BYTES).collect();
    Ok(Some(match start.chars().next() {
        None => return Ok(None),
        _ if start.contains("OSMHeader") => return Err(RoadProblem::Pbf),
        _ if start.starts_with(TOO_WIDE) => return Err(RoadProblem::AreaRefused),
        _ if start.contains(|sign: char| sign.is_control() && !sign.is_whitespace()) => {
            return Err(RoadProblem::Binary);
        }
        Some('<') => Format::Osm(Box::default()),
        Some('{' | '[') => return Err(RoadProblem::Json),
        _ if matches!(start.split_whitespace().next(), Some("c" | "p")) => Format::Dimacs(Dimacs::default()),
        _ => Format::Table(Table::default()),
    }))
}
