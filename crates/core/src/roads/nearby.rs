//! What lies where: the questions that a pointer asks of the picture.

use super::{Point, Roads, StreetId};
use crate::NodeId;
use crate::union_find::UnionFind;

impl Roads {
    /// The junction nearest to a point among those that `accepts`.
    pub fn nearest(&self, point: Point, accepts: impl Fn(NodeId) -> bool) -> Option<NodeId> {
        let (mut nearest, mut least) = (None, f32::INFINITY);
        for (junction, &position) in (0..).zip(self.positions()) {
            let gap = squared_gap(position, point);
            if gap < least && accepts(junction) {
                (nearest, least) = (Some(junction), gap);
            }
        }
        nearest
    }

    /// The nearest junction that lies within 45° of the way that `stride` points, and at least that far along it.
    pub fn next_towards(&self, from: NodeId, stride: [f32; 2]) -> Option<NodeId> {
        let origin = *self.positions().get(from as usize)?;
        self.nearest([origin[0] + stride[0], origin[1] + stride[1]], |junction| {
            let [x, y] = self.positions()[junction as usize];
            let (x, y) = (x - origin[0], y - origin[1]);
            let along = x * stride[0] + y * stride[1];
            along >= squared_gap(stride, [0.0; 2]) && along >= (x * stride[1] - y * stride[0]).abs()
        })
    }

    /// The streets that pass within `radius` of a point.
    pub fn streets_near(&self, point: Point, radius: f32) -> Vec<StreetId> {
        let is_near = |ends: &[Point]| squared_gap(foot(point, ends[0], ends[1]), point) <= radius * radius;
        let streets = (0..).zip(self.streets());
        streets.filter(|(_, street)| self.line(street).windows(2).any(is_near)).map(|(id, _)| id).collect()
    }

    /// Whether streets join two junctions, whichever way they run.
    pub fn are_joined(&self, a: NodeId, b: NodeId) -> bool {
        let mut sets = UnionFind::default();
        self.ids().iter().for_each(|_| _ = sets.add());
        self.streets().iter().for_each(|street| _ = sets.union(street.ends[0], street.ends[1]));
        sets.find(a) == sets.find(b)
    }
}

#[inline(always)]
pub(super) fn squared_gap(a: Point, b: Point) -> f32 {
    (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
fn foot(point: Point, a: Point, b: Point) -> Point {
    let along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    let share = (along / squared_gap(a, b).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
    [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]
}
