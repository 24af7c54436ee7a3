//! The readers of road networks, on small texts.

use astar_core::roads::{Measure, RoadSpace, Roads};
use astar_core::{Rules, Search, limits};
use astar_formats::roads::{RoadOrigin, RoadProblem, RoadReader, check_size, read_roads, resembles_roads};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A hundredth of a degree along the equator.
const STEP: f64 = 1_111.950_837;

/// Nodes 1 to 5 lie on the equator, a step apart.
fn osm(body: &str) -> String {
    let nodes: String = (1..=5).map(|id| format!(" <node id='{id}' lat='0' lon='0.0{id}'/>\n")).collect();
    format!("<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n{nodes}{body}</osm>\n")
}

/// Tags are written `key=value`, with commas between.
fn way(nodes: &[i32], tags: &str) -> String {
    let nodes: String = nodes.iter().map(|id| format!("<nd ref='{id}'/>")).collect();
    let tags = tags.split(',').filter_map(|tag| tag.split_once('='));
    format!(" <way id='7'>{nodes}{}</way>\n", tags.map(|(k, v)| format!("<tag k='{k}' v='{v}'/>")).collect::<String>())
}

fn cost(roads: &Roads, from: &str, to: &str, measure: Measure) -> Option<f64> {
    let [start, goal] = [from, to].map(|id| roads.ids().iter().position(|known| known == id).unwrap() as u32);
    let space = RoadSpace::new(roads, start, goal, measure).unwrap().with_straight_line(None);
    Search::new().run(&space, start, Rules::default()).cost.map(|cost| cost.to_f64())
}

fn refusal(texts: &[&str]) -> RoadProblem {
    read_roads(texts).map(drop).unwrap_err()
}

/// The km/h along a way and against it, to a tenth.
fn speeds(tags: &str) -> [Option<f64>; 2] {
    let Ok((roads, _)) = read_roads(&[&osm(&way(&[1, 2], tags))]) else { return [None; 2] };
    [("1", "2"), ("2", "1")]
        .map(|(from, to)| Some((36.0 * STEP / cost(&roads, from, to, Measure::Seconds)?).round() / 10.0))
}

#[test]
fn tags_give_a_road_its_speed_and_directions() {
    let (both, along, against) = (|kmh| [Some(kmh); 2], |kmh| [Some(kmh), None], |kmh| [None, Some(kmh)]);
    let cases = [
        ("motorway", along(110.0)),
        ("motorway,oneway=no", both(110.0)),
        ("motorway_link", both(110.0)),
        ("trunk", both(90.0)),
        ("primary_link,oneway=yes", along(60.0)),
        ("secondary,oneway=-1", against(50.0)),
        ("tertiary,junction=roundabout", along(40.0)),
        ("residential,oneway=yes; no", both(30.0)),
        ("service", both(20.0)),
        ("road,maxspeed=45.5", both(45.5)),
        ("road,maxspeed=30 mph", both(48.3)),
        ("road,maxspeed=RU:rural", both(90.0)),
        ("road,maxspeed=0", both(30.0)),
        ("road,maxspeed=inf", both(30.0)),
        ("road,maxspeed=none", both(30.0)),
        ("road,access=no,motorcar=yes", both(30.0)),
        ("road,access=private;destination", both(30.0)),
        ("road,access=yes,motor_vehicle=agricultural; forestry", [None; 2]),
        ("road,oneway=reversible", [None; 2]),
        ("road,area=yes", [None; 2]),
        ("footway", [None; 2]),
    ];
    for (tags, expected) in cases {
        assert_eq!(speeds(&format!("highway={tags}")), expected, "{tags}");
    }
}

#[test]
fn a_street_runs_from_junction_to_junction_whatever_its_ways() {
    let ways =
        way(&[1, 2, 3], "highway=primary,name=Мира &amp; &lt;b&gt;") + &way(&[4, 3], "highway=service,oneway=-1");
    let (roads, origin) = read_roads(&[&osm(&ways)]).unwrap();
    assert_eq!((roads.ids(), origin.is_osm), (&["1".to_owned(), "4".to_owned()][..], true));
    assert!((cost(&roads, "1", "4", Measure::Metres).unwrap() - 3.0 * STEP).abs() < 0.001);
    assert!((cost(&roads, "1", "4", Measure::Seconds).unwrap() - STEP * (0.12 + 0.18)).abs() < 0.001);
    assert_eq!(cost(&roads, "4", "1", Measure::Metres), None);
    assert_eq!((roads.ways()[0].name.as_str(), roads.top_speed().round()), ("Мира & <b>", 60.0));
}

#[test]
fn what_is_missing_or_deleted_is_left_out() {
    let deleted = way(&[2, 4], "highway=road").replace("id='7'", "id='7' action='delete'");
    let relation = "<relation id='1'><member type='way' ref='7'/><tag k='highway' v='trunk'/></relation>";
    let text = osm(&(way(&[1, 2, 3, 4, 5, 99], "highway=road") + &deleted + relation));
    let (roads, origin) = read_roads(&[&text.replace("id='3'", "id='3' action='delete'")]).unwrap();
    assert_eq!((roads.ids().len(), origin.cut_ways, cost(&roads, "1", "5", Measure::Metres)), (4, 1, None));
}

