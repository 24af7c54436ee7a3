//! OpenStreetMap's XML, as its export button, Overpass and JOSM write it.

use std::borrow::Cow;

use astar_core::roads::{Cover, Roads, Shape, Survey, Way};
use quick_xml::Reader;
use quick_xml::errors::{Error as XmlError, IllFormedError, SyntaxError};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::origin::RoadOrigin;
use super::problem::RoadProblem;
use super::tags::{Road, Tags};

/// A name is drawn and listed, so a page-long one is cut. OpenStreetMap's own limit is the same.
const LONGEST_NAME: usize = 255;

#[derive(Default)]
pub struct Osm {
    lines: usize,
    depth: usize,
    has_root: bool,
    /// The way being read: its nodes' ids and its tags.
    way: Option<(Vec<i64>, Tags)>,
    /// Each node's id, longitude and latitude.
    nodes: Vec<(i64, [f64; 2])>,
    roads: Vec<(Vec<i64>, Road, String)>,
    scenery: Vec<(Vec<i64>, Cover)>,
}

/// The file is not well formed, or a number in it is not one.
struct Malformed;

impl Osm {
    /// Reads as far as the last whole tag, and returns how many bytes that is.
    pub fn read(&mut self, text: &str) -> Result<usize, RoadProblem> {
        let mut reader = Reader::from_str(text);
        // The reader sees one piece of the file, so depth is counted here.
        (reader.config_mut().check_end_names, reader.config_mut().allow_unmatched_ends) = (false, true);
        let lines_in = |end: usize| text.as_bytes()[..end].iter().filter(|&&byte| byte == b'\n').count();
        loop {
            let read = reader.buffer_position() as usize;
            let outcome = match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) if self.depth == 0 && tag.name().as_ref() != "osm" => {
                    return Err(RoadProblem::NotOsm);
                }
                Ok(Event::Start(tag)) => self.open(&tag),
                Ok(Event::Empty(tag)) => self.open(&tag).and_then(|()| self.close()),
                Ok(Event::End(_)) => self.close(),
                Ok(Event::DocType(declarations)) if declarations.contains("<!ENTITY") => {
                    return Err(RoadProblem::Entities);
                }
                // Overpass ends a file that it could not finish with a remark, and closes it properly.
                Ok(Event::Text(words)) if words.trim_start().starts_with("runtime error") => {
                    return Err(RoadProblem::Cut);
                }
                Ok(Event::Text(_)) if reader.buffer_position() as usize == text.len() => {
                    break self.pause(read, lines_in(read));
                }
                Err(XmlError::Syntax(SyntaxError::InvalidBangMarkup)) if text.len() - read > "<![CDATA[".len() => {
                    Err(Malformed)
                }
                Ok(Event::Eof) | Err(XmlError::Syntax(_) | XmlError::IllFormed(IllFormedError::UnclosedReference)) => {
                    break self.pause(read, lines_in(read));
                }
                Ok(_) => Ok(()),
                Err(_) => Err(Malformed),
            };
            outcome.map_err(|Malformed| RoadProblem::BadXml { line: self.lines + lines_in(read) + 1 })?;
        }
    }

    fn pause(&mut self, bytes: usize, lines: usize) -> Result<usize, RoadProblem> {
        self.lines += lines;
        Ok(bytes)
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), Malformed> {
        (self.depth, self.has_root) = (self.depth + 1, true);
        match (self.depth, tag.name().as_ref(), &mut self.way) {
            (2, "node", _) => {
                let [id, lon, lat, action, visible] = attributes(tag, ["id", "lon", "lat", "action", "visible"])?;
                if !is_deleted(action, visible) {
                    self.nodes.extend(node(id, lon, lat)?);
                }
            }
            (2, "way", _) => {
                let [action, visible] = attributes(tag, ["action", "visible"])?;
                self.way = (!is_deleted(action, visible)).then(Default::default);
            }
            (3, "nd", Some((ids, _))) => {
                // Overpass's `out geom` puts the coordinates here.
                let [id, lon, lat] = attributes(tag, ["ref", "lon", "lat"])?;
                ids.push(parsed(id.as_deref())?);
                self.nodes.extend(node(id, lon, lat)?);
            }
            (3, "tag", Some((_, tags))) => {
                let [key, value] = attributes(tag, ["k", "v"])?.map(|text| {
                    let text = text.unwrap_or_default();
                    unescape(&text).map_or_else(|_| text.to_string(), Cow::into_owned)
                });
                tags.0.push((key, value));
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), Malformed> {
        self.depth = self.depth.checked_sub(1).ok_or(Malformed)?;
        if let Some((ids, tags)) = self.way.take_if(|_| self.depth == 1) {
            if let Some(road) = tags.road() {
                let name = tags.get("name").or(tags.get("ref")).unwrap_or_default();
                self.roads.push((ids, road, name.chars().take(LONGEST_NAME).collect()));
            } else if let Some(cover) = tags.cover(ids.len() > 3 && ids.first() == ids.last()) {
                self.scenery.push((ids, cover));
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(Roads, RoadOrigin), RoadProblem> {
        let Osm { depth, has_root, mut nodes, roads, scenery, .. } = self;
        if depth > 0 || !has_root {
            return Err(RoadProblem::Cut);
        }
        nodes.sort_by_key(|&(id, _)| id);
        nodes.dedup_by_key(|&mut (id, _)| id);
        let (ids, points): (Vec<i64>, _) = nodes.into_iter().unzip();
        let find = |id: &i64| ids.binary_search(id).ok().map(|point| point as u32);
        let (mut survey, mut cut_ways) = (Survey { points, ..Survey::default() }, 0);
        for (way, (nodes, road, name)) in (0..).zip(roads) {
            let points: Vec<Option<u32>> = nodes.iter().map(find).collect();
            cut_ways += usize::from(points.contains(&None));
            survey.ways.push(Way { class: road.class, name });
            for step in points.windows(2) {
                if let &[Some(from), Some(to)] = step {
                    survey.add_road([from, to], way, road.speed, road.directions);
                }
            }
        }
        if survey.links.is_empty() {
            return Err(if cut_ways > 0 { RoadProblem::NoCoordinates } else { RoadProblem::NoRoads });
        }
        for (nodes, cover) in scenery {
            let points: Vec<_> = nodes.iter().map(|id| find(id).map(|point| survey.points[point as usize])).collect();
            let is_line = matches!(cover, Cover::River | Cover::Stream | Cover::Railway);
            let runs =
                points.split(Option::is_none).filter(|run| run.len() == points.len() || is_line && run.len() > 1);
            survey.scenery.extend(runs.map(|run| Shape { cover, points: run.iter().flatten().copied().collect() }));
        }
        let roads = survey.into_streets(|point| ids[point as usize].to_string())?;
        if roads.streets().is_empty() {
            return Err(RoadProblem::NoJunctions);
        }
        Ok((roads, RoadOrigin { is_osm: true, cut_ways, ..RoadOrigin::measured() }))
    }
}

type Value<'a> = Option<Cow<'a, str>>;

/// The values of the named attributes, still escaped.
fn attributes<'a, const N: usize>(tag: &'a BytesStart, names: [&str; N]) -> Result<[Value<'a>; N], Malformed> {
    let mut values = [const { None }; N];
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|_| Malformed)?;
        if let Some(at) = names.iter().position(|&name| name == attribute.key.as_ref()) {
            values[at] = Some(attribute.value);
        }
    }
    Ok(values)
}

fn is_deleted(action: Value, visible: Value) -> bool {
    action.as_deref() == Some("delete") || visible.as_deref() == Some("false")
}

/// Nothing if it has no coordinates at all.
fn node(id: Value, lon: Value, lat: Value) -> Result<Option<(i64, [f64; 2])>, Malformed> {
    if lon.is_none() && lat.is_none() {
        return Ok(None);
    }
    let (lon, lat): (f64, f64) = (parsed(lon.as_deref())?, parsed(lat.as_deref())?);
    if lon.abs() <= 180.0 && lat.abs() <= 90.0 {
        Ok(Some((parsed(id.as_deref())?, [lon, lat])))
    } else {
        Err(Malformed)
    }
}

fn parsed<T: std::str::FromStr>(text: Option<&str>) -> Result<T, Malformed> {
    text.and_then(|text| text.trim().parse().ok()).ok_or(Malformed)
}
