//! Distances on the Earth or on a plane, and the flat picture of either.

const EARTH_RADIUS: f64 = 6_371_009.0;

/// A place in the picture: x to the right and y down, from the network's middle. On the Earth the unit is a metre.
pub type Point = [f32; 2];

/// A place in space. The straight line between two is never longer than the way over the ground, and takes no sines.
pub(super) type Place = [f64; 3];

/// What coordinates mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// Longitude and latitude in degrees, on a sphere.
    #[default]
    Earth,
    /// x to the right and y up.
    Plane,
}

impl Ground {
    /// The distance over the ground: on the Earth, along a great circle in metres.
    pub fn distance(self, a: [f64; 2], b: [f64; 2]) -> f64 {
        let chord = chord(self.place(a), self.place(b));
        match self {
            Ground::Earth => 2.0 * EARTH_RADIUS * (chord / (2.0 * EARTH_RADIUS)).min(1.0).asin(),
            Ground::Plane => chord,
        }
    }

    pub(super) fn place(self, [x, y]: [f64; 2]) -> Place {
        if self == Ground::Plane {
            return [x, y, 0.0];
        }
        let ((sin_lon, cos_lon), (sin_lat, cos_lat)) = (x.to_radians().sin_cos(), y.to_radians().sin_cos());
        [cos_lat * cos_lon, cos_lat * sin_lon, sin_lat].map(|part| part * EARTH_RADIUS)
    }

    /// The flat picture of the ground around `middle`.
    pub(super) fn projection(self, middle: [f64; 2]) -> impl Fn([f64; 2]) -> Point {
        let degree = EARTH_RADIUS.to_radians();
        let narrowing = middle[1].to_radians().cos();
        move |[x, y]| {
            let (east, south) = (x - middle[0], middle[1] - y);
            match self {
                Ground::Earth => [((east + 180.0).rem_euclid(360.0) - 180.0) * degree * narrowing, south * degree],
                Ground::Plane => [east, south],
            }
            .map(|part| part as f32)
        }
    }
}

#[inline(always)]
pub(super) fn chord(a: Place, b: Place) -> f64 {
    let (x, y, z) = (a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    (x * x + y * y + z * z).sqrt()
}