#[test]
fn overpass_may_put_the_coordinates_in_the_way() {
    let text = "<osm><way><nd ref='1' lat='0' lon='179.995'/><nd ref='2' lat='0' lon='-179.995'/><tag k='highway' v='road'/></way></osm>";
    let (roads, _) = read_roads(&[text]).unwrap();
    assert!((cost(&roads, "1", "2", Measure::Metres).unwrap() - STEP).abs() < 0.001);
    assert!(roads.positions().iter().all(|[x, _]| x.abs() < 1200.0));
}

#[test]
fn each_refusal_names_its_cause() {
    use RoadProblem::*;
    let whole = osm(&way(&[1, 2], "highway=road"));
    let gave_up = osm("<remark> runtime error: Query timed out </remark>");
    let cases = [
        (" \n".to_owned(), Empty),
        (whole[..whole.len() - 20].to_owned(), Cut),
        (whole.replace("</osm>", ""), Cut),
        (gave_up, Cut),
        ("\0\0\0\r\n\tOSMHeader\u{18}".to_owned(), Pbf),
        ("PK\u{3}\u{4}".to_owned(), Binary),
        ("{\"elements\": []}".to_owned(), Json),
        ("<!DOCTYPE html><html></html>".to_owned(), NotOsm),
        (whole.replace("<osm", "<!DOCTYPE osm [<!ENTITY a 'b'>]><osm"), Entities),
        (osm(&way(&[1, 2], "highway=footway")), NoRoads),
        (osm(&way(&[8, 9], "highway=road")), NoCoordinates),
        (osm(&way(&[1, 2, 3, 1], "highway=road")), NoJunctions),
        (whole.replace("lon='0.02'", "lon='NaN'"), BadXml { line: 4 }),
        (osm(&way(&[1, 2], "highway=road,maxspeed=0.000000000001")), TooDear),
        ("просто текст".to_owned(), UnknownFormat),
        (format!("p sp {} 1", limits::JUNCTIONS + 1), TooManyJunctions { limit: limits::JUNCTIONS }),
    ];
    for (text, expected) in cases {
        assert_eq!(refusal(&[&text]), expected, "{text}");
    }
    assert_eq!(refusal(&[&whole, &whole]), TooManyFiles);
    assert!(check_size(64 << 20).is_ok() && check_size(limits::ROAD_BYTES + 1).is_err());
}

const NODES: &str = "id,lat,lon\na,0,0.01\nb,0,0.02\nc,0,0.03\n";
const GR: &str = "c a comment\np sp 3 3\na 1 2 5\na 2 1 5\na 2 3 7\n";
const CO: &str = "p aux sp co 3\nv 1 -73530767 41085396\nv 2 -73530538 41086098\nv 3 -73519366 41048796\n";

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    let nodes = "\u{feff}Узлы города\r\n\r\nНомер;Широта;Долгота\r\na;0;0,01\r\n\"b\";0;0,02\r\n;;\r\nc;0;0,03";
    let edges = "Откуда\tКуда\tДлина, км\tВремя (мин)\tОдностороннее\tУлица\na\tb\t1,5\t2\t\t\"Мира\nи труда\"\nb\tc\t2\t0,5\tда\t\n";
    for texts in [[nodes, edges], [edges, nodes]] {
        let (roads, origin) = read_roads(&texts).unwrap();
        assert_eq!(origin, RoadOrigin::measured());
        assert_eq!(
            [Measure::Seconds, Measure::Metres].map(|by| cost(&roads, "a", "c", by)),
            [Some(150.0), Some(3500.0)]
        );
        assert_eq!(
            [cost(&roads, "b", "a", Measure::Seconds), cost(&roads, "c", "b", Measure::Seconds)],
            [Some(120.0), None]
        );
    }
}

#[test]
fn only_what_cannot_be_a_small_graph_resembles_roads() {
    assert!([&osm(""), NODES, CO].into_iter().all(resembles_roads));
    assert!(![GR, "from,to,km\na,b,1", "s -> t 1", "..#\n..."].into_iter().any(resembles_roads));
}

