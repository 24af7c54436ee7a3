//! Which links make one street.

use super::Link;
use crate::roads::lists::Lists;

/// The road between two neighbouring points, both ways at once.
#[derive(Clone, Copy)]
pub struct Segment {
    pub ends: [u32; 2],
    pub way: u32,
    pub metres: f64,
    /// From the first end to the second, and back.
    pub seconds: [Option<f64>; 2],
}

impl Segment {
    /// With the smaller point first.
    fn of(&Link { from, to, way, metres, seconds }: &Link) -> Segment {
        Segment { ends: [from, to], way, metres, seconds: [Some(seconds), None] }.leaving(from.min(to))
    }

    fn leaving(self, point: u32) -> Segment {
        let Segment { ends: [first, second], seconds: [there, back], .. } = self;
        if first == point { self } else { Segment { ends: [second, first], seconds: [back, there], ..self } }
    }

    fn time(&self) -> f64 {
        self.seconds[0].or(self.seconds[1]).unwrap_or_default()
    }

    /// Takes the quicker time in each direction.
    fn absorb(&mut self, other: &Segment) {
        for (own, other) in self.seconds.iter_mut().zip(other.seconds) {
            *own = own.iter().copied().chain(other).reduce(f64::min);
        }
    }
}

/// Runs of segments, each from a junction to a junction.
pub struct Chains {
    /// The points that are junctions, in their order.
    pub junctions: Vec<u32>,
    segments: Vec<Segment>,
    ends: Vec<usize>,
}

impl Chains {
    /// Two links are one street if they differ only in direction.
    pub fn of_single_links(point_count: usize, links: &[Link]) -> Chains {
        let segments = merged(links, |a, b| (a.metres, a.time()) == (b.metres, b.time()));
        Chains { junctions: (0..point_count as u32).collect(), ends: (1..=segments.len()).collect(), segments }
    }

    /// A street goes on through every point that has exactly two neighbours. A ring of such points alone is lost.
    pub fn through_bends(point_count: usize, links: &[Link]) -> Chains {
        let loose = merged(links, |_, _| true);
        let touching = (0..).zip(&loose).flat_map(|(index, segment)| segment.ends.map(|point| (point, index)));
        let touching: Lists<usize> = Lists::new(point_count, touching);
        let junctions = (0..point_count as u32).filter(|&point| !matches!(touching.of(point).len(), 0 | 2)).collect();
        let mut chains = Chains { junctions, segments: Vec::with_capacity(loose.len()), ends: Vec::new() };
        let mut is_used = vec![false; loose.len()];
        for &junction in &chains.junctions {
            for &first in touching.of(junction) {
                if is_used[first] {
                    continue;
                }
                let (mut point, mut index) = (junction, first);
                loop {
                    let segment = loose[index].leaving(point);
                    (is_used[index], point) = (true, segment.ends[1]);
                    chains.segments.push(segment);
                    let &[one, other] = touching.of(point) else { break };
                    index = if one == index { other } else { one };
                }
                chains.ends.push(chains.segments.len());
            }
        }
        chains
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Segment]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.segments[start..end])
    }
}

/// The links as segments. Those between the same two points that `are_one` become one.
fn merged(links: &[Link], are_one: impl Fn(&Segment, &Segment) -> bool) -> Vec<Segment> {
    let mut segments: Vec<Segment> = links.iter().filter(|link| link.from != link.to).map(Segment::of).collect();
    // Of numbers that are not negative, the bits sort as the numbers do.
    segments.sort_by_key(|segment| (segment.ends, segment.metres.to_bits(), segment.time().to_bits()));
    segments.dedup_by(|next, kept| {
        let is_same = next.ends == kept.ends && are_one(next, kept);
        if is_same {
            kept.absorb(next);
        }
        is_same
    });
    segments
}