#[test]
fn what_comes_in_place_of_an_export_is_refused_as_roads() {
    for (text, cause) in [
        ("You requested too many nodes (limit is 50000). Either request a smaller area", RoadProblem::AreaRefused),
        (r#"{"type": "FeatureCollection", "features": []}"#, RoadProblem::Json),
        (r#"{"version": 0.6, "osm3s": {}, "elements": []}"#, RoadProblem::Json),
    ] {
        assert_eq!((resembles_roads(text), refusal(&[text])), (true, cause));
    }
}

#[test]
fn a_price_without_a_unit_is_only_a_weight() {
    let (roads, origin) = read_roads(&[NODES, "from,to,length\na,b,0.1\nb,c,0.2\n"]).unwrap();
    assert!(origin.has_weight && !origin.has_time && origin.rows_are_two_way == Some(true));
    assert_eq!(cost(&roads, "c", "a", Measure::Seconds), Some(0.3));
    let (roads, origin) = read_roads(&[NODES, "from,to\na,b\nb,a\nb,c\n"]).unwrap();
    assert!(!origin.has_weight && origin.has_length && origin.rows_are_two_way == Some(false));
    assert_eq!(cost(&roads, "c", "a", Measure::Metres), None);
    let (roads, origin) = read_roads(&[GR, CO]).unwrap();
    assert_eq!((origin, roads.streets().len()), (RoadOrigin { has_weight: true, ..RoadOrigin::default() }, 2));
    assert_eq!(
        [cost(&roads, "1", "3", Measure::Seconds), cost(&roads, "3", "1", Measure::Seconds)],
        [Some(12.0), None]
    );
}

#[test]
fn a_fault_in_a_pair_of_files_is_pointed_at() {
    use RoadProblem::*;
    let value = |line, column: &str, text: &str| BadValue { line, column: column.into(), text: text.into() };
    assert_eq!([refusal(&[NODES]), refusal(&[GR]), refusal(&[NODES, CO])], [NeedsEdges, NeedsNodes, NeedsEdges]);
    assert_eq!(refusal(&[NODES, "from,to\na,z"]), NoPlace { node: "z".into() });
    assert_eq!(refusal(&[&format!("{NODES}a,1,1")]), TwoPlaces { node: "a".into() });
    assert_eq!(refusal(&[&format!("{NODES}\r\nd,91,1")]), value(6, "lat", "91"));
    assert_eq!(refusal(&["from,to,km\na,b,-1"]), value(2, "km", "-1"));
    assert_eq!(refusal(&["from,to,km\na,b,1,5"]), BadLine { line: 2, text: "a,b,1,5".into() });
    assert_eq!(refusal(&[&GR.replace("a 2 3 7\n", ""), CO]), Cut);
    assert_eq!(refusal(&[&GR.replace("3 7", "3"), CO]), BadLine { line: 5, text: "a 2 3".into() });
}

#[test]
fn a_number_that_may_be_thousands_is_refused_unless_another_shows_its_sign() {
    let doubt = |line, text: &str| RoadProblem::Thousands { line, text: text.into() };
    let plane = "id;x;y\na;0;0\nb;1;0\nc;2;0";
    assert_eq!(refusal(&[NODES, "from;to;m\na;b;900\nb;c;1,400"]), doubt(3, "1,400"));
    assert_eq!(refusal(&[NODES, "from,to,m\na,b,\"12,400\""]), doubt(2, "12,400"));
    assert_eq!(refusal(&[plane, "from;to;m\na;b;1.400"]), doubt(2, "1.400"));
    assert_eq!(refusal(&["id;x;y\na;0;0\nb;-2,500;0", "from;to\na;b"]), doubt(3, "-2,500"));
    assert!(matches!(refusal(&[&GR.replace("3 7", "3 7,000"), CO]), RoadProblem::BadLine { .. }));
    for texts in [
        [plane, "from;to;km\na;b;1,400\nb;c;0,5"],
        [plane, "from;to;km\na;b;1,4000"],
        [plane, "from,to,km\na,b,1.400"],
        ["id;lat;lon\na;55,750;37,610\nb;55,750;37,620", "from;to;km\na;b;1,400"],
    ] {
        assert_eq!(cost(&read_roads(&texts).unwrap().0, "a", "b", Measure::Metres), Some(1400.0), "{texts:?}");
    }
}

fn read_in_pieces(texts: &[String], size: usize) -> Result<String, RoadProblem> {
    let mut reader = RoadReader::default();
    for text in texts {
        text.chars().collect::<Vec<_>>().chunks(size).try_for_each(|piece| reader.push(&String::from_iter(piece)))?;
        reader.end_file()?;
    }
    reader.finish().map(|network| format!("{network:?}"))
}

fn samples() -> [Vec<String>; 3] {
    let body = way(&[1, 2, 3], "highway=road,name=Мира > труда") + "<!-- <way> --><note>a &amp; b<![CDATA[<]]></note>";
    [
        vec![osm(&body)],
        vec![NODES.into(), "from;to;name\na;b;\"x;\n\"\"y\"\nb;c;5\" z\n".into()],
        vec![GR.into(), CO.into()],
    ]
}

#[test]
fn where_a_file_is_cut_into_pieces_changes_nothing() {
    for texts in samples() {
        let whole = read_in_pieces(&texts, usize::MAX).unwrap();
        (1..20).for_each(|size| assert_eq!(read_in_pieces(&texts, size).as_ref(), Ok(&whole)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(24), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused(sample in 0..3_usize, at: usize, cut in 0..9_usize, junk in "[<>/'\"&;,!\\[\n\u{feff}ё09e-]{0,4}", size in 1..90_usize) {
        let mut texts = samples()[sample].clone();
        let file = at % texts.len();
        let mut signs: Vec<char> = texts[file].chars().collect();
        let at = at / 2 % signs.len();
        signs.splice(at..(at + cut).min(signs.len()), junk.chars());
        texts[file] = String::from_iter(signs);
        // It must not panic.
        _ = read_in_pieces(&texts, size);
    }
}
